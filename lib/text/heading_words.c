#include "text/heading_words.h"

#include <stdio.h>

#include "text/move_phrase.h"

enum { SHORTEST_CODE = 9, LONGEST_NUMBER = 30, TWO_ROWS = 19 };

static const char digits[] = "0123456789";

static bool is_place_name(const char *text, size_t length)
{
    return uttt__place_named(text, length) != NOT_A_NAME;
}

/* Such as "C/NW", "centr/top", "C-NW", "Ann-5-1" and "1.5-1". */
static bool is_move_or_half(const char *text)
{
    for (const char *joint = text + 1; *text && *joint; joint++) {
        bool is_joint = *joint == '/' || *joint == '-';
        if (!is_joint && *joint != '.' && *joint != ':')
            continue;
        int places = is_place_name(text, (size_t)(joint - text)) +
                     is_place_name(joint + 1, strlen(joint + 1));
        if (places == 2 || (places == 1 && *joint == '/'))
            return true;
        if (!(is_joint && is_digit(joint[-1])) && uttt__move_named(joint + 1) != NOT_A_NAME)
            return true;
    }
    return uttt__move_named(text) != NOT_A_NAME;
}

/* A code, the digits of a state, or the parameter of a link. */
static bool is_whole_game(const struct word *word, int32_t next)
{
    const char *text = word->text;

    if (ascii_lower(text[0]) == 'u' && is_digit(text[1]))
        return word->length >= SHORTEST_CODE && !strpbrk(text, "-_");
    return strspn(text, digits) > LONGEST_NUMBER ||
           (next == '=' && uttt__is_among(text, "actions state "));
}

/* Such as "CNW", but also "new". */
static bool is_two_places(const struct word *word)
{
    for (size_t cut = 1; cut < (size_t)word->length && cut < LONGEST_PHRASE; cut++)
        if (is_place_name(word->text, cut) &&
            is_place_name(word->text + cut, (size_t)word->length - cut))
            return true;
    return false;
}

static enum part_kind kind_of_digits(const struct word *word)
{
    const char *text = word->text;

    if ((word_is_numbers(word) && word->length <= 2) || (word->length == 3 && text[1] == '.'))
        return PART_NUMBER;
    if (text[strspn(text, "0123456789-/.")])
        return PART_OTHER;
    for (size_t run; *text; text += run + (text[run] != '\0')) {
        run = strspn(text, digits);
        if (run == 4 && (!strncmp(text, "19", 2) || !strncmp(text, "20", 2)))
            return PART_DATE;
    }
    return PART_OTHER;
}

static enum part_kind kind_of(const struct word *word)
{
    const char *text = word->text;
    bool is_compass = !text[strspn(text, "NSEWC")];

    if (is_digit(*text))
        return kind_of_digits(word);
    if (uttt__is_among(text, "x o crosses noughts naughts "))
        return PART_SIDE;
    if (is_place_name(text, (size_t)word->length))
        return PART_PLACE;
    if (uttt__a1_named(text) != NOT_A_NAME || (is_compass && is_two_places(word)) ||
        !strcmp(text, "NO") || !strcmp(text, "SO"))
        return PART_SQUARE;
    if (is_compass || is_two_places(word) || strchr(text, '/'))
        return PART_OTHER;
    if (uttt__is_ordinary_word(text) || uttt__is_among(text, "v vs ") ||
        (!is_ascii_letter(*text) && word->length > 2))
        return PART_PROSE;
    return word->length == 2 && !is_digit(text[1]) && strspn(text, "XOxo") < 2 ? PART_SHORT
                                                                               : PART_OTHER;
}

static bool starts_word(int32_t character)
{
    return is_digit(character) || (uttt__is_letter(character) && character != UNICODE_REPLACEMENT &&
                                   !is_cell_border(character));
}

/* A sign inside a word joins its halves, as in "C/NW", "Ann's" and "10:30". */
static bool is_in_word(struct source *source, const struct word *word)
{
    int32_t sign = source->plain;

    if (starts_word(sign))
        return true;
    if (sign == '.' || sign == ':')
        return is_digit(word->text[word->length - 1]) && is_digit(uttt__source_peek(source));
    return (sign == '/' || sign == '-' || sign == '_' || sign == EM_DASH || sign == '\'' ||
            sign == 0x2019) &&
           starts_word(uttt__source_peek(source));
}

