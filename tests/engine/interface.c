/* Options, limits, errors and progress. */
#include <math.h>
#include <string.h>

#include "engine/handle.h"
#include "engine/positions.h"

TEST(defaults_need_no_structs)
{
    uttt_game *game = unfinished_game(UTTT_RULES_STANDARD, 1, UTTT_SQUARES, 6);
    uttt_engine *engine = uttt_engine_new(NULL);

    ck_assert_int_eq(
        uttt_game_check(game, uttt_engine_best_move(engine, game, NULL, NULL, NULL, NULL)),
        UTTT_OK);
    uttt_engine_free(engine);
    uttt_engine_free(NULL);
    uttt_game_free(game);
}
END_TEST

TEST(bad_options_are_refused)
{
    const size_t size = sizeof(uttt_engine_options);
    const uttt_engine_options bad[] = {
        {.size = 0},
        {.size = size, .level = -1},
        {.size = size, .level = UTTT_ENGINE_LEVELS + 1},
        {.size = size, .threads = -1},
        {.size = size, .threads = UTTT_ENGINE_MAX_THREADS + 1},
        {.size = size, .memory = UTTT_ENGINE_MIN_MEMORY - 1},
        {.size = size, .memory = UTTT_ENGINE_MIN_MEMORY, .threads = 2},
        {.size = size, .strategy = UTTT_STRATEGY_INVALID},
        {.size = size, .strategy = (uttt_strategy)(UTTT_STRATEGY_MCTS + 1)},
        {.size = size, .depth = -1},
        {.size = size, .depth = UTTT_SQUARES + 1},
    };

    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!uttt_engine_new(&bad[i]), "options %zu were taken", i);
    fail_allocation(1);
    ck_assert_ptr_null(uttt_engine_new(NULL));
}
END_TEST

TEST(bad_searches_are_refused)
{
    uttt_engine *engine = engine_with((uttt_engine_options){0});
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_game *finished = random_game(UTTT_RULES_STANDARD, 1, UTTT_SQUARES);
    const uttt_search_limits bad[] = {
        {.size = 0}, {.size = sizeof *bad, .time = -1}, {.size = sizeof *bad, .time = NAN}};
    uttt_analysis analysis = {.move = 77};

    ck_assert_int_eq(uttt_engine_best_move(NULL, game, NULL, NULL, NULL, NULL),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_engine_best_move(engine, NULL, NULL, NULL, NULL, NULL),
                     UTTT_ERROR_ARGUMENT);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(uttt_engine_best_move(engine, game, &bad[i], NULL, NULL, NULL),
                         UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_engine_best_move(engine, game, NULL, &analysis, NULL, NULL),
                     UTTT_ERROR_ARGUMENT);
    analysis.size = sizeof analysis;
    ck_assert_int_eq(uttt_engine_best_move(engine, finished, NULL, &analysis, NULL, NULL),
                     UTTT_ERROR_GAME_OVER);
    ck_assert_int_eq(analysis.move, 77);
    uttt_game_free(finished);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

TEST(a_shorter_analysis_is_not_overrun)
{
    uttt_engine *engine = engine_with((uttt_engine_options){.level = 4});
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_analysis analysis = {.size = offsetof(uttt_analysis, line_length), .line_length = -7};
    uttt_move move = uttt_engine_best_move(engine, game, NULL, &analysis, NULL, NULL);

    ck_assert_int_eq(analysis.move, move);
    ck_assert_int_eq(analysis.line_length, -7);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

TEST(strategies_have_names)
{
    int count = 0;

    for (const char *name; (name = uttt_strategy_name((uttt_strategy)count)); count++)
        ck_assert_int_eq(uttt_strategy_from_name(name), count);
    ck_assert_int_eq(count, UTTT_STRATEGY_MCTS + 1);
    ck_assert_int_eq(uttt_strategy_from_name("Alpha-Beta"), UTTT_STRATEGY_ALPHA_BETA);
    ck_assert_int_eq(uttt_strategy_from_name("minimax"), UTTT_STRATEGY_INVALID);
    ck_assert_int_eq(uttt_strategy_from_name(NULL), UTTT_STRATEGY_INVALID);
    ck_assert_ptr_null(uttt_strategy_name(UTTT_STRATEGY_INVALID));
}
END_TEST

/* Each of these would search for ever. */
static const uttt_engine_options tireless[] = {
    {.threads = 1},
    {.threads = 3},
    {.strategy = UTTT_STRATEGY_ALPHA_BETA, .depth = UTTT_SQUARES},
    {.strategy = UTTT_STRATEGY_MCTS},
};

struct watcher {
    const uttt_game *game;
    uttt_analysis analysis;
    int calls;
};

static int stop_at_second_call(void *context, double done)
{
    struct watcher *watcher = context;

    ck_assert(done >= 0 && done <= 1);
    ck_assert_int_eq(uttt_game_check(watcher->game, watcher->analysis.move), UTTT_OK);
    return ++watcher->calls == 2;
}

LOOP_TEST(progress_sees_a_move_and_can_stop, COUNT_OF(tireless))
{
    uttt_engine *engine = engine_with(tireless[_i]);
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 1, 5);
    uttt_search_limits limits = {.size = sizeof limits, .time = INFINITY};
    struct watcher watcher = {game, {.size = sizeof(uttt_analysis), .move = -1}, 0};
    uttt_move move = uttt_engine_best_move(engine, game, &limits, &watcher.analysis,
                                           stop_at_second_call, &watcher);

    ck_assert_int_eq(uttt_game_check(game, move), UTTT_OK);
    ck_assert_int_eq(watcher.calls, 2);
    ck_assert_int_eq(watcher.analysis.stopped, 1);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

LOOP_TEST(each_limit_ends_a_search_which_allocates_nothing, COUNT_OF(tireless))
{
    uttt_engine *engine = engine_with(tireless[_i]);
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 1, 5);
    long allocations = allocations_made();

    uttt_analysis timed = analyse(engine, game, (uttt_search_limits){.time = 0.005});
    ck_assert(timed.time >= 0.005 && !timed.stopped);
    for (uint64_t nodes = 1; nodes < 1000; nodes *= 7) {
        uttt_analysis counted =
            analyse(engine, game, (uttt_search_limits){.time = 1e6, .nodes = nodes});
        ck_assert_uint_eq(counted.nodes, nodes);
        ck_assert_int_eq(uttt_game_check(game, counted.move), UTTT_OK);
    }
    ck_assert_int_eq(allocations_made(), allocations);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

TEST(a_short_search_clears_no_tables_for_nodes_that_it_cannot_reach)
{
    const uttt_search_limits limits[] = {{.time = 1e-4, .nodes = 1000000000},
                                         {.time = 1e-4, .keep_level = 1}};
    uttt_engine *engine = engine_with((uttt_engine_options){.memory = 48 << 20});
    uttt_game *game = random_game(UTTT_RULES_SHARED_TIES, 1, 5);

    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        analyse(engine, game, limits[i]);
        ck_assert_uint_eq(engine->tree->index_size, 1024);
        ck_assert_uint_lt(engine->tree->bucket_count, 256);
    }
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST
