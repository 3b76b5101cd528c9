/* Faults that other implementations have shipped. */
#include "support/support.h"

/* X wins the top board with its centre column, and the last mark names that same board. */
static const char x_wins_top_board[] = "N/S S/N N/C C/N N/N";

TEST(the_game_does_not_end_when_one_small_board_does)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, x_wins_top_board);

    ck_assert_int_eq(uttt_game_board_state(game, 1), UTTT_BOARD_X);
    ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_ONGOING);
    uttt_game_free(game);
}
END_TEST

TEST(a_free_move_places_the_movers_own_mark)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, x_wins_top_board);

    ck_assert_int_eq(uttt_game_play(game, move_named("SE/SE")), UTTT_OK);
    ck_assert_int_eq(uttt_game_mark(game, move_named("SE/SE")), UTTT_PLAYER_O);
    ck_assert_int_eq(uttt_game_turn(game), UTTT_PLAYER_X);
    uttt_game_free(game);
}
END_TEST

TEST(a_move_that_wins_the_board_it_sends_to_frees_the_opponent)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, x_wins_top_board);
    uttt_move moves[UTTT_SQUARES];

    ck_assert_int_eq(uttt_game_target(game), UTTT_ANY_BOARD);
    ck_assert_int_eq(uttt_game_playable_boards(game), 0x1ff & ~(1 << 1));
    ck_assert_int_eq(uttt_game_legal_moves(game, moves), 70);
    uttt_game_free(game);
}
END_TEST

TEST(a_draw_is_declared_when_no_move_is_left)
{
    int draws = 0;

    for (uint64_t seed = 0; seed < 100; seed++) {
        uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
        uttt_move moves[UTTT_SQUARES];
        for (uint64_t random = seed; uttt_game_legal_moves(game, moves) > 0;)
            uttt_game_play(game, random_move(game, &random));
        if (!uttt_game_line(game, UTTT_PLAYER_X) && !uttt_game_line(game, UTTT_PLAYER_O)) {
            ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_DRAW);
            ck_assert_int_eq(uttt_game_ending(game), UTTT_ENDING_CATS_GAME);
            draws++;
        }
        uttt_game_free(game);
    }
    ck_assert_int_gt(draws, 10);
}
END_TEST
