/* uttt.ai's 93 digits, and its links. */
#include "game/other_rules.h"
#include "text/formats.h"
#include "text/setup.h"

/* Its digits for marks, boards and results are the same as our enums' values. */
enum { STATES_AT = 81, TURN_AT = 90, TARGET_AT, RESULT_AT, DIGIT_COUNT };

static struct spot spot_in(const struct word *word, const char *text)
{
    struct spot spot = word->spot;

    for (const char *byte = word->text; byte < text; byte++)
        spot.column += (*byte & 0xc0) != 0x80;
    return spot;
}

/* The value of a link's parameter, or NULL. `name` ends in "=". */
static const char *find_parameter(const char *link, const char *name)
{
    for (const char *at = strchr(link, '?'); at; at = strchr(at + 1, '&'))
        if (strncmp(at + 1, name, strlen(name)) == 0)
            return at + 1 + strlen(name);
    return NULL;
}

static int check_digits(struct parser *parser, const struct word *word, const char *digits,
                        size_t length)
{
    for (size_t at = 0; at < length && at < DIGIT_COUNT; at++) {
        char lowest = at == TURN_AT ? '1' : '0';
        char highest = at < STATES_AT || at == TURN_AT ? '2' : '3';
        if (at == TARGET_AT)
            highest = '9';
        if (digits[at] < lowest || digits[at] > highest)
            return REFUSE_SYNTAX(parser, spot_in(word, digits + at), MESSAGE_READING_UTTTAI_DIGIT,
                                 with_number("number", at + 1), WITH_CHARACTER("lowest", lowest),
                                 WITH_CHARACTER("highest", highest));
    }
    if (length != DIGIT_COUNT)
        return REFUSE_SYNTAX(parser, spot_in(word, digits), MESSAGE_READING_UTTTAI_LENGTH,
                             with_number("count", length));
    return UTTT_OK;
}

static int read_state(struct parser *parser, const struct word *word, const char *digits,
                      size_t length)
{
    int error = check_digits(parser, word, digits, length);

    if (error)
        return error;

    struct setup setup = setup_at(spot_in(word, digits), (uttt_rules)parser->game.start.rules);
    for (int index = 0; index < UTTT_SQUARES; index++)
        if (digits[index] != '0')
            setup_mark(&setup, digits[index] - '1', index / 9, index % 9);
    for (int board = 0; board < UTTT_BOARDS; board++)
        setup.states[board] = (uttt_board_state)(digits[STATES_AT + board] - '0');
    setup.has_states = true;
    setup.states_spot = spot_in(word, digits + STATES_AT);
    setup.turn_spot = spot_in(word, digits + TURN_AT);
    setup.position.turn = (uint8_t)(digits[TURN_AT] - '1');
    setup.position.target = (uint8_t)(digits[TARGET_AT] - '0');

    error = uttt__setup_start(parser, &setup);
    if (!error && digits[RESULT_AT] - '0' != parser->game.now.result)
        return REFUSE(parser, UTTT_ERROR_RESULT, spot_in(word, digits + RESULT_AT),
                      MESSAGE_READING_UTTTAI_RESULT, WITH_CHARACTER("digit", digits[RESULT_AT]),
                      with_text("rules", uttt_rules_name((uttt_rules)parser->game.start.rules)),
                      with_count("other", parser->game.now.result));
    return error;
}

static int read_actions(struct parser *parser, const struct word *word, const char *actions)
{
    int error = UTTT_OK;

    for (const char *end = actions + strcspn(actions, "&#"); actions < end && !error;) {
        struct word typed;
        int player = ascii_lower(*actions);
        size_t digits = strspn(actions + 1, "0123456789");
        uttt__word_from_text(&typed, actions, 1 + digits);
        typed.spot = spot_in(word, actions++);
        if ((player != 'x' && player != 'o') || digits < 1 || digits > 2)
            return REFUSE_SYNTAX(parser, typed.spot, MESSAGE_READING_UTTTAI_ACTION);

        int index = 0;
        while (digits--)
            index = 10 * index + *actions++ - '0';
        error = uttt__parser_expect_side(parser, player == 'x' ? SIDE_X : SIDE_O, typed.spot,
                                         NO_NUMBER);
        if (!error)
            error = uttt__parser_play(parser, uttt_move_from_board_cell(index / 9, index % 9),
                                      &typed, NO_NUMBER);
    }
    return error;
}

static int read_utttai(struct parser *parser)
{
    struct word word;
    int error;

    uttt__word_read(&word, &parser->source, "");
    uttt__word_unwrap(&word);
    const char *state = find_parameter(word.text, "state=");
    const char *actions = find_parameter(word.text, "actions=");
    if (state && actions)
        return REFUSE_SYNTAX(parser, word.spot, MESSAGE_READING_UTTTAI_STATE_AND_ACTIONS);
    if (actions)
        error = read_actions(parser, &word, actions);
    else if (state)
        error = read_state(parser, &word, state, strcspn(state, "&#"));
    else
        error = read_state(parser, &word, word.text, strlen(word.text));
    return error ? error : uttt__parser_expect_line_end(parser, MESSAGE_READING_UTTTAI_EXTRA_WORD);
}

static bool detect_utttai(struct source *source)
{
    struct word word;

    uttt__word_read(&word, source, "");
    uttt__word_unwrap(&word);
    /* Far more digits than a row has, so that a state with some missing is refused as a state. */
    return strspn(word.text, "0123456789") > DIGIT_COUNT / 3 ||
           find_parameter(word.text, "state=") || find_parameter(word.text, "actions=");
}

static int write_utttai(struct sink *sink, const uttt_game *game)
{
    const struct position *now = &game->now;
    int target = now->target;

    if (!uttt__position_fits(now, UTTT_RULES_STANDARD))
        return UTTT_ERROR_FORMAT;
    if (position_is_over(now) && game->ply_count > 0) {
        int cell = move_cell(uttt_game_last_move(game)); /* uttt.ai aims as if play went on */
        target = grid_has(position_decided(now), cell) ? UTTT_ANY_BOARD : cell;
    }
    for (int index = 0; index < UTTT_SQUARES; index++)
        sink_char(sink, (char)('0' + position_mark(now, move_at(index / 9, index % 9))));
    for (int board = 0; board < UTTT_BOARDS; board++)
        sink_char(sink, (char)('0' + position_board_state(now, board)));
    uttt__sink_format(sink, "%d%d%d", side_player(now->turn), target, now->result);
    return UTTT_OK;
}

const struct format uttt__utttai_format = {
    .name = "utttai",
    .detect = detect_utttai,
    .read = read_utttai,
    .skip = uttt__skip_line,
    .write = write_utttai,
};
