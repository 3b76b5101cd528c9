/* A game's tags, in the order in which they were added. All zero is an empty set. */
#ifndef UTTT_GAME_TAGS_H
#define UTTT_GAME_TAGS_H

#include <stdbool.h>
#include <stdint.h>

enum { TAG_NAME_LIMIT = 64 };

#define TERMINATION_TAG "Termination"

struct tag {
    char *name;
    char *value;
};

struct tags {
    struct tag *items;
    int count;
    int capacity;
    /* A hash table of item numbers plus one: a record has room for a hundred thousand tags. */
    int *slots;
};

/* The tags that stand for parts of the game itself. */
enum reserved_tag { TAG_FORMAT, TAG_RULES, TAG_FIRST, TAG_POSITION, TAG_RESULT, TAG_ORDINARY };

enum reserved_tag uttt__tag_reserved(const char *name);
bool uttt__tag_name_takes(int32_t character);

/* `copy` must be empty, and needs clearing even after a failure. */
bool uttt__tags_copy(struct tags *copy, const struct tags *tags);
bool uttt__tags_equal(const struct tags *a, const struct tags *b);
void uttt__tags_remove(struct tags *tags, const char *name);
void uttt__tags_clear(struct tags *tags);

#endif
