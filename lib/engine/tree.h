/*
 * The best-first search. Each step walks down to a promising leaf, scores all of its moves with the
 * network, and carries the best score, or a proof, back up. Each thread has a walker of its own.
 */
#ifndef UTTT_ENGINE_TREE_H
#define UTTT_ENGINE_TREE_H

#include "engine/nodes.h"

/*
 * Neither `room` nor `walkers` needs clearing. The room is aligned as a walker is, and has at least
 * TREE_MIN_SLOTS for each walker, and at most TREE_MAX_SLOTS.
 */
void uttt__tree_init(struct tree *tree, struct net net, void *room, uint32_t slots,
                     struct walker *walkers, int walker_count);

/* What a tree is about to be asked for. */
struct workload {
    int walkers;
    double steps; /* a guess, which sets how much of the index is cleared and used */
};

/* Forgets everything, and scores the moves of an unfinished position. */
void uttt__tree_plant(struct tree *tree, const struct position *position, struct workload workload);

/* The same, but keeps the solver's table, and the branch if it is within two moves of the root. */
void uttt__tree_follow(struct tree *tree, const struct position *position,
                       struct workload workload);

enum { ANY_BRANCH = -1 };

/*
 * Takes at most `steps` steps, all by way of the root's child with the index `branch`, and returns
 * how many. That is none if the branch is proven (for ANY_BRANCH, the root), or if the walker
 * must wait. Walkers may do this at once.
 */
int uttt__walker_grow(struct walker *walker, int branch, int steps);

/* Whether the root is proven and, with `every_move`, each of its moves too. */
bool uttt__tree_is_settled(struct tree *tree, bool every_move);

/* Waits until no walker is at work in the tree, and keeps them out until it is resumed. */
void uttt__tree_pause(struct tree *tree);
void uttt__tree_resume(struct tree *tree);

/* The rest is for a tree at rest. */

/* NULL for a leaf, or if it is forgotten. The root always has one, with its moves in order. */
const struct expansion *uttt__tree_expansion(const struct tree *tree, const struct node *node);

/* How much a move deserves to be played: its mean, and some trust for having been searched. */
int32_t uttt__node_merit(const struct expansion *expansion, const struct node *node);

/* The child of the greatest merit. */
const struct node *uttt__best_child(const struct expansion *expansion);

#endif
