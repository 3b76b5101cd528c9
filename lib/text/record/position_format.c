/* The position format: nine rows, then the player to move, the target, and the rules. */
#include "text/formats.h"
#include "text/record/rows.h"

/* By uttt_board_state; its start is also by uttt_player. */
static const char state_letters[] = ".XOC";

/* Words of the printed board's last line, "O to move, target SE, rules standard", and of its
 * status. */
static const char fillers[] =
    "to move next target rules boards next: target: move: play must may in the board board. ";

/* In the order in which they follow the rows. Each may be left out. */
enum field { FIELD_TURN, FIELD_TARGET, FIELD_RULES, FIELD_STATES, FIELD_NONE };

static const message_ref wrong_fields[] = {
    [FIELD_TURN] = MESSAGE_READING_POSITION_BAD_TURN,
    [FIELD_TARGET] = MESSAGE_READING_POSITION_BAD_TARGET,
    [FIELD_RULES] = MESSAGE_READING_NOT_RULES,
    [FIELD_STATES] = MESSAGE_READING_POSITION_BAD_STATES,
    [FIELD_NONE] = MESSAGE_READING_POSITION_EXTRA_WORD,
};

/* The next word that means something, on any line. Returns whether it passed a blank line. */
static bool read_field(struct word *word, struct source *source)
{
    bool passed_blank_line = false;

    do {
        do
            passed_blank_line |= uttt__skip_gap(source);
        while (source_accept(source, ',') || source_accept(source, ';'));
        word_start(word, source->spot);
        if (passed_blank_line && uttt__statement_ahead(source).subject)
            break; /* it belongs to the game below */
        uttt__word_read(word, source, ",;");
    } while (uttt__is_among(word->text, fillers));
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

    word_append(&both, '-');
    for (source_skip_spaces(source); is_ascii_letter(source->plain); source_advance(source))
        word_append(&both, source->plain);
    if (is_ascii_letter(both.text[both.length - 1]) && named(both.text) != NOT_A_NAME)
        return named(both.text);
    uttt__source_rewind(source, end);
    return named(word->text);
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

static bool parse_states(const char *text, struct setup *setup)
{
    int count = 0;

    while (*text && count < UTTT_BOARDS) {
        int32_t sign = ascii_lower(utf8_take(&text));
        if (is_one_of(sign, "xo0c"))
            setup->states[count] = sign == 'x'   ? UTTT_BOARD_X
                                   : sign == 'c' ? UTTT_BOARD_TIED
                                                 : UTTT_BOARD_O;
        else if (!is_one_of(sign, "._-") && sign != ELLIPSIS)
            return false;
        count += sign == ELLIPSIS ? 3 : 1;
    }
    return count == UTTT_BOARDS && !*text;
}

/* Takes a word as the first field that it can be, from `first` to `last`; or gives FIELD_NONE. */
static enum field take_field(struct parser *parser, struct setup *setup, const struct word *word,
                             enum field first, enum field last)
{
    struct source *source = &parser->source;
    int value;

    if (first == FIELD_TURN && (value = uttt__side_named(word->text)) != NOT_A_NAME) {
        setup->position.turn = (uint8_t)value;
        setup->turn_spot = word->spot;
        return FIELD_TURN;
    }
    if (first <= FIELD_TARGET && (value = name_field(word, source, target_named)) != NOT_A_NAME) {
        setup->position.target = (uint8_t)value;
        parser->lacks_target = false;
        return FIELD_TARGET;
    }
    if (first <= FIELD_RULES && last >= FIELD_RULES &&
        (value = name_field(word, source, uttt__rules_named)) != NOT_A_NAME) {
        setup->position.rules = (uint8_t)value;
        parser->has_own_rules = true;
        return FIELD_RULES;
    }
    if (first <= FIELD_STATES && last == FIELD_STATES && parse_states(word->text, setup)) {
        setup->has_states = true;
        setup->states_spot = word->spot;
        return FIELD_STATES;
    }
    return FIELD_NONE;
}

static bool starts_another_game(struct source *source, const struct word *word)
{
    /* Right below nine rows, a tenth is a slip; below a position on one line, it is the next. */
    if (uttt__source_glance(source, uttt__rows_detect))
        return word->length >= UTTT_SQUARES;
    return source->plain == '[' || uttt__source_glance(source, uttt__is_ruling) ||
           uttt__source_glance(source, uttt__names_a_game) || uttt__statement_ahead(source).subject;
}

/* Takes the last line of a board that was printed in another language, as far as the states. */
static bool take_translated_legend(struct parser *parser, struct setup *setup)
{
    struct source *source = &parser->source;
    struct spot end = source->spot;
    int values[PHRASE_ARGUMENTS] = {0};
    struct word line;
    const char *at = line.text;

    uttt__skip_gap(source);
    if (source->spot.line > end.line) {
        uttt__phrase_ahead(&line, source);
        if (uttt__take_phrase(&at, uttt__legend_phrases, values)) {
            uttt__take_phrase(&at, uttt__states_phrases, values);
            uttt__phrase_pass(&line, (size_t)(at - line.text), source);
            setup->position.turn = (uint8_t)values[PHRASE_PLAYER];
            setup->position.target = (uint8_t)values[PHRASE_TARGET];
            setup->position.rules = (uint8_t)values[PHRASE_RULES];
            setup->turn_spot = line.spot;
            parser->lacks_target = false;
            parser->has_own_rules = true;
            return true;
        }
    }
    uttt__source_rewind(source, end);
    return false;
}

/* Stops after the last field. A word that may be a mistyped player or target is refused. */
static int read_fields(struct parser *parser, struct setup *setup)
{
    struct source *source = &parser->source;
    enum field first = take_translated_legend(parser, setup) ? FIELD_STATES : FIELD_TURN;
    bool was_apart = false;
    struct word word;

    for (enum field next = first, found;; next = found + 1) {
        struct spot end = source->spot;
        bool is_apart = read_field(&word, source);
        bool is_below = word.spot.line > end.line;
        bool has_states = traits_of(setup->position.rules)->won_boards_stay_open;
        /* Below a blank line, the name of a rule set is a title, unless all is spaced so. */
        enum field last =
            is_apart && !was_apart ? FIELD_TARGET : FIELD_RULES + (has_states && !is_below);

        was_apart = is_apart;
        found = word.length ? take_field(parser, setup, &word, next, last) : FIELD_NONE;
        if (found != FIELD_NONE)
            continue;
        uttt__source_rewind(source, word.spot);
        if (!word.length || is_apart ||
            (is_below && (next > FIELD_TARGET || starts_another_game(source, &word)))) {
            uttt__source_rewind(source, end);
            source_skip_line(source); /* nothing but filler is left on it */
            return UTTT_OK;
        }
        if (next <= FIELD_TARGET && (word_is_numbers(&word) || uttt__is_among(word.text, "-1 - ")))
            return uttt__parser_refuse_word(parser, &word,
                                            MESSAGE_READING_LOOKS_LIKE_BOARDS_IN_ORDER);
        return uttt__parser_refuse_word(parser, &word,
                                        wrong_fields[next + (next == FIELD_STATES && !has_states)]);
    }
}

static int read_position(struct parser *parser)
{
    struct setup setup = setup_at(parser->source.spot, (uttt_rules)parser->game.start.rules);
    int error = uttt__rows_read(parser, &setup);
    struct spot end = parser->source.spot;

    if (error)
        return error;
    setup.position.turn = (uint8_t)implied_turn(parser, &setup.position);
    parser->lacks_target = true;
    if ((error = read_fields(parser, &setup)))
        return error;
    if (setup.position.turn == (uint8_t)NOT_A_NAME)
        return REFUSE_SYNTAX(parser, end, MESSAGE_READING_POSITION_NO_TURN);
    return uttt__setup_start(parser, &setup);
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
