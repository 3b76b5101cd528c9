/* The solver's transposition table, and the keys that go into it. */
#include "solver/transpositions.h"
#include "game/handle.h"
#include "support/support.h"

static struct key key_numbered(uint32_t number)
{
    return (struct key){{number, 1, 2}};
}

static void store(struct transposition_table *table, uint32_t number, struct knowledge known)
{
    struct key key = key_numbered(number);
    struct bucket *bucket = transpositions_bucket(table, key_hash(&key));

    table->additions += uttt__transpositions_store(table, bucket, &key, &known);
}

/* Both costs are 0 if the key is not there. */
static struct cost find(const struct transposition_table *table, uint32_t number)
{
    struct key key = key_numbered(number);
    struct knowledge known = {{0, 0}, 0};

    transpositions_find(table, transpositions_bucket(table, key_hash(&key)), &key, &known);
    return known.cost;
}

TEST(every_bit_of_a_key_counts)
{
    struct key key = key_numbered(1);
    struct key stored = key;

    stored.words[2] |= UINT64_MAX << KEY_SPARE_BIT;
    ck_assert(keys_match(&stored, &key));
    for (int bit = 0; bit < 128 + KEY_SPARE_BIT; bit++) {
        struct key other = key;

        other.words[bit / 64] ^= UINT64_C(1) << bit % 64;
        ck_assert(!keys_match(&stored, &other));
    }
}
END_TEST

LOOP_TEST(the_table_grows_within_its_cap_and_keeps_what_took_most_work, 3)
{
    const size_t cap = (size_t[]){500000, 1 << 20, 3333333}[_i];
    struct budget budget;
    struct transposition_table table;

    budget_open(&budget, 0, 0, NULL, NULL);
    ck_assert(uttt__transpositions_open(&table, cap));
    ck_assert_uint_le(table.bucket_count * sizeof(struct bucket), 8192);
    store(&table, 0, (struct knowledge){{3, 4}, 1000});
    for (uint32_t number = 1; number < 200000; number++) {
        size_t before = table.bucket_count;

        store(&table, number, (struct knowledge){{number % 1000 + 1, 1}, 1});
        if (!transpositions_should_grow(&table))
            continue;
        ck_assert_uint_eq(find(&table, number).success, number % 1000 + 1);
        ck_assert_int_eq(uttt__transpositions_grow(&table, &budget), UTTT_OK);
        ck_assert_uint_le((before + 1 + table.bucket_count + 1) * sizeof(struct bucket), cap);
    }
    ck_assert_uint_gt(table.bucket_count * sizeof(struct bucket), cap * 3 / 4);
    ck_assert_uint_eq(find(&table, 0).failure, 4);
    uttt__transpositions_close(&table);
}
END_TEST

TEST(rounding_never_settles_a_cost_and_no_guess_replaces_a_proof)
{
    struct transposition_table table;

    ck_assert(uttt__transpositions_open(&table, 1 << 20));
    for (uint64_t cost = COST_LIMIT; cost > 0; cost = cost * 2 / 3) {
        store(&table, 1, (struct knowledge){{cost, cost}, 1});
        ck_assert_uint_le(find(&table, 1).success, cost);
        ck_assert_uint_ge(find(&table, 1).failure, cost - cost / 512);
    }
    store(&table, 1, (struct knowledge){{0, COST_INFINITE}, 1});
    store(&table, 1, (struct knowledge){{5, 6}, 1000});
    ck_assert_uint_eq(find(&table, 1).success, 0);
    ck_assert_uint_eq(find(&table, 1).failure, COST_INFINITE);
    uttt__transpositions_close(&table);
}
END_TEST

TEST(a_bucket_that_another_thread_holds_is_passed_by)
{
    struct key key = key_numbered(1);
    struct transposition_table table;

    ck_assert(uttt__transpositions_open(&table, 1 << 20));
    table.is_shared = true;
    store(&table, 1, (struct knowledge){{3, 4}, 1});

    struct bucket *bucket = transpositions_bucket(&table, key_hash(&key));
    ck_assert(bucket_take(&table, bucket));
    ck_assert_uint_eq(find(&table, 1).success, 0);
    store(&table, 1, (struct knowledge){{5, 6}, 1});
    bucket_give_back(&table, bucket);
    ck_assert_uint_eq(find(&table, 1).success, 3);
    uttt__transpositions_close(&table);
}
END_TEST

/* Whether two games share a key. Each is the top three rows of a position, with O to move in C. */
static bool share_a_key(uttt_rules rules, const char *first_rows, const char *second_rows)
{
    const char *rows[] = {first_rows, second_rows};
    struct proof_node nodes[2];

    for (int i = 0; i < 2; i++) {
        char text[128];

        snprintf(text, sizeof text, "%s/%s O C", rows[i],
                 "........./........./........./........./........./.........");
        uttt_game *game = game_from(rules, text);
        uttt__node_root(&nodes[i], &game->now, SIDE_X);
        uttt_game_free(game);
    }
    return keys_match(&nodes[0].key, &nodes[1].key);
}

TEST(keys_drop_only_what_cannot_matter)
{
    const uttt_rules standard = UTTT_RULES_STANDARD;

    /* How a closed board was won does not matter; who won it does. */
    ck_assert(
        share_a_key(standard, "XXX....../OO......./.........", "OO......./XXX....../........."));
    ck_assert(
        !share_a_key(standard, "XXX....../OO......./O........", "OOO....../XX......./X........"));

    /* Nor does it matter whose a mark is, unless it is on an open line. */
    ck_assert(
        share_a_key(standard, "XOX....../XO......./OXO......", "OXO....../OX......./XOX......"));
    ck_assert(
        !share_a_key(standard, "XO......./........./.........", "OX......./........./........."));
}
END_TEST
