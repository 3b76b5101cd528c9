/* Choosing a language, which a program that speaks only English does not link. */
#include <string.h>

#include "base/unicode.h"
#include "words/catalogue.h"

#include "words/languages.inc"

enum { BUILT_IN_COUNT = sizeof built_in_languages / sizeof(const uttt_language *) };

const uttt_language *uttt_language_built_in(int index)
{
    return index >= 0 && index < BUILT_IN_COUNT ? built_in_languages[index] : NULL;
}

/* The length of `tag` if `code` is that, or a variety of it such as "fr_CA.UTF-8"; or else 0. */
static size_t shared_length(const char *code, const char *tag)
{
    size_t length = 0;

    for (; tag[length]; length++)
        if (ascii_lower(code[length] == '_' ? '-' : code[length]) != ascii_lower(tag[length]))
            return 0;
    return strchr("-_.@,; ", code[length]) ? length : 0;
}

static const uttt_language *closest_language(const char *code)
{
    const uttt_language *closest = NULL;
    size_t longest = 0;

    for (int i = 0; i < BUILT_IN_COUNT; i++) {
        size_t length = shared_length(code, built_in_languages[i]->code);
        if (length > longest) {
            longest = length;
            closest = built_in_languages[i];
        }
    }
    return closest;
}

static bool is_traditional_chinese(const char *code)
{
    return shared_length(code, "zh-Hant") || shared_length(code, "zh-TW") ||
           shared_length(code, "zh-HK") || shared_length(code, "zh-MO");
}

const uttt_language *uttt_language_find(const char *code)
{
    const uttt_language *last_resort = NULL;

    for (; code && *code; code += strcspn(code, ",")) {
        const uttt_language *found = closest_language(code += strspn(code, ", "));
        if (!found)
            continue;
        /* Browsers follow "zh-TW" with a bare "zh", which the reader has not asked for. */
        bool is_echo = found == last_resort && code[2] != '-' && code[2] != '_';
        if (!is_echo && !(is_traditional_chinese(code) && strcmp(found->code, "zh") == 0))
            return found;
        last_resort = found;
    }
    return last_resort;
}

static bool is_language_code(const char *code)
{
    size_t length = 0;

    while (is_digit(code[length]) || code[length] == '-' ||
           uttt__is_letter((unsigned char)code[length] < 0x80 ? code[length] : 0))
        length++;
    return length > 0 && length <= LONGEST_CODE && !code[length];
}

uttt_language *uttt_language_new(const char *code)
{
    if (!code || !is_language_code(code))
        return NULL;
    return uttt__language_make(code, uttt_language_find(code));
}
