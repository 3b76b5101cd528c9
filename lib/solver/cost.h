/*
 * Proof numbers: how much work is thought to be left before a node is settled. Estimates steer the
 * search and cannot change its answer. They use only integers, so that every machine agrees.
 */
#ifndef UTTT_SOLVER_COST_H
#define UTTT_SOLVER_COST_H

#include "solver/node.h"

#define COST_INFINITE UINT32_MAX

/* A settled node has 0 for what is proven and COST_INFINITE for the other; an open one, neither. */
struct cost {
    uint32_t success; /* to prove that the side to move reaches its goal */
    uint32_t failure; /* to prove that it does not */
};

/* Each side's chance of holding each board in the end, from 0 to 255. */
struct chances {
    uint8_t of[2][UTTT_BOARDS];
};

void uttt__chances_update(struct chances *chances, const struct position *position, int board);

/* A first guess for an open node. */
struct cost uttt__cost_estimate(const struct node *node, const struct chances *chances);

#endif
