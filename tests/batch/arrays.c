#include "support/support.h"

static void assert_arrays_match_queries(const uttt_game *game)
{
    uint8_t mask[UTTT_SQUARES];
    int8_t planes[UTTT_PLANES * UTTT_SQUARES];
    uint8_t legal[UTTT_SQUARES];
    int8_t expected[UTTT_PLANES][UTTT_SQUARES];
    int mover = uttt_game_turn(game);
    int opponent = mover == UTTT_PLAYER_X ? UTTT_PLAYER_O : UTTT_PLAYER_X;

    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        int board = uttt_move_board(square);
        int mark = uttt_game_mark(game, square);
        int state = uttt_game_board_state(game, board);

        legal[square] = uttt_game_check(game, square) == UTTT_OK;
        expected[UTTT_PLANE_MOVER_MARKS][square] = (int8_t)(mark == mover);
        expected[UTTT_PLANE_OPPONENT_MARKS][square] = (int8_t)(mark == opponent);
        expected[UTTT_PLANE_MOVER_BOARDS][square] = (int8_t)(state == mover);
        expected[UTTT_PLANE_OPPONENT_BOARDS][square] = (int8_t)(state == opponent);
        expected[UTTT_PLANE_TIED_BOARDS][square] = (int8_t)(state == UTTT_BOARD_TIED);
        expected[UTTT_PLANE_PLAYABLE_BOARDS][square] =
            (int8_t)((uttt_game_playable_boards(game) >> board) & 1);
    }
    ck_assert_int_eq(uttt_game_legal_mask(game, mask), UTTT_OK);
    ck_assert_int_eq(uttt_game_observe(game, planes), UTTT_OK);
    ck_assert_mem_eq(mask, legal, sizeof mask);
    ck_assert_mem_eq(planes, expected, sizeof planes);
}

LOOP_TEST(arrays_say_what_the_queries_say, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        do
            assert_arrays_match_queries(game);
        while (uttt_game_undo(game) == UTTT_OK);
        uttt_game_free(game);
    }
}
END_TEST

TEST(arrays_refuse_null)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uint8_t mask[UTTT_SQUARES];
    int8_t planes[UTTT_PLANES * UTTT_SQUARES];

    ck_assert_int_eq(uttt_game_legal_mask(NULL, mask), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_legal_mask(game, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_observe(NULL, planes), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_observe(game, NULL), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
}
END_TEST
