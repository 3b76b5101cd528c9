/* What the baselines report, the caller's evaluation, and limits that keep the level. */
#include <math.h>

#include "engine/positions.h"

/* Few values, so that there are ties to cut off at. */
static double by_hash(void *calls, const uttt_position *position)
{
    ++*(long *)calls;
    return (double)(uttt_position_hash(position) % 9) / 2 - 2;
}

static double textbook(const uttt_position *position, int depth, double alpha, double beta,
                       uint64_t *nodes)
{
    uttt_result result = uttt_position_result(position);
    uttt_move moves[UTTT_SQUARES];
    double best = -INFINITY;

    ++*nodes;
    if (result == UTTT_RESULT_DRAW)
        return 0;
    if (result != UTTT_RESULT_ONGOING)
        return (int)result == (int)uttt_position_turn(position) ? INFINITY : -INFINITY;
    if (depth == 0)
        return by_hash(&(long){0}, position);
    for (int i = 0, count = uttt_position_legal_moves(position, moves); i < count; i++) {
        uttt_position next = *position;

        uttt_position_play(&next, moves[i]);
        best = fmax(best, -textbook(&next, depth - 1, -beta, -fmax(alpha, best), nodes));
        if (best >= beta)
            break;
    }
    return best;
}

static uttt_engine *alpha_beta(int depth)
{
    return engine_with((uttt_engine_options){.strategy = UTTT_STRATEGY_ALPHA_BETA, .depth = depth});
}

LOOP_TEST(the_callers_evaluation_gives_the_textbooks_value_and_nodes, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        int depth = 1 + (int)(seed % 4);
        uttt_engine *engine = alpha_beta(depth);
        uttt_game *game = unfinished_game((uttt_rules)_i, seed, 5 + 4 * (int)seed, 3);
        uttt_position position;
        uint64_t nodes = 0;
        long calls = 0;

        uttt_game_position(game, &position);
        ck_assert_int_eq(uttt_engine_set_evaluation(engine, by_hash, &calls), UTTT_OK);

        uttt_analysis found = analyse(engine, game, (uttt_search_limits){0});
        ck_assert(found.value == textbook(&position, depth, -INFINITY, INFINITY, &nodes));
        ck_assert(found.nodes == nodes && found.depth == depth);
        ck_assert(analyse(engine, game, (uttt_search_limits){.time = 1e6}).value == found.value);
        ck_assert_int_eq(uttt_position_play(&position, found.move), UTTT_OK);
        ck_assert(found.value == -textbook(&position, depth - 1, -INFINITY, INFINITY, &nodes));
        uttt_game_free(game);
        uttt_engine_free(engine);
    }
}
END_TEST

static double give_up(void *calls, const uttt_position *position)
{
    return by_hash(calls, position) + NAN;
}

TEST(an_evaluation_can_be_cut_short_give_up_and_be_taken_away)
{
    uttt_engine *engine = alpha_beta(UTTT_SQUARES);
    uttt_engine *other = engine_with((uttt_engine_options){0});
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C");
    long calls = 0;

    uttt_engine_set_evaluation(engine, by_hash, &calls);
    uttt_analysis found = analyse(engine, game, (uttt_search_limits){.nodes = 12});
    ck_assert(found.nodes == 12 && found.depth == 1 && !isnan(found.value));
    found = analyse(engine, game, (uttt_search_limits){.nodes = 2});
    ck_assert(found.depth == 0 && isnan(found.value) && !uttt_game_check(game, found.move));

    calls = 0;
    uttt_engine_set_evaluation(engine, give_up, &calls);
    uttt_search_limits limits = {.size = sizeof limits, .nodes = 100};
    ck_assert_int_eq(uttt_engine_best_move(engine, game, &limits, NULL, NULL, NULL),
                     UTTT_ERROR_STOPPED);
    uttt_engine_set_evaluation(engine, NULL, NULL);
    ck_assert_int_gt(analyse(engine, game, limits).depth, 1);
    ck_assert_int_eq(calls, 1);

    ck_assert_int_eq(uttt_engine_set_evaluation(other, by_hash, &calls), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_engine_set_evaluation(NULL, by_hash, &calls), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
    uttt_engine_free(other);
    uttt_engine_free(engine);
}
END_TEST

TEST(an_analysis_says_whose_scores_it_holds)
{
    uttt_game *game = game_from(UTTT_RULES_FIRST_BOARD, "C/NW NW/C C/N N/C");
    const struct {
        uttt_engine_options options;
        uttt_scorer scorer;
        double value;
    } cases[] = {
        {{.level = 3}, UTTT_SCORER_SEARCH, NAN},
        {{.level = 2}, UTTT_SCORER_NETWORK, NAN},
        {{.strategy = UTTT_STRATEGY_GREEDY}, UTTT_SCORER_NETWORK, NAN},
        {{.strategy = UTTT_STRATEGY_MCTS}, UTTT_SCORER_NETWORK, 1},
        {{.strategy = UTTT_STRATEGY_ALPHA_BETA, .depth = 2}, UTTT_SCORER_NETWORK, 10002},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uttt_engine *engine = engine_with(cases[i].options);
        uttt_analysis found = analyse(engine, game, (uttt_search_limits){0});

        ck_assert_int_eq(found.scored_by, cases[i].scorer);
        ck_assert(isnan(cases[i].value) ? isnan(found.value) : found.value == cases[i].value);
        ck_assert_int_eq(found.depth, cases[i].options.depth);
        uttt_engine_free(engine);
    }
    uttt_game_free(game);
}
END_TEST

static const uttt_engine_options opponents[] = {
    {.level = 1}, {.level = 3}, {.level = 5}, {.strategy = UTTT_STRATEGY_MCTS}};

LOOP_TEST(an_engine_that_keeps_its_level_or_is_reseeded_plays_the_same_game, COUNT_OF(opponents))
{
    uttt_engine_options options = opponents[_i];
    uttt_engine *limited = engine_with(options);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_uint_eq(
        analyse(limited, game, (uttt_search_limits){.nodes = 1, .keep_level = 1}).nodes, 1);
    options.seed = 9;
    ck_assert_int_eq(uttt_engine_reseed(limited, options.seed), UTTT_OK);
    ck_assert_int_eq(uttt_engine_reseed(NULL, 0), UTTT_ERROR_ARGUMENT);

    uttt_engine *plain = engine_with(options);
    for (int ply = 0; ply < 12; ply++) {
        uttt_search_limits limits = {.time = 1e6, .nodes = ply % 2 ? 5000 : 0, .keep_level = 1};
        uttt_analysis expected = analyse(plain, game, (uttt_search_limits){0});
        uttt_analysis found = analyse(limited, game, limits);

        ck_assert(found.move == expected.move && found.nodes == expected.nodes);
        uttt_game_play(game, found.move);
    }
    uttt_game_free(game);
    uttt_engine_free(plain);
    uttt_engine_free(limited);
}
END_TEST
