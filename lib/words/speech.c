#include "words/speech.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "rules/grid.h"
#include "words/scripts.h"

static void write_words(const struct speech *speech, const char *text)
{
    speech->write(speech->sink, text, strlen(text));
}

static void fill_in(const struct speech *speech, message_ref message,
                    const struct argument *arguments);

/* A joint is a message such as "{before}, {after}", of which only the middle is written. */
static void write_joint(const struct speech *speech, message_ref joint)
{
    fill_in(speech,
            MESSAGE_AND_ARGUMENTS(joint, with_text("before", ""), with_text("after", ""), {0}));
}

static void write_list(const struct speech *speech, const struct argument *list)
{
    int left = grid_size(list->listed);

    FOR_EACH_BIT (item, list->listed) {
        write_words(speech, uttt__message_text(speech->language, list->items[item]));
        if (--left)
            write_joint(speech, left == 1 ? list->message : MESSAGE_JOINT_COMMA);
    }
}

static void write_isolated(const struct speech *speech, const char *text)
{
    bool is_isolated = uttt__is_right_to_left(text);

    /* NOLINTNEXTLINE(misc-misleading-bidirectional): it is closed below. */
    write_words(speech, is_isolated ? RIGHT_TO_LEFT_ISOLATE_TEXT : "");
    write_words(speech, text);
    write_words(speech, is_isolated ? END_OF_ISOLATE_TEXT : "");
}

static void write_argument(const struct speech *speech, const struct argument *argument)
{
    char digits[sizeof "18446744073709551615"];

    switch (argument->kind) {
    case ARGUMENT_TEXT:
        write_words(speech, argument->text);
        break;
    case ARGUMENT_ISOLATED:
        write_isolated(speech, argument->text);
        break;
    case ARGUMENT_QUOTED:
        fill_in(speech, MESSAGE_AND_ARGUMENTS(MESSAGE_JOINT_QUOTED,
                                              with_text("word", argument->text), {0}));
        break;
    case ARGUMENT_NUMBER:
        (void)snprintf(digits, sizeof digits, "%" PRIu64, argument->number);
        write_words(speech, digits);
        break;
    case ARGUMENT_MESSAGE:
        write_words(speech, uttt__message_text(speech->language, argument->message));
        break;
    case ARGUMENT_LIST:
        write_list(speech, argument);
        break;
    }
}

static const struct argument *find_argument(const struct argument *arguments, const char *name,
                                            size_t length)
{
    for (; arguments->name; arguments++)
        if (strncmp(arguments->name, name, length) == 0 && !arguments->name[length])
            return arguments;
    return NULL;
}

static void fill_in(const struct speech *speech, message_ref message,
                    const struct argument *arguments)
{
    struct speech own = *speech;
    const char *text = uttt__message_text(speech->language, message);
    const char *slot;

    /* A sentence that falls back to English takes its places from English too. */
    if (own.language && !*uttt__translation(own.language, message))
        own.language = NULL;
    for (size_t length; (slot = uttt__next_argument(text, &length)); text = slot + length) {
        const struct argument *argument = find_argument(arguments, slot + 1, length - 2);

        /* One that the caller forgot shows as its name, which the tests look for. */
        own.write(own.sink, text, (size_t)(slot - text) + (argument ? 0 : length));
        if (argument)
            write_argument(&own, argument);
    }
    write_words(&own, text);
}

void uttt__say_joint(struct speech *speech, message_ref joint)
{
    write_joint(speech, joint);
    speech->has_begun = false;
}

void uttt__say(struct speech *speech, message_ref message, const struct argument *arguments)
{
    if (speech->has_begun)
        write_joint(speech, MESSAGE_JOINT_SENTENCES);
    fill_in(speech, message, arguments);
    speech->has_begun = true;
}
