/* The engine and the first player's win under open-boards. */
#include "engine/positions.h"

static const struct {
    int level;
    uttt_search_limits limits;
} full_strength[] = {
    {8, {0}},
    {8, {.nodes = 50, .keep_level = true}},
    {8, {.nodes = 200, .every_move = true}},
    {1, {.nodes = 1}},
    {5, {.time = 1}},
};

LOOP_TEST(at_full_strength_the_first_player_always_wins, COUNT_OF(full_strength))
{
    uttt_engine *engine = engine_with((uttt_engine_options){.level = full_strength[_i].level});

    for (uint64_t seed = 0; seed < 10; seed++) {
        uttt_game *game = uttt_game_new(UTTT_RULES_OPEN_BOARDS);
        uint64_t random = seed;

        for (int moves = 1; uttt_game_result(game) == UTTT_RESULT_ONGOING; moves += 2) {
            ck_assert_int_le(moves, 43);
            if (moves > 1)
                uttt_game_play(game, random_move(game, &random));

            uttt_analysis found = analyse(engine, game, full_strength[_i].limits);
            ck_assert(found.proof == UTTT_RESULT_X_WINS && found.score == 1);
            ck_assert_int_eq(found.line[0], found.move);
            ck_assert(found.proofs[found.move] == UTTT_RESULT_X_WINS &&
                      found.scores[found.move] == 1);
            ck_assert_int_eq(uttt_game_play(game, found.move), UTTT_OK);
        }
        ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_X_WINS);
        uttt_game_free(game);
    }
    uttt_engine_free(engine);
}
END_TEST

TEST(the_second_player_knows_that_every_move_loses)
{
    uttt_engine *engine = uttt_engine_new(NULL);
    uttt_game *game = game_from(UTTT_RULES_OPEN_BOARDS, "C/C C/N N/C");
    uttt_analysis found = analyse(engine, game, (uttt_search_limits){.nodes = 100});

    ck_assert(found.proof == UTTT_RESULT_X_WINS && found.score == 0);
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        ck_assert_int_eq(found.proofs[move],
                         uttt_game_check(game, move) ? UTTT_RESULT_INVALID : UTTT_RESULT_X_WINS);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

TEST(the_lower_levels_do_not_know_the_win)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_OPEN_BOARDS);

    for (int level = 1; level < UTTT_ENGINE_LEVELS; level++) {
        uttt_engine *engine = engine_with((uttt_engine_options){.level = level});
        ck_assert_int_eq(analyse(engine, game, (uttt_search_limits){0}).proof, UTTT_RESULT_ONGOING);
        uttt_engine_free(engine);
    }
    uttt_game_free(game);
}
END_TEST
