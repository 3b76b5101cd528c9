/* The first look at a position's moves, and what a proof needs of them. */
#ifndef UTTT_ENGINE_EXPAND_H
#define UTTT_ENGINE_EXPAND_H

#include "engine/ring.h"

/* Brings the walker's network to a position. */
static inline void face_position(struct walker *walker, const struct position *position)
{
    uttt__accumulator_update(&walker->accumulators[position->turn], &walker->rows, position);
}

/* Makes a leaf of each move, and returns how many there are. The walker must face the position. */
int uttt__judge_moves(struct walker *walker, const struct position *position, struct node *moves);

/* Links a node to a new expansion of such a position, with those leaves and no visits. */
static inline struct expansion *expand_node(struct walker *walker, struct node *node,
                                            const struct position *position, uint64_t key)
{
    int count = position_count_empty(position, position_playable(position));
    struct expansion *expansion = uttt__ring_add(walker, node, key, count);

    uttt__judge_moves(walker, position, expansion->children);
    return expansion;
}

/* A proven mean, as it is for the side that moved before. */
static inline int32_t proof_before(int32_t mean)
{
    return MEAN_WIN - mean + (mean > MEAN_WIN ? MEAN_PLY : mean < 0 ? -MEAN_PLY : 0);
}

/* Gives an expansion the bounds that its children allow. Returns its worth by the best of them. */
static inline int32_t settle_expansion(struct expansion *expansion)
{
    int32_t best = INT32_MIN;
    unsigned of_all = PROVEN;
    unsigned of_any = 0;

    for (int i = 0; i < expansion->count; i++) {
        const struct node *child = &expansion->children[i];

        best = child->mean > best ? child->mean : best;
        of_all &= child->bounds;
        of_any |= child->mean < 0 ? 0 : child->bounds;
    }
    if (best > MEAN_WIN || best < 0) {
        expansion->bounds = PROVEN;
        return expansion->mean = proof_before(best);
    }
    expansion->bounds |=
        (of_all & AT_MOST_DRAW ? AT_LEAST_DRAW : 0) | (of_any & AT_LEAST_DRAW ? AT_MOST_DRAW : 0);
    expansion->mean = (int32_t)bounded(expansion->mean, 1, expansion->bounds);
    return (int32_t)bounded(MEAN_WIN - best, 1, expansion->bounds);
}

#endif
