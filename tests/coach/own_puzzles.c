/* A teacher's own position as a puzzle. */
#include <string.h>

#include "support/support.h"

#define X_CAN_WIN_CENTRE "C/NW NW/C C/NE NE/C"
#define X_HAS_TWO_WAYS "C/NW NW/C C/NE NE/C C/SW SW/C"

enum { KINDS = 9, ANY = UTTT_PUZZLE_INVALID };

LOOP_TEST(the_library_finds_the_answer_of_its_own_puzzles_again, KINDS)
{
    for (int i = 0; i < 6; i++) {
        uttt_puzzle *made = uttt_puzzle_new((uttt_puzzle_kind)_i, (uttt_difficulty)(i % 3),
                                            (uttt_rules)(i % RULE_SETS), 7);
        uttt_puzzle *own = NULL;

        ck_assert_int_eq(
            uttt_coach_objection(uttt_puzzle_game(made), (uttt_puzzle_kind)_i, -1, NULL, 0), 0);
        ck_assert_int_eq(
            uttt_coach_own_puzzle(uttt_puzzle_game(made), (uttt_puzzle_kind)_i, -1, &own), UTTT_OK);
        ck_assert_int_eq(uttt_puzzle_move(own), uttt_puzzle_move(made));
        ck_assert_int_eq(uttt_puzzle_difficulty(own), uttt_puzzle_difficulty(made));
        ck_assert_int_eq(uttt_game_equal(uttt_puzzle_game(own), uttt_puzzle_game(made)), 1);
        uttt_puzzle_free(own);
        uttt_puzzle_free(made);
    }
}
END_TEST

TEST(the_kind_is_found_and_the_notes_are_left_behind)
{
    uttt_game *game =
        game_from(UTTT_RULES_STANDARD, "[Answer \"C/N\"] " X_CAN_WIN_CENTRE " {look}");
    uttt_puzzle *puzzle = NULL;

    fail_allocation(1);
    ck_assert_int_eq(uttt_coach_own_puzzle(game, UTTT_PUZZLE_INVALID, -1, &puzzle),
                     UTTT_ERROR_MEMORY);
    ck_assert_int_eq(uttt_coach_own_puzzle(game, UTTT_PUZZLE_INVALID, 81, &puzzle),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_own_puzzle(game, (uttt_puzzle_kind)KINDS, -1, &puzzle),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_own_puzzle(game, UTTT_PUZZLE_INVALID, -1, &puzzle), UTTT_OK);
    ck_assert_int_eq(uttt_puzzle_kind_of(puzzle), UTTT_PUZZLE_WIN_BOARD);
    ck_assert_int_eq(uttt_puzzle_move(puzzle), move_named("C/N"));
    ck_assert_ptr_null(uttt_game_tag(uttt_puzzle_game(puzzle), "Answer"));
    ck_assert_int_eq(uttt_coach_own_puzzle(game, UTTT_PUZZLE_INVALID, move_named("C/S"), &puzzle),
                     UTTT_ERROR_NOT_FOUND);
    uttt_puzzle_free(puzzle);
    uttt_game_free(game);
}
END_TEST

static const struct {
    const char *game;
    int kind;
    const char *answer;
    const char *objection;
} refused[] = {
    {"C/C", ANY, NULL, "no single answer to any kind"},
    {"C/C", UTTT_PUZZLE_BLOCK, NULL, "O has no move that answers"},
    {X_HAS_TWO_WAYS, UTTT_PUZZLE_WIN_BOARD, NULL,
     "the top middle cell of the centre board, and the middle left cell of the centre board."},
    /* X could block too, but a win must not be called wrong. */
    {"O......../........./........./...X.X.../.....X.../...OO..../........./........./......... X "
     "C",
     ANY, NULL, "more than one answer"},
    {X_CAN_WIN_CENTRE, UTTT_PUZZLE_WIN_BOARD, "C/S",
     "C/S is not the answer. That does not make three in a row."},
    {X_CAN_WIN_CENTRE, ANY, "N/N", "N/N is not the answer. O's last mark was in a centre cell"},
    {X_CAN_WIN_CENTRE, UTTT_PUZZLE_TARGET, "N/N", "Not the top middle board"},
    {X_CAN_WIN_CENTRE " C/N N/C", UTTT_PUZZLE_TARGET, NULL, "The next move is free"},
    {"[Rules \"standard\"]", UTTT_PUZZLE_TARGET, NULL, "needs a last move"},
    {"[Rules \"first-board\"] " X_CAN_WIN_CENTRE, UTTT_PUZZLE_WIN_IN_2, NULL, "fewer moves"},
    {"[Rules \"first-board\"] " X_CAN_WIN_CENTRE " C/N", ANY, NULL, "The game is over"},
};

LOOP_TEST(a_position_that_is_no_puzzle_is_refused_with_the_reason, COUNT_OF(refused))
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, refused[_i].game);
    uttt_puzzle_kind kind = (uttt_puzzle_kind)refused[_i].kind;
    int answer = refused[_i].answer ? move_named(refused[_i].answer) : -1;
    uttt_puzzle *puzzle = NULL;
    char text[300];

    ck_assert_int_eq(uttt_coach_own_puzzle(game, kind, answer, &puzzle), UTTT_ERROR_NOT_FOUND);
    uttt_coach_objection(game, kind, answer, text, sizeof text);
    ck_assert_msg(strstr(text, refused[_i].objection), "%s", text);
    uttt_game_free(game);
}
END_TEST
