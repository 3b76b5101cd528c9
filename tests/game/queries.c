/* What a user interface asks, in positions whose answers were worked out by the rules. */
#include <string.h>

#include "support/support.h"

static const char x_has_top_row[] = "XXXXXXXXX/........./........./OO.OO.OO./........./........./"
                                    "OO......./........./......... O any";

static const char *status_of(const uttt_game *game)
{
    static char text[200];

    uttt_game_status(game, text, sizeof text);
    return text;
}

TEST(moves_convert_to_and_from_places)
{
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        int row = uttt_move_row(move);
        int column = uttt_move_column(move);
        ck_assert_int_eq(uttt_move_from_row_column(row, column), move);
        ck_assert_int_eq(uttt_move_board(move), row / 3 * 3 + column / 3);
        ck_assert_int_eq(uttt_move_from_board_cell(uttt_move_board(move), uttt_move_cell(move)),
                         move);
        ck_assert_int_eq(move_named(uttt_move_name(move)), move);
    }
    ck_assert_str_eq(uttt_move_name(30), "C/NW");
    ck_assert_str_eq(uttt_place_name(5), "E");
    ck_assert_str_eq(uttt_place_words(8), "bottom right");
}
END_TEST

TEST(o_may_start)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "[X \"Ann\"] C/C");

    ck_assert_int_eq(uttt_game_reset(game, UTTT_RULES_FIRST_BOARD, UTTT_PLAYER_O), UTTT_OK);
    ck_assert_ptr_null(uttt_game_tag(game, "X"));
    ck_assert_int_eq(uttt_game_undo(game), UTTT_ERROR_NO_MOVES);
    ck_assert_int_eq(uttt_game_last_move(game), UTTT_ERROR_NO_MOVES);
    uttt_game_play(game, 40);
    ck_assert_int_eq(uttt_game_mark(game, 40), UTTT_PLAYER_O);
    ck_assert_int_eq(uttt_game_first(game), UTTT_PLAYER_O);
    ck_assert_int_eq(uttt_game_rules(game), UTTT_RULES_FIRST_BOARD);
    uttt_game_free(game);
}
END_TEST

TEST(a_won_game_shows_its_lines)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, x_has_top_row);

    ck_assert_int_eq(uttt_game_ending(game), UTTT_ENDING_LINE);
    ck_assert_int_eq(uttt_game_line(game, UTTT_PLAYER_X), 0007);
    ck_assert_int_eq(uttt_game_line(game, UTTT_PLAYER_O), 0);
    ck_assert_int_eq(uttt_game_board_line(game, 2), 0007);
    ck_assert_int_eq(uttt_game_board_line(game, 3), 0);
    ck_assert_int_eq(uttt_game_line_possible(game, UTTT_PLAYER_X), 1);
    ck_assert_int_eq(uttt_game_line_possible(game, UTTT_PLAYER_O), 0);
    ck_assert_str_eq(status_of(game), "X wins with three boards in a row.");
    uttt_game_free(game);
}
END_TEST

TEST(a_line_is_impossible_once_every_one_is_blocked)
{
    /* No board is decided, but the three on one diagonal hold no line that X could finish. */
    uttt_game *blocked = game_from(UTTT_RULES_STANDARD,
                                   ".O.XX.XX./OO.XX.XX./..O....../XX..O.XX./X..OO..../.....O.../"
                                   ".......O./......OO./........O O any");

    ck_assert_int_eq(uttt_game_board_line_possible(blocked, 0, UTTT_PLAYER_X), 0);
    ck_assert_int_eq(uttt_game_board_line_possible(blocked, 0, UTTT_PLAYER_O), 1);
    ck_assert_int_eq(uttt_game_line_possible(blocked, UTTT_PLAYER_X), 0);
    ck_assert_int_eq(uttt_game_line_possible(blocked, UTTT_PLAYER_O), 1);
    uttt_game_free(blocked);
}
END_TEST

