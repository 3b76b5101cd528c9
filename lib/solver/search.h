/* Depth-first proof-number search, as one thread does it. Threads meet only in the table. */
#ifndef UTTT_SOLVER_SEARCH_H
#define UTTT_SOLVER_SEARCH_H

#include "solver/estimator.h"
#include "solver/proof.h"
#include "solver/transpositions.h"

/* A thread's share of the memory cap. It is fixed, so that the table is the same on every machine.
 */
enum { PATH_BYTES = 512 * 1024 };

/* A status beside those of a budget: the search may be taken up again. */
enum { SEARCH_PAUSED = BUDGET_SPENT + 1 };

/* The most nodes that a search spends after it is due to pause. */
enum { PAUSE_DELAY = 256 };

/* What the threads share. */
struct question {
    struct proof_node root;
    struct estimator estimator;
    struct transposition_table table;
    struct shared_number should_pause; /* heeded while the table is shared */
};

struct searcher {
    struct question *question;
    struct branch *path; /* room for the children of every node on a path */
    size_t path_bytes;   /* the search pauses where that is too little */
    struct budget *budget;
    uint64_t pause_at;  /* a count of the budget's nodes */
    uint64_t additions; /* to a shared table */
    int status;
    struct verdict verdict;
    uint64_t guess;                /* of the nodes that are still needed, when it pauses */
    uint16_t refuted[UTTT_BOARDS]; /* some cells with which the mover misses its goal */
};

/* Gives a searcher room for any path from its root, to release as usual. False if there is none. */
bool uttt__search_allocate_path(struct searcher *searcher);

/* Sets the status: UTTT_OK with a verdict, SEARCH_PAUSED, BUDGET_SPENT or an error. */
void uttt__search_question(struct searcher *searcher);

#endif
