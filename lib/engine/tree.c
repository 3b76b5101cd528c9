/* A tree as a whole: its start, its next root, its pauses, and the moves that it recommends. */
#include "engine/tree.h"

#include <string.h>

#include "engine/expand.h"
#include "engine/proofs.h"
#include "engine/ring.h"

void uttt__tree_init(struct tree *tree, struct net net, void *room, uint32_t slots,
                     struct walker *walkers, int walker_count)
{
    /* In whole cache lines: up to a quarter for the solver and an eighth for rows, then the ring.
     */
    struct bucket *lines = room;
    const uint32_t slots_per_line = sizeof *lines / SLOT_SIZE;
    uint32_t left = slots / slots_per_line;
    uint32_t row_lines = left / 8 / (uint32_t)walker_count;

    memset(tree, 0, sizeof *tree);
    tree->estimator = uttt__estimator_with(uttt__estimator_weights);
    tree->walkers = walkers;
    tree->buckets = lines;
    tree->bucket_limit = left / 4 < MOST_BUCKETS ? left / 4 : MOST_BUCKETS;
    lines += tree->bucket_limit;
    left -= tree->bucket_limit;
    for (int i = 0; i < walker_count; i++, lines += row_lines, left -= row_lines)
        uttt__row_cache_init(&walkers[i].rows, net, lines, row_lines * sizeof *lines);
    uttt__ring_init(tree, lines, left * slots_per_line, walker_count);
}

/* Walkers that are at work already keep what they have learnt. */
static void get_ready(struct tree *tree, const struct position *position, struct workload workload,
                      bool keeps_proofs)
{
    for (int i = tree->walker_count; i < workload.walkers; i++) {
        struct walker *walker = &tree->walkers[i];

        walker->tree = tree;
        walker->free = walker->free_slots = 0;
        walker->is_walking = false;
        walker->debt = 0;
        corrections_forget(&walker->corrections);
        walker->inquiry.question = (struct question){.estimator = tree->estimator};
        for (int side = SIDE_X; side <= SIDE_O; side++)
            uttt__accumulator_clear(&walker->accumulators[side]);
    }
    for (int i = 0; i < workload.walkers; i++) {
        uttt__row_cache_reserve(&tree->walkers[i].rows, workload.steps);
        corrections_reserve(&tree->walkers[i].corrections, workload.steps);
    }
    uttt__index_reserve(tree, workload.steps);
    tree->walker_count = workload.walkers;
    uttt__proofs_reserve(tree, workload.steps,
                         keeps_proofs && position->rules == tree->position.rules);
    tree->position = *position;
    tree->steps = 1;
}

static void plant(struct tree *tree, const struct position *position, struct workload workload,
                  bool keeps_proofs)
{
    shared_store(&tree->head, 0);
    tree->walker_count = 0;
    tree->index_size = 0;
    get_ready(tree, position, workload, keeps_proofs);
    face_position(tree->walkers, position);

    struct expansion *root =
        expand_node(tree->walkers, &tree->root, position, uttt__expansion_key(position));
    root->mean = settle_expansion(root);
}

void uttt__tree_plant(struct tree *tree, const struct position *position, struct workload workload)
{
    plant(tree, position, workload, false);
}

/* The node for `wanted`, at most `depth` moves below `node`, if it still has its expansion. */
static const struct node *find(const struct tree *tree, const struct node *node,
                               const struct position *position, const struct position *wanted,
                               int depth)
{
    const struct expansion *expansion = uttt__tree_expansion(tree, node);

    if (!expansion)
        return NULL;
    if (uttt__position_equal(position, wanted))
        return node;
    for (int i = 0; depth > 0 && i < expansion->count; i++) {
        const struct node *child = &expansion->children[i];
        struct position next = *position;

        position_play(&next, node_board(child), node_cell(child));
        const struct node *found = find(tree, child, &next, wanted, depth - 1);
        if (found)
            return found;
    }
    return NULL;
}

void uttt__tree_follow(struct tree *tree, const struct position *position, struct workload workload)
{
    const struct node *found = find(tree, &tree->root, &tree->position, position, 2);

    if (!found) {
        plant(tree, position, workload, true);
        return;
    }
    tree->root = *found;
    get_ready(tree, position, workload, true);

    /* A root must know which of its moves earn its bounds. */
    struct expansion *root = expansion_at(tree, tree->root.link);
    root->bounds = 0;
    root->ripe_at = 0;
    settle_expansion(root);
}

bool uttt__tree_is_settled(struct tree *tree, bool every_move)
{
    enter(tree, &tree->lock);
    struct expansion *root = expansion_at(tree, tree->root.link);

    enter(tree, &root->lock);
    bool is_settled = is_proven(root->bounds);
    for (int i = 0; every_move && i < root->count; i++)
        is_settled &= is_proven(root->children[i].bounds);
    leave(tree, &root->lock);
    leave(tree, &tree->lock);
    return is_settled;
}

void uttt__tree_pause(struct tree *tree)
{
    for (;; uttt__yield()) {
        bool is_at_rest = true;

        enter(tree, &tree->lock);
        tree->is_paused = true;
        for (int i = 0; i < tree->walker_count; i++)
            is_at_rest &= !tree->walkers[i].is_walking;
        leave(tree, &tree->lock);
        if (is_at_rest)
            return;
    }
}

void uttt__tree_resume(struct tree *tree)
{
    enter(tree, &tree->lock);
    tree->is_paused = false;
    leave(tree, &tree->lock);
}

const struct expansion *uttt__tree_expansion(const struct tree *tree, const struct node *node)
{
    return node->is_linked && is_alive(tree, node->link) ? expansion_at(tree, node->link) : NULL;
}

int32_t uttt__node_merit(const struct expansion *expansion, const struct node *node)
{
    if (node->mean < 0)
        return node->mean;
    if (node->mean > MEAN_WIN)
        return node->mean + MEAN_WIN;
    /* A move that may lose and cannot win is worse than any that is sure of a draw. */
    if (node->bounds == AT_MOST_DRAW && expansion->bounds & AT_MOST_DRAW)
        return 0;
    return node->mean + TRUST * fixed_log2((uint64_t)node->visits + 1);
}

const struct node *uttt__best_child(const struct expansion *expansion)
{
    const struct node *best = expansion->children;

    for (int i = 1; i < expansion->count; i++)
        if (uttt__node_merit(expansion, &expansion->children[i]) >
            uttt__node_merit(expansion, best))
            best = &expansion->children[i];
    return best;
}
