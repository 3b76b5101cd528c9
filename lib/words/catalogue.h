/* The messages, as po/ has them, and their texts in each language. */
#ifndef UTTT_WORDS_CATALOGUE_H
#define UTTT_WORDS_CATALOGUE_H

#include <stdbool.h>

#include <uttt/language.h>

#include "words/messages.h"

struct uttt_language {
    const char *code;
    const char *const *texts; /* by message; NULL where it has none */
};

/* MESSAGE_COUNT if the id is NULL or unknown. */
enum message uttt__message_find(const char *id);

/* In English if the language is NULL or lacks the message. */
const char *uttt__message_text(const uttt_language *language, enum message message);

/* The next "{name}" in a text, with its length, or NULL. Any other brace is just a brace. */
const char *uttt__next_argument(const char *text, size_t *length);

#endif
