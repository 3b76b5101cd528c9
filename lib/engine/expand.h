/* The first look at a position's moves, and what a proof needs of them. */
#ifndef UTTT_ENGINE_EXPAND_H
#define UTTT_ENGINE_EXPAND_H

#include "engine/nodes.h"

/* Brings the walker's network to a position. */
static inline void face_position(struct walker *walker, const struct position *position)
{
    uttt__accumulator_update(&walker->accumulators[position->turn], &walker->tree->net, position);
}

/*
 * Links a node to a new expansion of its position, with the children scored and no visits. The
 * walker must face that position.
 */
struct expansion *uttt__expand(struct walker *walker, struct node *node,
                               const struct position *position, uint64_t key);

/* A proven mean, as it is for the side that moved before. */
static inline int32_t proof_before(int32_t mean)
{
    return MEAN_WIN - mean + (mean > MEAN_WIN ? MEAN_PLY : mean < 0 ? -MEAN_PLY : 0);
}

/* Proves an expansion if its children allow it. Returns its worth by the best of them. */
static inline int32_t settle_expansion(struct expansion *expansion)
{
    int32_t best = INT32_MIN;
    unsigned all_proven = 1;

    for (int i = 0; i < expansion->count; i++) {
        best = expansion->children[i].mean > best ? expansion->children[i].mean : best;
        all_proven &= expansion->children[i].is_proven;
    }
    if (!all_proven && best <= MEAN_WIN)
        return MEAN_WIN - best;
    expansion->is_proven = true;
    expansion->mean = proof_before(best);
    return expansion->mean;
}

#endif
