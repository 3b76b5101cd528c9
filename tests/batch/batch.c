#define _POSIX_C_SOURCE 200809L

#include "support/support.h"

#include <math.h>
#include <string.h>

#include "batch/paths.h"

enum { SIZE = 16, OBSERVATION = UTTT_PLANES * UTTT_SQUARES };

static void assert_holds(const uttt_batch *batch, int index, const uttt_game *expected)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    uttt_game_set_tag(game, "Event", "to be dropped");
    ck_assert_int_eq(uttt_batch_get_game(batch, index, game), UTTT_OK);
    ck_assert_int_eq(uttt_game_equal(game, expected), 1);
    uttt_game_free(game);
}

static void assert_same_arrays(const uttt_batch *batch, uttt_game *const games[SIZE])
{
    uint8_t masks[2][SIZE * UTTT_SQUARES];
    int8_t planes[2][SIZE * OBSERVATION];
    int8_t turns[2][SIZE];

    uttt_batch_legal_mask(batch, masks[0]);
    uttt_batch_observe(batch, planes[0]);
    uttt_batch_turns(batch, turns[0]);
    for (int i = 0; i < SIZE; i++) {
        uttt_game_legal_mask(games[i], &masks[1][i * UTTT_SQUARES]);
        uttt_game_observe(games[i], &planes[1][i * OBSERVATION]);
        turns[1][i] = (int8_t)uttt_game_turn(games[i]);
    }
    ck_assert_mem_eq(masks[0], masks[1], sizeof masks[0]);
    ck_assert_mem_eq(planes[0], planes[1], sizeof planes[0]);
    ck_assert_mem_eq(turns[0], turns[1], sizeof turns[0]);
}

/* Plays a move as a batch should, and returns the reward. */
static int follow(uttt_game *game, uttt_move move, bool has_ended)
{
    int mover = uttt_game_turn(game);

    ck_assert_int_eq(uttt_game_play(game, move), UTTT_OK);
    int result = uttt_game_result(game);
    ck_assert_int_eq(has_ended, result != UTTT_RESULT_ONGOING);
    if (has_ended)
        uttt_game_reset(game, uttt_game_rules(game), UTTT_PLAYER_X);
    if (!has_ended || result == UTTT_RESULT_DRAW)
        return 0;
    return result == mover ? 1 : -1;
}

LONG_TEST(a_batch_follows_single_games, RULE_SETS)
{
    uttt_batch *batch = uttt_batch_new(SIZE, (uttt_rules)_i, 1);
    uttt_game *games[SIZE];
    bool has_lost = false;

    ck_assert_int_eq(uttt_batch_count(batch), SIZE);
    for (int i = 0; i < SIZE; i++)
        games[i] = uttt_game_new((uttt_rules)_i);
    for (int step = 0; step < 700; step++) {
        uttt_move moves[SIZE];
        float rewards[SIZE];
        uint8_t ended[SIZE];

        assert_same_arrays(batch, games);
        uttt_batch_random_moves(batch, moves);
        ck_assert_int_eq(uttt_batch_step(batch, moves, rewards, ended, NULL), UTTT_OK);
        for (int i = 0; i < SIZE; i++) {
            ck_assert_float_eq(rewards[i], (float)follow(games[i], moves[i], ended[i]));
            has_lost |= rewards[i] < 0;
        }
        assert_holds(batch, step % SIZE, games[step % SIZE]);
    }
    ck_assert_int_eq(has_lost, _i == UTTT_RULES_MOST_BOARDS || _i == UTTT_RULES_SHARED_TIES);
    for (int i = 0; i < SIZE; i++)
        uttt_game_free(games[i]);
    uttt_batch_free(batch);
}
END_TEST

enum { MANY = 300 }; /* more than a step plays in one round */

struct step_record {
    uint8_t masks[MANY * UTTT_SQUARES];
    int8_t planes[MANY * OBSERVATION];
    uttt_move moves[MANY];
    float rewards[MANY];
    uint8_t ended[MANY];
};

static void record_step(uttt_batch *batch, struct step_record *record)
{
    uttt_batch_legal_mask(batch, record->masks);
    uttt_batch_observe(batch, record->planes);
    uttt_batch_random_moves(batch, record->moves);
    ck_assert_int_eq(uttt_batch_step(batch, record->moves, record->rewards, record->ended, NULL),
                     UTTT_OK);
}

