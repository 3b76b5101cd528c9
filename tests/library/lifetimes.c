/* A handle keeps its language alive, and the last one frees it: a leak fails a test. */
#include "support/support.h"

/* The game is all that holds its language. */
static uttt_game *welsh_game(void)
{
    uttt_language *language = uttt_language_new("cy");
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW");

    uttt_language_set_text(language, "status.must-play", "Tro {player}.");
    uttt_game_set_language(game, language);
    uttt_language_free(language);
    return game;
}

static void assert_welsh(const uttt_game *game)
{
    char text[100];

    uttt_game_status(game, text, sizeof text);
    ck_assert_str_eq(text, "Tro O.");
}

TEST(a_game_and_its_copy_outlive_their_language)
{
    uttt_game *game = welsh_game();

    uttt_game_set_language(game, uttt_game_language(game));
    assert_welsh(game);

    uttt_game *copy = uttt_game_copy(game);
    uttt_game_set_language(game, uttt_language_find("de"));
    ck_assert_int_eq(uttt_game_read(copy, UTTT_FORMAT_AUTO, "C/N", 3, NULL), UTTT_OK);
    assert_welsh(copy);
    uttt_game_free(copy);
    uttt_game_free(game);
}
END_TEST

TEST(a_tree_holds_its_language_and_hands_it_to_its_games)
{
    static const uttt_coach_options quick = {.size = sizeof quick, .nodes = 10};
    uttt_game *game = welsh_game();
    uttt_game *other = welsh_game();
    uttt_tree *tree = uttt_tree_new(game);
    uttt_tree *copy = uttt_tree_copy(tree);
    uttt_review *review;

    ck_assert_int_eq(uttt_coach_review(game, &quick, &review, NULL, NULL), UTTT_OK);
    uttt_game_free(game);
    uttt_tree_free(tree);
    ck_assert_int_eq(uttt_review_annotate(review, copy, &quick, NULL, NULL), UTTT_OK);
    uttt_review_free(review);
    ck_assert_int_eq(uttt_tree_read(copy, UTTT_FORMAT_AUTO, "C/N (C/S)", 9, NULL), UTTT_OK);
    ck_assert_int_eq(uttt_tree_game(copy, uttt_tree_current(copy), other), UTTT_OK);
    uttt_tree_free(copy);
    assert_welsh(other);
    uttt_game_free(other);
}
END_TEST

TEST(a_review_holds_its_language)
{
    static const uttt_coach_options quick = {.size = sizeof quick, .nodes = 10};
    uttt_game *game = welsh_game();
    uttt_review *review;

    ck_assert_int_eq(uttt_coach_review(game, &quick, &review, NULL, NULL), UTTT_OK);
    uttt_game_free(game);
    ck_assert_int_gt(uttt_review_summary(review, NULL, 0), 0);
    uttt_review_free(review);
}
END_TEST

TEST(a_puzzle_holds_its_language_and_a_page_only_borrows_it)
{
    uttt_language *language = uttt_language_new("cy");
    uttt_puzzle *puzzle =
        uttt_puzzle_new(UTTT_PUZZLE_WIN_IN_2, UTTT_DIFFICULTY_EASY, UTTT_RULES_STANDARD, 1);
    uttt_page_options options = {.size = sizeof options, .language = language};
    uttt_puzzle *next;
    uttt_puzzle *own;

    uttt_puzzle_set_language(puzzle, language);
    options.sheet = UTTT_SHEET_LESSONS;
    ck_assert_int_gt(uttt_draw_page(&options, 0, NULL, 0), 0);
    options.sheet = UTTT_SHEET_PUZZLES;
    options.own_puzzles = (const uttt_puzzle *[]){puzzle};
    options.own_puzzle_count = 1;
    ck_assert_int_gt(uttt_draw_page(&options, 0, NULL, 0), 0);
    uttt_language_free(language);

    ck_assert_int_eq(uttt_puzzle_after(puzzle, uttt_puzzle_move(puzzle), &next), UTTT_OK);
    uttt_puzzle_free(puzzle);
    ck_assert_int_eq(uttt_coach_own_puzzle(uttt_puzzle_game(next), UTTT_PUZZLE_INVALID, -1, &own),
                     UTTT_OK);
    uttt_puzzle_free(next);
    ck_assert_str_eq(uttt_language_code(uttt_game_language(uttt_puzzle_game(own))), "cy");
    uttt_puzzle_free(own);
}
END_TEST
