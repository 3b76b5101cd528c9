/* What a solve may still spend, and the caller's wish to stop. */
#ifndef UTTT_SOLVER_BUDGET_H
#define UTTT_SOLVER_BUDGET_H

#include <uttt/solver.h>

#include "base/system.h"

/* A status beside UTTT_OK and the errors: a limit was reached. */
enum { BUDGET_SPENT = 1 };

struct budget {
    uttt_solve_limits limits;
    struct reporter reporter;
    double start; /* in seconds */
    uint64_t nodes;
    uint64_t next_review; /* in nodes */
};

/* Looks at the clock and reports progress. Returns UTTT_OK, BUDGET_SPENT or UTTT_ERROR_STOPPED. */
int uttt__budget_poll(struct budget *budget);

/* The same, after looking at the count of nodes. */
int uttt__budget_review(struct budget *budget);

/* Pays for one more node, with the same returns. */
static inline int budget_spend(struct budget *budget)
{
    int status = budget->nodes < budget->next_review ? UTTT_OK : uttt__budget_review(budget);

    budget->nodes += status == UTTT_OK;
    return status;
}

#endif
