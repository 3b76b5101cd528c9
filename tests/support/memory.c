/* Stands in for lib/base/memory.c: counts allocations, and fails the one that a test picks. */
#include "base/memory.h"

#include <stdlib.h>

#include "base/atomic.h"
#include "support/support.h"

static struct shared_number made;
static struct shared_number held;
static long doomed;

void fail_allocation(long nth)
{
    doomed = nth ? allocations_made() + nth : 0;
}

bool allocation_failed(void)
{
    return doomed && allocations_made() >= doomed;
}

long allocations_made(void)
{
    return (long)shared_load(&made);
}

long allocations_held(void)
{
    return (int)shared_load(&held);
}

/* Counts an allocation, and tells whether it is the one to fail. */
static bool is_doomed(void)
{
    return (long)shared_fetch_add(&made, 1) + 1 == doomed;
}

void *uttt__allocate(size_t count, size_t size)
{
    void *memory = is_doomed() ? NULL : calloc(count, size);

    shared_fetch_add(&held, memory != NULL);
    return memory;
}

void *uttt__resize(void *memory, size_t count, size_t size)
{
    bool is_new = !memory;
    void *resized = is_doomed() ? NULL : realloc(memory, count * size);

    shared_fetch_add(&held, resized && is_new);
    return resized;
}

void uttt__release(void *memory)
{
    shared_fetch_add(&held, memory ? (unsigned)-1 : 0);
    free(memory);
}
