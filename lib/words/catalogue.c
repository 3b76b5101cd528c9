#include "words/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

#include "words/texts.inc"

enum { BUILT_IN_COUNT = sizeof built_in_languages / sizeof *built_in_languages };

static int compare_ids(const void *id, const void *entry)
{
    return strcmp(id, *(const char *const *)entry);
}

enum message uttt__message_find(const char *id)
{
    const char *const *found =
        id ? bsearch(id, message_ids, MESSAGE_COUNT, sizeof *message_ids, compare_ids) : NULL;

    return found ? (enum message)(found - message_ids) : MESSAGE_COUNT;
}

const char *uttt__message_text(const uttt_language *language, enum message message)
{
    return (language && language->texts[message] ? language : built_in_languages)->texts[message];
}

const char *uttt__next_argument(const char *text, size_t *length)
{
    for (; (text = strchr(text, '{')); text++) {
        size_t letters = strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_");
        if (letters && text[letters + 1] == '}') {
            *length = letters + 2;
            break;
        }
    }
    return text;
}

const uttt_language *uttt_language_built_in(int index)
{
    return index >= 0 && index < BUILT_IN_COUNT ? &built_in_languages[index] : NULL;
}

/* The length of `tag` if `code` is that, or a variety of it such as "fr_CA.UTF-8"; or else 0. */
static size_t shared_length(const char *code, const char *tag)
{
    size_t length = 0;

    for (; tag[length]; length++)
        if (ascii_lower(code[length] == '_' ? '-' : code[length]) != ascii_lower(tag[length]))
            return 0;
    return !code[length] || strchr("-_.@", code[length]) ? length : 0;
}

const uttt_language *uttt_language_find(const char *code)
{
    const uttt_language *closest = NULL;
    size_t longest = 0;

    for (int i = 0; code && i < BUILT_IN_COUNT; i++) {
        size_t length = shared_length(code, built_in_languages[i].code);
        if (length > longest) {
            longest = length;
            closest = &built_in_languages[i];
        }
    }
    return closest;
}

const char *uttt_language_code(const uttt_language *language)
{
    return (language ? language : built_in_languages)->code;
}

const char *uttt_language_text(const uttt_language *language, const char *id)
{
    enum message message = uttt__message_find(id);

    return message < MESSAGE_COUNT ? uttt__message_text(language, message) : NULL;
}

const char *uttt_message_id(int index)
{
    return index >= 0 && index < MESSAGE_COUNT ? message_ids[index] : NULL;
}
