/* Moves and other phrases in words, as a person types them or as the library says them. */
#include "rules/position.h"
#include "text/spelling.h"

enum { WIDE_COMMA = 0xff0c };

static bool take_sign(const char **at, int32_t sign)
{
    const char *text = after_spaces(*at);
    bool is_there = utf8_take(&text) == sign;

    *at = is_there ? text : *at;
    return is_there;
}

/* By its name, its compass letters or its digit. */
static int take_place(const char **at)
{
    const struct term *name = take_term(at, TERM_PLACE);

    if (name)
        return name->value;

    const char *start = after_spaces(*at);
    size_t length = is_digit(*start) ? 1 : strspn(start, "CENSWcensw");
    int place =
        is_inside_word(utf8_first(start + length)) ? NOT_A_NAME : uttt__half_of_move(start, length);
    *at = place == NOT_A_NAME ? *at : start + length;
    return place;
}

static bool starts_move(const char *at)
{
    return *at == ' ' && take_place(&at) != NOT_A_NAME && take_sign(&at, '/');
}

/*
 * In "centre/top left/centre" the word after "top" belongs to the next move. In "Mitte/oben links
 * unten/Mitte" it could belong to either, so neither is guessed.
 */
static int take_cell(const char **at)
{
    const char *start = *at;
    int cell = take_place(at);
    const char *end = start;

    for (const struct term *name = NULL; (name = uttt__take_shorter_term(&end, TERM_PLACE, name));
         end = start) {
        if (end == *at || !starts_move(end))
            continue;
        if (starts_move(*at) && name->value != cell)
            return NOT_A_NAME;
        *at = end;
        return name->value;
    }
    return cell;
}

static uttt_move take_halves(const char **at)
{
    int board = take_place(at);
    int cell = board != NOT_A_NAME && take_sign(at, '/') ? take_cell(at) : NOT_A_NAME;

    return cell == NOT_A_NAME ? NOT_A_NAME : move_at(board, cell);
}

static uttt_move take_digits(const char **at)
{
    const char *text = after_spaces(*at);

    if (!is_place(text[0] - '1') || text[1] != '-' || !is_place(text[2] - '1') ||
        is_inside_word(utf8_first(text + 3)))
        return NOT_A_NAME;
    *at = text + 3;
    return move_at(text[0] - '1', text[2] - '1');
}

static int take_argument(const char **at, enum phrase_argument argument)
{
    static const unsigned kinds[PHRASE_ARGUMENTS] = {[PHRASE_PLAYER] = TERM_PLAYER,
                                                     [PHRASE_RULES] = TERM_RULE_SET,
                                                     [PHRASE_TARGET] = TERM_ANY_BOARD};
    const struct term *term = kinds[argument] ? take_term(at, kinds[argument]) : NULL;

    if (term)
        return term->value;
    return argument <= PHRASE_TARGET ? take_place(at) : NOT_A_NAME;
}

static bool take_phrase(const char **at, const char *phrase, int values[PHRASE_ARGUMENTS])
{
    static const char initials[] = "bctpr";

    for (size_t length; *(phrase = after_spaces(phrase)); phrase += length) {
        if (*phrase == '{') {
            const char *initial = strchr(initials, phrase[1]);
            if (!initial)
                break;
            enum phrase_argument argument = (enum phrase_argument)(initial - initials);
            length = strcspn(phrase, "}") + 1;
            if ((values[argument] = take_argument(at, argument)) == NOT_A_NAME)
                return false;
        } else if (*phrase == ',') {
            length = 1;
            if (!take_sign(at, ','))
                take_sign(at, WIDE_COMMA);
        } else if (!uttt__take_words(at, phrase, length = strcspn(phrase, " ,{"))) {
            return false;
        }
    }
    return true;
}

bool uttt__take_phrase(const char **at, const char *const *phrases, int values[PHRASE_ARGUMENTS])
{
    for (const char *start = *at; *phrases; phrases++, *at = start)
        if (take_phrase(at, *phrases, values))
            return true;
    return false;
}

static uttt_move take_any_move(const char **at)
{
    const char *start = *at;
    uttt_move move = take_digits(at);
    int values[PHRASE_ARGUMENTS] = {0};

    if (move == NOT_A_NAME)
        move = take_halves(at);
    if (move != NOT_A_NAME)
        return move;
    *at = start;
    return uttt__take_phrase(at, uttt__move_phrases, values)
               ? move_at(values[PHRASE_BOARD], values[PHRASE_CELL])
               : NOT_A_NAME;
}

uttt_move uttt__move_phrase(const char *text, size_t *length)
{
    const char *at = text;
    const struct term *article = NULL;
    uttt_move move = take_any_move(&at);

    while (move == NOT_A_NAME) {
        at = text;
        if (!(article = uttt__take_shorter_term(&at, TERM_ARTICLE, article)))
            break;
        move = take_any_move(&at);
    }
    *length = (size_t)(at - text);
    return move;
}
