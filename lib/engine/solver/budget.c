#include "engine/solver/budget.h"

#include "batch/system.h"

enum { NODES_PER_REVIEW = 1 << 11, NODES_PER_REPORT = 1 << 16 };

int uttt__budget_review(struct budget *budget)
{
    const uttt_solve_limits *limits = &budget->limits;
    double done = 0;

    budget->next_review = budget->nodes + NODES_PER_REVIEW;
    if (limits->nodes) {
        if (budget->nodes >= limits->nodes)
            return BUDGET_SPENT;
        if (budget->next_review > limits->nodes)
            budget->next_review = limits->nodes;
        done = (double)budget->nodes / (double)limits->nodes;
    }
    if (limits->seconds > 0) {
        double share = (uttt__seconds() - budget->start) / limits->seconds;

        if (share >= 1)
            return BUDGET_SPENT;
        done = share > done ? share : done;
    }
    if (!budget->progress || budget->nodes < budget->next_report)
        return UTTT_OK;
    budget->next_report = budget->nodes + NODES_PER_REPORT;
    return budget->progress(budget->context, done) ? UTTT_ERROR_STOPPED : UTTT_OK;
}
