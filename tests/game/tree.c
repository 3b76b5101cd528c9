/* Moving about in a tree and changing it. */
#include "support/support.h"

enum { ROOT = UTTT_TREE_ROOT };

static uttt_tree *tree_of(const char *text)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, text);
    uttt_tree *tree = uttt_tree_new(game);

    uttt_game_free(game);
    return tree;
}

static void expect_game(const uttt_tree *tree, int node, const char *text)
{
    uttt_game *game = game_from(UTTT_RULES_FIRST_BOARD, "[Old \"tag\"] SE/SE {gone}");
    uttt_game *expected = game_from(UTTT_RULES_STANDARD, text);

    ck_assert_int_eq(uttt_tree_game(tree, node, game), UTTT_OK);
    ck_assert_msg(uttt_game_equal(game, expected), "%s", text_of(game, UTTT_FORMAT_RECORD));
    uttt_game_free(game);
    uttt_game_free(expected);
}

static int play(uttt_tree *tree, const char *move)
{
    return uttt_tree_play(tree, move_named(move));
}

TEST(going_back_and_forward_loses_nothing)
{
    static const char text[] = "[First \"O\"] [X \"Ann\"] {start} C/C {one} C/NW {two} {three} 0-1";
    uttt_tree *tree = tree_of(text);

    for (int step = 0; step < 3; step++)
        ck_assert_int_eq(uttt_tree_back(tree), step < 2);
    expect_game(tree, ROOT, "[First \"O\"] [X \"Ann\"] {start}");
    for (int step = 0; step < 3; step++)
        ck_assert_int_eq(uttt_tree_forward(tree), step < 2);
    expect_game(tree, uttt_tree_current(tree), text);

    int resigned = uttt_tree_current(tree);
    ck_assert_int_eq(uttt_tree_declared_result(tree, play(tree, "NW/C")), UTTT_RESULT_ONGOING);
    expect_game(tree, resigned, text);
    uttt_tree_free(tree);
}
END_TEST

TEST(forward_returns_along_the_line_last_followed)
{
    uttt_tree *tree = tree_of("C/C C/NW NW/SE");
    char bookmark[64];

    uttt_tree_go(tree, uttt_tree_child(tree, ROOT, 0));
    int variation = play(tree, "C/N");
    int end = play(tree, "N/E");
    uttt_tree_go(tree, ROOT);
    uttt_tree_forward(tree);
    uttt_tree_bookmark(tree, bookmark, sizeof bookmark);
    ck_assert_str_eq(bookmark, "C/C | C/N N/E");
    expect_game(tree, uttt_tree_line_end(tree, ROOT), "C/C C/NW NW/SE");

    uttt_tree_go(tree, uttt_tree_line_end(tree, ROOT));
    ck_assert_int_eq(uttt_tree_go_to_bookmark(tree, "C/C | C/S"), UTTT_ERROR_NOT_FOUND);
    ck_assert_int_eq(uttt_tree_go_to_bookmark(tree, "C/C"), UTTT_ERROR_NOT_FOUND);
    ck_assert_int_eq(uttt_tree_ply(tree, uttt_tree_current(tree)), 3);
    ck_assert_int_eq(uttt_tree_go_to_bookmark(tree, bookmark), UTTT_OK);
    uttt_tree_forward(tree);
    ck_assert_int_eq(uttt_tree_current(tree), variation);
    ck_assert_int_eq(play(tree, "N/E"), end);
    ck_assert_int_eq(play(tree, "C/C"), UTTT_ERROR_OCCUPIED);
    ck_assert_int_eq(uttt_tree_count(tree), 6);
    uttt_tree_free(tree);
}
END_TEST

