#include "engine/ring.h"

#include <string.h>

#include "rules/random.h"

enum { HEADER_SLOTS = 2, SLOTS_PER_ENTRY = 8, LEAST_ENTRIES = 64, MOST_ENTRIES = 1 << 22 };

_Static_assert(sizeof(struct node) == SLOT_SIZE && sizeof(struct index_entry) == SLOT_SIZE / 2 &&
                   sizeof(struct expansion) <= (size_t)HEADER_SLOTS * SLOT_SIZE,
               "a tree holds as much on every machine");

void uttt__ring_init(struct tree *tree, void *room, uint32_t slots, int walker_count)
{
    uint32_t entries = MOST_ENTRIES;

    while (entries > slots / SLOTS_PER_ENTRY)
        entries /= 2;
    tree->index = room;
    tree->index_limit = entries;
    tree->ring = (char *)(tree->index + entries);
    tree->capacity = (slots - entries / 2) / RING_CHUNK * RING_CHUNK;
    /* Alone, a walker only claims a chunk before it copies. Others can run on while it does. */
    tree->lifetime = walker_count == 1 ? tree->capacity - 2 * RING_CHUNK : tree->capacity / 16 * 9;
}

/* The index */

void uttt__index_reserve(struct tree *tree, double steps)
{
    uint32_t size = LEAST_ENTRIES;

    while (size < tree->index_limit && size < 2 * steps)
        size *= 2;
    if (size > tree->index_size) {
        tree->index_size = size;
        memset(tree->index, 0, size * sizeof *tree->index);
    }
}

uint64_t uttt__expansion_key(const struct position *position)
{
    uint64_t key = (uint64_t)position->won[SIDE_X] << 32 | (uint64_t)position->won[SIDE_O] << 16 |
                   (uint64_t)position->target << 1 | position->turn;

    for (int first = 0; first < UTTT_BOARDS; first += 3)
        key = random_mix(key) ^ live_marks(position, first) << 36 ^
              live_marks(position, first + 1) << 18 ^ live_marks(position, first + 2);
    return random_mix(key);
}

static uint32_t check_for(uint64_t key)
{
    return (uint32_t)(key >> 32) | 1;
}

void uttt__index_add(struct tree *tree, const struct node *node)
{
    uint64_t key = expansion_at(tree, node->link)->key;

    shared_release(&entry_for(tree, key)->stamp, node->link);
    shared_release(&entry_for(tree, key)->check, check_for(key));
}

/*
 * In every fourth lap, each chunk clears the dead stamps from its share of the entries. So none
 * lasts until the laps come round and make it look young.
 */
static void sweep_index(struct tree *tree, uint32_t chunk_stamp)
{
    uint32_t share = tree->index_size / (tree->capacity / RING_CHUNK) + 1;
    uint32_t first = chunk_stamp % TREE_MAX_SLOTS / RING_CHUNK * share;

    for (uint32_t i = first; i < first + share && i < tree->index_size; i++)
        if (!is_alive(tree, shared_load(&tree->index[i].stamp)))
            shared_store(&tree->index[i].check, 0);
}

/* The ring */

static void claim_chunk(struct walker *walker)
{
    struct tree *tree = walker->tree;

    enter(tree, &tree->head_lock);
    uint32_t head = shared_load(&tree->head);
    uint32_t lap = head / TREE_MAX_SLOTS;
    bool ends_lap = head % TREE_MAX_SLOTS + RING_CHUNK == tree->capacity;
    shared_store(&tree->head,
                 ends_lap ? (lap + 1) % LAP_COUNT * TREE_MAX_SLOTS : head + RING_CHUNK);
    leave(tree, &tree->head_lock);

    walker->free = head;
    walker->free_slots = RING_CHUNK;
    if (lap % 4 == 3)
        sweep_index(tree, head);
}

struct expansion *uttt__ring_add(struct walker *walker, struct node *node, uint64_t key, int count)
{
    uint32_t slots = HEADER_SLOTS + (uint32_t)count;

    if (walker->free_slots < slots)
        claim_chunk(walker);
    node->link = walker->free;
    node->is_linked = true;
    walker->free += slots;
    walker->free_slots -= slots;

    struct expansion *expansion = expansion_at(walker->tree, node->link);
    memset(expansion, 0, sizeof *expansion);
    expansion->key = key;
    expansion->ripe_at = FIRST_RIPE_VISITS;
    expansion->count = (uint8_t)count;
    return expansion;
}

/* Walkers that are below the old one report to that, and the new one learns of it at its next
 * visit. */
static struct expansion *renew(struct walker *walker, struct node *node)
{
    struct tree *tree = walker->tree;
    struct expansion *old = expansion_at(tree, node->link);
    struct expansion *copy = uttt__ring_add(walker, node, old->key, old->count);

    enter(tree, &old->lock);
    copy->visits = old->visits;
    copy->mean = old->mean;
    copy->ripe_at = old->ripe_at;
    copy->bounds = old->bounds;
    memcpy(copy->children, old->children, old->count * sizeof *old->children);
    leave(tree, &old->lock);

    /* Dead links are cut here, before the laps can come round and make them look young. */
    for (struct node *child = copy->children; child < copy->children + copy->count; child++) {
        child->is_linked &= is_alive(tree, child->link);
        child->walkers = 0;
    }
    uttt__index_add(tree, node);
    return copy;
}

struct expansion *uttt__ring_find(struct walker *walker, struct node *node, uint64_t key)
{
    struct tree *tree = walker->tree;
    struct index_entry *entry = entry_for(tree, key);

    if (shared_load(&entry->check) == check_for(key)) {
        uint32_t stamp = shared_load(&entry->stamp);
        if (is_alive(tree, stamp) && expansion_at(tree, stamp)->key == key) {
            node->link = stamp;
            node->is_linked = true;
        }
    }
    if (!node->is_linked || !is_alive(tree, node->link))
        return NULL;
    return is_young(tree, node->link) ? expansion_at(tree, node->link) : renew(walker, node);
}
