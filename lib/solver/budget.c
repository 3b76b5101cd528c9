#include "solver/budget.h"

enum { NODES_PER_REVIEW = 2048 };

int uttt__budget_poll(struct budget *budget)
{
    const uttt_solve_limits *limits = &budget->limits;
    double done = limits->nodes ? (double)budget->nodes / (double)limits->nodes : 0;

    if (limits->time > 0) {
        double share = (uttt__seconds() - budget->start) / limits->time;

        if (share >= 1)
            return BUDGET_SPENT;
        if (share > done)
            done = share;
    }
    return uttt__report(&budget->reporter, done) ? UTTT_OK : UTTT_ERROR_STOPPED;
}

int uttt__budget_review(struct budget *budget)
{
    uint64_t left = budget->limits.nodes ? budget->limits.nodes - budget->nodes : UINT64_MAX;

    if (left == 0)
        return BUDGET_SPENT;
    budget->next_review = budget->nodes + (left < NODES_PER_REVIEW ? left : NODES_PER_REVIEW);
    return uttt__budget_poll(budget);
}
