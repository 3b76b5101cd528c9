/* The position format: nine rows, then the player to move, the target, and the rules. */
#include <string.h>

#include "base/unicode.h"
#include "text/formats.h"
#include "text/record/rows.h"

/* By uttt_board_state; its start is also by uttt_player. */
static const char state_letters[] = ".XOC";

/* Words of the printed board's last line, "O to move, target SE, rules standard", and of its
 * status. */
static const char fillers[] =
    "to move next target rules boards next: target: move: play must may in the board board. ";

/*
 * The next word that means something, on this line or a later one; empty at the end of the text.
 * Returns whether it passed a blank line.
 */
static bool read_field(struct word *word, struct source *source)
{
    struct spot before = source->spot;
    bool passed_blank_line = false;

    do {
        do
            passed_blank_line |= uttt__skip_gap(source);
        while (source_accept(source, ',') || source_accept(source, ';'));
        word_start(word, before);
        if (passed_blank_line && uttt__statement_ahead(source).subject)
            break; /* it belongs to the game below */
        uttt__word_read(word, source, ",;");
    } while (uttt__is_among(word->text, fillers));
    if (word->length == 0)
        word->spot = before;
    return passed_blank_line;
}

static int target_named(const char *text)
{
    return uttt__same_word(text, "any") ? UTTT_ANY_BOARD : uttt__place_named(text, strlen(text));
}

/* What a field names, perhaps with the next word, as "top left" and "most boards" do. */
static int name_field(const struct word *word, struct source *source,
                      int (*named)(const char *text))
{
    struct spot end = source->spot;
    struct word both = *word;

    if (word->length == 0)
        return NOT_A_NAME;
    word_append(&both, '-');
    for (source_skip_spaces(source); is_ascii_letter(source->plain); source_advance(source))
        word_append(&both, source->plain);
    if (is_ascii_letter(both.text[both.length - 1]) && named(both.text) != NOT_A_NAME)
        return named(both.text);
    uttt__source_rewind(source, end);
    return named(word->text);
}

static bool starts_another_game(struct source *source)
{
    return source->plain == '[' || uttt__source_glance(source, uttt__is_ruling) ||
           uttt__source_glance(source, uttt__names_a_game) || uttt__statement_ahead(source).subject;
}

static bool is_another_row(const struct word *word, struct source *source, struct spot before)
{
    struct spot end = source->spot;

    uttt__source_rewind(source, word->spot);
    bool is_row = word->spot.line > before.line && uttt__source_glance(source, uttt__rows_detect);
    uttt__source_rewind(source, end);
    return is_row;
}

/* Whether a word that is not the expected field shows that the field is left out, not mistyped. */
static bool shows_omission(const struct word *word, struct source *source, struct spot before,
                           bool is_apart)
{
    if (word->length == 0 || is_apart || target_named(word->text) != NOT_A_NAME ||
        name_field(word, source, uttt__rules_named) != NOT_A_NAME)
        return true;
    if (word->spot.line == before.line)
        return false;
    /* Right below nine rows, a tenth is a slip; below a position on one line, it is the next one.
     */
    if (is_another_row(word, source, before))
        return word->length >= UTTT_SQUARES;
    uttt__source_rewind(source, word->spot);
    return starts_another_game(source);
}

/* The player with fewer marks; or with as many, the one that a heading names. */
static int implied_turn(const struct parser *parser, const struct position *position)
{
    int lead =
        uttt__position_count_marks(position, SIDE_X) - uttt__position_count_marks(position, SIDE_O);
    const struct given *first = &parser->headings.stated[SUBJECT_FIRST];
    bool names_x = parser->headings.mentions[SUBJECT_TURN][SIDE_X].line;
    bool names_o = parser->headings.mentions[SUBJECT_TURN][SIDE_O].line;

    if (lead != 0)
        return lead > 0 ? SIDE_O : SIDE_X;
    if (names_x == names_o)
        return first->is_given ? first->value : NOT_A_NAME;
    return names_x ? SIDE_X : SIDE_O;
}

static bool is_board_number(const struct word *word)
{
    return word_is_numbers(word) || strcmp(word->text, "-1") == 0 || strcmp(word->text, "-") == 0;
}

static int read_turn(struct parser *parser, struct setup *setup)
{
    struct source *source = &parser->source;
    struct spot before = source->spot;
    struct word word;
    bool is_apart = read_field(&word, source);
    int side = is_another_row(&word, source, before) ? NOT_A_NAME : uttt__side_named(word.text);

    if (side != NOT_A_NAME) {
        setup->turn_spot = word.spot;
    } else if ((word.length == 0 || word.spot.line > before.line) &&
               shows_omission(&word, source, before, is_apart)) {
        side = implied_turn(parser, &setup->position);
        uttt__source_rewind(source, before);
    }
    if (side == NOT_A_NAME && is_board_number(&word))
        return uttt__parser_refuse_word(parser, &word, MESSAGE_READING_LOOKS_LIKE_BOARDS_IN_ORDER);
    if (side == NOT_A_NAME)
        return uttt__parser_refuse_word(parser, &word,
                                        word.length ? MESSAGE_READING_POSITION_BAD_TURN
                                                    : MESSAGE_READING_POSITION_NO_TURN);
    setup->position.turn = (uint8_t)side;
    return UTTT_OK;
}

