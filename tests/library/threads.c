/* What the manual allows threads to do at once. ThreadSanitizer runs these too. */
#include "base/system.h"
#include "support/support.h"

enum { THREADS = 8, TEXT_LIMIT = 1 << 16 };

/* The handles that all threads read at once. */
struct shared {
    const uttt_game *game;
    const uttt_batch *batch;
    const uttt_review *review;
    const uttt_puzzle *puzzle;
};

/* Check's assertions are not for threads, so a worker adds up what its calls return. */
struct worker {
    const struct shared *shared;
    uint64_t total;
    int errors;
};

static void note(struct worker *worker, int outcome)
{
    worker->total = worker->total * 31 + (uint64_t)outcome;
    worker->errors += outcome < 0;
}

static void read_shared_handles(struct worker *worker)
{
    const struct shared *shared = worker->shared;
    uttt_solve_limits limits = {.size = sizeof limits, .nodes = 2000};
    uttt_solution solution = {.size = sizeof solution};
    uttt_tally tally = {.size = sizeof tally};
    uttt_page_options page = {.size = sizeof page, .sheet = UTTT_SHEET_GAME, .game = shared->game};
    uint8_t masks[THREADS * UTTT_SQUARES];
    char text[TEXT_LIMIT];

    note(worker, uttt_game_write(shared->game, UTTT_FORMAT_RECORD, text, sizeof text));
    note(worker, uttt_draw_svg(shared->game, NULL, text, sizeof text));
    note(worker, uttt_draw_page(&page, 0, text, sizeof text));
    note(worker, uttt_solve(shared->game, &limits, &solution, NULL, NULL));
    note(worker, uttt_playouts(shared->game, 40000, 1, 2, &tally, NULL, NULL));
    note(worker, (int)(solution.nodes + tally.x));
    note(worker, uttt_batch_legal_mask(shared->batch, masks));
    note(worker, uttt_review_summary(shared->review, text, sizeof text));
    note(worker, uttt_puzzle_answer(shared->puzzle, text, sizeof text));
}

static void use_own_handles(struct worker *worker)
{
    uttt_engine_options options = {.size = sizeof options, .level = 5, .memory = 1 << 20};
    uttt_engine *engine = uttt_engine_new(&options);
    uttt_game *game = uttt_game_copy(worker->shared->game);
    uttt_batch *batch = uttt_batch_copy(worker->shared->batch);
    uttt_move moves[THREADS];
    char text[TEXT_LIMIT];

    while (uttt_game_result(game) == UTTT_RESULT_ONGOING && !worker->errors) {
        uttt_move move = uttt_engine_best_move(engine, game, NULL, NULL, NULL, NULL);
        note(worker, uttt_coach_describe(game, move, text, sizeof text));
        note(worker, uttt_game_play(game, move));
        note(worker, uttt_game_add_comment(game, text, uttt_game_moves(game, NULL)));

        int length = uttt_game_write(game, UTTT_FORMAT_RECORD, text, sizeof text);
        note(worker, uttt_game_read(game, UTTT_FORMAT_AUTO, text, (size_t)length, NULL));
        note(worker, uttt_batch_random_moves(batch, moves));
        note(worker, uttt_batch_step(batch, moves, NULL, NULL, NULL));
    }
    uttt_batch_free(batch);
    uttt_game_free(game);
    uttt_engine_free(engine);
}

static void work(void *workers, int index)
{
    struct worker *worker = (struct worker *)workers + index;

    read_shared_handles(worker);
    use_own_handles(worker);
}

LONG_TEST(many_threads_get_what_one_gets, RULE_SETS)
{
    uttt_rules rules = (uttt_rules)_i;
    uttt_coach_options quick = {.size = sizeof quick, .nodes = 20};
    uttt_game *game = random_game(rules, 1, 8);
    uttt_batch *batch = uttt_batch_new(THREADS, rules, 1);
    uttt_puzzle *puzzle = uttt_puzzle_new(UTTT_PUZZLE_WIN_IN_2, UTTT_DIFFICULTY_EASY, rules, 1);
    uttt_review *review = NULL;
    uttt_game_set_tag(game, "X", "Ada");
    uttt_coach_review(game, &quick, &review, NULL, NULL);

    const struct shared shared = {game, batch, review, puzzle};
    struct worker workers[THREADS];
    for (int i = 0; i < THREADS; i++)
        workers[i] = (struct worker){.shared = &shared};
    uttt__run_parallel(THREADS, work, workers);

    struct worker alone = {.shared = &shared};
    work(&alone, 0);
    ck_assert_int_eq(alone.errors, 0);
    for (int i = 0; i < THREADS; i++)
        ck_assert_uint_eq(workers[i].total, alone.total);
    uttt_review_free(review);
    uttt_puzzle_free(puzzle);
    uttt_batch_free(batch);
    uttt_game_free(game);
}
END_TEST

