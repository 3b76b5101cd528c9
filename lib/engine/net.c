/* Sets up the network's memory, and chooses the kernel that does its arithmetic. */
#include "engine/net.h"

#include <string.h>

enum { LEAST_ROWS = 14, ROWS_PER_STEP = 1, MOST_ROWS = 8192 };

static const struct net_kernel *const kernels[] = {
    [NET_PORTABLE] = &uttt__net_portable,
#ifdef UTTT_HAVE_AVX2
    [NET_AVX2] = &uttt__net_avx2,
    [NET_AVX512] = &uttt__net_avx512,
#endif
};

struct net uttt__net_with(const int16_t *weights)
{
    enum net_path path = uttt__use_avx512() ? NET_AVX512
                         : uttt__use_avx2() ? NET_AVX2
                                            : NET_PORTABLE;

    return (struct net){(const void *)weights, path};
}

void uttt__row_cache_init(struct row_cache *cache, struct net net, void *room, size_t bytes)
{
    size_t limit = bytes / ROW_KINDS / (sizeof *cache->rows + sizeof *cache->keys);

    *cache = (struct row_cache){.net = net, .rows = room};
    cache->limit = limit < MOST_ROWS ? (uint32_t)limit : MOST_ROWS;
}

void uttt__row_cache_reserve(struct row_cache *cache, double steps)
{
    double wanted = LEAST_ROWS + ROWS_PER_STEP * (cache->steps += steps);
    uint32_t size = wanted < cache->limit ? (uint32_t)wanted : cache->limit;

    if (size / 2 >= cache->size || (size == cache->limit && size > cache->size)) {
        cache->size = size;
        cache->keys = (void *)(cache->rows + (size_t)ROW_KINDS * size);
        /* No key has all bits set. */
        memset(cache->keys, 0xff, (size_t)ROW_KINDS * size * sizeof *cache->keys);
    }
}

void uttt__accumulator_clear(struct accumulator *accumulator)
{
    memset(accumulator, 0, sizeof *accumulator);
    memset(accumulator->patterns, 0xff, UTTT_BOARDS * sizeof *accumulator->patterns);
}

void uttt__accumulator_update(struct accumulator *accumulator, struct row_cache *cache,
                              const struct position *position)
{
    kernels[cache->net.path]->update(accumulator, cache, position);
}

void uttt__accumulator_judge(const struct accumulator *accumulator, struct row_cache *cache,
                             struct successor *successors, int count)
{
    kernels[cache->net.path]->judge(accumulator, cache, successors, count);
}
