/*
 * A small network that guesses how large a node's proof will be. Its guesses steer the search and
 * cannot change an answer. They use only integers, so that every machine agrees.
 */
#ifndef UTTT_SOLVER_ESTIMATOR_H
#define UTTT_SOLVER_ESTIMATOR_H

#include "solver/cost.h"
#include "solver/features.h"

/* The weights are rows of one width. After the features' rows come those of the later layers. */
enum {
    ESTIMATOR_WIDTH = 32,
    ROW_MIX = FEATURE_ROWS, /* from each unit of the first layer to the second, for each mover */
    ROW_OUTPUT = ROW_MIX + 2 * ESTIMATOR_WIDTH, /* success and failure, for each mover */
    ESTIMATOR_ROWS = ROW_OUTPUT + 4,
};

/* What stands for 1 in each kind of row, and in the outputs. */
enum { FEATURE_UNIT = 64, MIX_UNIT = 32768, OUTPUT_UNIT = 256, LOG_UNIT = 65536 };

/* The outputs' bias. */
enum { USUAL_LOG_COST = 12 };

extern const int16_t uttt__estimator_weights[];

struct estimator {
    const int16_t (*rows)[ESTIMATOR_WIDTH];
    bool uses_avx2;
};

/* The network with these weights, on the fastest path that may be used. */
struct estimator uttt__estimator_with(const int16_t *weights);

/*
 * The logarithms to base 2 of the nodes that it takes to prove that the side to move reaches its
 * goal, and that it does not. What is untrue counts as some hundred times dearer than the other.
 */
struct log_cost {
    int32_t success;
    int32_t failure;
};

struct log_cost uttt__estimate(const struct estimator *estimator, const struct features *features);

/* Two to the power of a logarithm, with straight lines between whole powers. */
static inline uint64_t cost_from(int32_t logarithm)
{
    const int32_t most = 40 * LOG_UNIT;
    uint32_t exponent = (uint32_t)(logarithm < 0 ? 0 : logarithm < most ? logarithm : most);

    return (uint64_t)(LOG_UNIT + exponent % LOG_UNIT) << exponent / LOG_UNIT >>
           (16 - LOG_NODE_COST);
}

_Static_assert(LOG_UNIT == 1 << 16, "cost_from() shifts by it");

#endif
