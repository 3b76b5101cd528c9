/* The code format. docs/formats.md gives the layout. */
#include <string.h>

#include "base/unicode.h"
#include "text/formats.h"
#include "text/setup.h"

static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

enum {
    PREFIX = 'u',
    PLAIN_VERSION = '1',
    DECLARED_VERSION = '2', /* which ends in a result and its reason */
    PREFIX_LENGTH = 2,
    SYMBOL_BITS = 5,
    CHECK_SYMBOLS = 4,
    SYMBOL_LIMIT = 160, /* a set-up position and 81 free moves need 158 */
    RULES_BITS = 4,
    COUNT_BITS = 7,
    TARGET_BITS = 4,
    MARK_BITS = 2,
    RESULT_BITS = 2,
    TERMINATION_BITS = 3,
};

_Static_assert(RULES_COUNT <= 1 << RULES_BITS, "a code must be able to name every rule set");

struct bits {
    uint8_t symbols[SYMBOL_LIMIT];
    int symbol_count;
    int at;
    bool is_invalid;
};

static void put(struct bits *bits, int value, int width)
{
    for (; width-- > 0; bits->at++)
        bits->symbols[bits->at / SYMBOL_BITS] |=
            (uint8_t)((value >> width & 1) << (SYMBOL_BITS - 1 - bits->at % SYMBOL_BITS));
    bits->symbol_count = (bits->at + SYMBOL_BITS - 1) / SYMBOL_BITS;
}

/* A value below `limit`; 0 if the code has another or has run out. */
static int take(struct bits *bits, int width, int limit)
{
    int value = 0;

    bits->is_invalid |= bits->at + width > bits->symbol_count * SYMBOL_BITS;
    for (; width-- > 0 && !bits->is_invalid; bits->at++)
        value = value << 1 | (bits->symbols[bits->at / SYMBOL_BITS] >>
                                  (SYMBOL_BITS - 1 - bits->at % SYMBOL_BITS) &
                              1);
    bits->is_invalid |= value >= limit;
    return bits->is_invalid ? 0 : value;
}

static int bits_for_choices(int count)
{
    int width = 0;

    while (1 << width < count)
        width++;
    return width;
}

/* A 20-bit CRC: it catches any change within four neighbouring symbols. */
static int checksum(const uint8_t *symbols, int count)
{
    enum { WIDTH = CHECK_SYMBOLS * SYMBOL_BITS, POLYNOMIAL = 0x1c1acf };
    int crc = (1 << WIDTH) - 1;

    for (int i = 0; i < count; i++) {
        crc ^= symbols[i] << (WIDTH - SYMBOL_BITS);
        for (int bit = 0; bit < SYMBOL_BITS; bit++)
            crc = crc << 1 ^ (crc >> (WIDTH - 1) ? POLYNOMIAL : 0);
    }
    return crc;
}

static void put_setup(struct bits *bits, const struct position *start)
{
    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        put(bits, position_mark(start, square), MARK_BITS);
    for (int board = 0; board < UTTT_BOARDS; board++)
        put(bits, position_board_state(start, board), MARK_BITS);
    put(bits, start->target, TARGET_BITS);
}

static void take_setup(struct bits *bits, struct setup *setup)
{
    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        uttt_player mark = (uttt_player)take(bits, MARK_BITS, UTTT_PLAYER_O + 1);
        if (mark != UTTT_PLAYER_NONE)
            setup_mark(setup, player_side(mark), move_board(square), move_cell(square));
    }
    for (int board = 0; board < UTTT_BOARDS; board++)
        setup->states[board] = (uttt_board_state)take(bits, MARK_BITS, UTTT_BOARD_TIED + 1);
    setup->has_states = true;
    setup->position.target = (uint8_t)take(bits, TARGET_BITS, UTTT_ANY_BOARD + 1);
}

static int write_code(struct sink *sink, const uttt_game *game)
{
    struct bits bits = {0};
    struct position position = game->start;

    put(&bits, position.rules, RULES_BITS);
    put(&bits, position.turn, 1);
    put(&bits, uttt__game_is_set_up(game), 1);
    if (uttt__game_is_set_up(game))
        put_setup(&bits, &position);
    put(&bits, game->ply_count, COUNT_BITS);
    for (int ply = 0; ply < game->ply_count; ply++) {
        uttt_move moves[UTTT_SQUARES];
        int count = uttt__position_moves(&position, moves);
        int choice = 0;
        while (choice < count - 1 && moves[choice] != game->plies[ply].move)
            choice++;
        put(&bits, choice, bits_for_choices(count));
        position_play_move(&position, game->plies[ply].move);
    }
    if (game->declared != UTTT_RESULT_ONGOING) {
        put(&bits, game->declared, RESULT_BITS);
        put(&bits, uttt_game_termination(game), TERMINATION_BITS);
    }
    bits.at = bits.symbol_count * SYMBOL_BITS;
    put(&bits, checksum(bits.symbols, bits.symbol_count), CHECK_SYMBOLS * SYMBOL_BITS);

    sink_char(sink, PREFIX);
    sink_char(sink, game->declared == UTTT_RESULT_ONGOING ? PLAIN_VERSION : DECLARED_VERSION);
    for (int i = 0; i < bits.symbol_count; i++)
        sink_char(sink, alphabet[bits.symbols[i]]);
    return UTTT_OK;
}

