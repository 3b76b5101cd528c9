/*
 * The value network: one hidden layer, seen from the side to move.
 *
 * Each feature of a small board selects a row of weights, and the rows add up to the hidden sums.
 * A move changes the features of one board only, so the sums after it are a few additions away.
 * The sums are clipped, squared and weighed by a head, which the rules and the target select.
 */
#ifndef UTTT_ENGINE_NET_H
#define UTTT_ENGINE_NET_H

#include "base/system.h"
#include "rules/wins.h"

/* Where a board's features lie in a set of bits. Of a pair, the viewer's comes first. */
enum {
    FEATURE_MARKS = 0,       /* a pair of grids */
    FEATURE_THREATS = 18,    /* a pair of grids: the cells that would win the board */
    FEATURE_THREATENED = 36, /* a pair: there is such a cell */
    FEATURE_BLOCKED = 38,    /* a pair: every line is blocked */
    FEATURE_WON = 40,        /* a pair */
    FEATURE_TIED = 42,
    FEATURE_SPARE_CELLS = 43, /* a grid: what is left of a won board under open-boards */
    BOARD_FEATURES = 52
};

enum {
    NET_WIDTH = 256,
    NET_TARGETS = 2 * (UTTT_BOARDS + 1), /* each target, with and without a board to be won */
    NET_HEADS = RULES_COUNT * NET_TARGETS,

    /* The weights are rows of NET_WIDTH numbers, in this order. */
    ROW_BOARDS = 0,
    ROW_RULES = ROW_BOARDS + UTTT_BOARDS * BOARD_FEATURES,
    ROW_TARGETS = ROW_RULES + RULES_COUNT,
    ROW_HEADS = ROW_TARGETS + NET_TARGETS,
    ROW_BIASES = ROW_HEADS + NET_HEADS, /* one row, with a number for each head */
    NET_ROWS = ROW_BIASES + 1,
    NET_WEIGHTS = NET_ROWS * NET_WIDTH,

    /* What stands for 1. A head's output, with its bias, is the log2 of the odds of winning. */
    HIDDEN_ONE = 255,
    HEAD_ONE = 64,
    BIAS_ONE = 1024,

    /* Within these limits no sum leaves 16 bits, and no output 32. */
    MOST_ROWS = 2 + 14 * UTTT_BOARDS, /* that one position selects */
    HIDDEN_WEIGHT_LIMIT = 255,
    HEAD_WEIGHT_LIMIT = 127
};

/* It has no size here, or a compiler would fill a short list of weights with zeros. */
extern const int16_t uttt__net_weights[];

/* The hidden sums for some features. Any accumulator can be brought to any position under its
 * rules. */
struct accumulator {
    _Alignas(64) int16_t sums[NET_WIDTH];
    uint64_t features[UTTT_BOARDS];
};

struct net {
    const int16_t *weights;
    bool use_avx2;
};

static inline uint64_t side_features(unsigned mine, unsigned theirs, int second)
{
    unsigned threats = grid_completions(mine) & ~theirs;

    return (uint64_t)mine << (FEATURE_MARKS + 9 * second) |
           (uint64_t)threats << (FEATURE_THREATS + 9 * second) |
           (uint64_t)(threats != 0) << (FEATURE_THREATENED + second) |
           (uint64_t)!grid_has_line(GRID_FULL ^ theirs) << (FEATURE_BLOCKED + second);
}

/* A decided board drops its marks, which no longer matter. */
static inline uint64_t board_features(const struct position *position, int board, int viewer)
{
    unsigned mine = position->cells[viewer][board];
    unsigned theirs = position->cells[!viewer][board];

    if (!grid_has(position_decided(position), board))
        return side_features(mine, theirs, 0) | side_features(theirs, mine, 1);

    uint64_t spare = grid_has(position->closed, board) ? 0 : GRID_FULL ^ (mine | theirs);
    return (uint64_t)grid_has(position->won[viewer], board) << FEATURE_WON |
           (uint64_t)grid_has(position->won[!viewer], board) << (FEATURE_WON + 1) |
           (uint64_t)grid_has(position->tied, board) << FEATURE_TIED | spare << FEATURE_SPARE_CELLS;
}

/* From 0 to NET_TARGETS - 1. */
static inline int target_feature(const struct position *position)
{
    return 2 * position->target + can_win_a_board(position);
}

/* There must be a feature in the set. */
static inline int lowest_feature(uint64_t features)
{
#ifdef __GNUC__
    return __builtin_ctzll(features);
#else
    uint32_t low = (uint32_t)features;
    return low ? lowest_bit(low) : 32 + lowest_bit((uint32_t)(features >> 32));
#endif
}

/* Makes an accumulator of the empty board. */
void uttt__accumulator_clear(struct accumulator *accumulator, const struct net *net, int rules);

/* Brings an accumulator to a position, as seen by the side that is not to move. */
void uttt__accumulator_update(struct accumulator *accumulator, const struct net *net,
                              const struct position *position);

/* The score of the side to move in `next`, which is the accumulator's position after a move in
 * `board`. */
int uttt__accumulator_score(const struct accumulator *accumulator, const struct net *net,
                            const struct position *next, int board);

#endif
