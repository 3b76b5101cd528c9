/* What the solver's estimator learns from: nodes like those of a proof, labelled by looking ahead.
 */
#ifndef UTTT_TOOLS_SOLVER_SAMPLES_H
#define UTTT_TOOLS_SOLVER_SAMPLES_H

#include <stdio.h>

#include "rules/random.h"
#include "solver/estimator.h"

enum { SUCCESS, FAILURE, OUTCOMES };
enum { FAMILY_LIMIT = 5, START_LIMIT = 1 << 18 };

struct sample {
    struct features features;
    float log_cost[OUTCOMES];
};

/* Children of one node, between which the search has to choose. */
struct family {
    int count;
    struct sample samples[FAMILY_LIMIT];
};

struct sampler {
    struct estimator estimator;
    uint64_t random;
    int lookahead; /* about how many nodes a label may take; 0 for only the sample's children */
    int start_count;
    struct position starts[START_LIMIT];
};

/* Between 0 and 1, and neither of them. */
static inline float random_share(uint64_t *random)
{
    return ((float)random_below(random, 1 << 20) + 0.5F) / (1 << 20);
}

/* Takes the positions of games as games.py prints them. False if a game is illegal, or none came.
 */
bool read_starts(struct sampler *sampler, FILE *games);

void gather(struct sampler *sampler, struct family *families, int count);

#endif