static int refuse_damaged(struct parser *parser, struct spot spot)
{
    return REFUSE(parser, UTTT_ERROR_CHECKSUM, spot, MESSAGE_READING_CODE_DAMAGED);
}

/* Leaves the symbols of the game in `bits`, less the checksum. */
static int unpack(struct parser *parser, const struct word *word, struct bits *bits)
{
    if (word->text[0] == PREFIX && word->text[1] > DECLARED_VERSION && word->text[1] <= '9')
        return REFUSE(parser, UTTT_ERROR_VERSION, word->spot, MESSAGE_READING_CODE_LATER,
                      WITH_CHARACTER("version", word->text[1]));
    if (word->text[0] != PREFIX ||
        (word->text[1] != PLAIN_VERSION && word->text[1] != DECLARED_VERSION))
        return REFUSE_SYNTAX(parser, word->spot, MESSAGE_READING_CODE_PREFIX, WITH_WORD(word));

    int count = word->length - PREFIX_LENGTH;
    if (count <= CHECK_SYMBOLS || count > SYMBOL_LIMIT)
        return refuse_damaged(parser, word->spot);
    for (int i = 0; i < count; i++) {
        const char *symbol = strchr(alphabet, word->text[PREFIX_LENGTH + i]);
        struct spot spot = {.line = word->spot.line,
                            .column = word->spot.column + PREFIX_LENGTH + i};
        if (!symbol)
            return REFUSE(parser, UTTT_ERROR_CHECKSUM, spot, MESSAGE_READING_CODE_CHARACTER);
        bits->symbols[i] = (uint8_t)(symbol - alphabet);
    }

    /* A CRC over a message and its own CRC is 0. */
    bits->symbol_count = count - CHECK_SYMBOLS;
    return checksum(bits->symbols, count) == 0 ? UTTT_OK : refuse_damaged(parser, word->spot);
}

static void take_moves(struct bits *bits, uttt_game *game)
{
    for (int left = take(bits, COUNT_BITS, UTTT_SQUARES + 1); left > 0; left--) {
        uttt_move moves[UTTT_SQUARES];
        int count = uttt__position_moves(&game->now, moves);
        int choice = take(bits, bits_for_choices(count), count);
        if (!bits->is_invalid)
            uttt_game_play(game, moves[choice]);
    }
}

static int take_declared(struct bits *bits, uttt_game *game)
{
    int result = take(bits, RESULT_BITS, UTTT_RESULT_DRAW + 1);
    int termination = take(bits, TERMINATION_BITS, UTTT_TERMINATION_FORFEIT + 1);

    bits->is_invalid |= result == UTTT_RESULT_ONGOING || position_is_over(&game->now);
    if (bits->is_invalid)
        return UTTT_OK;
    return uttt_game_declare_result_by(game, (uttt_result)result, (uttt_termination)termination);
}

/* The code itself, without the classroom app's address or a sentence's punctuation. */
static void read_bare_code(struct word *word, struct source *source)
{
    static const char parameter[] = "#game=";

    uttt__word_read(word, source, "");
    uttt__word_unwrap(word);

    const char *link = strstr(word->text, parameter);
    if (link) {
        int start = (int)(link - word->text) + (int)strlen(parameter);
        word->length -= start;
        word->spot.column += start;
        memmove(word->text, word->text + start, (size_t)word->length + 1);
    }
    word->text[0] = (char)ascii_lower(word->text[0]); /* a phone starts with a capital */
}

static int read_code(struct parser *parser)
{
    struct bits bits = {0};
    struct word word;

    read_bare_code(&word, &parser->source);
    int error = unpack(parser, &word, &bits);
    if (error)
        return error;

    int rules = take(&bits, RULES_BITS, 1 << RULES_BITS);
    if (rules >= RULES_COUNT)
        return REFUSE(parser, UTTT_ERROR_VERSION, word.spot, MESSAGE_READING_CODE_LATER_RULES);

    struct setup setup = setup_at(word.spot, (uttt_rules)rules);
    parser->has_own_rules = true;
    setup.position.turn = (uint8_t)take(&bits, 1, 2);
    if (take(&bits, 1, 2))
        take_setup(&bits, &setup);
    error = bits.is_invalid ? UTTT_OK : uttt__setup_start(parser, &setup);
    if (error)
        return error;
    take_moves(&bits, &parser->game);
    if (word.text[1] == DECLARED_VERSION && (error = take_declared(&bits, &parser->game)))
        return uttt__refuse_plainly(&parser->refusal, error, word.spot);

    int padding = bits.symbol_count * SYMBOL_BITS - bits.at;
    if (padding < SYMBOL_BITS)
        take(&bits, padding, 1);
    if (padding >= SYMBOL_BITS || bits.is_invalid)
        return refuse_damaged(parser, word.spot);
    return uttt__parser_expect_line_end(parser, MESSAGE_READING_CODE_EXTRA_WORD);
}

static bool detect_code(struct source *source)
{
    struct word word;

    if (source->plain == '.')
        return false; /* as most positions start, whose rows are a long word */
    read_bare_code(&word, source);
    return word.length > PREFIX_LENGTH + CHECK_SYMBOLS && word.text[0] == PREFIX &&
           is_digit(word.text[1]);
}

const struct format uttt__code_format = {
    .name = "code",
    .detect = detect_code,
    .read = read_code,
    .skip = uttt__skip_line,
    .write = write_code,
};
