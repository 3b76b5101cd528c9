/* Proof numbers: how much work is thought to be left before a node is settled. */
#ifndef UTTT_ENGINE_SOLVER_COST_H
#define UTTT_ENGINE_SOLVER_COST_H

#include "engine/solver/node.h"

#define COST_INFINITE UINT32_MAX

/* A settled node has 0 for what is proven and COST_INFINITE for the other. No estimate has either.
 */
struct cost {
    uint32_t success; /* to prove that the side to move reaches its goal */
    uint32_t failure; /* to prove that it does not */
};

/* A first guess for an open node. It steers the search, and cannot change the answer. */
struct cost uttt__cost_estimate(const struct node *node, int attacker);

#endif
