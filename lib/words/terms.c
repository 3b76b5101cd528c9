#include "words/terms.h"

#include <string.h>

#include "rules/position.h"

/* Of the terms that start alike, the longest is first. */
#include "words/spellings.inc"

enum { FOLDED_COUNT = sizeof folded_letters / sizeof *folded_letters };

static int32_t next_folded(const char **at)
{
    int32_t character = utf8_take(at);

    while ((unsigned char)**at >= 0x80 && is_accent(utf8_first(*at)))
        utf8_take(at);
    if (character >= FIRST_FOLDED && character < FIRST_FOLDED + FOLDED_COUNT)
        return folded_letters[character - FIRST_FOLDED];
    return ascii_lower(character);
}

bool uttt__take_words(const char **at, const char *words, size_t length)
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

const struct term *uttt__take_shorter_term(const char **at, unsigned kinds,
                                           const struct term *longer)
{
    const char *text = after_spaces(*at);
    char initial[UTF8_LONGEST];

    uttt__utf8_encode(next_folded(&text), initial);

    const uint16_t *range = &terms_before_byte[(unsigned char)*initial];
    for (const struct term *term = longer ? longer + 1 : terms + range[0]; term < terms + range[1];
         term++)
        if (term->kind & kinds && uttt__take_words(at, term_texts + term->start, term->length))
            return term;
    return NULL;
}