static int read_target(struct parser *parser, struct setup *setup)
{
    struct source *source = &parser->source;
    struct spot before = source->spot;
    struct word word;
    bool is_apart = read_field(&word, source);
    int target = name_field(&word, source, target_named);

    parser->lacks_target = target == NOT_A_NAME;
    if (target != NOT_A_NAME)
        setup->position.target = (uint8_t)target;
    else if (is_board_number(&word) && !is_another_row(&word, source, before))
        return uttt__parser_refuse_word(parser, &word, MESSAGE_READING_LOOKS_LIKE_BOARDS_IN_ORDER);
    else if (shows_omission(&word, source, before, is_apart))
        uttt__source_rewind(source, before);
    else
        return uttt__parser_refuse_word(parser, &word, MESSAGE_READING_POSITION_BAD_TARGET);
    return UTTT_OK;
}

static uttt_board_state state_named(int32_t character)
{
    switch (ascii_lower(character)) {
    case '.':
    case '_':
    case '-':
    case ELLIPSIS:
        return UTTT_BOARD_UNDECIDED;
    case 'x':
        return UTTT_BOARD_X;
    case 'o':
    case '0':
        return UTTT_BOARD_O;
    case 'c':
        return UTTT_BOARD_TIED;
    default:
        return UTTT_BOARD_INVALID;
    }
}

static bool parse_states(const char *text, struct setup *setup)
{
    int count = 0;

    while (*text) {
        int32_t character = 0;
        text += uttt__utf8_decode(text, strlen(text), &character);
        for (int repeat = character == ELLIPSIS ? 3 : 1; repeat > 0; repeat--) {
            if (count == UTTT_BOARDS || state_named(character) == UTTT_BOARD_INVALID)
                return false;
            setup->states[count++] = state_named(character);
        }
    }
    return count == UTTT_BOARDS;
}

/* The rules and the states are optional, so a word on a later line may belong to another game. */
static int read_rules_and_states(struct parser *parser, struct setup *setup)
{
    struct source *source = &parser->source;
    struct spot end = source->spot;
    struct word word;

    read_field(&word, source);
    int rules = name_field(&word, source, uttt__rules_named);
    if (rules != NOT_A_NAME) {
        setup->position.rules = (uint8_t)rules;
        parser->has_own_rules = true;
        end = source->spot;
        read_field(&word, source);
    }
    if (word.length == 0 || word.spot.line > end.line) {
        uttt__source_rewind(source, end);
        source_skip_line(source); /* nothing but filler is left on it */
        return UTTT_OK;
    }

    bool has_states = traits_of(setup->position.rules)->won_boards_stay_open;
    if (has_states && parse_states(word.text, setup)) {
        setup->has_states = true;
        setup->states_spot = word.spot;
        return uttt__parser_expect_line_end(parser, MESSAGE_READING_POSITION_EXTRA_WORD);
    }
    if (rules == NOT_A_NAME)
        return uttt__parser_refuse_word(parser, &word, MESSAGE_READING_NOT_RULES);
    if (has_states)
        return uttt__parser_refuse_word(parser, &word, MESSAGE_READING_POSITION_BAD_STATES);
    uttt__source_rewind(source, word.spot);
    return uttt__parser_expect_line_end(parser, MESSAGE_READING_POSITION_EXTRA_WORD);
}

static int read_position(struct parser *parser)
{
    struct setup setup = setup_at(parser->source.spot, (uttt_rules)parser->game.start.rules);
    int error = uttt__rows_read(parser, &setup);

    if (!error)
        error = read_turn(parser, &setup);
    if (!error)
        error = read_target(parser, &setup);
    if (!error)
        error = read_rules_and_states(parser, &setup);
    return error ? error : uttt__setup_start(parser, &setup);
}

void uttt__position_write(struct sink *sink, const struct position *position)
{
    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        if (square > 0 && square % 9 == 0)
            sink_char(sink, '/');
        sink_char(sink, state_letters[position_mark(position, square)]);
    }
    uttt__sink_format(sink, " %c %s %s", side_letter(position->turn),
                      position->target == UTTT_ANY_BOARD ? "any"
                                                         : uttt_place_name(position->target),
                      uttt_rules_name(position->rules));
    if (traits_of(position->rules)->won_boards_stay_open) {
        sink_char(sink, ' ');
        for (int board = 0; board < UTTT_BOARDS; board++)
            sink_char(sink, state_letters[position_board_state(position, board)]);
    }
}

static int write_position(struct sink *sink, const uttt_game *game)
{
    uttt__position_write(sink, &game->now);
    return UTTT_OK;
}

const struct format uttt__position_format = {
    .name = "position",
    .detect = uttt__rows_detect,
    .read = read_position,
    .skip = uttt__rows_skip,
    .write = write_position,
};
