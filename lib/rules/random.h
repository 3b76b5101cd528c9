/* Seeded random numbers (SplitMix64), the same on every machine. The state is any uint64_t. */
#ifndef UTTT_RULES_RANDOM_H
#define UTTT_RULES_RANDOM_H

#include <stdint.h>

/* A one-to-one scramble in which every input bit reaches every output bit. */
static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t random_next(uint64_t *state)
{
    *state += UINT64_C(0x9e3779b97f4a7c15);
    return random_mix(*state);
}

/* From 0 to limit - 1. The bias is below limit / 2^32. */
static inline int random_below(uint64_t *state, int limit)
{
    return (int)(((random_next(state) >> 32) * (uint64_t)limit) >> 32);
}

#endif
