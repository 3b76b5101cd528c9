/*
 * Places and moves in words, as a person types them or as the library says them. Every built-in
 * language is read at once, so a text means the same wherever it is opened.
 */
#include "text/move_phrase.h"

#include "rules/position.h"

struct place_name {
    const char *text;
    uint16_t length;
    uint8_t place;
};

struct heading_term {
    const char *text, *english;
};

/* Its texts are in lower case, without accents. Of those that start alike, the longest is first. */
#include "words/spellings.inc"

enum {
    FOLDED_COUNT = sizeof folded_letters / sizeof *folded_letters,
    PLACE_NAME_COUNT = sizeof place_names / sizeof *place_names,
    WIDE_COMMA = 0xff0c,
};

/* Each "take" steps over what it finds, and over the spaces before it, or else stays. */

static const char *after_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

static int32_t next_folded(const char **at)
{
    int32_t character = utf8_take(at);

    while ((unsigned char)**at >= 0x80 && is_accent(utf8_first(*at)))
        utf8_take(at);
    if (character >= FIRST_FOLDED && character < FIRST_FOLDED + FOLDED_COUNT)
        return folded_letters[character - FIRST_FOLDED];
    return ascii_lower(character);
}

/* Chinese has no spaces, so there a word may end anywhere. */
static bool is_inside_word(int32_t character)
{
    return character == '-' || is_digit(character) ||
           (uttt__is_letter(character) && !uttt__is_wide(character));
}

/* Whole words, with spaces or hyphens between them. */
static bool take_words(const char **at, const char *words, size_t length)
{
    const char *text = after_spaces(*at);
    int32_t wanted = 0;

    for (const char *end = words + length; words < end;) {
        wanted = utf8_take(&words);
        if (wanted == ' ' && (*text == ' ' || *text == '-'))
            text += strspn(text, " -");
        else if (next_folded(&text) != wanted)
            return false;
    }
    if (is_inside_word(wanted) && is_inside_word(utf8_first(text)))
        return false;
    *at = text;
    return true;
}

static bool take_sign(const char **at, int32_t sign)
{
    const char *text = after_spaces(*at);
    bool is_there = utf8_take(&text) == sign;

    *at = is_there ? text : *at;
    return is_there;
}

/* The index of the first name, from `index` on, that comes next; or PLACE_NAME_COUNT. */
static int take_name(const char **at, int index)
{
    const char *text = after_spaces(*at);
    char initial[UTF8_LONGEST];

    uttt__utf8_encode(next_folded(&text), initial);

    const uint16_t *range = &names_before_byte[(unsigned char)*initial];
    for (index = index > range[0] ? index : range[0]; index < range[1]; index++)
        if (take_words(at, place_names[index].text, place_names[index].length))
            return index;
    return PLACE_NAME_COUNT;
}

int uttt__place_phrase(const char *text, size_t *length)
{
    const char *at = text;
    int index = take_name(&at, 0);

    *length = (size_t)(at - text);
    return index < PLACE_NAME_COUNT ? place_names[index].place : NOT_A_NAME;
}

/* By its name, its compass letters or its digit. */
static int take_place(const char **at)
{
    const char *start = after_spaces(*at);
    size_t length;
    int place = uttt__place_phrase(start, &length);

    if (place == NOT_A_NAME) {
        length = is_digit(*start) ? 1 : strspn(start, "CENSWcensw");
        if (!is_inside_word(utf8_first(start + length)))
            place = uttt__half_of_move(start, length);
    }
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

    for (int index = 0; index < PLACE_NAME_COUNT; index++) {
        const char *end = start;
        index = take_name(&end, index);
        if (index == PLACE_NAME_COUNT || end == *at || !starts_move(end))
            continue;
        if (starts_move(*at) && place_names[index].place != cell)
            return NOT_A_NAME;
        *at = end;
        return place_names[index].place;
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

/* Such as "{board} board, {cell} cell". */
static uttt_move take_phrase(const char **at, const char *phrase)
{
    int board = 0;
    int cell = 0;

    for (size_t length; *(phrase = after_spaces(phrase)); phrase += length) {
        if (*phrase == '{') {
            int *place = phrase[1] == 'b' ? &board : &cell;
            length = strcspn(phrase, "}") + 1;
            if ((*place = take_place(at)) == NOT_A_NAME)
                return NOT_A_NAME;
        } else if (*phrase == ',') {
            length = 1;
            if (!take_sign(at, ','))
                take_sign(at, WIDE_COMMA);
        } else if (!take_words(at, phrase, length = strcspn(phrase, " ,{"))) {
            return NOT_A_NAME;
        }
    }
    return move_at(board, cell);
}

uttt_move uttt__move_described(const char *text, size_t *length)
{
    for (const char *const *phrase = move_phrases; *phrase; phrase++) {
        const char *at = text;
        uttt_move move = take_phrase(&at, *phrase);
        *length = (size_t)(at - text);
        if (move != NOT_A_NAME)
            return move;
    }
    return NOT_A_NAME;
}

static uttt_move take_move(const char **at)
{
    const char *start = *at;
    uttt_move move = take_digits(at);
    size_t length;

    if (move == NOT_A_NAME)
        move = take_halves(at);
    if (move == NOT_A_NAME) {
        move = uttt__move_described(start, &length);
        *at = start + length;
    }
    return move;
}

uttt_move uttt__move_phrase(const char *text, size_t *length)
{
    const char *at = text;
    uttt_move move = take_move(&at);

    for (const char *const *article = articles; move == NOT_A_NAME && *article; article++) {
        at = text;
        if (take_words(&at, *article, strlen(*article)))
            move = take_move(&at);
    }
    *length = (size_t)(at - text);
    return move;
}

const char *uttt__heading_term(const char *text, size_t *length)
{
    const struct heading_term *term = heading_terms;
    const char *at = text;

    while (term->text && !take_words(&at, term->text, strlen(term->text)))
        term++;
    *length = (size_t)(at - text);
    return term->english;
}

void uttt__phrase_ahead(struct word *phrase, struct source *source)
{
    struct glance glance = uttt__glance_begin(source);

    word_start(phrase, source->spot);
    for (; phrase->length < LONGEST_PHRASE && source->plain >= ' '; source_advance(source))
        word_append(phrase, source->plain);
    uttt__glance_end(source, glance);
}

void uttt__phrase_pass(const struct word *phrase, size_t length, struct source *source)
{
    for (const char *at = phrase->text; at < phrase->text + length; utf8_take(&at))
        source_advance(source);
}
