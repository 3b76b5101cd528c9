/* A tree's nodes lie in a ring. The oldest are overwritten, so those still in use are copied on. */
#ifndef UTTT_ENGINE_RING_H
#define UTTT_ENGINE_RING_H

#include <string.h>

#include "engine/tree.h"

enum { LAP_COUNT = 16 };

/* How many nodes have been written since the first child was. */
static inline uint32_t children_age(const struct tree *tree, const struct node *node)
{
    uint32_t laps = (tree->lap - node->children / TREE_MAX_NODES) % LAP_COUNT;

    return laps * tree->capacity + tree->head - node->children % TREE_MAX_NODES;
}

/* The margin leaves room to copy the children, also across the end of the ring. */
static inline bool has_children(const struct tree *tree, const struct node *node)
{
    return node->count && children_age(tree, node) < tree->capacity - 2 * UTTT_SQUARES;
}

static inline struct node *children_of(const struct tree *tree, const struct node *node)
{
    return &tree->ring[node->children % TREE_MAX_NODES];
}

/* Gives a node room for all the moves that there can be. The caller moves the head on. */
static inline struct node *make_room(struct tree *tree, struct node *node)
{
    if (tree->head + UTTT_SQUARES > tree->capacity) {
        tree->head = 0;
        tree->lap = (tree->lap + 1) % LAP_COUNT;
    }
    node->children = tree->lap * TREE_MAX_NODES + tree->head;
    return &tree->ring[tree->head];
}

static void renew_children(struct tree *tree, struct node *node)
{
    const struct node *old = children_of(tree, node);
    struct node *children = make_room(tree, node);

    memcpy(children, old, node->count * sizeof *old);
    tree->head += node->count;
    /* Dead links are cut here, before the laps can come round and make them look young. */
    for (int i = 0; i < node->count; i++)
        if (!has_children(tree, &children[i]))
            children[i].count = 0;
}

/* Whether a walk can go on below a node. If so, its children will outlast the walk. */
static inline bool secure_children(struct tree *tree, struct node *node)
{
    if (!has_children(tree, node))
        return false;
    if (children_age(tree, node) > tree->capacity / 2)
        renew_children(tree, node);
    return true;
}

#endif
