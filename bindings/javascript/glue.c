/* What JavaScript gives to the library: callbacks, which a context numbers, and memory. */
#include <math.h>

#include <uttt.h>

#include "base/memory.h"

/* The host's side, in src/machine.ts. */
int host_call_back(void *context, double first, double second);
void *host_calloc(size_t count, size_t size);
void *host_realloc(void *memory, size_t size);
void host_free(void *memory);

/* These three replace lib/base/memory.c, so that two modules in one memory share an allocator. */
void *uttt__allocate(size_t count, size_t size)
{
    return host_calloc(count, size);
}

void *uttt__resize(void *memory, size_t count, size_t size)
{
    return count > SIZE_MAX / size ? NULL : host_realloc(memory, count * size);
}

void uttt__release(void *memory)
{
    if (memory)
        host_free(memory);
}

static int report_to_host(void *context, double done)
{
    return host_call_back(context, done, 0);
}

static int read_from_host(void *context, char *buffer, int size)
{
    return host_call_back(context, (double)(uintptr_t)buffer, size);
}

static double evaluate_in_host(void *context, const uttt_position *position)
{
    double value = NAN;

    host_call_back(context, (double)(uintptr_t)position, (double)(uintptr_t)&value);
    return value;
}

uttt_evaluate_fn glue_evaluate_fn(void)
{
    return evaluate_in_host;
}

uttt_progress_fn glue_progress_fn(void)
{
    return report_to_host;
}

uttt_read_fn glue_read_fn(void)
{
    return read_from_host;
}
