/* Pairing everyone at the least cost: Edmonds' blossom method, with a price on each vertex. */
#ifndef UTTT_CLASS_MATCHING_H
#define UTTT_CLASS_MATCHING_H

#include "class/swiss/rounds.h"

#define CANNOT_MEET INT64_C(-1)

struct meetings {
    int count;                                /* even */
    int64_t cost[MOST_PLAYERS][MOST_PLAYERS]; /* the same both ways round; below 2^57 */
};

/* Returns false if they cannot all be paired. Of equal choices, it favours lower numbers. */
bool uttt__cheapest_matching(const struct meetings *meetings, int partners[MOST_PLAYERS]);

#endif
