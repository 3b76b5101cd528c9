/* Proof numbers: how much work is thought to be left before a node is settled. */
#ifndef UTTT_SOLVER_COST_H
#define UTTT_SOLVER_COST_H

#include <stdbool.h>
#include <stdint.h>

/* A cost of one node. */
enum { LOG_NODE_COST = 4, NODE_COST = 1 << LOG_NODE_COST };

#define COST_INFINITE UINT64_MAX

/* No finite cost is higher, so that sums and multiples of them cannot overflow. */
#define COST_LIMIT (UINT64_C(1) << 50)

/* A settled node has 0 for what is proven and COST_INFINITE for the other; an open one, neither. */
struct cost {
    uint64_t success; /* to prove that the side to move reaches its goal */
    uint64_t failure; /* to prove that it does not */
};

static const struct cost SUCCEEDED = {.success = 0, .failure = COST_INFINITE};
static const struct cost FAILED = {.success = COST_INFINITE, .failure = 0};

static inline bool is_settled(struct cost cost)
{
    return cost.success == 0 || cost.failure == 0;
}

#endif
