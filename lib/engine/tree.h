/*
 * The best-first search of one thread. Each step walks down to a promising leaf, scores all of its
 * moves with the network, and carries the best score, or a proof, back up.
 *
 * The nodes live in a ring. New ones overwrite the oldest, and a walk copies those that it passes
 * forward before their turn comes. So a full tree forgets its least used branches without a pause,
 * and the branch that was played is kept for the next move at no cost.
 */
#ifndef UTTT_ENGINE_TREE_H
#define UTTT_ENGINE_TREE_H

#include "engine/net.h"
#include "engine/score.h"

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

/* A move, and the position after it. */
struct node {
    uint32_t children; /* the lap and the index at which they were put in the ring */
    uint32_t visits;
    int32_t mean;  /* for the side that made the move */
    uint8_t prior; /* the share of attention that the move starts with, in 256ths */
    uint8_t place; /* 16 * board + cell */
    uint8_t count; /* of the children; 0 for a leaf */
    bool is_proven;
};

enum { TREE_MIN_NODES = 1 << 15, TREE_MAX_NODES = 1 << 28 };

struct tree {
    struct accumulator accumulators[2]; /* by side to move, left at the last leaf */
    struct net net;
    struct position position;
    struct node root;
    struct node walk_start; /* only its link is used: where the head was as the walk began */
    struct node *ring;
    uint32_t capacity;
    uint32_t head; /* the next free index */
    uint32_t lap;
};

static inline uint8_t node_place(int board, int cell)
{
    return (uint8_t)(16 * board + cell);
}

static inline int node_board(const struct node *node)
{
    return node->place >> 4;
}

static inline int node_cell(const struct node *node)
{
    return node->place & 15;
}

static inline int mean_score(int32_t mean)
{
    return mean < 0 ? 0 : mean > MEAN_WIN ? SCORE_WIN : mean >> MEAN_SHIFT;
}

/* `ring` needs no clearing. Its capacity is from TREE_MIN_NODES to TREE_MAX_NODES. */
void uttt__tree_init(struct tree *tree, struct net net, struct node *ring, uint32_t capacity);

/* Forgets everything, and scores the moves of an unfinished position. */
void uttt__tree_plant(struct tree *tree, const struct position *position);

/* As uttt__tree_plant(), but keeps what is known if the position is within two moves of the root.
 */
void uttt__tree_follow(struct tree *tree, const struct position *position);

/* Takes from 1 to `steps` steps, and returns how many. The root must not be proven. */
int uttt__tree_grow(struct tree *tree, int steps);

/* Likewise, but all by way of the root's child of this index. Only that must not be proven. */
int uttt__tree_grow_branch(struct tree *tree, int branch, int steps);

/* NULL for a leaf, or if they are forgotten. The root always has its children, in a fixed order. */
const struct node *uttt__tree_children(const struct tree *tree, const struct node *node);

/* How much a move deserves to be played: its mean, and some trust for having been searched. */
int32_t uttt__node_merit(const struct node *node);

/* The node of the greatest merit. */
const struct node *uttt__best_node(const struct node *nodes, int count);

#endif