static const struct {
    const char *name, *status;
    uttt_ending ending;
} endings[] = {
    {"the first board ends the game", "X wins by taking the first board.", UTTT_ENDING_FIRST_BOARD},
    {"a draw with empty cells left",
     "It is a draw, a cat's game: nobody has three boards in a row.", UTTT_ENDING_CATS_GAME},
    {"no line, and most boards wins", "O wins with more boards, ", UTTT_ENDING_MOST_BOARDS},
    {"a line beats more boards", "X wins with three boards in a row.", UTTT_ENDING_LINE},
    {"a tie gives the other player a line",
     "O wins with three boards in a row, as a tied board counts for both players.",
     UTTT_ENDING_LINE},
    {"one tie gives both a line", "It is a draw: X and O both have three boards in a row.",
     UTTT_ENDING_LINE},
    {"three opening moves", "O must play in the bottom right board.", UTTT_ENDING_NONE},
};

LOOP_TEST(each_ending_is_named, COUNT_OF(endings))
{
    int found = 0;

    FOR_EACH_ROW (row, "games.tsv") {
        if (strcmp(row.field[0], endings[_i].name) != 0)
            continue;
        uttt_game *game = game_from(UTTT_RULES_STANDARD, row.field[5]);
        ck_assert_int_eq(uttt_game_ending(game), endings[_i].ending);
        ck_assert_mem_eq(status_of(game), endings[_i].status, strlen(endings[_i].status));
        uttt_game_free(game);
        found++;
    }
    ck_assert_int_eq(found, 1);
}
END_TEST

static const struct {
    const char *game, *move, *sentence;
} faults[] = {
    {"C/C C/NW", "NE/C",
     "O's last mark was in a top left cell, so X must play in the top left board."},
    {"C/C", "C/C",
     "That cell already has an X in it. O must pick an empty cell in the centre board."},
    {"N/S S/N N/C C/N N/N", "S/N", "That cell already has an O in it. O must pick an empty cell."},
    {"N/S S/N N/C C/N N/N", "N/W",
     "X has already won the top middle board, so it is closed. O may play in any board that is not "
     "won or "
     "full."},
    {"........./........./........./........./........./........./........./........./......... X "
     "E",
     "C/C", "X must play in the middle right board."},
    {x_has_top_row, "SE/SE", "The game is over. X wins with three boards in a row."},
};

LOOP_TEST(an_illegal_move_is_explained, COUNT_OF(faults))
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, faults[_i].game);
    char text[200];
    int length = uttt_game_explain(game, move_named(faults[_i].move), text, sizeof text);

    ck_assert_str_eq(text, faults[_i].sentence);
    ck_assert_int_eq(length, (int)strlen(text));
    uttt_game_free(game);
}
END_TEST

TEST(text_is_cut_as_by_snprintf)
{
    static const char whole[] = "X may play in any board.";
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (size_t size = 0; size <= sizeof whole; size++) {
        char ours[sizeof whole + 1];
        char theirs[sizeof whole + 1];
        memset(ours, '?', sizeof ours);
        memset(theirs, '?', sizeof theirs);
        ck_assert_int_eq(uttt_game_status(game, ours, size), snprintf(theirs, size, "%s", whole));
        ck_assert_mem_eq(ours, theirs, sizeof ours);
    }
    uttt_game_free(game);
}
END_TEST

TEST(a_transposition_is_the_same_position_but_another_game)
{
    uttt_game *one = game_from(UTTT_RULES_STANDARD, "C/N N/C C/S S/C");
    uttt_game *two = game_from(UTTT_RULES_STANDARD, "C/S S/C C/N N/C");
    uttt_game *other_rules = game_from(UTTT_RULES_MOST_BOARDS, "C/N N/C C/S S/C");

    ck_assert_int_eq(uttt_game_same_position(one, two), 1);
    ck_assert_int_eq(uttt_game_equal(one, two), 0);
    ck_assert_int_eq(uttt_game_same_position(one, other_rules), 0);
    ck_assert_uint_eq(uttt_game_position_hash(one), uttt_game_position_hash(two));
    ck_assert_uint_ne(uttt_game_position_hash(one), uttt_game_position_hash(other_rules));
    /* Users store hashes, so this number may never change. */
    ck_assert_uint_eq(uttt_game_position_hash(one), UINT64_C(0x80a512cd25c2eea2));
    uttt_game_free(one);
    uttt_game_free(two);
    uttt_game_free(other_rules);
}
END_TEST

