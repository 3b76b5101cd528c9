#include "solver/transpositions.h"

#include "base/memory.h"

enum { FIRST_BUCKETS = 128, GROWTH = 4, BUCKETS_PER_POLL = 1024 };
enum { RANK_LIMIT = 31, MANTISSA_BITS = 10 };

_Static_assert(sizeof(struct bucket) == 64, "a bucket is a cache line, on every machine");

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

/* The number of bits up to the highest that is set. */
static int bit_width(uint64_t value)
{
#ifdef __GNUC__
    return value ? 64 - __builtin_clzll(value) : 0;
#else
    int width = 0;
    for (; value; value >>= 1)
        width++;
    return width;
#endif
}

/* A cost is stored as its highest bits, under the number of those that were cut off. */
static uint16_t packed(uint64_t cost)
{
    int cut = bit_width(cost >> MANTISSA_BITS);

    return (uint16_t)(cost == COST_INFINITE ? UINT16_MAX
                                            : (uint64_t)cut << MANTISSA_BITS | cost >> cut);
}

static uint64_t unpacked(uint16_t cost)
{
    uint64_t mantissa = cost % (1U << MANTISSA_BITS);

    return cost == UINT16_MAX ? COST_INFINITE : mantissa << (cost >> MANTISSA_BITS);
}

static int rank_in(const struct bucket *bucket, int tier)
{
    return (int)(bucket->keys[tier].words[2] >> KEY_SPARE_BIT);
}

struct knowledge uttt__bucket_read(const struct bucket *bucket, int tier)
{
    return (struct knowledge){
        .cost = {unpacked(bucket->costs[tier][0]), unpacked(bucket->costs[tier][1])},
        .work = UINT64_C(1) << rank_in(bucket, tier) >> 1,
    };
}

/* Puts an entry in the tier that its rank earns. `held` is the tier that has its key, or TIERS. */
static inline void place_entry(struct bucket *bucket, int held, struct key key,
                               const uint16_t costs[2], int rank)
{
    int tier = held == TIER_MOST_WORK ? held : TIER_LATEST;

    if (tier == TIER_LATEST && rank >= rank_in(bucket, TIER_MOST_WORK)) {
        bucket->keys[TIER_LATEST] = bucket->keys[TIER_MOST_WORK];
        memcpy(bucket->costs[TIER_LATEST], bucket->costs[TIER_MOST_WORK], sizeof *bucket->costs);
        tier = TIER_MOST_WORK;
    }
    bucket->keys[tier] = key;
    bucket->keys[tier].words[2] = key.words[2] | (uint64_t)rank << KEY_SPARE_BIT;
    memcpy(bucket->costs[tier], costs, sizeof *bucket->costs);
}

bool uttt__transpositions_store(const struct transposition_table *table, struct bucket *bucket,
                                const struct key *key, const struct knowledge *known)
{
    const uint16_t costs[2] = {packed(known->cost.success), packed(known->cost.failure)};
    int rank = bit_width(known->work | 1);

    if (!bucket_take(table, bucket))
        return false;

    int held = bucket_tier(bucket, key);
    if (held == TIERS || !is_settled(uttt__bucket_read(bucket, held).cost))
        place_entry(bucket, held, *key, costs, rank < RANK_LIMIT ? rank : RANK_LIMIT);
    bucket_give_back(table, bucket);
    return held == TIERS;
}

static void move_in(struct transposition_table *table, const struct bucket *old, int tier)
{
    struct key key = old->keys[tier];
    int rank = rank_in(old, tier);

    if (rank == 0)
        return;
    key.words[2] ^= (uint64_t)rank << KEY_SPARE_BIT;
    place_entry(transpositions_bucket(table, key_hash(&key)), TIERS, key, old->costs[tier], rank);
    table->additions++;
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
        move_in(table, &old.buckets[i], TIER_MOST_WORK);
        move_in(table, &old.buckets[i], TIER_LATEST);
        if ((i + 1) % BUCKETS_PER_POLL == 0)
            status = uttt__budget_poll(budget);
    }
    uttt__transpositions_close(&old);
    return status;
}
