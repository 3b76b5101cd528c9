/* Chooses the kernel that does the network's arithmetic. */
#include "engine/net.h"

#include <string.h>

static const struct net_kernel *const kernels[] = {
    [NET_PORTABLE] = &uttt__net_portable,
#ifdef UTTT_HAVE_AVX2
    [NET_AVX2] = &uttt__net_avx2,
    [NET_AVX512] = &uttt__net_avx512,
#endif
};

struct net uttt__net_with(const int16_t *weights)
{
    if (uttt__use_avx512())
        return (struct net){weights, NET_AVX512};
    return (struct net){weights, uttt__use_avx2() ? NET_AVX2 : NET_PORTABLE};
}

void uttt__accumulator_clear(struct accumulator *accumulator)
{
    memset(accumulator->sums, 0, sizeof accumulator->sums);
    accumulator->inputs = inputs_of_empty_board();
}

void uttt__accumulator_update(struct accumulator *accumulator, const struct net *net,
                              const struct position *position)
{
    kernels[net->path]->update(accumulator, net->weights, position);
}

int32_t uttt__accumulator_log_odds(const struct accumulator *accumulator, const struct net *net,
                                   const struct position *next, int board)
{
    return kernels[net->path]->log_odds(accumulator, net->weights, next, board);
}
