/* A game's comments, in the order of its record. All zero is an empty list. */
#ifndef UTTT_GAME_COMMENTS_H
#define UTTT_GAME_COMMENTS_H

#include <stdbool.h>

struct comment {
    int ply;
    char *text;
};

struct comments {
    struct comment *items;
    int count;
    int capacity;
};

/* After the others of that ply. Returns false if memory is short. */
bool uttt__comments_add(struct comments *comments, int ply, const char *text);

/* Whether a comment is only commands such as "[%clk 0:04:58]", which pictures leave out. */
bool uttt__comment_is_for_programs(const char *text);

/* `copy` must be empty, and needs clearing even after a failure. */
bool uttt__comments_copy(struct comments *copy, const struct comments *comments);
bool uttt__comments_equal(const struct comments *a, const struct comments *b);
void uttt__comments_remove(struct comments *comments, int ply);
void uttt__comments_clear(struct comments *comments);

#endif
