/* Stands in for lib/base/memory.c: counts allocations, and fails the one that a test picks. */
#include "base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "support/support.h"

static atomic_long made;
static atomic_long held;
static long doomed;

void fail_allocation(long nth)
{
    doomed = nth ? made + nth : 0;
}

bool allocation_failed(void)
{
    return doomed && made >= doomed;
}

long allocations_made(void)
{
    return made;
}

long allocations_held(void)
{
    return held;
}

void *uttt__allocate(size_t count, size_t size)
{
    void *memory = ++made == doomed ? NULL : calloc(count, size);

    held += memory != NULL;
    return memory;
}

void *uttt__resize(void *memory, size_t count, size_t size)
{
    bool is_new = !memory;
    void *resized = ++made == doomed ? NULL : realloc(memory, count * size);

    held += resized && is_new;
    return resized;
}

void uttt__release(void *memory)
{
    held -= memory != NULL;
    free(memory);
}
