/* A declared result ends a game for every query, and travels with it. */
#include <string.h>

#include "support/support.h"

static const char *status_of(const uttt_game *game)
{
    static char text[256];

    ck_assert_int_gt(uttt_game_status(game, text, sizeof text), 0);
    return text;
}

static uttt_game *resigned(void)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C C/NW NW/SE");

    ck_assert_int_eq(
        uttt_game_declare_result_by(game, UTTT_RESULT_X_WINS, UTTT_TERMINATION_RESIGNATION), 0);
    return game;
}

TEST(every_query_finds_the_game_over)
{
    static const uint8_t none[UTTT_SQUARES];
    uttt_game *game = resigned();
    uttt_move moves[UTTT_SQUARES];
    uttt_move move = move_named("SE/C");
    uint8_t mask[UTTT_SQUARES];
    int8_t planes[UTTT_PLANES * UTTT_SQUARES];
    uint64_t count = 1;
    char text[1024];

    ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_X_WINS);
    ck_assert_int_eq(uttt_game_ending(game), UTTT_ENDING_DECLARED);
    ck_assert_int_eq(uttt_game_legal_moves(game, moves), 0);
    ck_assert_int_eq(uttt_game_playable_boards(game), 0);
    ck_assert_int_eq(uttt_game_target(game), UTTT_ANY_BOARD);
    ck_assert_int_eq(uttt_game_target_after(game, move), UTTT_ERROR_GAME_OVER);
    ck_assert_int_eq(uttt_game_line_possible(game, UTTT_PLAYER_O), 0);
    ck_assert_int_eq(uttt_game_play(game, move), UTTT_ERROR_GAME_OVER);
    ck_assert_int_eq(uttt_game_play(game, UTTT_SQUARES), UTTT_ERROR_OFF_BOARD);
    uttt_game_explain(game, move, text, sizeof text);
    ck_assert_str_eq(text, "The game is over. O resigned, so X wins.");
    uttt_game_square_label(game, move, 1, text, sizeof text);
    ck_assert_str_eq(text, "bottom right board, centre cell: empty");
    uttt_draw_text(game, 0, text, sizeof text);
    ck_assert(!strchr(text, '*') && !strstr(text, "to move"));
    uttt_game_legal_mask(game, mask);
    ck_assert_mem_eq(mask, none, sizeof none);
    uttt_game_observe(game, planes);
    ck_assert_mem_eq(planes + (size_t)UTTT_PLANE_PLAYABLE_BOARDS * UTTT_SQUARES, none, sizeof none);
    ck_assert(uttt_game_perft(game, 1, &count, NULL, NULL) == UTTT_OK && count == 0);
    uttt_game_free(game);
}
END_TEST

TEST(the_position_is_still_analysed)
{
    uttt_game *game = resigned();
    uttt_coach_options quick = {.size = sizeof quick, .nodes = 200};
    uttt_move move = uttt_coach_suggest(game, &quick, NULL, NULL);
    uttt_position position;

    ck_assert_int_eq(uttt_move_board(move), 8);
    ck_assert_int_gt(uttt_coach_describe(game, move, NULL, 0), 0);
    ck_assert_int_gt(uttt_coach_hint(game, move, UTTT_HINT_MOVE, NULL, 0), 0);
    ck_assert_int_ge(uttt_coach_themes(game, move), 0);
    uttt_game_position(game, &position);
    ck_assert_int_eq(position.result, UTTT_RESULT_ONGOING);
    uttt_game_free(game);
}
END_TEST

