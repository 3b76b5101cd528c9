/*
 * A best-first search on one or more threads. Each grows a tree of its own from a different image
 * of the position, so they judge it differently, and their findings are pooled at the end.
 */
#ifndef UTTT_ENGINE_SEARCH_H
#define UTTT_ENGINE_SEARCH_H

#include <uttt/engine.h>

#include "base/budget.h"
#include "engine/open_boards.h"
#include "engine/tree.h"

struct worker {
    struct tree tree;
    int symmetry; /* from the position to the tree's */
    int branch;   /* the last to get its equal share */
    uint64_t nodes;
};

struct search {
    const struct position *position;
    struct worker *workers;
    int worker_count;
    int symmetry; /* the first worker's */
    bool keeps_trees;
    bool every_move;
    struct known_win known; /* overrules what the search finds */
    int noise;              /* the most that chance adds to a move's score before the choice */
    uint64_t seed;          /* of that chance */
    struct budget *budget;
    uttt_analysis *analysis; /* the caller's, or NULL; kept up to date for the progress function */
};

/* Runs the search, and fills in all of `found` but its size. */
void uttt__search_run(struct search *search, uttt_analysis *found);

#endif
