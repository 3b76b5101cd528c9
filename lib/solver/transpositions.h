/* The transposition table: what a proof has learnt. It starts small and grows up to a cap. */
#ifndef UTTT_SOLVER_TRANSPOSITIONS_H
#define UTTT_SOLVER_TRANSPOSITIONS_H

#include <stddef.h>

#include "base/budget.h"
#include "solver/cost.h"
#include "solver/node.h"

/* What is known of a node. The table rounds both down, but keeps a settled cost as it is. */
struct knowledge {
    struct cost cost;
    uint64_t work; /* the nodes that the cost is based on */
};

/* Two tiers in one cache line: the node that took most work, and the latest of the others. */
enum { TIER_MOST_WORK, TIER_LATEST, TIERS };

struct bucket {
    struct key keys[TIERS]; /* their spare bits hold the logarithm of the work, or 0 if unused */
    uint16_t costs[TIERS][2];
    struct shared_number lock;
    struct shared_number visitors; /* the threads that are at work below a node that belongs here */
};

struct transposition_table {
    void *memory;
    struct bucket *buckets; /* the aligned part of the memory */
    size_t bucket_count;
    size_t bucket_limit;
    uint64_t additions; /* the keys that it has taken in; whoever stores one counts it */

    /*
     * Whether several threads use it. None of them ever waits: a bucket that another holds seems to
     * be empty, and takes nothing in. A shared table must not grow.
     */
    bool is_shared;
};

/* Allocates at most `bytes` at any time. False if memory ran out. */
bool uttt__transpositions_open(struct transposition_table *table, size_t bytes);
void uttt__transpositions_close(struct transposition_table *table);

/* A table that never grows, in the caller's own buckets. Those must be aligned, and start as zeros.
 */
static inline struct transposition_table transpositions_in(struct bucket *buckets, size_t count,
                                                           bool is_shared)
{
    return (struct transposition_table){
        .buckets = buckets, .bucket_count = count, .bucket_limit = count, .is_shared = is_shared};
}

/* Returns whether the key is new to the table. A settled cost is never replaced by a guess. */
bool uttt__transpositions_store(const struct transposition_table *table, struct bucket *bucket,
                                const struct key *key, const struct knowledge *known);

static inline bool transpositions_should_grow(const struct transposition_table *table)
{
    return table->additions >= (uint64_t)TIERS * table->bucket_count &&
           table->bucket_count < table->bucket_limit;
}

/* Returns UTTT_OK, UTTT_ERROR_MEMORY, or what the budget said if it cut the move short. */
int uttt__transpositions_grow(struct transposition_table *table, struct budget *budget);

static inline uint32_t key_hash(const struct key *key)
{
    uint64_t hash = key->words[0] * UINT64_C(0x9e3779b97f4a7c15) +
                    (key->words[1] ^ key->words[1] >> 29) * UINT64_C(0xbf58476d1ce4e5b9) +
                    (key->words[2] ^ key->words[2] >> 31) * UINT64_C(0x94d049bb133111eb);

    return (uint32_t)((hash ^ hash >> 32) * UINT64_C(0x9e3779b97f4a7c15) >> 32);
}

static inline struct bucket *transpositions_bucket(const struct transposition_table *table,
                                                   uint32_t hash)
{
    return &table->buckets[(uint64_t)hash * table->bucket_count >> 32];
}

static inline bool bucket_take(const struct transposition_table *table, struct bucket *bucket)
{
    return !table->is_shared || !shared_exchange(&bucket->lock, true);
}

static inline void bucket_give_back(const struct transposition_table *table, struct bucket *bucket)
{
    if (table->is_shared)
        shared_release(&bucket->lock, false);
}

static inline bool keys_match(const struct key *a, const struct key *b)
{
    return ((a->words[0] ^ b->words[0]) | (a->words[1] ^ b->words[1]) |
            (a->words[2] ^ b->words[2]) << (64 - KEY_SPARE_BIT)) == 0;
}

/* The tier that holds a key, or TIERS. */
static inline int bucket_tier(const struct bucket *bucket, const struct key *key)
{
    if (keys_match(&bucket->keys[TIER_MOST_WORK], key))
        return TIER_MOST_WORK;
    return keys_match(&bucket->keys[TIER_LATEST], key) ? TIER_LATEST : TIERS;
}

struct knowledge uttt__bucket_read(const struct bucket *bucket, int tier);

/* Leaves `known` as it is if the key is not there. */
static inline bool transpositions_find(const struct transposition_table *table,
                                       struct bucket *bucket, const struct key *key,
                                       struct knowledge *known)
{
    if (!bucket_take(table, bucket))
        return false;

    int tier = bucket_tier(bucket, key);
    if (tier != TIERS)
        *known = uttt__bucket_read(bucket, tier);
    bucket_give_back(table, bucket);
    return tier != TIERS;
}

#endif
