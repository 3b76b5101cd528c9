/* OpenSpiel's and CodinGame's lists of numbers. Both start with X on an empty board. */
#include <string.h>

#include "text/formats.h"

/* Whether the moves make the very same game, result and all, under other rules. */
static bool moves_fit(const uttt_game *game, uttt_rules rules)
{
    struct position ours = game->start;
    struct position theirs = position_empty(rules, SIDE_X);

    if (uttt__game_is_set_up(game) || game->start.turn != SIDE_X)
        return false;
    for (int ply = 0; ply < game->ply_count; ply++) {
        uttt_move move = game->plies[ply].move;
        if (uttt__position_check(&theirs, move) != UTTT_OK)
            return false;
        position_play_move(&ours, move);
        position_play_move(&theirs, move);
        if (ours.target != theirs.target || ours.result != theirs.result)
            return false;
    }
    return true;
}

/* Returns the number, or an error. */
static int read_number(struct parser *parser, enum message missing, enum message wrong)
{
    struct word word;

    uttt__word_read(&word, &parser->source, ",;]");
    if (word.length == 1 && word.text[0] >= '0' && word.text[0] <= '8')
        return word.text[0] - '0';
    return uttt__parser_refuse_word(parser, &word, word.length ? wrong : missing);
}

/* A history is one line, unless brackets or a comma show that it goes on. */
static bool seek_action(struct source *source, bool in_brackets)
{
    source_skip_spaces(source);
    if (source_accept(source, ',') || source_accept(source, ';') || in_brackets)
        uttt__source_skip_gap(source);
    return !source_at_line_end(source) && source->plain != ']';
}

static int read_openspiel(struct parser *parser)
{
    struct source *source = &parser->source;
    struct spot start = source->spot;
    bool in_brackets = source_accept(source, '[');

    while (seek_action(source, in_brackets)) {
        struct spot spot = source->spot;
        int board = parser->game.now.target;
        if (board == UTTT_ANY_BOARD) {
            board = read_number(parser, MESSAGE_READING_OPENSPIEL_NO_ACTION,
                                MESSAGE_READING_OPENSPIEL_BAD_ACTION);
            if (board < 0)
                return board;
            if (position_is_over(&parser->game.now))
                return uttt__parser_play(parser, move_at(board, 0), spot);
            if (!seek_action(source, in_brackets))
                return REFUSE_SYNTAX(parser, spot, MESSAGE_READING_OPENSPIEL_HALF_MOVE);
        }

        int cell = read_number(parser, MESSAGE_READING_OPENSPIEL_NO_ACTION,
                               MESSAGE_READING_OPENSPIEL_BAD_ACTION);
        int error = cell < 0 ? cell : uttt__parser_play(parser, move_at(board, cell), spot);
        if (error)
            return error;
    }
    if (in_brackets && !source_accept(source, ']'))
        return REFUSE_SYNTAX(parser, start, MESSAGE_READING_UNCLOSED_LIST);
    return uttt__parser_expect_line_end(parser, MESSAGE_READING_OPENSPIEL_EXTRA_WORD);
}

static void skip_openspiel(struct source *source)
{
    bool in_brackets = source_accept(source, '[');

    while (source->plain != '[' && seek_action(source, in_brackets))
        if (source->plain != '[')
            uttt__source_advance(source);
    if (!in_brackets || source->plain != '[')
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
    .read = read_openspiel,
    .skip = skip_openspiel,
    .write = write_openspiel,
};

static int read_codingame_move(struct parser *parser)
{
    struct source *source = &parser->source;
    struct spot spot = source->spot;
    int row =
        read_number(parser, MESSAGE_READING_CODINGAME_NO_ROW, MESSAGE_READING_CODINGAME_BAD_ROW);

    if (row < 0)
        return row;
    source_skip_spaces(source);
    if (source_accept(source, ',') || source_accept(source, ';'))
        source_skip_spaces(source);

    int column = read_number(parser, MESSAGE_READING_CODINGAME_NO_COLUMN,
                             MESSAGE_READING_CODINGAME_BAD_COLUMN);
    int error = column < 0
                    ? column
                    : uttt__parser_expect_line_end(parser, MESSAGE_READING_CODINGAME_EXTRA_WORD);
    return error ? error : uttt__parser_play(parser, 9 * row + column, spot);
}

/* The protocol tells the bot that opens that the last move was "-1 -1". */
static void skip_opening_notice(struct source *source)
{
    struct spot start = source->spot;

    for (int i = 0; i < 2; i++) {
        if (!source_accept(source, '-') || !source_accept(source, '1')) {
            uttt__source_rewind(source, start);
            return;
        }
        source_skip_spaces(source);
    }
    if (!source_at_line_end(source))
        uttt__source_rewind(source, start);
}

static int read_codingame(struct parser *parser)
{
    int error = UTTT_OK;

    skip_opening_notice(&parser->source);
    while (!error) {
        uttt__source_skip_gap(&parser->source);
        if (parser->source.plain == END_OF_TEXT)
            break;
        error = read_codingame_move(parser);
    }
    return error;
}

/* Nothing marks the end of a game, so a text holds only one. */
static void skip_codingame(struct source *source)
{
    while (source->plain != END_OF_TEXT)
        uttt__source_advance(source);
}

static int write_codingame(struct sink *sink, const uttt_game *game)
{
    /* The list holds no result, which is all that tells these two rule sets apart. */
    if (!moves_fit(game, UTTT_RULES_MOST_BOARDS) && !moves_fit(game, UTTT_RULES_STANDARD))
        return UTTT_ERROR_FORMAT;
    for (int ply = 0; ply < game->ply_count; ply++)
        uttt__sink_format(sink, "%s%d %d", ply ? "\n" : "", game->plies[ply].move / 9,
                          game->plies[ply].move % 9);
    return UTTT_OK;
}

const struct format uttt__codingame_format = {
    .name = "codingame",
    .read = read_codingame,
    .skip = skip_codingame,
    .write = write_codingame,
};
