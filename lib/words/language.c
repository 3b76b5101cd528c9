/* The life of a language, and its text for a message. */
#include "base/atomic.h"
#include "base/memory.h"
#include "words/catalogue.h"

struct supplied {
    uttt_language language;
    struct shared_number holders; /* its maker, and the handles that carry it */
    char code[LONGEST_CODE + 1];
    char *texts[MESSAGE_COUNT]; /* NULL where the built-in language's stands */
};

const uttt_language uttt__english = {.code = "en"};

const char *uttt_language_code(const uttt_language *language)
{
    return (language ? language : &uttt__english)->code;
}

uttt_language *uttt__language_make(const char *code, const uttt_language *start)
{
    struct supplied *supplied = uttt__allocate(1, sizeof *supplied);

    if (!supplied)
        return NULL;
    memcpy(supplied->code, code, strlen(code) + 1);
    supplied->language = start ? *start : (uttt_language){.built_in = -1};
    supplied->language.code = supplied->code;
    supplied->language.supplied = supplied;
    uttt__language_hold(&supplied->language);
    return &supplied->language;
}

void uttt_language_free(uttt_language *language)
{
    uttt__language_drop(language);
}

const uttt_language *uttt__language_hold(const uttt_language *language)
{
    if (language && language->supplied)
        shared_fetch_add(&language->supplied->holders, 1);
    return language;
}

void uttt__language_drop(const uttt_language *language)
{
    struct supplied *supplied = language ? language->supplied : NULL;

    if (!supplied || shared_fetch_add(&supplied->holders, (unsigned)-1) > 1)
        return;
    for (int number = 0; number < MESSAGE_COUNT; number++)
        uttt__release(supplied->texts[number]);
    uttt__release(supplied);
}

bool uttt__language_translate(uttt_language *language, message_ref message, const char *text)
{
    char *copy = duplicate_text(text);

    if (!copy)
        return false;
    uttt__release(language->supplied->texts[message->number]);
    language->supplied->texts[message->number] = copy;
    return true;
}

const char *uttt__translation(const uttt_language *language, message_ref message)
{
    if (!language)
        language = &uttt__english;
    if (language->supplied && language->supplied->texts[message->number])
        return language->supplied->texts[message->number];
    if (language->built_in < 0)
        return "";
    if (language->refusals && message->number < REFUSAL_COUNT)
        message = &language->refusals[message->number];

    const char *text = message->strings;
    for (int passed = 0; passed <= language->built_in; passed++)
        text += strlen(text) + 1;
    return text;
}

const char *uttt__message_text(const uttt_language *language, message_ref message)
{
    const char *text = uttt__translation(language, message);

    return *text ? text : uttt__translation(NULL, message);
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
