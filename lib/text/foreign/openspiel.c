/* OpenSpiel's histories: on one line, in brackets, or an action to a line as it serializes them. */
#include "game/other_rules.h"
#include "text/formats.h"

enum layout { ON_A_LINE, WRAPPED, IN_BRACKETS, IN_A_COLUMN };

static void skip_quotes(struct source *source)
{
    while (is_one_of(source->plain, " \"'|"))
        source_advance(source);
}

/* A spreadsheet pads a short row with empty cells. */
static bool is_only_padding(struct source *source)
{
    while (is_one_of(source->plain, " \"'") || is_cell_border(source->plain))
        source_advance(source);
    return source_at_line_end(source) && !source_at_horizon(source);
}

/* No game is one action long, so such a line is part of a column. */
static bool is_lone_action(struct source *source)
{
    skip_quotes(source);
    if (!is_digit(source->plain))
        return false;
    while (is_digit(source->plain))
        source_advance(source);
    return is_only_padding(source);
}

struct commas {
    int count;
    bool is_spaced;
    bool ends_line;
};

static struct commas count_commas(struct source *source)
{
    struct commas commas = {0};

    for (; !source_at_line_end(source); source_advance(source)) {
        commas.is_spaced |=
            commas.ends_line && source->plain == ' ' && is_digit(uttt__source_peek(source));
        commas.count += source->plain == ',';
        if (source->plain != ' ')
            commas.ends_line = source->plain == ',';
    }
    return commas;
}

/* OpenSpiel puts a space after each comma. A spreadsheet does not, and pads its rows. */
static bool is_wrapped(struct source *source)
{
    struct commas first = count_commas(source);

    uttt__skip_gap(source);

    struct commas second = count_commas(source);
    return first.is_spaced && first.ends_line && (second.ends_line || second.count < first.count);
}

static enum layout open_history(struct source *source)
{
    if (source_accept(source, '['))
        return IN_BRACKETS;
    if (uttt__source_glance(source, is_lone_action))
        return IN_A_COLUMN;
    return uttt__source_glance(source, is_wrapped) ? WRAPPED : ON_A_LINE;
}

/* Moves to the next action, and returns false if the history has ended. */
static bool seek_action(struct source *source, enum layout layout, bool is_over)
{
    bool goes_on = layout == IN_A_COLUMN || (layout == WRAPPED && source->plain == ',');

    if (uttt__source_glance(source, is_only_padding))
        source_skip_line(source);
    skip_quotes(source);
    if (!source_accept(source, ','))
        source_accept(source, ';');
    if (layout == IN_BRACKETS)
        uttt__skip_gap(source);
    if (goes_on && source->plain == '\n') {
        struct spot end = source->spot;
        if (uttt__skip_gap(source) || is_over || uttt__source_glance(source, uttt__is_ruling) ||
            uttt__source_glance(source, uttt__names_a_game))
            uttt__source_step_back(source, end);
    }
    skip_quotes(source);
    return !source_at_line_end(source) && source->plain != ']';
}

/* Returns the action, or an error, and adds it to what was typed for the move. */
static int read_action(struct parser *parser, struct word *typed)
{
    struct word word;

    uttt__word_read(&word, &parser->source, ",;]|\"'");
    if (word.length != 1 || !is_place(word.text[0] - '0'))
        return uttt__parser_refuse_word(parser, &word,
                                        word.length ? MESSAGE_READING_OPENSPIEL_BAD_ACTION
                                                    : MESSAGE_READING_OPENSPIEL_NO_ACTION);
    for (const char *joint = typed->length ? ", " : ""; *joint; joint++)
        word_append(typed, *joint);
    word_append(typed, word.text[0]);
    return word.text[0] - '0';
}

static int read_actions_of_move(struct parser *parser, enum layout layout)
{
    int board = parser->game.now.target;
    struct word typed;

    word_start(&typed, parser->source.spot);
    if (board == UTTT_ANY_BOARD) {
        board = read_action(parser, &typed);
        if (board < 0)
            return board;
        if (position_is_over(&parser->game.now))
            return uttt__parser_play(parser, move_at(board, 0), &typed, NO_NUMBER);
        if (!seek_action(&parser->source, layout, false))
            return REFUSE_SYNTAX(parser, typed.spot, MESSAGE_READING_OPENSPIEL_HALF_MOVE);
    }

    int cell = read_action(parser, &typed);
    return cell < 0 ? cell : uttt__parser_play(parser, move_at(board, cell), &typed, NO_NUMBER);
}

/* What serialize_game_and_state() writes above the actions. Returns whether it is there. */
static bool take_file_header(struct source *source)
{
    static const char *const lines[] = {"[Meta]", "Version: 1", "[Game]", "ultimate_tic_tac_toe()",
                                        "[State]"};

    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        uttt__skip_gap(source);
        if (!uttt__source_accept_text(source, lines[i]))
            return false;
    }
    return true;
}

static enum layout open_text(struct source *source)
{
    if (source->plain != '[' || !uttt__source_glance(source, take_file_header))
        return open_history(source);
    take_file_header(source);
    return IN_A_COLUMN;
}

static int read_openspiel(struct parser *parser)
{
    struct source *source = &parser->source;
    struct spot start = source->spot;
    enum layout layout = open_text(source);

    while (seek_action(source, layout, position_is_over(&parser->game.now))) {
        int error = read_actions_of_move(parser, layout);
        if (error)
            return error;
    }
    if (layout == IN_BRACKETS && !source_accept(source, ']'))
        return REFUSE_SYNTAX(parser, start, MESSAGE_READING_UNCLOSED_LIST);
    if (uttt__source_glance(source, is_only_padding))
        source_skip_line(source);
    return uttt__parser_expect_line_end(parser, MESSAGE_READING_OPENSPIEL_EXTRA_WORD);
}

static void skip_openspiel(struct parser *parser)
{
    struct source *source = &parser->source;
    enum layout layout = open_text(source);

    while (source->plain != '[' && seek_action(source, layout, false))
        if (source->plain != '[')
            source_advance(source);
    if (layout != IN_BRACKETS || source->plain != '[')
        source_skip_line(source);
}

static int write_openspiel(struct sink *sink, const uttt_game *game)
{
    if (!moves_fit(game, UTTT_RULES_STANDARD))
        return UTTT_ERROR_FORMAT;
    if (game->ply_count == 0)
        uttt__sink_text(sink, "[]");
    for (int ply = 0; ply < game->ply_count; ply++) {
        uttt_move move = game->plies[ply].move;
        if (ply > 0)
            uttt__sink_text(sink, ", ");
        if (game->plies[ply].target_before == UTTT_ANY_BOARD)
            uttt__sink_format(sink, "%d, ", move_board(move));
        uttt__sink_format(sink, "%d", move_cell(move));
    }
    return UTTT_OK;
}

const struct format uttt__openspiel_format = {
    .name = "openspiel",
    .notation = NOTATION_ACTIONS,
    .read = read_openspiel,
    .skip = skip_openspiel,
    .write = write_openspiel,
};
