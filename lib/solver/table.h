/* What a proof has learnt about positions. The table starts small and grows up to a cap. */
#ifndef UTTT_SOLVER_TABLE_H
#define UTTT_SOLVER_TABLE_H

#include <stddef.h>

#include "solver/budget.h"
#include "solver/cost.h"
#include "solver/node.h"

struct entry {
    struct key key; /* its spare bits hold the logarithm of the work done, or 0 if it is unused */
    struct cost cost;
};

/* One cache line: the entry that took most work, and the latest of the others. */
struct bucket {
    struct entry dearest;
    struct entry latest;
};

struct table {
    void *memory;
    struct bucket *buckets; /* the aligned part of the memory */
    size_t bucket_count;
    size_t bucket_limit;
    uint64_t additions;
};

/* Allocates at most `bytes` at any time. False if memory ran out. */
bool uttt__table_open(struct table *table, size_t bytes);
void uttt__table_close(struct table *table);

/* `work` is the number of nodes that the cost is based on. */
void uttt__table_store(struct table *table, const struct key *key, struct cost cost, uint64_t work);

static inline bool table_should_grow(const struct table *table)
{
    return table->additions >= table->bucket_count && table->bucket_count < table->bucket_limit;
}

/* Returns UTTT_OK, UTTT_ERROR_MEMORY, or what the budget said if it cut the move short. */
int uttt__table_grow(struct table *table, struct budget *budget);

static inline struct bucket *table_bucket(const struct table *table, const struct key *key)
{
    uint64_t hash = key->words[0] * UINT64_C(0x9e3779b97f4a7c15) +
                    (key->words[1] ^ key->words[1] >> 29) * UINT64_C(0xbf58476d1ce4e5b9) +
                    (key->words[2] ^ key->words[2] >> 31) * UINT64_C(0x94d049bb133111eb);

    hash = (hash ^ hash >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return &table->buckets[((hash >> 32) * table->bucket_count) >> 32];
}

static inline void table_prefetch(const struct table *table, const struct key *key)
{
    const struct bucket *bucket = table_bucket(table, key);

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
static inline const struct cost *table_find(const struct table *table, const struct key *key)
{
    const struct bucket *bucket = table_bucket(table, key);

    if (entry_matches(&bucket->dearest, key))
        return &bucket->dearest.cost;
    return entry_matches(&bucket->latest, key) ? &bucket->latest.cost : NULL;
}

#endif
