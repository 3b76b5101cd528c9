/* ultimattt's positions: the player, the nine boards, and the cells of each board in turn. */
#include "game/other_rules.h"
#include "text/formats.h"
#include "text/setup.h"

/* By uttt_board_state, and then the target; its start is also by uttt_player. */
static const char letters[] = ".XO#@";
enum { TARGET_LETTER = 4 };

/* Takes one of the letters `first` to `last`, and returns its number, or an error. */
static int take_letter(struct parser *parser, int first, int last, message_ref cause)
{
    for (int letter = first; letter <= last; letter++) {
        if (ascii_lower(parser->source.plain) == ascii_lower(letters[letter])) {
            source_advance(&parser->source);
            return letter;
        }
    }
    return REFUSE_SYNTAX(parser, parser->source.spot, cause);
}

static int take_separator(struct parser *parser, char separator)
{
    if (source_accept(&parser->source, separator))
        return UTTT_OK;
    return REFUSE_SYNTAX(parser, parser->source.spot, MESSAGE_READING_ULTIMATTT_SEPARATOR,
                         WITH_CHARACTER("separator", separator));
}

static int read_boards(struct parser *parser, struct setup *setup)
{
    setup->has_states = true;
    setup->states_spot = parser->source.spot;
    for (int board = 0; board < UTTT_BOARDS; board++) {
        bool has_target = setup->position.target != UTTT_ANY_BOARD;
        int letter =
            has_target
                ? take_letter(parser, 0, UTTT_BOARD_TIED, MESSAGE_READING_ULTIMATTT_SECOND_TARGET)
                : take_letter(parser, 0, TARGET_LETTER, MESSAGE_READING_ULTIMATTT_BOARD);
        if (letter < 0)
            return letter;
        if (letter == TARGET_LETTER)
            setup->position.target = (uint8_t)board;
        else
            setup->states[board] = (uttt_board_state)letter;
    }
    return UTTT_OK;
}

static int read_cells(struct parser *parser, struct setup *setup)
{
    for (int index = 0; index < UTTT_SQUARES; index++) {
        if (index % 9 == 0 && take_separator(parser, index ? '/' : ';'))
            return UTTT_ERROR_SYNTAX;

        int mark =
            take_letter(parser, UTTT_PLAYER_NONE, UTTT_PLAYER_O, MESSAGE_READING_ULTIMATTT_CELL);
        if (mark < 0)
            return mark;
        if (mark != UTTT_PLAYER_NONE)
            setup_mark(setup, player_side((uttt_player)mark), index / 9, index % 9);
    }
    return UTTT_OK;
}

static int read_ultimattt(struct parser *parser)
{
    struct setup setup = setup_at(parser->source.spot, (uttt_rules)parser->game.start.rules);
    int player =
        take_letter(parser, UTTT_PLAYER_X, UTTT_PLAYER_O, MESSAGE_READING_ULTIMATTT_PLAYER);

    if (player < 0 || take_separator(parser, ';') || read_boards(parser, &setup) ||
        read_cells(parser, &setup) ||
        uttt__parser_expect_line_end(parser, MESSAGE_READING_POSITION_EXTRA_WORD))
        return UTTT_ERROR_SYNTAX;
    setup.position.turn = (uint8_t)player_side((uttt_player)player);
    return uttt__setup_start(parser, &setup);
}

static bool detect_ultimattt(struct source *source)
{
    int32_t player = ascii_lower(source->plain);

    source_advance(source);
    return (player == 'x' || player == 'o') && source_accept(source, ';') &&
           is_one_of(source->plain, ".#@XOxo");
}

static int write_ultimattt(struct sink *sink, const uttt_game *game)
{
    const struct position *now = &game->now;

    if (!uttt__position_fits(now, UTTT_RULES_STANDARD))
        return UTTT_ERROR_FORMAT;
    uttt__sink_format(sink, "%c;", side_letter(now->turn));
    for (int board = 0; board < UTTT_BOARDS; board++)
        sink_char(sink,
                  letters[board == now->target ? TARGET_LETTER : position_board_state(now, board)]);
    for (int index = 0; index < UTTT_SQUARES; index++) {
        if (index % 9 == 0)
            sink_char(sink, index ? '/' : ';');
        sink_char(sink, letters[position_mark(now, move_at(index / 9, index % 9))]);
    }
    return UTTT_OK;
}

const struct format uttt__ultimattt_format = {
    .name = "ultimattt",
    .detect = detect_ultimattt,
    .read = read_ultimattt,
    .skip = uttt__skip_line,
    .write = write_ultimattt,
};
