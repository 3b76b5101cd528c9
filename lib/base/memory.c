#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *uttt__allocate(size_t count, size_t size)
{
    return calloc(count, size);
}

void *uttt__resize(void *memory, size_t count, size_t size)
{
    return count > SIZE_MAX / size ? NULL : realloc(memory, count * size);
}

void uttt__release(void *memory)
{
    free(memory);
}