static void copy_and_free(void *games, int index)
{
    uttt_game *game = ((uttt_game **)games)[index];

    for (int i = 0; i < 2000; i++) {
        uttt_game *copy = uttt_game_copy(game);
        uttt_game_status(copy, NULL, 0);
        uttt_game_free(copy);
    }
    uttt_game_free(game);
}

TEST(whichever_thread_is_last_frees_a_language)
{
    uttt_language *language = uttt_language_new("cy");
    uttt_game *games[THREADS];

    for (int i = 0; i < THREADS; i++) {
        games[i] = uttt_game_new(UTTT_RULES_STANDARD);
        uttt_game_set_language(games[i], language);
    }
    uttt_language_free(language);
    uttt__run_parallel(THREADS, copy_and_free, games);
    ck_assert_int_eq(allocations_held(), 0);
}
END_TEST

static int stop_once_deep(void *analysis, double done)
{
    (void)done;
    return ((const uttt_analysis *)analysis)->nodes > 2000;
}

TEST(a_threaded_search_ends_by_nodes_by_time_and_on_request)
{
    uttt_engine_options options = {.size = sizeof options, .threads = 4, .memory = 4 << 20};
    uttt_search_limits by_nodes = {.size = sizeof by_nodes, .every_move = 1, .nodes = 8000};
    uttt_search_limits by_time = {.size = sizeof by_time, .time = 0.02};
    uttt_search_limits endless = {.size = sizeof endless, .time = 1e6};
    uttt_analysis analysis = {.size = sizeof analysis};
    uttt_engine *engine = uttt_engine_new(&options);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    const uttt_search_limits turns[] = {by_nodes, by_time, by_time, by_nodes, endless};

    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        bool is_endless = turns[i].time == endless.time;
        uttt_progress_fn progress = is_endless ? stop_once_deep : NULL;
        uttt_move move =
            uttt_engine_best_move(engine, game, &turns[i], &analysis, progress, &analysis);
        ck_assert_int_eq(uttt_game_play(game, move), UTTT_OK);
        ck_assert_int_eq(analysis.stopped, is_endless);
    }
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

static uttt_solution solve_on_threads(const uttt_game *game, uttt_solve_limits limits)
{
    uttt_solution solution = {.size = sizeof solution};

    limits.size = sizeof limits;
    ck_assert_int_eq(uttt_solve(game, &limits, &solution, NULL, NULL), UTTT_OK);
    return solution;
}

LONG_TEST(a_threaded_solve_gets_what_one_thread_gets, RULE_SETS)
{
    static const int plies[RULE_SETS] = {40, 42, 47, 41, 20};
    int large = 0;

    for (uint64_t seed = 0; large < 3; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, plies[_i]);
        uttt_solution alone = solve_on_threads(game, (uttt_solve_limits){.nodes = 80000});

        if (alone.result != UTTT_RESULT_ONGOING && alone.nodes > 15000) {
            uttt_solve_limits limits = {.threads = 2 + (unsigned)large++, .memory = 4 << 20};
            uttt_solution together = solve_on_threads(game, limits);

            ck_assert_int_eq(together.result, alone.result);
            ck_assert_int_eq(uttt_game_play(game, together.move), UTTT_OK);
            ck_assert_int_eq(solve_on_threads(game, limits).result, alone.result);
        }
        uttt_game_free(game);
    }
}
END_TEST

static int stop_at_third_call(void *calls, double done)
{
    (void)done;
    return ++*(int *)calls == 3;
}

TEST(a_threaded_solve_ends_by_nodes_by_time_and_on_request)
{
    const uttt_solve_limits by_nodes = {.threads = 4, .nodes = 100000};
    const uttt_solve_limits by_time = {.threads = 4, .time = 0.03};
    const uttt_solve_limits endless = {.size = sizeof endless, .threads = 4};
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_solution solution = solve_on_threads(game, by_nodes);
    int calls = 0;

    ck_assert_uint_eq(solution.nodes, by_nodes.nodes);
    ck_assert_int_eq(solve_on_threads(game, by_time).result, UTTT_RESULT_ONGOING);
    ck_assert_int_eq(uttt_solve(game, &endless, &solution, stop_at_third_call, &calls),
                     UTTT_ERROR_STOPPED);
    ck_assert_int_eq(calls, 3);
    uttt_game_free(game);
}
END_TEST
