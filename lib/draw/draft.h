/* Room for the library's own words, of any length, while they are measured and set. */
#ifndef UTTT_DRAW_DRAFT_H
#define UTTT_DRAW_DRAFT_H

#include "game/sentences.h"

struct draft {
    char *text;
    size_t size;
    bool lacked_memory;
    char first_room[512]; /* enough for any English, which therefore never allocates */
};

void uttt__draft_open(struct draft *draft);

/* Returns `outcome`, or UTTT_ERROR_MEMORY if some text was cut for want of room. */
int uttt__draft_close(struct draft *draft, int outcome);

/* Takes the length of what was just written. If that did not fit, makes room and returns true. */
bool uttt__draft_grows(struct draft *draft, int length);

/* Each of these gives a text that lasts until the draft's next. */
const char *uttt__draft_say(struct draft *draft, const uttt_language *language, message_ref message,
                            const struct argument *arguments);
const char *uttt__draft_outcome(struct draft *draft, const uttt_language *language,
                                const uttt_game *game);

/* DRAFT(draft, language, message, argument...) */
#define DRAFT(draft, language, ...) \
    uttt__draft_say(draft, language, MESSAGE_AND_ARGUMENTS(__VA_ARGS__, {0}))

#endif
