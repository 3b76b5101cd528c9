/* A move in several words, as a person types it or as the library says it. */
#include "rules/position.h"
#include "text/spelling.h"

/* Each of these steps over what it finds, and over the spaces before it, or else stays. */

struct name {
    char text[sizeof "bottom-middle"]; /* empty if there is no word, or a longer one */
};

static struct name take_name(const char **at)
{
    const char *start = *at + strspn(*at, " ");
    struct name name = {""};
    size_t length = 0;

    while (is_ascii_letter(start[length]) || is_digit(start[length]) || start[length] == '-')
        length++;
    if (length > 0 && length < sizeof name.text) {
        memcpy(name.text, start, length);
        *at = start + length;
    }
    return name;
}

static bool take_word(const char **at, const char *word)
{
    const char *after = *at;
    bool is_there = uttt__same_word(take_name(&after).text, word);

    *at = is_there ? after : *at;
    return is_there;
}

static bool take_sign(const char **at, char sign)
{
    const char *start = *at + strspn(*at, " ");

    *at = *start == sign ? start + 1 : *at;
    return *start == sign;
}

/* Whether the board of a move comes next, in one word or two. */
static bool starts_move(const char *at)
{
    struct name first = take_name(&at);

    if (take_sign(&at, '/'))
        return true;
    return uttt__place_of_two(first.text, take_name(&at).text) != NOT_A_NAME && take_sign(&at, '/');
}

/* In "centre/top left/centre" the word after "top" belongs to the next move. */
static int take_place(const char **at, bool is_cell)
{
    struct name first = take_name(at);
    const char *after = *at;
    int place = uttt__place_of_two(first.text, take_name(&after).text);

    if (place != NOT_A_NAME && !(is_cell && starts_move(*at))) {
        *at = after;
        return place;
    }
    if (is_place(first.text[0] - '1') && !first.text[1])
        return first.text[0] - '1';
    return uttt__place_named(first.text, strlen(first.text));
}

static uttt_move take_move(const char **at)
{
    const char *start = *at;
    uttt_move dashed = uttt__move_named(take_name(at).text);

    if (dashed != NOT_A_NAME)
        return dashed;
    *at = start;
    take_word(at, "the");

    int first = take_place(at, false);
    if (first == NOT_A_NAME)
        return NOT_A_NAME;
    if (take_sign(at, '/')) {
        int cell = take_place(at, true);
        return cell == NOT_A_NAME ? NOT_A_NAME : move_at(first, cell);
    }
    if (take_word(at, "board")) {
        take_sign(at, ',');
        int cell = take_place(at, false);
        return cell != NOT_A_NAME && take_word(at, "cell") ? move_at(first, cell) : NOT_A_NAME;
    }
    if (!take_word(at, "cell") || !take_word(at, "of") || !take_word(at, "the"))
        return NOT_A_NAME;

    int board = take_place(at, false);
    return board != NOT_A_NAME && take_word(at, "board") ? move_at(board, first) : NOT_A_NAME;
}

uttt_move uttt__move_phrase(const char *text, size_t *length)
{
    const char *at = text;
    uttt_move move = take_move(&at);

    *length = (size_t)(at - text);
    return move;
}
