/* What a search may spend in time and nodes, and the caller's wish to stop it. */
#ifndef UTTT_BASE_BUDGET_H
#define UTTT_BASE_BUDGET_H

#include "base/atomic.h"
#include "base/system.h"

/* A status beside UTTT_OK and the errors: a limit was reached. */
enum { BUDGET_SPENT = 1 };

#define NO_NODE_LIMIT UINT64_MAX

struct budget {
    double start;
    double time_limit;   /* in seconds; 0 for none */
    uint64_t node_limit; /* for each thread */
    struct shared_number is_over;

    /* The rest belongs to the caller's thread. */
    struct reporter reporter;
    bool was_stopped;
    uint64_t nodes; /* as counted by budget_spend() */
    uint64_t next_review;
    unsigned review_interval;
};

/* Starts the clock. A limit of 0 is none. */
static inline void budget_open(struct budget *budget, double time, uint64_t nodes,
                               uttt_progress_fn progress, void *context)
{
    *budget = (struct budget){.start = uttt__seconds(),
                              .time_limit = time,
                              .node_limit = nodes ? nodes : NO_NODE_LIMIT,
                              .reporter = {.progress = progress, .context = context}};
}

/* A budget for another thread, with the same deadline, and no other limit. */
static inline void budget_open_helper(struct budget *budget, const struct budget *callers)
{
    *budget = (struct budget){.start = callers->start,
                              .time_limit = callers->time_limit,
                              .node_limit = NO_NODE_LIMIT,
                              .review_interval = callers->review_interval};
}

static inline double budget_elapsed(const struct budget *budget)
{
    return uttt__seconds() - budget->start;
}

static inline void budget_end(struct budget *budget)
{
    shared_store(&budget->is_over, true);
}

/* Looks at the clock. Any thread may ask. */
static inline bool budget_is_over(struct budget *budget)
{
    if (budget->time_limit > 0 && budget_elapsed(budget) >= budget->time_limit)
        budget_end(budget);
    return shared_load(&budget->is_over);
}

static inline bool budget_report_is_due(const struct budget *budget)
{
    return budget->reporter.progress && uttt__seconds() >= budget->reporter.due;
}

/* Calls the progress function if it is due, and ends the search if it asks. */
void uttt__budget_report(struct budget *budget, uint64_t nodes);

/* The rest is for a budget that one thread alone spends. */

/* Counts `nodes` as spent. budget_spend() then polls whenever it reaches a multiple of `interval`.
 */
static inline void budget_pace(struct budget *budget, uint64_t nodes, unsigned interval)
{
    uint64_t due = (nodes + interval - 1) / interval * interval;

    budget->nodes = nodes;
    budget->review_interval = interval;
    budget->next_review = due < budget->node_limit ? due : budget->node_limit;
}

/* Looks at the clock and reports progress. Returns UTTT_OK, BUDGET_SPENT or UTTT_ERROR_STOPPED. */
int uttt__budget_poll(struct budget *budget);

/* The same, after looking at the count of nodes. */
int uttt__budget_review(struct budget *budget);

/* The nodes that may yet be added to the count. budget_spend() polls if that passes a review. */
static inline uint64_t budget_left(const struct budget *budget)
{
    return budget->node_limit - budget->nodes;
}

/* Pays for one more node, with the same returns. */
static inline int budget_spend(struct budget *budget)
{
    int status = budget->nodes < budget->next_review ? UTTT_OK : uttt__budget_review(budget);

    budget->nodes += status == UTTT_OK;
    return status;
}

#endif
