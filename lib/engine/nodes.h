/*
 * What the search keeps: a tree, its nodes, and the walkers in it.
 *
 * Moves that lead to the same position share its expansion, which holds the truth about it. A node
 * has a copy, which is brought up to date whenever a walk passes. Each expansion has a lock, and a
 * walker holds one at a time.
 *
 * The expansions live in a ring. New ones overwrite the oldest, and a walk copies those that it
 * passes forward before their turn comes. So a full tree forgets its least used branches without a
 * pause, and the branch that was played is kept for the next move at no cost.
 */
#ifndef UTTT_ENGINE_NODES_H
#define UTTT_ENGINE_NODES_H

#include "base/lock.h"
#include "engine/corrections.h"
#include "engine/net.h"
#include "engine/score.h"
#include "solver/inquiry.h"

/*
 * A mean is a score with more bits, so that it still moves after millions of visits. A proven win
 * lies above MEAN_WIN and a proven loss below 0, by a MEAN_PLY more for each move sooner.
 */
enum {
    MEAN_SHIFT = 13,
    MEAN_WIN = SCORE_WIN << MEAN_SHIFT,
    MEAN_DRAW = MEAN_WIN / 2,
    MEAN_PLY = 1 << MEAN_SHIFT,
    MEAN_WON_NOW = MEAN_WIN + (UTTT_SQUARES + 1) * MEAN_PLY
};

enum { IMPRESSION_UNIT = SCORE_WIN / 16, PRIOR_ONE = 256 };

/* What is proven, for the side whose mean it is. A win and a loss have both bits, as a draw has. */
enum { AT_LEAST_DRAW = 1, AT_MOST_DRAW = 2, PROVEN = AT_LEAST_DRAW | AT_MOST_DRAW };

/* A move, and what was last known of the position after it. */
struct node {
    uint32_t link; /* the stamp of its expansion: see ring.h */
    uint32_t visits;
    int32_t mean;          /* for the side that made the move */
    unsigned prior : 8;    /* the share of attention that the move starts with, in 256ths */
    unsigned place : 8;    /* 16 * board + cell */
    signed impression : 8; /* the network's log-odds for the side to move, in IMPRESSION_UNITs */
    unsigned walkers : 5;  /* how many are below it now, modulo 32 */
    unsigned is_linked : 1;
    unsigned bounds : 2;
};

/* A position whose moves have been scored. */
struct expansion {
    uint64_t key;
    struct lock lock; /* for all that follows but the count */
    uint32_t visits;
    int32_t mean;     /* for the side that moved there */
    uint32_t ripe_at; /* the visits after which the solver is next considered */
    uint8_t count;
    uint8_t bounds;
    struct node children[];
};

/* The ring is measured in slots. A node takes one, and the rest of an expansion two. */
enum { SLOT_SIZE = 16, TREE_MIN_SLOTS = 48 << 10, TREE_MAX_SLOTS = 1 << 28 };

/* Where an expansion may be found by its key. The two halves can be of different writes. */
struct index_entry {
    struct shared_number check; /* part of the key; 0 if the entry is unused */
    struct shared_number stamp;
};

struct walker {
    struct accumulator accumulators[2]; /* by side to move, left at the last leaf */
    struct row_cache rows;
    struct tree *tree;
    uint32_t free;       /* the stamp of the room that is left in its own chunk of the ring */
    uint32_t free_slots; /* how much that is */
    uint64_t debt;       /* the solver's nodes that have not been counted as steps yet */

    /* These change only under the tree's lock. */
    uint32_t walk_start; /* the ring's head, as the walk began */
    bool is_walking;

    /* These are large, and a short search touches only their starts. */
    struct corrections corrections;
    struct inquiry inquiry;
};

struct tree {
    struct estimator estimator;
    struct position position;
    struct walker *walkers;
    int walker_count; /* of those at work */

    struct bucket *buckets;              /* of the solver's table, which the walkers share */
    uint32_t bucket_count, bucket_limit; /* those in use, and at most */

    struct index_entry *index;
    uint32_t index_size, index_limit; /* the entries in use and at most; powers of 2 */
    char *ring;
    uint32_t capacity;
    uint32_t lifetime; /* an expansion is forgotten once so many slots were claimed after it */
    struct shared_number head; /* the stamp of the next free chunk */

    _Alignas(64) struct lock head_lock; /* for moving the head */
    struct lock lock;                   /* for the rest */
    struct node root;                   /* only its link is used */
    uint64_t steps;                     /* since the root was set */
    bool is_paused;
};

static inline int node_board(const struct node *node)
{
    return node->place >> 4;
}

static inline int node_cell(const struct node *node)
{
    return node->place & 15;
}

static inline bool is_proven(unsigned bounds)
{
    return bounds == PROVEN;
}

/* Brings the sum of so many estimates within some bounds, which must not be a win's or a loss's. */
static inline int64_t bounded(int64_t sum, int count, unsigned bounds)
{
    int64_t draws = (int64_t)MEAN_DRAW * count;

    return bounds & (sum < draws ? AT_LEAST_DRAW : AT_MOST_DRAW) ? draws : sum;
}

static inline int mean_score(int32_t mean)
{
    return mean < 0 ? 0 : mean > MEAN_WIN ? SCORE_WIN : mean >> MEAN_SHIFT;
}

#endif
