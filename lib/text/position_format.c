/* The position format: nine rows, then the player to move, the target, and the rules. */
#include <string.h>

#include "base/unicode.h"
#include "text/formats.h"
#include "text/position_rows.h"

/* By uttt_board_state; its start is also by uttt_player. */
static const char state_letters[] = ".XOC";

/* The printed board's last line reads "O to move, target SE, rules standard". */
static bool is_filler(const char *text)
{
    static const char *const fillers[] = {"to", "move", "next", "target", "rules", "boards"};

    for (size_t i = 0; i < sizeof fillers / sizeof *fillers; i++)
        if (uttt__same_word(text, fillers[i]))
            return true;
    return false;
}

/* The next word that means something, on this line or a later one; empty at the end of the text. */
static void read_field(struct word *word, struct source *source)
{
    struct spot before = source->spot;

    do {
        do
            uttt__source_skip_gap(source);
        while (source_accept(source, ',') || source_accept(source, ';'));
        uttt__word_read(word, source, ",;");
    } while (is_filler(word->text));
    if (word->length == 0)
        word->spot = before;
}

static int read_turn_and_target(struct parser *parser, struct setup *setup)
{
    struct word word;

    read_field(&word, &parser->source);
    int side = uttt__side_named(word.text);
    if (side == NOT_A_NAME)
        return uttt__parser_refuse_word(parser, &word,
                                        word.length ? MESSAGE_READING_POSITION_BAD_TURN
                                                    : MESSAGE_READING_POSITION_NO_TURN);
    setup->position.turn = (uint8_t)side;
    setup->turn_spot = word.spot;

    read_field(&word, &parser->source);
    int target = uttt__same_word(word.text, "any")
                     ? UTTT_ANY_BOARD
                     : uttt__place_named(word.text, (size_t)word.length);
    if (target == NOT_A_NAME)
        return uttt__parser_refuse_word(parser, &word,
                                        word.length ? MESSAGE_READING_POSITION_BAD_TARGET
                                                    : MESSAGE_READING_POSITION_NO_TARGET);
    setup->position.target = (uint8_t)target;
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
    uttt_rules rules = uttt_rules_from_name(word.text);
    if (rules != UTTT_RULES_INVALID) {
        setup->position.rules = (uint8_t)rules;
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
    if (rules == UTTT_RULES_INVALID)
        return uttt__parser_refuse_word(parser, &word, MESSAGE_READING_NOT_RULES);
    if (has_states)
        return uttt__parser_refuse_word(parser, &word, MESSAGE_READING_POSITION_BAD_STATES);
    uttt__source_rewind(source, word.spot);
    return uttt__parser_expect_line_end(parser, MESSAGE_READING_POSITION_EXTRA_WORD);
}

static int read_position(struct parser *parser)
{
    struct setup setup = setup_at(parser->source.spot, parser->rules);
    int error = uttt__rows_read(parser, &setup);

    if (!error)
        error = read_turn_and_target(parser, &setup);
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
