/*
 * Saying messages. A message is a whole sentence, and only its translator orders its parts:
 *
 *     SAY(&speech, MESSAGE_STATUS_MUST_PLAY, with_player(side), with_board(target));
 */
#ifndef UTTT_WORDS_SPEECH_H
#define UTTT_WORDS_SPEECH_H

#include "base/sink.h"
#include "words/catalogue.h"

/* Sentences on their way into a sink. */
struct speech {
    struct sink *sink;
    const uttt_language *language;                                     /* NULL for English */
    void (*write)(struct sink *sink, const char *bytes, size_t count); /* which may escape them */
    bool has_begun;
};

enum argument_kind {
    ARGUMENT_TEXT,
    ARGUMENT_ISOLATED,
    ARGUMENT_QUOTED,
    ARGUMENT_NUMBER,
    ARGUMENT_MESSAGE,
    ARGUMENT_LIST
};

struct argument {
    const char *name; /* NULL ends a list of arguments */
    enum argument_kind kind;
    unsigned listed; /* a list's items, as bits */
    union {
        const char *text;
        uint64_t number;
        message_ref message; /* or a list's last joint */
    };
    const message_ref *items; /* of a list, by bit */
};

static inline struct speech speech_into(struct sink *sink, const uttt_language *language)
{
    return (struct speech){.sink = sink, .language = language, .write = uttt__sink_bytes};
}

static inline struct argument with_text(const char *name, const char *text)
{
    return (struct argument){.name = name, .kind = ARGUMENT_TEXT, .text = text};
}

/* A user's words, which keep their own direction in a sentence that is to be looked at. */
static inline struct argument with_isolated(const char *name, const char *text)
{
    return (struct argument){.name = name, .kind = ARGUMENT_ISOLATED, .text = text};
}

/* Between the language's quotation marks. */
static inline struct argument with_quoted(const char *name, const char *text)
{
    return (struct argument){.name = name, .kind = ARGUMENT_QUOTED, .text = text};
}

static inline struct argument with_number(const char *name, uint64_t number)
{
    return (struct argument){.name = name, .kind = ARGUMENT_NUMBER, .number = number};
}

/* A name from the catalogue, such as a place's or a rule set's. It has no arguments of its own. */
static inline struct argument with_message(const char *name, message_ref message)
{
    return (struct argument){.name = name, .kind = ARGUMENT_MESSAGE, .message = message};
}

/* Adds a sentence, after whatever the language puts between two. Spare arguments are ignored. */
void uttt__say(struct speech *speech, message_ref message, const struct argument *arguments);

/* SAY(speech, message, argument...) */
#define SAY(speech, ...) uttt__say(speech, MESSAGE_AND_ARGUMENTS(__VA_ARGS__, {0}))
#define MESSAGE_AND_ARGUMENTS(message, ...) (message), ((const ARGUMENTS){__VA_ARGS__})
#ifdef __TINYC__ /* which cannot count structs that calls return */
#define ARGUMENTS struct argument[16]
#else
#define ARGUMENTS struct argument[]
#endif

/* Parts the last sentence from the next with this joint, in place of the usual one. */
void uttt__say_joint(struct speech *speech, message_ref joint);

#endif
