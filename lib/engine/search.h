/* A best-first search within a budget, on one or more threads that share a tree. */
#ifndef UTTT_ENGINE_SEARCH_H
#define UTTT_ENGINE_SEARCH_H

#include <uttt/engine.h>

#include "base/budget.h"
#include "engine/open_boards.h"
#include "engine/tree.h"

struct search {
    const struct position *position;
    struct tree *tree;
    int worker_count;
    int symmetry; /* from the position to the tree's */
    bool keeps_tree;
    bool every_move;
    struct known_win known; /* overrules what the search finds */
    int noise;              /* the most that chance adds to a move's score before the choice */
    uint64_t seed;          /* of that chance */
    struct budget *budget;
    uttt_analysis *analysis; /* the caller's, or NULL; kept up to date for the progress function */
    int move_count;          /* set by the search */
};

/* Runs the search, and fills in all of `found` but its size. */
void uttt__search_run(struct search *search, uttt_analysis *found);

#endif
