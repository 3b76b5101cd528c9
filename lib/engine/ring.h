/*
 * A tree's expansions lie in a ring. The oldest are overwritten, so those still in use are copied
 * on.
 *
 * Walkers claim room a chunk at a time. A stamp holds a slot and the lap in which it was claimed,
 * and so tells the age of what is there: how many slots have been claimed since.
 */
#ifndef UTTT_ENGINE_RING_H
#define UTTT_ENGINE_RING_H

#include "base/processor.h"
#include "engine/nodes.h"

enum { LAP_COUNT = 16, RING_CHUNK = 512 };

static inline uint32_t stamp_age(const struct tree *tree, uint32_t stamp)
{
    uint32_t head = shared_load((struct shared_number *)&tree->head);
    uint32_t laps = (head / TREE_MAX_SLOTS - stamp / TREE_MAX_SLOTS) % LAP_COUNT;

    return laps * tree->capacity + head % TREE_MAX_SLOTS - stamp % TREE_MAX_SLOTS;
}

/*
 * A walk ends once this much has been claimed, and none starts while another is so old. So during a
 * walk the head moves by two such spans and six chunks for each walker, at most: half a lifetime.
 */
static inline bool is_within_walk_span(const struct tree *tree, uint32_t stamp)
{
    return stamp_age(tree, stamp) < tree->lifetime / 8;
}

/* What is young will outlast the walk. */
static inline bool is_young(const struct tree *tree, uint32_t stamp)
{
    return stamp_age(tree, stamp) <= tree->lifetime / 2;
}

/* What is alive can be read, at least for long enough to copy it. */
static inline bool is_alive(const struct tree *tree, uint32_t stamp)
{
    return stamp_age(tree, stamp) < tree->lifetime;
}

static inline struct expansion *expansion_at(const struct tree *tree, uint32_t stamp)
{
    return (void *)(tree->ring + (size_t)(stamp % TREE_MAX_SLOTS) * SLOT_SIZE);
}

/* Fetches as much as an expansion has in a single board. */
static inline void prefetch_expansion(const struct tree *tree, uint32_t stamp)
{
    for (int offset = 0; offset < 3 * CACHE_LINE; offset += CACHE_LINE)
        prefetch((const char *)expansion_at(tree, stamp) + offset);
}

static inline struct index_entry *entry_for(const struct tree *tree, uint64_t key)
{
    return &tree->index[key & (tree->index_size - 1)];
}

/* One walker alone needs no locks. */
static inline void enter(const struct tree *tree, struct lock *lock)
{
    if (tree->walker_count > 1)
        lock_take(lock);
}

static inline void leave(const struct tree *tree, struct lock *lock)
{
    if (tree->walker_count > 1)
        lock_release(lock);
}

/* Lays the ring and the index out in a tree's room. */
void uttt__ring_init(struct tree *tree, void *room, uint32_t slots, int walker_count);

/* Clears the index, if it has fewer entries in use than so many steps deserve. */
void uttt__index_reserve(struct tree *tree, double steps);

/* Positions with the same future have the same key. Two others do with a chance of 1 in 2^64. */
uint64_t uttt__expansion_key(const struct position *position);

/* Links a node to new room for an expansion, with only its key, lock and count set. */
struct expansion *uttt__ring_add(struct walker *walker, struct node *node, uint64_t key, int count);

/* Lets other moves find a node's expansion, which must be complete. */
void uttt__index_add(struct tree *tree, const struct node *node);

/* Links a node to a young expansion with this key, if the ring has one that is alive. Or NULL. */
struct expansion *uttt__ring_find(struct walker *walker, struct node *node, uint64_t key);

#endif
