/* What the C tests share. */
#ifndef UTTT_TESTS_SUPPORT_H
#define UTTT_TESTS_SUPPORT_H

#include <check.h>
#include <stdbool.h>
#include <stdio.h>

#include <uttt.h>

/*
 * TEST(name) { ... } END_TEST defines a test and registers it, so that none can be forgotten.
 * LOOP_TEST runs it `count` times, with `_i` counting from 0. The file's folder names the suite and
 * the file the case: CK_RUN_SUITE=game and CK_RUN_CASE=tags pick some.
 *
 * LONG_TEST is a LOOP_TEST that is too slow to repeat on every platform: UTTT_QUICK=1 runs only its
 * first round, and UTTT_QUICK=2 leaves it out.
 */
#define REGISTERED_TEST(name, count, is_long)                      \
    static const TTest *name;                                      \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        register_test(__FILE__, name, (int)(count), is_long);      \
    }                                                              \
    START_TEST(name)
#define LONG_TEST(name, count) REGISTERED_TEST(name, count, true)
#define LOOP_TEST(name, count) REGISTERED_TEST(name, count, false)
#define TEST(name) LOOP_TEST(name, 1)

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { RULE_SETS = 5 };

void register_test(const char *file, const TTest *test, int count, bool is_long);

/* Reads a game in any format that is recognised, or fails the test. */
uttt_game *game_from(uttt_rules rules, const char *text);

/* A move by its name, such as "C/NW". */
uttt_move move_named(const char *name);

/* A uniformly random legal move. The game must not be over. */
uttt_move random_move(const uttt_game *game, uint64_t *seed);

/* Plays random moves until there are `plies` of them or the game is over. */
uttt_game *random_game(uttt_rules rules, uint64_t seed, int plies);

/* The game in a format. The text lasts until the next call. */
const char *text_of(const uttt_game *game, uttt_format format);

/* A row of a tab-separated file in tests/data. */
struct row {
    FILE *file;
    char line[2048];
    const char *field[8];
};

struct row open_table(const char *name);
bool next_row(struct row *row);

/* Runs through the rows below the heading, and fails if there are none. */
#define FOR_EACH_ROW(row, name) for (struct row row = open_table(name); next_row(&(row));)

/* Makes the library's nth allocation from now fail, counting from 1; 0 for none. */
void fail_allocation(long nth);

/* Whether that failure has happened. */
bool allocation_failed(void);

/* How many allocations the library has asked for, and how many it still holds. */
long allocations_made(void);
long allocations_held(void);

#endif
