/*
 * Digests of what must be the same on every machine. The suites of each part show that the values
 * are right; ./dev slow runs these on each platform.
 */
#include "support/support.h"

enum { GAMES = 100 };

static void add_number(uint64_t *digest, uint64_t number)
{
    *digest = (*digest ^ number) * UINT64_C(0x100000001b3) + (*digest >> 32);
}

static void add_text(uint64_t *digest, const char *text)
{
    for (; *text; text++)
        add_number(digest, (unsigned char)*text);
}

static uttt_game *nth_game(int n, int plies)
{
    return random_game((uttt_rules)(n % RULE_SETS), (uint64_t)n, plies);
}

/* These two are also promised to every later release, so their figures must never change. */

TEST(hashes_and_canonical_forms)
{
    uint64_t digest = 0;

    for (int n = 0; n < GAMES; n++) {
        uttt_game *game = nth_game(n, n);
        add_number(&digest, uttt_game_position_hash(game));
        add_number(&digest, (uint64_t)uttt_game_canonical_symmetry(game));
        uttt_game_free(game);
    }
    ck_assert_uint_eq(digest, UINT64_C(1141738982138462203));
}
END_TEST

TEST(codes_and_positions)
{
    uint64_t digest = 0;

    for (int n = 0; n < GAMES; n++) {
        uttt_game *game = nth_game(n, n);
        add_text(&digest, text_of(game, UTTT_FORMAT_CODE));
        add_text(&digest, text_of(game, UTTT_FORMAT_POSITION));
        uttt_game_free(game);
    }
    ck_assert_uint_eq(digest, UINT64_C(4212070957038368331));
}
END_TEST

/* The rest may change from one release to the next. */

TEST(seeded_playouts_and_batches)
{
    uint64_t digest = 0;

    for (int n = 0; n < 4 * RULE_SETS; n++) {
        uttt_game *game = nth_game(n, 2 * n);
        uttt_tally tally = {.size = sizeof tally};
        uttt_playouts(game, 3000, UINT64_MAX - (uint64_t)n, 1, &tally, NULL, NULL);
        add_number(&digest, tally.x << 32 | tally.o);
        uttt_game_free(game);
    }

    uttt_batch *batch = uttt_batch_new(GAMES, UTTT_RULES_STANDARD, UINT64_MAX);
    uttt_move moves[GAMES];
    for (int step = 0; step < UTTT_SQUARES; step++) {
        uttt_batch_random_moves(batch, moves);
        uttt_batch_step(batch, moves, NULL, NULL, NULL);
        add_number(&digest, (uint64_t)moves[step]);
    }
    uttt_batch_free(batch);
    ck_assert_uint_eq(digest, UINT64_C(17327822545288874665));
}
END_TEST

static void add_game_played_with(uint64_t *digest, uttt_engine_options options)
{
    options.size = sizeof options;
    options.seed = UINT64_MAX;

    uttt_engine *engine = uttt_engine_new(&options);
    uttt_game *game = nth_game(options.level, 0);
    while (uttt_game_result(game) == UTTT_RESULT_ONGOING) {
        uttt_move move = uttt_engine_best_move(engine, game, NULL, NULL, NULL, NULL);
        ck_assert_int_eq(uttt_game_play(game, move), UTTT_OK);
    }
    add_text(digest, text_of(game, UTTT_FORMAT_CODE));
    uttt_game_free(game);
    uttt_engine_free(engine);
}

TEST(games_of_the_levels_and_baselines)
{
    uint64_t digest = 0;

    for (int level = 1; level < UTTT_ENGINE_LEVELS; level++)
        add_game_played_with(&digest, (uttt_engine_options){.level = level});
    for (uttt_strategy strategy = UTTT_STRATEGY_RANDOM; uttt_strategy_name(strategy); strategy++)
        add_game_played_with(&digest, (uttt_engine_options){.strategy = strategy});
    ck_assert_uint_eq(digest, UINT64_C(6092318354136178673));
}
END_TEST

/* What the engine forgets must not depend on the size of a pointer. */
TEST(a_search_that_fills_its_memory)
{
    uttt_engine_options options = {.size = sizeof options, .memory = UTTT_ENGINE_MIN_MEMORY};
    uttt_search_limits limits = {.size = sizeof limits, .nodes = 30000};
    uttt_analysis analysis = {.size = sizeof analysis};
    uttt_engine *engine = uttt_engine_new(&options);
    uttt_game *game = nth_game(0, 4);
    uint64_t digest = 0;

    uttt_engine_best_move(engine, game, &limits, &analysis, NULL, NULL);
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        add_number(&digest, uttt_game_check(game, move)
                                ? 0
                                : (uint64_t)((analysis.scores[move] + 1) * 0x1p40));
    uttt_game_free(game);
    uttt_engine_free(engine);
    ck_assert_uint_eq(digest, UINT64_C(9342812540370190638));
}
END_TEST

TEST(solves)
{
    uttt_solve_limits limits = {.size = sizeof limits, .memory = 1 << 20, .nodes = 60000};
    uint64_t digest = 0;

    for (int n = 0; n < 2 * RULE_SETS; n++) {
        uttt_game *game = nth_game(n, 38);
        uttt_solution solution = {.size = sizeof solution};
        uttt_solve(game, &limits, &solution, NULL, NULL);
        add_number(&digest, solution.nodes << 8 | (uint8_t)solution.move);
        uttt_game_free(game);
    }
    ck_assert_uint_eq(digest, UINT64_C(12680306059580273780));
}
END_TEST

TEST(reviews)
{
    uttt_coach_options options = {.size = sizeof options, .nodes = 300};
    uttt_game *game = nth_game(0, UTTT_SQUARES);
    uttt_review *review = NULL;
    uint64_t digest = 0;

    ck_assert_int_eq(uttt_coach_review(game, &options, &review, NULL, NULL), UTTT_OK);
    for (int index = 0; index < uttt_review_count(review); index++) {
        uttt_verdict verdict = {.size = sizeof verdict};
        uttt_review_verdict(review, index, &verdict);
        add_number(&digest, (uint64_t)verdict.best << 8 | (uint64_t)verdict.grade);
    }
    uttt_review_free(review);
    uttt_game_free(game);
    ck_assert_uint_eq(digest, UINT64_C(15091853083723507677));
}
END_TEST