TEST(variations_are_promoted_from_the_inside_and_removed_whole)
{
    uttt_tree *tree = tree_of("C/C C/NW");
    int outer = uttt_tree_add(tree, ROOT, move_named("N/N"));
    int first = uttt_tree_add(tree, outer, move_named("N/C"));
    int inner = uttt_tree_add(tree, outer, move_named("N/S"));

    ck_assert_int_eq(uttt_tree_promote(tree, inner), 1);
    ck_assert(uttt_tree_child(tree, outer, 1) == first && uttt_tree_child(tree, ROOT, 1) == outer);
    ck_assert_int_eq(uttt_tree_promote(tree, inner), 1);
    ck_assert_int_eq(uttt_tree_promote(tree, inner), 0);
    ck_assert_int_eq(uttt_tree_line_end(tree, ROOT), inner);

    uttt_tree_go(tree, inner);
    ck_assert_int_eq(uttt_tree_remove(tree, outer), UTTT_OK);
    ck_assert(uttt_tree_current(tree) == ROOT && uttt_tree_count(tree) == 3);
    uttt_tree_forward(tree);
    expect_game(tree, uttt_tree_current(tree), "C/C");
    ck_assert_int_ne(uttt_tree_add(tree, ROOT, move_named("N/N")), outer);
    ck_assert_int_eq(uttt_tree_move(tree, inner), UTTT_ERROR_NOT_FOUND);
    ck_assert_int_eq(uttt_tree_remove(tree, ROOT), UTTT_ERROR_NO_MOVES);
    uttt_tree_free(tree);
}
END_TEST

TEST(notes_are_checked_and_count_for_equality)
{
    uttt_tree *tree = tree_of("[Rules \"first-board\"] N/S S/N N/C C/N N/N");
    int end = uttt_tree_current(tree);

    ck_assert_int_eq(uttt_tree_set_mark(tree, end, "$14 $1"), UTTT_OK);
    ck_assert_int_eq(uttt_tree_set_mark(tree, end, "!!!"), UTTT_ERROR_SYNTAX);
    ck_assert_int_eq(uttt_tree_set_mark(tree, end, "$256"), UTTT_ERROR_SYNTAX);
    ck_assert_int_eq(uttt_tree_set_mark(tree, ROOT, "!"), UTTT_ERROR_NO_MOVES);
    ck_assert_str_eq(uttt_tree_mark(tree, end), "! $14");
    ck_assert_int_eq(uttt_tree_declare_result(tree, end, UTTT_RESULT_DRAW), UTTT_ERROR_RESULT);
    ck_assert_int_eq(uttt_tree_add_comment(tree, end, "\xff"), UTTT_ERROR_ENCODING);

    uttt_tree *copy = uttt_tree_copy(tree);
    ck_assert_int_eq(uttt_tree_equal(tree, copy), 1);
    uttt_tree_add_comment(copy, ROOT, "a");
    ck_assert_int_eq(uttt_tree_equal(tree, copy), 0);
    uttt_tree_clear_comments(copy, ROOT);
    ck_assert_int_eq(uttt_tree_equal(tree, copy), 1);
    uttt_tree_set_mark(copy, end, "");
    ck_assert_int_eq(uttt_tree_equal(tree, copy), 0);
    uttt_tree_free(tree);
    uttt_tree_free(copy);
}
END_TEST

TEST(a_tree_keeps_its_language)
{
    uttt_language *language = uttt_language_new("cy");
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    uttt_game_set_language(game, language);
    uttt_tree *tree = uttt_tree_new(game);
    uttt_game_set_language(game, NULL);
    uttt_tree_read(tree, UTTT_FORMAT_AUTO, "C/C!", 4, NULL);
    uttt_tree_game(tree, ROOT, game);
    ck_assert(uttt_tree_language(tree) == language && uttt_game_language(game) == language);
    uttt_tree_free(tree);
    uttt_game_free(game);
    uttt_language_free(language);
}
END_TEST

TEST(a_missing_tree_gets_an_error)
{
    const int answers[] = {
        uttt_tree_equal(NULL, NULL),
        uttt_tree_count(NULL),
        uttt_tree_game(NULL, 0, NULL),
        uttt_tree_parent(NULL, 0),
        uttt_tree_child_count(NULL, 0),
        uttt_tree_child(NULL, 0, 0),
        uttt_tree_move(NULL, 0),
        uttt_tree_ply(NULL, 0),
        uttt_tree_line_end(NULL, 0),
        uttt_tree_add(NULL, 0, 0),
        uttt_tree_remove(NULL, 0),
        uttt_tree_promote(NULL, 0),
        uttt_tree_current(NULL),
        uttt_tree_go(NULL, 0),
        uttt_tree_back(NULL),
        uttt_tree_forward(NULL),
        uttt_tree_play(NULL, 0),
        uttt_tree_bookmark(NULL, NULL, 0),
        uttt_tree_go_to_bookmark(NULL, "|"),
        uttt_tree_add_comment(NULL, 0, "a"),
        uttt_tree_clear_comments(NULL, 0),
        uttt_tree_set_mark(NULL, 0, "!"),
        uttt_tree_declare_result(NULL, 0, UTTT_RESULT_DRAW),
        uttt_tree_declared_result(NULL, 0),
        uttt_tree_set_tag(NULL, "X", "a"),
        uttt_tree_set_language(NULL, NULL),
        uttt_tree_write(NULL, NULL, 0),
        uttt_tree_read(NULL, UTTT_FORMAT_AUTO, "C/C", 3, NULL),
        uttt_tree_save(NULL, "a"),
        uttt_tree_load(NULL, UTTT_FORMAT_AUTO, "a", NULL),
        uttt_reader_next_tree(NULL, NULL, NULL),
        uttt_review_annotate(NULL, NULL, NULL, NULL, NULL),
    };

    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_msg(answers[i] == UTTT_ERROR_ARGUMENT, "call %zu gives %d", i, answers[i]);
    ck_assert(!uttt_tree_new(NULL) && !uttt_tree_copy(NULL) && !uttt_tree_language(NULL));
    ck_assert(!uttt_tree_comment(NULL, 0, 0) && !uttt_tree_mark(NULL, 0));
    ck_assert(!uttt_tree_tag(NULL, "X") && !uttt_tree_tag_name(NULL, 0));
    uttt_tree_free(NULL);
}
END_TEST

LONG_TEST(a_review_marks_the_errors_and_shows_better_lines, 1)
{
    uttt_game *game = random_game(UTTT_RULES_FIRST_BOARD, 1, UTTT_SQUARES);
    uttt_coach_options options = {.size = sizeof options, .nodes = 300};
    uttt_tree *tree = uttt_tree_new(game);
    uttt_review *review;
    int errors = 0;

    uttt_coach_review(game, &options, &review, NULL, NULL);
    ck_assert_int_eq(uttt_review_annotate(review, tree, &options, NULL, NULL), UTTT_OK);
    for (int index = 0, node = ROOT; index < uttt_review_count(review); index++) {
        uttt_verdict verdict = {.size = sizeof verdict};
        uttt_review_verdict(review, index, &verdict);
        bool is_error = verdict.grade >= UTTT_GRADE_INACCURACY;
        ck_assert_int_eq(uttt_tree_child_count(tree, node), 1 + is_error);
        if (is_error)
            ck_assert_int_eq(uttt_tree_move(tree, uttt_tree_child(tree, node, 1)), verdict.best);
        node = uttt_tree_child(tree, node, 0);
        ck_assert_int_eq(uttt_tree_move(tree, node), verdict.move);
        ck_assert_int_eq(*uttt_tree_mark(tree, node) == '?', is_error);
        errors += is_error && uttt_tree_comment(tree, node, 0);
    }
    ck_assert_int_gt(errors, 0);

    uttt_tree *again = uttt_tree_copy(tree);
    uttt_tree *other = tree_of("C/C");
    uttt_review_annotate(review, again, &options, NULL, NULL);
    ck_assert_int_eq(uttt_tree_equal(tree, again), 1);
    ck_assert_int_eq(uttt_review_annotate(review, other, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    uttt_tree_free(other);
    uttt_tree_free(again);
    uttt_tree_free(tree);
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

TEST(a_review_without_errors_still_refuses_bad_options)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_coach_options without_size = {0};
    uttt_tree *tree = uttt_tree_new(game);
    uttt_review *review;

    uttt_game_play(game, uttt_move_from_board_cell(4, 4));
    ck_assert_int_eq(uttt_coach_review(game, NULL, &review, NULL, NULL), UTTT_OK);
    ck_assert_int_eq(uttt_review_annotate(review, tree, &without_size, NULL, NULL),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_tree_count(tree), 1);
    uttt_review_free(review);
    uttt_tree_free(tree);
    uttt_game_free(game);
}
END_TEST
