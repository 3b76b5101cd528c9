#include "base/budget.h"

void uttt__budget_report(struct budget *budget, uint64_t nodes)
{
    double by_time = budget->time_limit > 0 ? budget_elapsed(budget) / budget->time_limit : 0;
    double by_work =
        budget->node_limit == NO_NODE_LIMIT ? 0 : (double)nodes / (double)budget->node_limit;
    double done = by_time > by_work ? by_time : by_work;

    if (!uttt__report(&budget->reporter, done < 1 ? done : 1)) {
        budget->was_stopped = true;
        budget_end(budget);
    }
}

int uttt__budget_poll(struct budget *budget)
{
    bool is_over = budget_is_over(budget);

    if (!is_over)
        uttt__budget_report(budget, budget->nodes);
    if (budget->was_stopped)
        return UTTT_ERROR_STOPPED;
    return is_over ? BUDGET_SPENT : UTTT_OK;
}

int uttt__budget_review(struct budget *budget)
{
    uint64_t left = budget->node_limit - budget->nodes;
    int status = left ? uttt__budget_poll(budget) : BUDGET_SPENT;

    if (status == UTTT_OK)
        budget->next_review =
            budget->nodes + (left < budget->review_interval ? left : budget->review_interval);
    return status;
}
