#define _POSIX_C_SOURCE 200809L

#include "support/support.h"

#include <math.h>
#include <stdlib.h>

#include "base/system.h"
#include "batch/paths.h"

enum { RESULTS = UTTT_RESULT_DRAW + 1 };

/* Seeds are fixed, so this is no source of flakiness; a true rate is outside it once in 150,000. */
static const double deviations = 4.5;

static uttt_tally tally_of(const uttt_game *game, uint64_t count, uint64_t seed, int threads)
{
    uttt_tally tally = {.size = sizeof tally};

    ck_assert_int_eq(uttt_playouts(game, count, seed, threads, &tally, NULL, NULL), UTTT_OK);
    return tally;
}

static bool same_tally(uttt_tally a, uttt_tally b)
{
    return a.x == b.x && a.o == b.o && a.draws == b.draws;
}

static void add_exact_chances(uttt_game *game, double weight, double chances[RESULTS])
{
    uttt_move moves[UTTT_SQUARES];
    int count = uttt_game_legal_moves(game, moves);

    if (count == 0)
        chances[uttt_game_result(game)] += weight;
    for (int i = 0; i < count; i++) {
        uttt_game_play(game, moves[i]);
        add_exact_chances(game, weight / count, chances);
        uttt_game_undo(game);
    }
}

/* `known_from` is the number of games that the chances were measured on, or infinity. */
static void assert_rates(const uttt_game *game, const double chances[RESULTS], double known_from)
{
    enum { COUNT = 50000 };
    uttt_tally tally = tally_of(game, COUNT, uttt_game_position_hash(game), 1);
    const uint64_t seen[RESULTS] = {0, tally.x, tally.o, tally.draws};

    for (int result = UTTT_RESULT_X_WINS; result < RESULTS; result++) {
        double rate = (double)seen[result] / COUNT;
        double chance = chances[result];
        double spread = sqrt(fabs(chance * (1 - chance)) * (1.0 / COUNT + 1 / known_from));
        ck_assert_msg(fabs(rate - chance) <= deviations * spread + 1 / known_from + 1e-9,
                      "result %d has rate %f, not %f, in %s", result, rate, chance,
                      text_of(game, UTTT_FORMAT_POSITION));
    }
}

/* Whether few enough moves are left to follow them all. */
static bool is_small_endgame(const uttt_game *game)
{
    int squares = 0;

    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        bool is_open = uttt_game_rules(game) == UTTT_RULES_OPEN_BOARDS ||
                       uttt_game_board_state(game, uttt_move_board(square)) == UTTT_BOARD_UNDECIDED;
        squares += is_open && uttt_game_mark(game, square) == UTTT_PLAYER_NONE;
    }
    return squares <= 9;
}

/* Moves at random, though never to end the game if there is a choice, until it is an endgame. */
static uttt_game *endgame(uttt_rules rules, uint64_t *seed)
{
    enum { PATIENCE = 30 };
    uttt_game *game = uttt_game_new(rules);

    for (int refused = 0; !is_small_endgame(game);) {
        uttt_game_play(game, random_move(game, seed));
        if (uttt_game_result(game) == UTTT_RESULT_ONGOING)
            continue;
        uttt_game_undo(game);
        if (++refused % PATIENCE == 0)
            for (int i = 0; i < refused / PATIENCE; i++)
                uttt_game_undo(game);
    }
    return game;
}

LONG_TEST(rates_match_the_exact_chances_of_endgames, RULE_SETS)
{
    uint64_t seed = 1;
    int uncertain = 0;

    for (int i = 0; i < 20; i++) {
        uttt_game *game = endgame((uttt_rules)_i, &seed);
        double chances[RESULTS] = {0};

        add_exact_chances(game, 1, chances);
        assert_rates(game, chances, INFINITY);
        uncertain += chances[UTTT_RESULT_X_WINS] > 0.01 && chances[UTTT_RESULT_X_WINS] < 0.99;
        uttt_game_free(game);
    }
    ck_assert_int_ge(uncertain, 5);
}
END_TEST

LONG_TEST(rates_match_plain_play_from_earlier_positions, RULE_SETS)
{
    enum { PLAIN_GAMES = 5000 };
    uint64_t seed = 2;

    for (int plies = 0; plies < 50; plies += 15) {
        uttt_game *game = random_game((uttt_rules)_i, 3, plies);
        double chances[RESULTS] = {0};

        for (int i = 0; i < PLAIN_GAMES; i++) {
            int played = 0;
            for (; uttt_game_result(game) == UTTT_RESULT_ONGOING; played++)
                uttt_game_play(game, random_move(game, &seed));
            chances[uttt_game_result(game)] += 1.0 / PLAIN_GAMES;
            while (played--)
                uttt_game_undo(game);
        }
        assert_rates(game, chances, PLAIN_GAMES);
        uttt_game_free(game);
    }
}
END_TEST

