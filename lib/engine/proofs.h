/*
 * The search's dealings with the solver. A position that the search keeps returning to is handed
 * over as soon as its proof looks cheap beside those visits. The answer becomes bounds on its
 * moves.
 */
#ifndef UTTT_ENGINE_PROOFS_H
#define UTTT_ENGINE_PROOFS_H

#include "engine/nodes.h"

/* A walk ends once it has given the solver so many nodes, so that the clock is soon looked at. */
enum { DEBT_LIMIT = 4096 };

/* A search may have to clear the table before it starts, and more would take too long. */
enum { MOST_BUCKETS = 1 << 17 };

/* Gives the solver's table room for so many steps. It is cleared if it grows, or must not be kept.
 */
void uttt__proofs_reserve(struct tree *tree, double steps, bool are_kept);

static inline bool is_ripe(const struct walker *walker, const struct expansion *expansion)
{
    return expansion->visits >= expansion->ripe_at && walker->debt < DEBT_LIMIT;
}

/* For a ripe expansion that is not proven. Its lock must be held, and is let go meanwhile. */
void uttt__consult_solver(struct walker *walker, struct expansion *expansion,
                          const struct position *position);

/* Tells the solver the bounds of the move that led to a position, so that it need not find them. */
void uttt__inform_solver(struct walker *walker, const struct node *node,
                         const struct position *position);

/* Counts the walker's debt as at most so many steps, and returns how many. */
static inline int pay_debt(struct walker *walker, int steps)
{
    uint64_t owed = walker->debt / SOLVER_NODES_PER_STEP;
    uint64_t paid = owed < (uint64_t)steps ? owed : (uint64_t)steps;

    walker->debt -= paid * SOLVER_NODES_PER_STEP;
    return (int)paid;
}

#endif
