/*
 * The value network, as the side to move sees it.
 *
 * An encoder turns a small board's pattern into a short code. Each place has a matrix that turns
 * that into a row, and another for when it is the target. With rows for the big board, the context
 * and the mobility, those add up to the hidden sums. The sums are clipped, squared and weighed by a
 * head, which the context selects.
 *
 * A search meets few patterns, so rows are made on demand and kept. A move then costs one row out
 * and one in.
 */
#ifndef UTTT_ENGINE_NET_H
#define UTTT_ENGINE_NET_H

#include <stddef.h>

#include "engine/inputs.h"

enum {
    ENCODER_WIDTH = 96,
    CODE_WIDTH = 24,
    NET_WIDTH = 128,

    /* What stands for 1. A head's output, with its bias, is the log2 of the odds of winning. */
    CODE_ONE = 4096, /* also in the encoder, and in a row while it is made */
    CODER_ONE = 8192,
    MATRIX_ONE = 32768,
    HIDDEN_ONE = 256,
    HEAD_ONE = 64,
    BIAS_ONE = 1024,

    /* A unit times its weight in a head stays within 16 bits, and an output within 32. */
    HIDDEN_LIMIT = HIDDEN_ONE - 1,
    HEAD_WEIGHT_LIMIT = 127
};

struct net_weights {
    int16_t places[UTTT_BOARDS][CODE_WIDTH][NET_WIDTH];
    int16_t targets[UTTT_BOARDS][CODE_WIDTH][NET_WIDTH];
    int16_t big_board[INPUTS_PER_SET][NET_WIDTH];
    int16_t contexts[CONTEXTS][NET_WIDTH];
    int16_t mobilities[MOBILITIES][NET_WIDTH];
    int16_t heads[CONTEXTS][NET_WIDTH];
    int16_t encoder[PATTERN_INPUTS][ENCODER_WIDTH];
    int16_t coder[CODE_WIDTH][ENCODER_WIDTH];
    int16_t code_biases[CODE_WIDTH];
    int16_t biases[CONTEXTS];
};

/* The members above, in order. It has no size here, or a short list would be filled with zeros. */
extern const int16_t uttt__net_weights[];

/* The instructions that do the arithmetic. All give the same results. */
enum net_path { NET_PORTABLE, NET_AVX2, NET_AVX512 };

struct net {
    const struct net_weights *weights;
    enum net_path path;
};

/* The network with these weights, on the fastest path that may be used. */
struct net uttt__net_with(const int16_t *weights);

/* Each kind of row has its own part of a cache, so that one of each can be in use at a time. */
enum row_kind { ROW_OF_PLACE, ROW_OF_TARGET, ROW_OF_BIG_BOARD, ROW_KINDS };

/* The rows that were made last. A key's hash says where its row goes. */
struct row_cache {
    struct net net;
    int16_t (*rows)[NET_WIDTH];
    uint64_t *keys;
    uint32_t size, limit; /* the rows of each kind in use, and at most */
    double steps;         /* of all the searches that it has served */
};

/* The room must be aligned, and need not be cleared. No row is in use yet. */
void uttt__row_cache_init(struct row_cache *cache, struct net net, void *room, size_t bytes);

/*
 * Gets ready for a search of so many steps. The cache starts small, since fresh memory is slow to
 * touch, and starts again when its use has earned it twice the rows.
 */
void uttt__row_cache_reserve(struct row_cache *cache, double steps);

static inline uint32_t row_index(const struct row_cache *cache, enum row_kind kind, uint64_t key)
{
    uint64_t hash = key * UINT64_C(0x9e3779b97f4a7c15) >> 32;

    return (uint32_t)(hash * cache->size >> 32) + (uint32_t)kind * cache->size;
}

/* What the network needs to judge a position, besides the boards that a move has left alone. */
struct row_order {
    uint64_t keys[ROW_KINDS];
    uint32_t indexes[ROW_KINDS];
    uint16_t context, mobility;
};

/* The sum of the nine places' rows. Any accumulator can be brought to any position. */
struct accumulator {
    _Alignas(64) int16_t sums[NET_WIDTH];
    int16_t rows[UTTT_BOARDS][NET_WIDTH];
    uint32_t patterns[UTTT_BOARDS + 1]; /* the last, for a free move, is 0 */
    struct prospects prospects;
};

/* Makes an accumulator of no position. */
void uttt__accumulator_clear(struct accumulator *accumulator);

/* Brings an accumulator to a position, as seen by the side that is not to move. */
void uttt__accumulator_update(struct accumulator *accumulator, struct row_cache *cache,
                              const struct position *position);

/* A move from an accumulator's position. */
struct successor {
    struct position position; /* after it */
    int board;                /* in which it was made */
    int32_t log_odds;         /* to base 2 and in fixed point, for the side that is then to move */
};

/* Sets the log-odds of up to UTTT_SQUARES moves. Their rows are fetched together, to save time. */
void uttt__accumulator_judge(const struct accumulator *accumulator, struct row_cache *cache,
                             struct successor *successors, int count);

/* One path's form of those two calls. */
struct net_kernel {
    void (*update)(struct accumulator *, struct row_cache *, const struct position *);
    void (*judge)(const struct accumulator *, struct row_cache *, struct successor *, int count);
};

extern const struct net_kernel uttt__net_portable;
extern const struct net_kernel uttt__net_avx2;
extern const struct net_kernel uttt__net_avx512;

#endif
