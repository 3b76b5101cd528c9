/* The limits of one search, which its threads share. */
#ifndef UTTT_ENGINE_EFFORT_H
#define UTTT_ENGINE_EFFORT_H

#include <stdatomic.h>

#include "base/system.h"

struct effort {
    double start;
    double time;    /* in seconds; 0 for no limit */
    uint64_t nodes; /* for each thread; UINT64_MAX for no limit */
    atomic_bool is_over;

    /* These belong to the caller's thread. */
    struct reporter reporter;
    bool was_stopped;
};

static inline double effort_elapsed(const struct effort *effort)
{
    return uttt__seconds() - effort->start;
}

/* Looks at the clock. */
static inline bool effort_is_over(struct effort *effort)
{
    if (effort->time > 0 && effort_elapsed(effort) >= effort->time)
        effort->is_over = true;
    return effort->is_over;
}

static inline bool effort_report_is_due(const struct effort *effort)
{
    return effort->reporter.progress && uttt__seconds() >= effort->reporter.due;
}

/* Calls the progress function if it is due, and ends the search if it asks. */
static inline void effort_report(struct effort *effort, uint64_t nodes)
{
    double by_time = effort->time > 0 ? effort_elapsed(effort) / effort->time : 0;
    double by_work = (double)nodes / (double)effort->nodes;
    double done = by_time > by_work ? by_time : by_work;

    if (!uttt__report(&effort->reporter, done < 1 ? done : 1)) {
        effort->was_stopped = true;
        effort->is_over = true;
    }
}

/* All of the above, for a search on the caller's thread that has nothing to show while it runs. */
static inline bool effort_allows(struct effort *effort, uint64_t nodes, unsigned check_every)
{
    if (nodes >= effort->nodes)
        return false;
    if (nodes % check_every != 0)
        return true;
    effort_report(effort, nodes);
    return !effort_is_over(effort);
}

#endif