TEST(the_outcome_allows_for_a_declared_result)
{
    uttt_game *game = game_from(UTTT_RULES_FIRST_BOARD, "C/NW NW/C C/NE NE/C");
    char text[80];

    ck_assert_int_eq(uttt_game_outcome(game), UTTT_RESULT_ONGOING);
    uttt_game_declare_result(game, UTTT_RESULT_O_WINS);
    uttt_game_outcome_text(game, text, sizeof text);
    ck_assert_int_eq(uttt_game_outcome(game), UTTT_RESULT_O_WINS);
    ck_assert_str_eq(text, "O was declared the winner.");
    uttt_game_declare_result(game, UTTT_RESULT_ONGOING);
    uttt_game_play(game, move_named("C/N"));
    uttt_game_outcome_text(game, text, sizeof text);
    ck_assert_int_eq(uttt_game_outcome(game), UTTT_RESULT_X_WINS);
    ck_assert_str_eq(text, "X wins by taking the first board.");
    ck_assert_int_eq(uttt_game_outcome(NULL), UTTT_RESULT_INVALID);
    uttt_game_free(game);
}
END_TEST

static const struct {
    const char *square;
    int with_destination;
    const char *label;
} labels[] = {
    {"C/N", 1, "centre board, won by X, top middle cell: X, the last move"},
    {"C/S", 1, "centre board, won by X, bottom middle cell: empty"},
    {"NW/C", 1, "top left board, centre cell: O"},
    {"N/C", 1, "top middle board, centre cell: empty. Gives a free move"},
    {"N/W", 1, "top middle board, middle left cell: empty. Sends to the middle left board"},
    {"N/W", 0, "top middle board, middle left cell: empty"},
};

LOOP_TEST(a_square_has_a_label, COUNT_OF(labels))
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW NW/C C/NE NE/C C/N");
    char text[120];

    uttt_game_square_label(game, move_named(labels[_i].square), labels[_i].with_destination, text,
                           sizeof text);
    ck_assert_str_eq(text, labels[_i].label);
    ck_assert_int_eq(uttt_game_square_label(game, 81, 0, text, sizeof text), UTTT_ERROR_OFF_BOARD);
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(an_ending_names_the_rule_that_decided_it, UTTT_RULES_FIRST_BOARD)
{
    static const char *const draws[] = {"a cat's game", "the boards are level", "a cat's game",
                                        "a cat's game"};
    int drawn = 0;
    int through_ties = 0;
    char text[120];

    for (uint64_t seed = 0; seed < 400; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        int line = uttt_game_line(
            game, uttt_game_result(game) == UTTT_RESULT_X_WINS ? UTTT_PLAYER_X : UTTT_PLAYER_O);
        bool has_tie = false;

        for (int board = 0; board < UTTT_BOARDS; board++)
            has_tie |= (line >> board & 1) && uttt_game_board_state(game, board) == UTTT_BOARD_TIED;
        uttt_game_status(game, text, sizeof text);
        if (uttt_game_ending(game) == UTTT_ENDING_CATS_GAME && ++drawn)
            ck_assert_ptr_nonnull(strstr(text, draws[_i]));
        if (strstr(text, "a tied board counts") && ++through_ties)
            ck_assert(has_tie);
        uttt_game_free(game);
    }
    ck_assert_int_gt(drawn, 0);
    ck_assert_int_eq(through_ties > 0, _i == UTTT_RULES_SHARED_TIES);
}
END_TEST

TEST(nine_ties_are_a_draw_under_first_board)
{
#define X_ROWS "XOXXOXXOX/XOOXOOXOO/OXXOXXOXX/"
#define O_ROWS "OXOOXOOXO/OXXOXXOXX/XOOXOOXOO/"
    uttt_game *game =
        game_from(UTTT_RULES_FIRST_BOARD, X_ROWS O_ROWS "XOXXOXOXO/XOOXOOOXX/OXXOXXXOO O any");
    char text[120];

    uttt_game_status(game, text, sizeof text);
    ck_assert_str_eq(text,
                     "It is a draw: all nine boards are tied, so nobody took the first board.");
    uttt_game_free(game);
}
END_TEST
