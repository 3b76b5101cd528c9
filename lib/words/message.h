/* One sentence, in all the built-in languages. */
#ifndef UTTT_WORDS_MESSAGE_H
#define UTTT_WORDS_MESSAGE_H

struct message {
    int number; /* below MESSAGE_COUNT */

    /*
     * Its id, and then its text in each built-in language, which is empty if there is none. A NUL
     * ends each. Separate pointers, with their relocations, would take half as much room again.
     */
    const char *strings;
};

/*
 * Code names a message by its address, as MESSAGE_STATUS_MUST_PLAY does. Each template in po/ is an
 * object file of its own, in areas/, so a program links only the areas that it speaks of.
 */
typedef const struct message *message_ref;

static inline const char *id_of_message(message_ref message)
{
    return message->strings;
}

#endif
