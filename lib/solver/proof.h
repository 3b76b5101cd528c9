/* Depth-first proof-number search: settles whether one side can force a win. */
#ifndef UTTT_SOLVER_PROOF_H
#define UTTT_SOLVER_PROOF_H

#include "base/budget.h"
#include "rules/position.h"

struct verdict {
    bool attacker_wins;
    uttt_move move; /* one that reaches the mover's goal, or else the hardest to refute */
};

/*
 * Allocates at most `memory` bytes. Returns UTTT_OK with the verdict, BUDGET_SPENT, or an error.
 * The game must not be over.
 */
int uttt__prove(const struct position *position, int attacker, size_t memory, struct budget *budget,
                struct verdict *verdict);

#endif