/* Games that leaned on one another would make tallies vary too much or too little. */
TEST(tallies_vary_as_independent_games_do)
{
    enum { RUNS = 500, COUNT = 1000 };
    const double chance = 0.412;
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    double squares = 0;

    for (uint64_t seed = 0; seed < RUNS; seed++)
        squares += pow((double)tally_of(game, COUNT, seed, 1).x - chance * COUNT, 2);
    ck_assert_double_eq_tol(squares / RUNS / (COUNT * chance * (1 - chance)), 1,
                            deviations * sqrt(2.0 / RUNS));
    uttt_game_free(game);
}
END_TEST

static const uint64_t awkward_counts[] = {0, 1, 63, 64, 65, 129, 257, 1001, 16384, 16385, 50003};

LOOP_TEST(every_game_asked_for_is_played_once, COUNT_OF(awkward_counts))
{
    /* Each of X's moves wins the centre board. */
    uttt_game *game = game_from(UTTT_RULES_FIRST_BOARD,
                                "O......../........./........./...XX..../...XOO.../....OX.../"
                                "........./........./......... X C");

    ck_assert_uint_eq(tally_of(game, awkward_counts[_i], 0, 2).x, awkward_counts[_i]);
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(paths_and_threads_give_the_same_tally, RULE_SETS)
{
    for (int i = 0; i < (int)COUNT_OF(awkward_counts); i++) {
        uttt_game *game = random_game((uttt_rules)_i, 4, 3 * i);
        uint64_t count = awkward_counts[i];

        hold_to_path(PATH_PORTABLE);
        ck_assert(!uttt__use_avx2() && !uttt__use_avx512());
        uttt_tally portable = tally_of(game, count, 5, 0);
        hold_to_path(PATH_AVX2);
        ck_assert(!uttt__use_avx512());
        ck_assert(same_tally(portable, tally_of(game, count, 5, 1)));
        hold_to_path(PATH_AVX512);
        ck_assert(same_tally(portable, tally_of(game, count, 5, 1)));
        ck_assert(same_tally(portable, tally_of(game, count, 5, 3)));
        ck_assert(same_tally(portable, tally_of(game, count, 5, 100000)));
        uttt_game_free(game);
    }
}
END_TEST

TEST(a_seed_gives_the_same_tally_on_every_machine)
{
    const uttt_tally expected = {.x = 40952, .o = 36696, .draws = 22352};
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    long allocations = allocations_made();

    ck_assert(same_tally(tally_of(game, 100000, 1, 1), expected));
    ck_assert(!same_tally(tally_of(game, 100000, 2, 1), expected));
    ck_assert_int_eq(allocations_made(), allocations);
    uttt_game_free(game);
}
END_TEST

TEST(a_finished_game_always_has_its_own_result)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        uttt_game *game = random_game(UTTT_RULES_STANDARD, seed, UTTT_SQUARES);
        uttt_tally tally = tally_of(game, UINT64_MAX, 0, 1);
        const uint64_t seen[RESULTS] = {0, tally.x, tally.o, tally.draws};

        for (int result = UTTT_RESULT_X_WINS; result < RESULTS; result++)
            ck_assert(seen[result] == (result == uttt_game_result(game) ? UINT64_MAX : 0));
        uttt_game_free(game);
    }
}
END_TEST

static int stop_at_second_report(void *context, double done)
{
    ck_assert(done >= 0 && done <= 1);
    return ++*(int *)context == 2;
}

TEST(endless_playouts_can_be_stopped)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_tally tally = {.size = sizeof tally, .x = 7};
    int reports = 0;

    ck_assert_int_eq(uttt_playouts(game, UINT64_MAX, 0, 2, &tally, stop_at_second_report, &reports),
                     UTTT_ERROR_STOPPED);
    ck_assert_int_eq(reports, 2);
    ck_assert_uint_eq(tally.x, 7);
    uttt_game_free(game);
}
END_TEST

TEST(playouts_refuse_bad_arguments)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_tally tally = {.size = sizeof tally};
    uttt_tally unsized = {0};

    ck_assert_int_eq(uttt_playouts(NULL, 1, 0, 1, &tally, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_playouts(game, 1, 0, -1, &tally, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_playouts(game, 1, 0, 1, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_playouts(game, 1, 0, 1, &unsized, NULL, NULL), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
}
END_TEST
