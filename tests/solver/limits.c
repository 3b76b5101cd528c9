/* What the solver does when it runs out of nodes, time or memory, or is stopped or misused. */
#include <math.h>

#include "support/support.h"

enum { MEBIBYTE = 1 << 20 };

/* O cannot win, and a second proof shows that X can. */
static const char *const LOST = "XXX.XX..O/......X.O/.O.O.O..X/...O...O./OO.OX.XXX/XX.....O./"
                                "...O..OO./X.O..X..O/.....X..X O W";

/* The same, in a few thousand nodes. */
static const char *const SOON_LOST = "X.OOX.X../..OO...../..O.OX.../X......X./O.XX.X.../O.....OOO/"
                                     "....X..X./..O.OXXO./XXX.XOOOX O N";

static uttt_solution solve_within(const uttt_game *game, uttt_solve_limits limits)
{
    uttt_solution solution = {.size = sizeof solution};

    limits.size = sizeof limits;
    ck_assert_int_eq(uttt_solve(game, &limits, &solution, NULL, NULL), UTTT_OK);
    return solution;
}

static void assert_unknown(uttt_solution solution)
{
    ck_assert_int_eq(solution.result, UTTT_RESULT_ONGOING);
    ck_assert_int_eq(solution.move, -1);
}

TEST(a_node_limit_is_exact_and_never_makes_a_guess)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, SOON_LOST);
    uttt_solution whole = solve_within(game, (uttt_solve_limits){0});
    uttt_solution again = solve_within(game, (uttt_solve_limits){.nodes = whole.nodes});

    ck_assert_int_eq(again.result, UTTT_RESULT_X_WINS);
    ck_assert_int_eq(again.move, whole.move);
    ck_assert_uint_eq(again.nodes, whole.nodes);
    for (uint64_t nodes = whole.nodes - 1; nodes > 0; nodes = nodes * 9 / 10) {
        uttt_solution cut = solve_within(game, (uttt_solve_limits){.nodes = nodes});

        assert_unknown(cut);
        ck_assert_uint_eq(cut.nodes, nodes);
    }
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(the_empty_board_is_unknown_when_time_runs_out, RULE_SETS)
{
    uttt_game *game = uttt_game_new((uttt_rules)_i);

    assert_unknown(solve_within(game, (uttt_solve_limits){.time = 0.005}));
    uttt_game_free(game);
}
END_TEST

TEST(the_least_memory_gives_the_same_result)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, LOST);

    ck_assert_int_eq(solve_within(game, (uttt_solve_limits){.memory = MEBIBYTE}).result,
                     UTTT_RESULT_X_WINS);
    uttt_game_free(game);
}
END_TEST

TEST(the_largest_cap_is_not_allocated)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, SOON_LOST);

    ck_assert_int_eq(solve_within(game, (uttt_solve_limits){.memory = SIZE_MAX}).result,
                     UTTT_RESULT_X_WINS);
    uttt_game_free(game);
}
END_TEST

static int stop_once_under_way(void *context, double done)
{
    ck_assert(done >= 0 && done < 1);
    ++*(int *)context;
    return done > 0;
}

TEST(progress_is_reported_and_can_stop_the_search)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_solve_limits limits = {.size = sizeof limits, .nodes = 1000000000};
    uttt_solution solution = {.size = sizeof solution, .move = 7};
    int calls = 0;

    ck_assert_int_eq(uttt_solve(game, &limits, &solution, stop_once_under_way, &calls),
                     UTTT_ERROR_STOPPED);
    ck_assert_int_eq(calls, 2);
    ck_assert_int_eq(solution.move, 7);
    uttt_game_free(game);
}
END_TEST

TEST(each_failed_allocation_is_an_error)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, SOON_LOST);
    uttt_solution solution = {.size = sizeof solution};
    long nth = 1;

    for (;; nth++) {
        fail_allocation(nth);

        int error = uttt_solve(game, NULL, &solution, NULL, NULL);
        if (!allocation_failed())
            break;
        ck_assert_int_eq(error, UTTT_ERROR_MEMORY);
        ck_assert_int_eq(solution.result, UTTT_RESULT_ONGOING);
    }
    fail_allocation(0);
    ck_assert_int_gt(nth, 5); /* two for each proof, and the table grew */
    ck_assert_int_eq(solution.result, UTTT_RESULT_X_WINS);
    uttt_game_free(game);
}
END_TEST

TEST(each_failed_allocation_for_threads_is_an_error)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_solve_limits limits = {.size = sizeof limits, .nodes = 30000, .threads = 3};
    uttt_solution solution = {.size = sizeof solution};

    for (long nth = 1;; nth++) {
        fail_allocation(nth);

        int error = uttt_solve(game, &limits, &solution, NULL, NULL);
        if (!allocation_failed())
            break;
        ck_assert_int_eq(error, UTTT_ERROR_MEMORY);
    }
    fail_allocation(0);
    ck_assert_uint_eq(solution.nodes, limits.nodes);
    uttt_game_free(game);
}
END_TEST

TEST(threads_that_the_memory_cannot_hold_are_left_out)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, LOST);
    uttt_solution one = solve_within(game, (uttt_solve_limits){.memory = MEBIBYTE});
    uttt_solution many =
        solve_within(game, (uttt_solve_limits){.memory = MEBIBYTE, .threads = 256});

    ck_assert_int_eq(many.result, one.result);
    ck_assert_uint_eq(many.nodes, one.nodes);
    uttt_game_free(game);
}
END_TEST

TEST(bad_arguments_are_refused)
{
    const size_t size = sizeof(uttt_solve_limits);
    const uttt_solve_limits bad[] = {
        {.size = 0},
        {.size = size, .time = -1},
        {.size = size, .time = NAN},
        {.size = size, .memory = MEBIBYTE - 1},
        {.size = size, .threads = 257},
    };
    uttt_game *game = game_from(UTTT_RULES_STANDARD, SOON_LOST);
    uttt_solution solution = {.size = sizeof solution};
    uttt_solution unsized = {0};

    ck_assert_int_eq(uttt_solve(NULL, NULL, &solution, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_solve(game, NULL, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_solve(game, NULL, &unsized, NULL, NULL), UTTT_ERROR_ARGUMENT);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(uttt_solve(game, &bad[i], &solution, NULL, NULL), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
}
END_TEST