LOOP_TEST(every_path_plays_a_large_batch_alike, RULE_SETS)
{
    static struct step_record records[PATHS];
    uttt_game *last = uttt_game_new((uttt_rules)_i);
    uttt_batch *batches[PATHS];

    uttt_game_reset(last, (uttt_rules)_i, UTTT_PLAYER_O);
    for (int path = 0; path < PATHS; path++) {
        hold_to_path((enum path)path);
        batches[path] = uttt_batch_new(MANY, (uttt_rules)_i, 5);
        uttt_batch_set_game(batches[path], MANY - 1, last);
    }
    for (int step = 0; step < 100; step++) {
        for (int path = 0; path < PATHS; path++)
            record_step(batches[path], &records[path]);
        follow(last, records[0].moves[MANY - 1], records[0].ended[MANY - 1]);
        for (int path = 1; path < PATHS; path++) {
            ck_assert_mem_eq(&records[0], &records[path], sizeof records[0]);
            assert_holds(batches[path], MANY - 1, last);
        }
    }
    for (int path = 0; path < PATHS; path++)
        uttt_batch_free(batches[path]);
    uttt_game_free(last);
}
END_TEST

/* The vector path checks eight moves at once, so each place among them takes its turn. */
LOOP_TEST(a_move_is_checked_wherever_it_lies_in_a_batch, 19)
{
    enum { GAMES = 19 };
    uttt_batch *batch = uttt_batch_new(GAMES, UTTT_RULES_STANDARD, 0);
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 2, 2 * _i);

    for (int n = -1; n <= 2 * UTTT_SQUARES; n++) {
        uttt_move move = n <= UTTT_SQUARES ? n : n - UTTT_SQUARES + 0x10000;
        uttt_move moves[GAMES];
        int culprit = -1;
        int error = uttt_game_check(game, move);

        uttt_batch_set_game(batch, _i, game);
        uttt_batch_random_moves(batch, moves);
        moves[_i] = move;
        ck_assert_int_eq(uttt_batch_step(batch, moves, NULL, NULL, &culprit), error);
        ck_assert_int_eq(culprit, error ? _i : -1);
    }
    uttt_batch_free(batch);
    uttt_game_free(game);
}
END_TEST

LONG_TEST(an_illegal_move_names_its_game_and_changes_none, RULE_SETS)
{
    uttt_batch *batch = uttt_batch_new(2, (uttt_rules)_i, 0);
    uttt_game *empty = uttt_game_new((uttt_rules)_i);
    uttt_game *game = random_game((uttt_rules)_i, 2, UTTT_SQUARES);

    ck_assert_int_eq(uttt_batch_set_game(batch, 1, game), UTTT_ERROR_GAME_OVER);
    while (uttt_game_undo(game) == UTTT_OK) {
        for (uttt_move move = -1; move <= UTTT_SQUARES; move++) {
            const uttt_move moves[] = {0, move};
            int culprit = -1;
            int error = uttt_game_check(game, move);

            uttt_batch_reset(batch, 0);
            uttt_batch_set_game(batch, 1, game);
            ck_assert_int_eq(uttt_batch_step(batch, moves, NULL, NULL, &culprit), error);
            ck_assert_int_eq(culprit, error ? 1 : -1);
            if (error) {
                assert_holds(batch, 0, empty);
                assert_holds(batch, 1, game);
            }
        }
    }
    uttt_game_free(game);
    uttt_game_free(empty);
    uttt_batch_free(batch);
}
END_TEST

TEST(random_moves_are_uniform)
{
    enum { DRAWS = 10000 };
    uttt_batch *batch = uttt_batch_new(1, UTTT_RULES_STANDARD, 3);
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 3, UTTT_SQUARES);

    while (uttt_game_undo(game) == UTTT_OK) {
        uttt_move moves[UTTT_SQUARES];
        int drawn[UTTT_SQUARES] = {0};
        int count = uttt_game_legal_moves(game, moves);
        double expected = (double)DRAWS / count;

        uttt_batch_set_game(batch, 0, game);
        for (int i = 0; i < DRAWS; i++) {
            uttt_move move;
            uttt_batch_random_moves(batch, &move);
            drawn[move]++;
        }
        for (int i = 0; i < count; i++)
            ck_assert_double_eq_tol(drawn[moves[i]], expected, 4.5 * sqrt(expected));
    }
    uttt_game_free(game);
    uttt_batch_free(batch);
}
END_TEST