static const struct {
    uttt_result result;
    uttt_termination termination;
    const char *status;
} endings[] = {
    {UTTT_RESULT_O_WINS, UTTT_TERMINATION_NONE, "O was declared the winner."},
    {UTTT_RESULT_O_WINS, UTTT_TERMINATION_RESIGNATION, "X resigned, so O wins."},
    {UTTT_RESULT_X_WINS, UTTT_TERMINATION_TIME, "O ran out of time, so X wins."},
    {UTTT_RESULT_X_WINS, UTTT_TERMINATION_AGREEMENT, "The players agreed that X wins."},
    {UTTT_RESULT_X_WINS, UTTT_TERMINATION_FORFEIT, "O forfeited the game, so X wins."},
    {UTTT_RESULT_DRAW, UTTT_TERMINATION_NONE, "The game was declared a draw."},
    {UTTT_RESULT_DRAW, UTTT_TERMINATION_RESIGNATION, "It is a draw: both players resigned."},
    {UTTT_RESULT_DRAW, UTTT_TERMINATION_TIME, "It is a draw: the time ran out."},
    {UTTT_RESULT_DRAW, UTTT_TERMINATION_AGREEMENT, "The players agreed to a draw."},
    {UTTT_RESULT_DRAW, UTTT_TERMINATION_FORFEIT, "It is a draw: both players forfeited the game."},
};

LOOP_TEST(a_record_and_a_code_keep_each_ending, COUNT_OF(endings))
{
    for (int plies = 0; plies < 12; plies++) {
        uttt_game *game = random_game(UTTT_RULES_MOST_BOARDS, (uint64_t)_i, plies);
        ck_assert_int_eq(
            uttt_game_declare_result_by(game, endings[_i].result, endings[_i].termination), 0);
        for (int i = 0; i < 2; i++) {
            const char *text = text_of(game, i ? UTTT_FORMAT_CODE : UTTT_FORMAT_RECORD);
            uttt_game *again = game_from(UTTT_RULES_STANDARD, text);
            ck_assert_int_eq(uttt_game_equal(game, again), 1);
            ck_assert_int_eq(uttt_game_termination(again), endings[_i].termination);
            ck_assert_str_eq(status_of(again), endings[_i].status);
            uttt_game_free(again);
        }

        char code[64];
        uttt_game_write(game, UTTT_FORMAT_CODE, code, sizeof code);
        ck_assert_int_eq(code[1], '2');
        code[1] = '1';
        ck_assert_int_eq(uttt_game_read(game, UTTT_FORMAT_CODE, code, strlen(code), NULL),
                         UTTT_ERROR_CHECKSUM);
        uttt_game_free(game);
    }
}
END_TEST

TEST(the_reason_goes_with_its_result)
{
    for (int way = 0; way < 3; way++) {
        uttt_game *game = resigned();
        ck_assert_int_eq(uttt_game_declare_result(game, UTTT_RESULT_X_WINS), UTTT_OK);
        ck_assert_str_eq(uttt_game_tag(game, "Termination"), "resignation");
        if (way == 0)
            uttt_game_undo(game);
        else
            uttt_game_declare_result(game, way == 1 ? UTTT_RESULT_ONGOING : UTTT_RESULT_O_WINS);
        ck_assert_ptr_null(uttt_game_tag(game, "Termination"));
        ck_assert_int_eq(uttt_game_result(game),
                         way < 2 ? UTTT_RESULT_ONGOING : UTTT_RESULT_O_WINS);
        uttt_game_free(game);
    }
}
END_TEST

TEST(the_first_word_of_the_tag_is_the_reason)
{
    static const struct {
        const char *record;
        uttt_termination termination;
    } cases[] = {
        {"[Termination \"forfeit: crash\"] C/C 1-0", UTTT_TERMINATION_FORFEIT},
        {"[Termination \"Time forfeit\"] C/C 1-0", UTTT_TERMINATION_TIME},
        {"[Termination \"timeless\"] C/C 1-0", UTTT_TERMINATION_NONE},
        {"[Termination \"resignation\"] C/C *", UTTT_TERMINATION_NONE},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uttt_game *game = game_from(UTTT_RULES_STANDARD, cases[i].record);
        ck_assert_int_eq(uttt_game_termination(game), cases[i].termination);
        ck_assert_ptr_nonnull(uttt_game_tag(game, "Termination"));
        uttt_game_free(game);
    }
}
END_TEST

TEST(a_refused_ending_changes_nothing)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_int_eq(uttt_game_declare_result_by(NULL, UTTT_RESULT_DRAW, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_declare_result_by(game, UTTT_RESULT_DRAW, 5), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_declare_result_by(game, UTTT_RESULT_ONGOING, 1),
                     UTTT_ERROR_ARGUMENT);
    fail_allocation(1);
    ck_assert_int_eq(uttt_game_declare_result_by(game, UTTT_RESULT_DRAW, 1), UTTT_ERROR_MEMORY);
    ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_ONGOING);
    ck_assert_int_eq(uttt_game_termination(NULL), UTTT_TERMINATION_INVALID);
    uttt_game_free(game);
}
END_TEST