static bool starts_described_move(struct source *source)
{
    struct word phrase;
    size_t length;

    uttt__phrase_ahead(&phrase, source);
    return uttt__move_described(phrase.text, &length) != NOT_A_NAME;
}

static bool starts_term(struct source *source)
{
    struct word phrase;
    size_t length;

    uttt__phrase_ahead(&phrase, source);
    return uttt__heading_term(phrase.text, &length) != NULL;
}

/* The name of a place is one part, however many words it has. So is a translated term. */
static bool read_part(struct part *part, struct source *source)
{
    struct word word;
    size_t length;
    size_t place_length;

    uttt__phrase_ahead(&word, source);
    if (uttt__move_described(word.text, &length) != NOT_A_NAME)
        return false;

    const char *english = uttt__heading_term(word.text, &length);
    if (english) {
        *part = (struct part){.kind = PART_PROSE, .spot = word.spot};
        (void)snprintf(part->text, sizeof part->text, "%s", english);
        uttt__phrase_pass(&word, length, source);
        return true;
    }
    uttt__place_phrase(word.text, &place_length);
    word_start(&word, source->spot);
    for (; (size_t)word.length < place_length || is_in_word(source, &word);
         source_advance(source)) {
        /* In Chinese, a move or a term may start at any character. */
        if (uttt__is_wide(source->plain) && starts_described_move(source))
            return false;
        if (uttt__is_wide(source->plain) && starts_term(source))
            break;
        word_append(&word, source->plain == EM_DASH ? '-' : source->plain);
    }
    if (is_move_or_half(word.text) || is_whole_game(&word, source->plain) ||
        (source->plain == '/' && is_place_name(word.text, (size_t)word.length)))
        return false;
    *part = (struct part){.kind = kind_of(&word), .spot = word.spot};
    if (word.length < (int)sizeof part->text)
        memcpy(part->text, word.text, (size_t)word.length);
    return true;
}

/* Rows of a position, with slashes between them or all in one word. */
static bool starts_rows(struct source *source)
{
    int length = 0;
    bool has_slash = false;

    for (; source->plain > 0 && source->plain < 0x80 && strchr(".XOxo/", source->plain);
         source_advance(source), length++)
        has_slash |= source->plain == '/';
    return has_slash ? length >= TWO_ROWS : length == UTTT_SQUARES;
}

static bool read_sign(struct stretch *stretch, struct source *source)
{
    struct part *last = stretch->count ? &stretch->parts[stretch->count - 1] : NULL;
    int32_t sign = source->plain;

    stretch->cell += is_cell_border(sign) || source->character == '\t';
    stretch->has_dot |= sign == '.' || sign == ELLIPSIS;
    stretch->has_brace |= sign == '{';
    if (last) {
        last->has_colon |= sign == ':' || sign == '=';
        last->has_stop |= sign == '.';
    }
    source_advance(source);
    if (last && sign == '/' && uttt__is_among(last->text, "no so "))
        return false; /* "no / so", in the compass of another language */
    return !is_quote(sign) || source->plain != ']';
}

bool uttt__stretch_read(struct stretch *stretch, struct source *source)
{
    bool follows_sign = true;

    stretch->count = 0;
    while (!source_at_line_end(source)) {
        bool is_mark = source->plain == '.' || ascii_lower(source->plain) == 'x' ||
                       ascii_lower(source->plain) == 'o';
        if (is_mark && follows_sign && uttt__source_glance(source, starts_rows))
            return false;
        follows_sign = !is_mark;
        if (!starts_word(source->plain)) {
            if (!read_sign(stretch, source))
                return false;
        } else if (stretch->count == PART_LIMIT) {
            break;
        } else if (read_part(&stretch->parts[stretch->count], source)) {
            stretch->parts[stretch->count++].cell = stretch->cell;
        } else {
            return false;
        }
    }
    stretch->parts[stretch->count] = (struct part){.kind = PART_OTHER};
    return true;
}