static bool draw_alike(uttt_batch *a, uttt_batch *b)
{
    uttt_move moves[2][SIZE];

    uttt_batch_random_moves(a, moves[0]);
    uttt_batch_random_moves(b, moves[1]);
    return memcmp(moves[0], moves[1], sizeof moves[0]) == 0;
}

TEST(copies_and_seeds_repeat_the_random_moves)
{
    uttt_batch *batch = uttt_batch_new(SIZE, UTTT_RULES_MOST_BOARDS, 1);
    uttt_batch *other = uttt_batch_new(SIZE, UTTT_RULES_MOST_BOARDS, 2);
    uttt_game *game = random_game(UTTT_RULES_MOST_BOARDS, 1, 20);

    ck_assert(!draw_alike(batch, other));
    uttt_batch_reset(other, uttt_batch_seed(batch));
    ck_assert(draw_alike(batch, other));
    uttt_batch_free(other);

    uttt_batch_set_game(batch, SIZE - 1, game);
    other = uttt_batch_copy(batch);
    ck_assert(draw_alike(batch, other));
    uttt_batch_free(batch);
    assert_holds(other, SIZE - 1, game);
    uttt_batch_free(other);
    uttt_game_free(game);
}
END_TEST

TEST(a_batch_survives_each_failed_allocation)
{
    uttt_batch *batch = uttt_batch_new(SIZE, UTTT_RULES_STANDARD, 0);
    uttt_batch *copy = NULL;

    for (long nth = 1; !copy; nth++) {
        fail_allocation(nth);
        copy = uttt_batch_copy(batch);
        ck_assert_int_eq(copy == NULL, allocation_failed());
    }
    fail_allocation(0);
    uttt_batch_free(copy);
    uttt_batch_free(batch);
}
END_TEST

TEST(a_batch_refuses_bad_arguments)
{
    uttt_batch *batch = uttt_batch_new(1, UTTT_RULES_STANDARD, 0);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_game *foreign = uttt_game_new(UTTT_RULES_OPEN_BOARDS);
    int8_t bytes[OBSERVATION];
    uttt_move move = 0;
    const int errors[] = {
        uttt_batch_reset(NULL, 0),
        uttt_batch_count(NULL),
        uttt_batch_legal_mask(NULL, (uint8_t *)bytes),
        uttt_batch_legal_mask(batch, NULL),
        uttt_batch_observe(NULL, bytes),
        uttt_batch_observe(batch, NULL),
        uttt_batch_turns(NULL, bytes),
        uttt_batch_turns(batch, NULL),
        uttt_batch_random_moves(NULL, &move),
        uttt_batch_random_moves(batch, NULL),
        uttt_batch_step(NULL, &move, NULL, NULL, NULL),
        uttt_batch_step(batch, NULL, NULL, NULL, NULL),
        uttt_batch_get_game(NULL, 0, game),
        uttt_batch_get_game(batch, 0, NULL),
        uttt_batch_get_game(batch, -1, game),
        uttt_batch_set_game(NULL, 0, game),
        uttt_batch_set_game(batch, 0, NULL),
        uttt_batch_set_game(batch, 1, game),
        uttt_batch_set_game(batch, 0, foreign),
    };

    for (size_t i = 0; i < COUNT_OF(errors); i++)
        ck_assert_msg(errors[i] == UTTT_ERROR_ARGUMENT, "call %d gave %d", (int)i, errors[i]);
    ck_assert_ptr_null(uttt_batch_new(1, UTTT_RULES_INVALID, 0));
    ck_assert_ptr_null(uttt_batch_new(0, UTTT_RULES_STANDARD, 0));
    ck_assert_ptr_null(uttt_batch_copy(NULL));
    ck_assert_uint_eq(uttt_batch_seed(NULL), 0);
    uttt_batch_free(NULL);
    uttt_batch_free(batch);
    uttt_game_free(game);
    uttt_game_free(foreign);
}
END_TEST