static const char *reason_at(const uttt_tree *tree, int node, uttt_game *game)
{
    ck_assert_int_eq(uttt_tree_game(tree, node, game), UTTT_OK);
    ck_assert_ptr_null(uttt_game_comment(game, uttt_tree_ply(tree, node), 0));
    return uttt_game_tag(game, "Termination");
}

TEST(a_reason_stays_with_its_result_as_the_lines_change)
{
    const char *text = "[Termination \"forfeit: [crash]\"] C/C (C/N {[%termination time]} 0-1) 1-0";
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_tree *tree = uttt_tree_new(game);

    ck_assert_int_eq(uttt_tree_read(tree, UTTT_FORMAT_AUTO, text, strlen(text), NULL), UTTT_OK);

    uttt_tree *before = uttt_tree_copy(tree);
    int played = uttt_tree_child(tree, UTTT_TREE_ROOT, 0);
    int other = uttt_tree_child(tree, UTTT_TREE_ROOT, 1);
    for (int nth = 1; nth <= 3; nth++) {
        fail_allocation(nth);
        ck_assert_int_eq(uttt_tree_promote(tree, other), UTTT_ERROR_MEMORY);
        ck_assert(uttt_tree_equal(tree, before));
    }
    uttt_tree_promote(tree, other);
    ck_assert_str_eq(uttt_tree_tag(tree, "Termination"), "time");
    ck_assert_str_eq(uttt_tree_comment(tree, played, 0), "[%termination forfeit: [crash]]");
    ck_assert_str_eq(reason_at(tree, played, game), "forfeit: [crash]");
    uttt_tree_promote(tree, played);
    uttt_tree_promote(tree, played);
    ck_assert(uttt_tree_equal(tree, before));

    int later = uttt_tree_add(tree, played, uttt_move_from_board_cell(4, 0));
    uttt_tree_declare_result(tree, later, UTTT_RESULT_DRAW);
    ck_assert_ptr_null(uttt_tree_tag(tree, "Termination"));
    ck_assert_str_eq(reason_at(tree, played, game), "forfeit: [crash]");
    uttt_tree_remove(tree, later);
    ck_assert(uttt_tree_equal(tree, before));

    uttt_tree_declare_result(tree, played, UTTT_RESULT_DRAW);
    ck_assert_ptr_null(reason_at(tree, played, game));
    ck_assert_str_eq(reason_at(tree, other, game), "time");
    uttt_tree_declare_result(tree, other, UTTT_RESULT_DRAW);
    ck_assert_ptr_null(reason_at(tree, other, game));
    uttt_tree_free(before);
    uttt_tree_free(tree);
    uttt_game_free(game);
}
END_TEST

TEST(in_a_tree_the_reason_belongs_to_the_main_line)
{
    const char *text = "[Termination \"time\"] C/C C/NW (C/N 0-1) (C/S (1-0) S/S) 1-0";
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_tree *tree = uttt_tree_new(game);

    ck_assert_int_eq(uttt_tree_read(tree, UTTT_FORMAT_AUTO, text, strlen(text), NULL), UTTT_OK);

    int first = uttt_tree_child(tree, UTTT_TREE_ROOT, 0);
    int side_line = uttt_tree_child(tree, first, 1);
    uttt_tree_game(tree, uttt_tree_line_end(tree, first), game);
    ck_assert_str_eq(status_of(game), "O ran out of time, so X wins.");
    uttt_tree_game(tree, first, game);
    ck_assert_ptr_null(uttt_game_tag(game, "Termination"));
    uttt_tree_game(tree, side_line, game);
    ck_assert_str_eq(status_of(game), "O was declared the winner.");
    uttt_tree_promote(tree, side_line);
    uttt_tree_game(tree, side_line, game);
    ck_assert_str_eq(status_of(game), "O was declared the winner.");
    uttt_tree_free(tree);
    uttt_game_free(game);
}
END_TEST
