#include "solver/transpositions.h"

#include "base/memory.h"

enum { FIRST_BUCKETS = 128, GROWTH = 4, RANK_LIMIT = 31, BUCKETS_PER_POLL = 1024 };

static bool allocate(struct transposition_table *table, size_t bucket_count)
{
    const size_t size = sizeof(struct bucket);
    char *memory = uttt__allocate(bucket_count + 1, size);

    if (!memory)
        return false;
    uttt__advise_scattered_use(memory, bucket_count * size);
    table->memory = memory;
    table->buckets = (void *)(memory + (size - (uintptr_t)memory % size));
    table->bucket_count = bucket_count;
    return true;
}

bool uttt__transpositions_open(struct transposition_table *table, size_t bytes)
{
    /* While the table grows for the last time, the one before it is there too. */
    uint64_t limit = (bytes / sizeof(struct bucket) - 2) / (GROWTH + 1) * GROWTH;
    size_t count = (size_t)(limit < UINT32_MAX ? limit : UINT32_MAX);

    *table = (struct transposition_table){.bucket_limit = count};
    while (count > FIRST_BUCKETS)
        count /= GROWTH;
    return allocate(table, count);
}

void uttt__transpositions_close(struct transposition_table *table)
{
    uttt__release(table->memory);
}

static int entry_rank(const struct entry *entry)
{
    return (int)(entry->key.words[2] >> KEY_SPARE_BIT);
}

static void place(struct transposition_table *table, const struct key *key, struct cost cost,
                  int rank)
{
    struct bucket *bucket = transpositions_bucket(table, key);
    bool had_most_work = entry_matches(&bucket->most_work, key);
    bool was_latest = entry_matches(&bucket->latest, key);
    struct entry *entry = had_most_work ? &bucket->most_work : &bucket->latest;

    if (!had_most_work && !was_latest)
        table->additions++;
    else if (rank < entry_rank(entry))
        rank = entry_rank(entry);
    if (!had_most_work && rank >= entry_rank(&bucket->most_work)) {
        bucket->latest = bucket->most_work;
        entry = &bucket->most_work;
    }
    *entry = (struct entry){.key = *key, .cost = cost};
    entry->key.words[2] |= (uint64_t)rank << KEY_SPARE_BIT;
}

static void move_in(struct transposition_table *table, struct entry entry)
{
    int rank = entry_rank(&entry);

    entry.key.words[2] ^= (uint64_t)rank << KEY_SPARE_BIT;
    if (rank > 0)
        place(table, &entry.key, entry.cost, rank);
}

int uttt__transpositions_grow(struct transposition_table *table, struct budget *budget)
{
    struct transposition_table old = *table;
    size_t count = table->bucket_limit;
    int status = UTTT_OK;

    while (count / GROWTH > old.bucket_count)
        count /= GROWTH;
    if (!allocate(table, count))
        return UTTT_ERROR_MEMORY;
    table->additions = 0;
    for (size_t i = 0; i < old.bucket_count && status == UTTT_OK; i++) {
        move_in(table, old.buckets[i].most_work);
        move_in(table, old.buckets[i].latest);
        if ((i + 1) % BUCKETS_PER_POLL == 0)
            status = uttt__budget_poll(budget);
    }
    uttt__transpositions_close(&old);
    return status;
}

void uttt__transpositions_store(struct transposition_table *table, const struct key *key,
                                struct cost cost, uint64_t work)
{
    int rank = 1;

    while (rank < RANK_LIMIT && work >> rank)
        rank++;
    place(table, key, cost, rank);
}
