/*
 * The value network: one hidden layer, seen from the side to move.
 *
 * Each input selects a row of weights, and the rows add up to the hidden sums. A move changes few
 * inputs, so the sums after it are a few additions away. The sums are clipped, squared and weighed
 * by a head, which the rules and the target select.
 */
#ifndef UTTT_ENGINE_NET_H
#define UTTT_ENGINE_NET_H

#include <stddef.h>

#include "engine/inputs.h"

enum {
    NET_WIDTH = 256,

    /* The weights are rows of NET_WIDTH numbers, in this order. */
    ROW_INPUTS = 0,
    ROW_CONTEXTS = ROW_INPUTS + INPUT_SETS * INPUTS_PER_SET,
    ROW_MOBILITIES = ROW_CONTEXTS + CONTEXTS,
    ROW_HEADS = ROW_MOBILITIES + MOBILITIES, /* one for each context */
    ROW_BIASES = ROW_HEADS + CONTEXTS,       /* one row, with a number for each head */
    NET_ROWS = ROW_BIASES + 1,
    NET_WEIGHTS = NET_ROWS * NET_WIDTH,

    /* What stands for 1. A head's output, with its bias, is the log2 of the odds of winning. */
    HIDDEN_ONE = 255,
    HEAD_ONE = 64,
    BIAS_ONE = 1024,

    /* The first keeps the sums well within 16 bits. With the second, no output can leave 32. */
    HIDDEN_WEIGHT_LIMIT = 255,
    HEAD_WEIGHT_LIMIT = 127
};

/* It has no size here, or a compiler would fill a short list of weights with zeros. */
extern const int16_t uttt__net_weights[];

/* The instructions that do the arithmetic. All give the same results. */
enum net_path { NET_PORTABLE, NET_AVX2, NET_AVX512 };

struct net {
    const int16_t *weights;
    enum net_path path;
};

/* The hidden sums for some inputs. Any accumulator can be brought to any position. */
struct accumulator {
    _Alignas(64) int16_t sums[NET_WIDTH];
    struct inputs inputs;
};

/* One path's form of uttt__accumulator_update() and uttt__accumulator_log_odds(). */
struct net_kernel {
    void (*update)(struct accumulator *, const int16_t *weights, const struct position *);
    int32_t (*log_odds)(const struct accumulator *, const int16_t *weights, const struct position *,
                        int board);
};

extern const struct net_kernel uttt__net_portable;
extern const struct net_kernel uttt__net_avx2;
extern const struct net_kernel uttt__net_avx512;

/* The network with these weights, on the fastest path that may be used. */
struct net uttt__net_with(const int16_t *weights);

/* Makes an accumulator of the empty board. */
void uttt__accumulator_clear(struct accumulator *accumulator);

/* Brings an accumulator to a position, as seen by the side that is not to move. */
void uttt__accumulator_update(struct accumulator *accumulator, const struct net *net,
                              const struct position *position);

/*
 * The log2 of the odds of the side to move in `next`, in fixed point. That is the accumulator's
 * position after a move in `board`.
 */
int32_t uttt__accumulator_log_odds(const struct accumulator *accumulator, const struct net *net,
                                   const struct position *next, int board);

static inline const int16_t *weights_row(const int16_t *rows, int row)
{
    return rows + (ptrdiff_t)row * NET_WIDTH;
}

static inline const int16_t *rows_of_set(const int16_t *weights, int set)
{
    return weights_row(weights, ROW_INPUTS + set * INPUTS_PER_SET);
}

#endif
