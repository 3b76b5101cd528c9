/* Settles whether one side can force a win, on one thread or several. */
#ifndef UTTT_SOLVER_PROOF_H
#define UTTT_SOLVER_PROOF_H

#include <uttt/solver.h>

#include "base/budget.h"
#include "rules/position.h"

/* The least memory for each thread. */
enum { PROOF_THREAD_BYTES = 1 << 20 };

/* What a proof may use. */
struct means {
    struct budget *budget;
    size_t memory;
    int threads;     /* fewer are used if the memory is short */
    bool is_thrifty; /* it gives up at once on a proof that looks too large for the budget */
};

struct verdict {
    bool attacker_wins;
    uttt_move move; /* one that reaches the mover's goal, or else the hardest to refute */
};

/* Returns UTTT_OK with the verdict, BUDGET_SPENT, or an error. The game must not be over. */
int uttt__prove(const struct position *position, int attacker, const struct means *means,
                struct verdict *verdict);

/* As uttt_solve(), but it soon gives up on a proof that the limit of nodes is unlikely to reach. */
int uttt__solve_thriftily(const uttt_game *game, const uttt_solve_limits *limits,
                          uttt_solution *solution, uttt_progress_fn progress, void *context);

#endif
