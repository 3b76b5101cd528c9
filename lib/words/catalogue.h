/* The languages, and the text that each has for a message. */
#ifndef UTTT_WORDS_CATALOGUE_H
#define UTTT_WORDS_CATALOGUE_H

#include <stdbool.h>

#include <uttt/language.h>

#include "words/messages.h"

enum { LONGEST_CODE = 35 }; /* as BCP 47 advises */

struct uttt_language {
    const char *code;
    int built_in; /* the number of the built-in language that it is or starts from, or -1 */

    /*
     * The translations of the areas "errors" and "reading", by number. Any program that reads a
     * game links those, so they hold only English, and the rest comes with the other languages.
     */
    const struct message *refusals;

    struct supplied *supplied; /* NULL unless it was made at run time */
};

extern const uttt_language uttt__english;

/* As uttt_language_new(), with the texts of `start` or with none. NULL if memory is short. */
uttt_language *uttt__language_make(const char *code, const uttt_language *start);

/* A handle keeps its language alive between these two. Any thread may call them, and with NULL. */
const uttt_language *uttt__language_hold(const uttt_language *language);
void uttt__language_drop(const uttt_language *language);

/* Gives a language that was made at run time a copy of a text. False if memory is short. */
bool uttt__language_translate(uttt_language *language, message_ref message, const char *text);

/* The language's own text, which is empty if it has none. NULL stands for English. */
const char *uttt__translation(const uttt_language *language, message_ref message);

/* In English if the language lacks the message. */
const char *uttt__message_text(const uttt_language *language, message_ref message);

/* The next "{name}" in a text, with its length, or NULL. Any other brace is just a brace. */
const char *uttt__next_argument(const char *text, size_t *length);

#endif
