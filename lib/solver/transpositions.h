/* The transposition table: what a proof has learnt. It starts small and grows up to a cap. */
#ifndef UTTT_SOLVER_TRANSPOSITIONS_H
#define UTTT_SOLVER_TRANSPOSITIONS_H

#include <stddef.h>

#include "base/budget.h"
#include "solver/cost.h"
#include "solver/node.h"

struct entry {
    struct key key; /* its spare bits hold the logarithm of the work done, or 0 if it is unused */
    struct cost cost;
};

/* Two tiers in one cache line: the entry that took most work, and the latest of the others. */
struct bucket {
    struct entry most_work;
    struct entry latest;
};

struct transposition_table {
    void *memory;
    struct bucket *buckets; /* the aligned part of the memory */
    size_t bucket_count;
    size_t bucket_limit;
    uint64_t additions;
};

/* Allocates at most `bytes` at any time. False if memory ran out. */
bool uttt__transpositions_open(struct transposition_table *table, size_t bytes);
void uttt__transpositions_close(struct transposition_table *table);

/* `work` is the number of nodes that the cost is based on. */
void uttt__transpositions_store(struct transposition_table *table, const struct key *key,
                                struct cost cost, uint64_t work);

static inline bool transpositions_should_grow(const struct transposition_table *table)
{
    return table->additions >= table->bucket_count && table->bucket_count < table->bucket_limit;
}

/* Returns UTTT_OK, UTTT_ERROR_MEMORY, or what the budget said if it cut the move short. */
int uttt__transpositions_grow(struct transposition_table *table, struct budget *budget);

static inline struct bucket *transpositions_bucket(const struct transposition_table *table,
                                                   const struct key *key)
{
    uint64_t hash = key->words[0] * UINT64_C(0x9e3779b97f4a7c15) +
                    (key->words[1] ^ key->words[1] >> 29) * UINT64_C(0xbf58476d1ce4e5b9) +
                    (key->words[2] ^ key->words[2] >> 31) * UINT64_C(0x94d049bb133111eb);

    hash = (hash ^ hash >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return &table->buckets[((hash >> 32) * table->bucket_count) >> 32];
}

static inline void transpositions_prefetch(const struct transposition_table *table,
                                           const struct key *key)
{
    const struct bucket *bucket = transpositions_bucket(table, key);

#ifdef __GNUC__
    __builtin_prefetch(bucket);
#else
    (void)bucket;
#endif
}

static inline bool entry_matches(const struct entry *entry, const struct key *key)
{
    return ((entry->key.words[0] ^ key->words[0]) | (entry->key.words[1] ^ key->words[1]) |
            (entry->key.words[2] ^ key->words[2]) << (64 - KEY_SPARE_BIT)) == 0;
}

/* The stored cost, or NULL. */
static inline const struct cost *transpositions_find(const struct transposition_table *table,
                                                     const struct key *key)
{
    const struct bucket *bucket = transpositions_bucket(table, key);

    if (entry_matches(&bucket->most_work, key))
        return &bucket->most_work.cost;
    return entry_matches(&bucket->latest, key) ? &bucket->latest.cost : NULL;
}

#endif
