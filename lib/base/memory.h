/* All of the library's memory comes through here, so that the tests can make any request fail. */
#ifndef UTTT_BASE_MEMORY_H
#define UTTT_BASE_MEMORY_H

#include <stddef.h>
#include <string.h>

/* Zeroed memory for `count` items, or NULL. */
void *uttt__allocate(size_t count, size_t size);

/* As realloc(), for `count` items. */
void *uttt__resize(void *memory, size_t count, size_t size);

void uttt__release(void *memory);

/* Says that all of a block will be used, in no order. The system's file may ask for huge pages. */
void uttt__advise_scattered_use(void *memory, size_t size);

static inline char *duplicate_text(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = uttt__allocate(size, 1);

    return copy ? memcpy(copy, text, size) : NULL;
}

#endif
