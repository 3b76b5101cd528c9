/* The choice among moves that are proven to draw, or that all lose. */
#ifndef UTTT_ENGINE_TRAPS_H
#define UTTT_ENGINE_TRAPS_H

#include "base/budget.h"
#include "engine/nodes.h"

/*
 * Finds, of the root's moves that are as good as `best`, the one that gives the opponent most
 * chances to go wrong. It adds at most `steps` to those of the tree, which must be at rest.
 */
const struct node *uttt__best_trap(struct tree *tree, const struct node *best, uint64_t steps,
                                   struct budget *budget);

#endif
