/* Positions that are built from marks, and games that start from them. */
#include <string.h>

#include "support/support.h"

LOOP_TEST(every_position_of_a_game_can_be_built_again_and_saved, RULE_SETS)
{
    uttt_game *again = uttt_game_new(UTTT_RULES_STANDARD);

    for (uint64_t seed = 0; seed < 200; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, (int)(seed % 82));
        uttt_player marks[UTTT_SQUARES];
        uttt_position position;
        uttt_position built;

        uttt_game_position(game, &position);
        for (uttt_move square = 0; square < UTTT_SQUARES; square++)
            marks[square] = uttt_game_mark(game, square);
        if (uttt_position_from_grid(&built, (uttt_rules)_i, marks, uttt_game_turn(game),
                                    uttt_game_target(game)) == UTTT_OK)
            ck_assert_mem_eq(&built, &position, sizeof built);
        else
            ck_assert_int_eq(_i, UTTT_RULES_OPEN_BOARDS);

        uttt_game_set_tag(again, "X", "Ada");
        ck_assert_int_eq(uttt_game_set_position(again, &position, 0), UTTT_OK);
        ck_assert(!uttt_game_tag(again, "X") && !uttt_game_moves(again, NULL));

        uttt_game *read = game_from(UTTT_RULES_STANDARD, text_of(again, UTTT_FORMAT_RECORD));
        ck_assert_int_eq(uttt_game_same_position(read, game), 1);
        uttt_game_free(read);
        uttt_game_free(game);
    }
    uttt_game_free(again);
}
END_TEST

static const struct {
    uttt_position diagram;
    uttt_flaw strict, with_any_counts;
} diagrams[] = {
    {{.cells = {{1}, {1}}}, UTTT_FLAW_MEMBER, UTTT_FLAW_MEMBER},
    {{.cells = {{512}}}, UTTT_FLAW_MEMBER, UTTT_FLAW_MEMBER},
    {{.side = 2}, UTTT_FLAW_MEMBER, UTTT_FLAW_MEMBER},
    {{.target = 10}, UTTT_FLAW_MEMBER, UTTT_FLAW_MEMBER},
    {{.rules = RULE_SETS}, UTTT_FLAW_MEMBER, UTTT_FLAW_MEMBER},
    {{.cells = {{3}}, .side = 1}, UTTT_FLAW_COUNTS, UTTT_FLAW_NONE},
    {{.cells = {{1}}}, UTTT_FLAW_TURN, UTTT_FLAW_NONE},
    {{.cells = {{007}, {070}}}, UTTT_FLAW_TWO_LINES, UTTT_FLAW_TWO_LINES},
    {{.cells = {{007}, {070}}, .rules = UTTT_RULES_OPEN_BOARDS}, UTTT_FLAW_OWNER, UTTT_FLAW_OWNER},
    {{.cells = {{007}, {070}}, .won = {0, 1}, .rules = UTTT_RULES_OPEN_BOARDS},
     UTTT_FLAW_NONE,
     UTTT_FLAW_NONE},
    {{.cells = {{7, 7, 7}, {0, 0, 0, 7, 7, 7}}}, UTTT_FLAW_TWO_WINNERS, UTTT_FLAW_TWO_WINNERS},
    {{.cells = {{7}, {0, 7}}, .rules = UTTT_RULES_FIRST_BOARD},
     UTTT_FLAW_TWO_WINNERS,
     UTTT_FLAW_TWO_WINNERS},
};

LOOP_TEST(a_flaw_is_named_and_changes_nothing, COUNT_OF(diagrams))
{
    for (int any_counts = 0; any_counts <= 1; any_counts++) {
        uttt_position position = diagrams[_i].diagram;
        uttt_flaw flaw;
        int error = uttt_position_complete(&position, any_counts, &flaw);

        ck_assert_int_eq(flaw, any_counts ? diagrams[_i].with_any_counts : diagrams[_i].strict);
        ck_assert_int_eq(error, flaw ? UTTT_ERROR_POSITION : UTTT_OK);
        ck_assert(!flaw || uttt_position_equal(&position, &diagrams[_i].diagram));
    }
}
END_TEST

TEST(a_game_takes_only_a_complete_position_and_odd_counts_only_on_request)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C");
    uttt_position position = {.cells = {{7}}, .side = 1, .target = 0};

    ck_assert_int_eq(uttt_game_set_position(game, &position, 1), UTTT_ERROR_POSITION);
    ck_assert_int_eq(uttt_position_complete(&position, 1, NULL), UTTT_OK);
    ck_assert(position.won[0] == 1 && position.closed == 1 && position.target == UTTT_ANY_BOARD);
    ck_assert_int_eq(uttt_game_set_position(game, &position, 0), UTTT_ERROR_POSITION);
    ck_assert_int_eq(uttt_game_moves(game, NULL), 1);
    ck_assert_int_eq(uttt_game_set_position(game, &position, 1), UTTT_OK);
    ck_assert_int_eq(uttt_game_board_state(game, 0), UTTT_BOARD_X);
    ck_assert_int_eq(uttt_game_write(game, UTTT_FORMAT_RECORD, NULL, 0), UTTT_ERROR_FORMAT);
    uttt_game_free(game);
}
END_TEST

TEST(marks_out_of_range_are_refused)
{
    uttt_player marks[UTTT_SQUARES] = {[40] = UTTT_PLAYER_X};
    const uttt_rules rules = UTTT_RULES_STANDARD;
    uttt_position position;

    ck_assert_int_eq(uttt_position_from_grid(&position, rules, marks, UTTT_PLAYER_X, 4),
                     UTTT_ERROR_POSITION);
    ck_assert_int_eq(uttt_position_from_grid(&position, rules, marks, UTTT_PLAYER_O, 10),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_position_from_grid(&position, rules, NULL, UTTT_PLAYER_O, 4),
                     UTTT_ERROR_ARGUMENT);
    marks[0] = UTTT_PLAYER_INVALID;
    ck_assert_int_eq(uttt_position_from_grid(&position, rules, marks, UTTT_PLAYER_O, 4),
                     UTTT_ERROR_ARGUMENT);
}
END_TEST
