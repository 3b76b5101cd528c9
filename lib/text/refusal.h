/* Why a text is refused, in whole messages, on its way to the caller's diagnostic. */
#ifndef UTTT_TEXT_REFUSAL_H
#define UTTT_TEXT_REFUSAL_H

#include "base/sized.h"
#include "game/sentences.h"
#include "text/spelling.h"

/* Only `language` needs a value before uttt__refuse(), so a text that is read well pays nothing. */
struct refusal {
    const uttt_language *language;
    int error;
    message_ref cause;
    struct spot spot;
    long record;
    int move_number;
    uttt_move move;
    char code_so_far[sizeof((uttt_diagnostic *)0)->code_so_far];
    struct sink sink;
    char text[sizeof((uttt_diagnostic *)0)->full_message + 1]; /* and the first byte that is cut */
};

/* Starts a refusal with the message that is its cause, and returns `error`. */
int uttt__refuse(struct refusal *refusal, int error, struct spot spot, message_ref cause,
                 const struct argument *arguments);

/* For the sentences that follow the cause. */
static inline struct speech refusal_speech(struct refusal *refusal)
{
    struct speech speech = speech_into(&refusal->sink, refusal->language);

    speech.has_begun = true;
    return speech;
}

/* Adds a sentence with no arguments, and returns the refusal's error. */
int uttt__advise(struct refusal *refusal, message_ref advice);

/* Refuses with the error's general sentence. */
int uttt__refuse_plainly(struct refusal *refusal, int error, struct spot spot);

/* Refuses a word that should have been a move. */
int uttt__refuse_move(struct refusal *refusal, const struct word *word, message_ref advice);

/* The text of these two lasts to the end of the statement. */
#define WITH_WORD(word) with_quoted("word", uttt__word_quote(word).text)
#define WITH_CHARACTER(name, character) with_text(name, (const char[]){(char)(character), '\0'})

static inline struct argument with_count(const char *name, int count)
{
    return with_number(name, (uint64_t)count);
}

static inline bool diagnostic_is_usable(const uttt_diagnostic *diagnostic)
{
    return !diagnostic || sized_is_valid(diagnostic);
}

/* Fills the caller's diagnostic, which may be NULL; with no refusal, as after a success. */
void uttt__diagnose(uttt_diagnostic *diagnostic, const struct refusal *refusal);

/* Reports an error that has no place in the text, and returns it. */
int uttt__diagnose_plainly(uttt_diagnostic *diagnostic, const uttt_language *language, int error);

#endif
