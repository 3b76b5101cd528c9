/*
 * Public structs start with `size_t size`, so that they can grow. The library works on a struct of
 * its own and copies as much as the caller's has room for. Zero is always a member's default.
 */
#ifndef UTTT_BASE_SIZED_H
#define UTTT_BASE_SIZED_H

#include <stdbool.h>
#include <string.h>

enum { SIZED_LIMIT = 1 << 16 };

static inline size_t sized_size(const void *theirs)
{
    size_t size;

    memcpy(&size, theirs, sizeof size);
    return size;
}

/* Whether the caller passed a struct and set its size. */
static inline bool sized_is_valid(const void *theirs)
{
    return theirs && sized_size(theirs) > sizeof(size_t) && sized_size(theirs) <= SIZED_LIMIT;
}

/* Takes in the caller's options; NULL gives the defaults. Refuses members that we do not know. */
static inline bool sized_take(void *ours, size_t our_size, const void *theirs)
{
    memset(ours, 0, our_size);
    if (!theirs)
        return true;
    if (!sized_is_valid(theirs))
        return false;

    size_t size = sized_size(theirs);
    for (size_t i = our_size; i < size; i++)
        if (((const unsigned char *)theirs)[i])
            return false;
    memcpy(ours, theirs, size < our_size ? size : our_size);
    return true;
}

/* Hands out a result. `theirs` must be valid, and keeps its size. */
static inline void sized_give(void *theirs, const void *ours, size_t our_size)
{
    size_t size = sized_size(theirs);

    memcpy(theirs, ours, size < our_size ? size : our_size);
    memcpy(theirs, &size, sizeof size);
}

#endif
