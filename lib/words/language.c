/* A language that an app supplies at run time. */
#include "base/memory.h"
#include "base/unicode.h"
#include "words/catalogue.h"

enum { LONGEST_CODE = 35 }; /* as BCP 47 advises */

struct supplied_language {
    uttt_language language; /* first, so that its address is the whole's */
    char code[LONGEST_CODE + 1];
    const char *texts[MESSAGE_COUNT];
    char *copies[MESSAGE_COUNT]; /* those of the texts that it owns */
};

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
    const uttt_language *built_in = uttt_language_find(code);
    struct supplied_language *supplied =
        code && is_language_code(code) ? uttt__allocate(1, sizeof *supplied) : NULL;

    if (!supplied)
        return NULL;
    memcpy(supplied->code, code, strlen(code) + 1);
    if (built_in)
        memcpy(supplied->texts, built_in->texts, sizeof supplied->texts);
    supplied->language = (uttt_language){supplied->code, supplied->texts};
    return &supplied->language;
}

void uttt_language_free(uttt_language *language)
{
    struct supplied_language *supplied = (struct supplied_language *)language;

    for (int message = 0; supplied && message < MESSAGE_COUNT; message++)
        uttt__release(supplied->copies[message]);
    uttt__release(supplied);
}

static bool has_argument(const char *text, const char *argument, size_t length)
{
    for (size_t own; (text = uttt__next_argument(text, &own)); text += own)
        if (own == length && memcmp(text, argument, length) == 0)
            return true;
    return false;
}

static bool arguments_fit(const char *text, const char *english)
{
    for (size_t length; (text = uttt__next_argument(text, &length)); text += length)
        if (!has_argument(english, text, length))
            return false;
    return true;
}

int uttt_language_set_text(uttt_language *language, const char *id, const char *text)
{
    struct supplied_language *supplied = (struct supplied_language *)language;
    enum message message = uttt__message_find(id);

    if (!language || !id || !text)
        return UTTT_ERROR_ARGUMENT;
    if (message == MESSAGE_COUNT)
        return UTTT_ERROR_NOT_FOUND;
    if (!uttt__utf8_is_valid(text))
        return UTTT_ERROR_ENCODING;
    if (!arguments_fit(text, uttt__message_text(NULL, message)))
        return UTTT_ERROR_SYNTAX;

    char *copy = *text ? duplicate_text(text) : NULL;
    if (*text && !copy)
        return UTTT_ERROR_MEMORY;
    uttt__release(supplied->copies[message]);
    supplied->texts[message] = supplied->copies[message] = copy;
    return UTTT_OK;
}
