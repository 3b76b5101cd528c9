/* What a search reports is true, and the same every time. */
#include <math.h>
#include <string.h>

#include "engine/positions.h"

static void check_analysis(const uttt_game *game, const uttt_analysis *analysis)
{
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        double score = analysis->scores[move];
        uttt_result proof = analysis->proofs[move];

        if (uttt_game_check(game, move) != UTTT_OK)
            ck_assert(isnan(score) && proof == UTTT_RESULT_INVALID);
        else if (proof == UTTT_RESULT_ONGOING)
            ck_assert(score >= 0 && score <= 1);
        else
            ck_assert(score ==
                      (proof == UTTT_RESULT_DRAW ? 0.5 : (int)proof == (int)uttt_game_turn(game)));
    }

    uttt_game *ahead = uttt_game_copy(game);
    ck_assert_int_ge(analysis->line_length, 1);
    ck_assert_int_eq(analysis->line[0], analysis->move);
    for (int i = 0; i < analysis->line_length; i++)
        ck_assert_int_eq(uttt_game_play(ahead, analysis->line[i]), UTTT_OK);
    uttt_game_free(ahead);
}

/* One engine plays both sides by nodes. A search whose time is up at once takes over its tree. */
LONG_TEST(analyses_fit_the_game_from_start_to_end, 2 * RULE_SETS)
{
    uttt_engine *engine =
        engine_with((uttt_engine_options){.seed = (uint64_t)_i, .threads = 1 + _i % 2});
    uttt_game *game = uttt_game_new((uttt_rules)(_i / 2));

    while (uttt_game_result(game) == UTTT_RESULT_ONGOING) {
        uttt_analysis analysis = analyse(engine, game, (uttt_search_limits){.time = 1e-12});
        check_analysis(game, &analysis);
        analysis = analyse(engine, game, (uttt_search_limits){.nodes = 500});
        check_analysis(game, &analysis);
        uttt_game_play(game, analysis.move);
    }
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

static uttt_result solve(const uttt_game *game)
{
    uttt_solution solution = {.size = sizeof solution};

    if (uttt_game_result(game) != UTTT_RESULT_ONGOING)
        return uttt_game_result(game);
    ck_assert_int_eq(uttt_solve(game, NULL, &solution, NULL, NULL), UTTT_OK);
    return solution.result;
}

LONG_TEST(proofs_agree_with_the_solver, RULE_SETS)
{
    int proven = 0;

    for (uint64_t seed = 0; seed < 20; seed++) {
        uttt_engine *engine = engine_with((uttt_engine_options){.seed = seed});
        uttt_game *game = unfinished_game((uttt_rules)_i, seed, UTTT_SQUARES, 7);
        uttt_analysis analysis =
            analyse(engine, game, (uttt_search_limits){.nodes = 3000, .every_move = 1});

        check_analysis(game, &analysis);
        if (analysis.proof != UTTT_RESULT_ONGOING) {
            ck_assert_int_eq(analysis.proof, solve(game));
            ck_assert_int_eq(analysis.proofs[analysis.move], analysis.proof);
            proven++;
        }
        for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
            if (analysis.proofs[move] <= UTTT_RESULT_ONGOING)
                continue;
            uttt_game_play(game, move);
            ck_assert_int_eq(analysis.proofs[move], solve(game));
            uttt_game_undo(game);
        }
        uttt_game_free(game);
        uttt_engine_free(engine);
    }
    ck_assert_int_ge(proven, 10);
}
END_TEST

LONG_TEST(solved_positions_are_proven_and_played_right, 2)
{
    uttt_engine *engine = engine_with((uttt_engine_options){.threads = 1 + 2 * _i});

    FOR_EACH_ROW (row, "solved.tsv") {
        uttt_game *game = game_from(UTTT_RULES_STANDARD, row.field[0]);
        uttt_analysis analysis = analyse(engine, game, (uttt_search_limits){.nodes = 10000000});
        const char *const results[] = {"unproven", "X", "O", "draw"};

        ck_assert_str_eq(results[analysis.proof], row.field[1]);
        ck_assert_ptr_nonnull(strstr(row.field[2], uttt_move_name(analysis.move)));
        uttt_game_free(game);
    }
    uttt_engine_free(engine);
}
END_TEST

LOOP_TEST(every_move_goes_on_after_the_position_is_proven, 2)
{
    uttt_engine *engine = engine_with((uttt_engine_options){.threads = 1 + _i});
    uttt_game *game = unfinished_game(UTTT_RULES_MOST_BOARDS, 3, UTTT_SQUARES, 4);
    uttt_analysis analysis =
        analyse(engine, game, (uttt_search_limits){.nodes = 1000000, .every_move = 1});

    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        ck_assert_int_ne(analysis.proofs[move], UTTT_RESULT_ONGOING);
    ck_assert_uint_lt(analysis.nodes, 1000000);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

TEST(a_search_by_nodes_ignores_what_came_before)
{
    uttt_engine *engine = engine_with((uttt_engine_options){.seed = 5});
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 2, 12);
    uttt_analysis first = analyse(engine, game, (uttt_search_limits){.nodes = 2000});

    analyse(engine, game, (uttt_search_limits){.time = 0.002});
    uttt_analysis second = analyse(engine, game, (uttt_search_limits){.nodes = 2000});
    ck_assert_mem_eq(first.scores, second.scores, sizeof first.scores);
    ck_assert_mem_eq(first.line, second.line, sizeof first.line);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

/* The figures change with the network or the search, and with nothing else. */
LOOP_TEST(a_search_by_nodes_is_the_same_on_every_machine, RULE_SETS)
{
    const int expected[RULE_SETS] = {17103817, 14631204, 17871559, 16283188, 4968174};
    uttt_engine *engine = engine_with((uttt_engine_options){.seed = 1});
    uttt_game *game = random_game((uttt_rules)_i, 7, 3);
    uttt_analysis analysis = analyse(engine, game, (uttt_search_limits){.nodes = 20000});
    int total = 0;

    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        if (analysis.scores[move] >= 0)
            total += (move + 1) * (int)(analysis.scores[move] * 65536);
    ck_assert_int_eq(total, expected[_i]);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST
