/* Finding a message by its id. Only a program that does so links every area. */
#include "words/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

#include "words/catalogue.inc"

static int compare_ids(const void *id, const void *entry)
{
    return strcmp(id, id_of_message(*(const message_ref *)entry));
}

static message_ref find_message(const char *id)
{
    const message_ref *found =
        bsearch(id, messages_by_id, MESSAGE_COUNT, sizeof(message_ref), compare_ids);

    return found ? *found : NULL;
}

const char *uttt_message_id(int index)
{
    return index >= 0 && index < MESSAGE_COUNT ? id_of_message(messages_by_id[index]) : NULL;
}

const char *uttt_language_text(const uttt_language *language, const char *id)
{
    message_ref message = id ? find_message(id) : NULL;

    return message ? uttt__message_text(language, message) : NULL;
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

/* One translation serves the library, the classroom app and the command, and each takes its own. */
static bool has_other_owner(const char *id)
{
    return strncmp(id, "app.", strlen("app.")) == 0 ||
           strncmp(id, "command.", strlen("command.")) == 0;
}

int uttt_language_set_text(uttt_language *language, const char *id, const char *text)
{
    if (!language || !language->supplied || !id || !text)
        return UTTT_ERROR_ARGUMENT;

    message_ref message = find_message(id);
    if (!message)
        return has_other_owner(id) ? UTTT_OK : UTTT_ERROR_NOT_FOUND;
    if (!uttt__utf8_is_valid(text))
        return UTTT_ERROR_ENCODING;
    if (!arguments_fit(text, uttt__message_text(NULL, message)))
        return UTTT_ERROR_SYNTAX;
    return uttt__language_translate(language, message, text) ? UTTT_OK : UTTT_ERROR_MEMORY;
}
