/* Many positions in one call get the answers that each would get alone. */
#include <math.h>

#include "engine/positions.h"

static const struct {
    uttt_engine_options options;
    uttt_search_limits limits;
} cases[] = {
    {{.level = 2}, {0}},
    {{.level = 5}, {0}},
    {{.level = 8}, {.nodes = 200, .every_move = 1}},
    {{.strategy = UTTT_STRATEGY_MCTS}, {.nodes = 50}},
    {{.strategy = UTTT_STRATEGY_ALPHA_BETA, .depth = 2}, {0}},
};

LOOP_TEST(each_position_is_searched_as_if_alone, 2 * COUNT_OF(cases))
{
    static float move_scores[UTTT_SQUARES + 1][UTTT_SQUARES];
    uttt_engine_options options = cases[_i / 2].options;
    uttt_search_limits limits = cases[_i / 2].limits;
    uttt_engine *alone = engine_with(options);
    uttt_game *game = random_game((uttt_rules)(_i % RULE_SETS), 5, UTTT_SQUARES);
    uttt_position positions[UTTT_SQUARES + 1];
    uttt_move moves[UTTT_SQUARES + 1];
    float scores[UTTT_SQUARES + 1];
    int last = uttt_game_positions(game, positions) - 1;

    options.threads = 1 + 2 * (_i % 2);
    limits.size = sizeof limits;
    uttt_engine *engine = engine_with(options);
    ck_assert_int_eq(uttt_engine_best_moves(engine, positions, last + 1, &limits, moves, scores,
                                            move_scores[0], NULL, NULL),
                     UTTT_OK);

    uttt_result result = uttt_game_result(game);
    ck_assert_int_eq(moves[last], -1);
    ck_assert(scores[last] ==
              (result == UTTT_RESULT_DRAW ? 0.5 : (int)result == (int)uttt_game_turn(game)));
    ck_assert(isnan(move_scores[last][0]));
    for (int i = 0; i < last; i++) {
        uttt_game_set_position(game, &positions[i], 0);

        uttt_analysis analysis = analyse(alone, game, limits);
        ck_assert_int_eq(moves[i], analysis.move);
        ck_assert_float_eq(scores[i], (float)analysis.score);
        ck_assert_float_eq(move_scores[i][moves[i]], (float)analysis.scores[moves[i]]);
    }
    ck_assert_int_ge(analyse(engine, game, (uttt_search_limits){.time = 0.001}).move, 0);
    uttt_game_free(game);
    uttt_engine_free(alone);
    uttt_engine_free(engine);
}
END_TEST

TEST(only_a_search_by_level_draws_on_the_random_numbers)
{
    const uttt_search_limits by_nodes = {.size = sizeof by_nodes, .nodes = 5};
    uttt_engine *alone = engine_with((uttt_engine_options){.strategy = UTTT_STRATEGY_RANDOM});
    uttt_engine *engine = engine_with((uttt_engine_options){.strategy = UTTT_STRATEGY_RANDOM});
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 5, UTTT_SQUARES);
    uttt_position positions[4];
    uttt_move moves[4];

    uttt_game_position(game, &positions[0]);
    uttt_game_reset(game, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    for (int i = 1; i < 4; i++)
        uttt_game_position(game, &positions[i]);
    for (int round = 0; round < 2; round++) {
        uttt_engine_best_moves(engine, positions, 4, &by_nodes, moves, NULL, NULL, NULL, NULL);
        fail_allocation(1);
        ck_assert_int_eq(
            uttt_engine_best_moves(engine, positions, 4, NULL, moves, NULL, NULL, NULL, NULL),
            UTTT_ERROR_MEMORY);
        uttt_engine_best_moves(engine, positions, 4, NULL, moves, NULL, NULL, NULL, NULL);
        ck_assert_int_eq(moves[0], -1);
        for (int i = 1; i < 4; i++)
            ck_assert_int_eq(moves[i], uttt_engine_best_move(alone, game, NULL, NULL, NULL, NULL));
    }
    uttt_game_free(game);
    uttt_engine_free(alone);
    uttt_engine_free(engine);
}
END_TEST

static int stop_at_second_call(void *calls, double done)
{
    ck_assert(done >= 0 && done < 1);
    return ++*(int *)calls == 2;
}

TEST(many_positions_can_be_stopped_and_are_checked)
{
    const uttt_search_limits endless = {.size = sizeof endless, .time = INFINITY};
    uttt_engine *engine = engine_with((uttt_engine_options){.threads = 2});
    uttt_position positions[3];
    uttt_move moves[3];
    int calls = 0;

    for (int i = 0; i < 3; i++)
        uttt_position_init(&positions[i], UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    ck_assert_int_eq(uttt_engine_best_moves(engine, positions, 3, &endless, moves, NULL, NULL,
                                            stop_at_second_call, &calls),
                     UTTT_ERROR_STOPPED);
    ck_assert_int_eq(
        uttt_engine_best_moves(engine, positions, 0, NULL, moves, NULL, NULL, NULL, NULL), UTTT_OK);
    ck_assert_int_eq(
        uttt_engine_best_moves(engine, positions, 3, NULL, NULL, NULL, NULL, NULL, NULL),
        UTTT_ERROR_ARGUMENT);
    positions[2].cells[0][0] = positions[2].cells[1][0] = 1;
    ck_assert_int_eq(
        uttt_engine_best_moves(engine, positions, 3, NULL, moves, NULL, NULL, NULL, NULL),
        UTTT_ERROR_POSITION);
    uttt_engine_free(engine);
}
END_TEST
