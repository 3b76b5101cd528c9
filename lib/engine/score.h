/*
 * Scores in fixed point. Everything that steers a search is integer arithmetic, so that a search
 * takes the same course on every machine.
 */
#ifndef UTTT_ENGINE_SCORE_H
#define UTTT_ENGINE_SCORE_H

#include <math.h>
#include <stdint.h>

/* A score runs from 0, a loss, to SCORE_WIN. Other fractions use the same unit. */
enum { SCORE_BITS = 16, SCORE_WIN = 1 << SCORE_BITS, SCORE_DRAW = SCORE_WIN / 2 };

static inline int32_t within(int32_t value, int32_t limit)
{
    return value < -limit ? -limit : value > limit ? limit : value;
}

/* 2 to the power of -x, to within 0.3 %. */
static inline uint32_t fixed_halvings(uint32_t x)
{
    uint32_t whole = x >> SCORE_BITS;
    uint32_t part = x & (SCORE_WIN - 1);
    uint32_t slope = 44012 - (11244 * part >> SCORE_BITS);

    return (SCORE_WIN - (slope * part >> SCORE_BITS)) >> (whole < 31 ? whole : 31);
}

/* The score whose odds are 2 to the power of `log_odds`. */
static inline int fixed_logistic(int32_t log_odds)
{
    uint32_t size = (uint32_t)(log_odds < 0 ? -log_odds : log_odds);
    int favourite = (int)(UINT32_MAX / (SCORE_WIN + fixed_halvings(size)));

    return log_odds < 0 ? SCORE_WIN - favourite : favourite;
}

/* The logarithm to base 2 of a positive whole number, to within 0.09. */
static inline int fixed_log2(uint64_t number)
{
    int whole = 0;

    while (number >> whole > 1)
        whole++;
    return (whole - 1) * SCORE_WIN + (int)((number << SCORE_BITS) >> whole);
}

/* Rounded down. IEEE 754 fixes sqrt() to the last bit, so this is exact below 2^52. */
static inline uint32_t whole_root(int64_t number)
{
    return (uint32_t)sqrt((double)number);
}

#endif
