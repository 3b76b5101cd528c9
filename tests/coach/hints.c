#include <string.h>

#include "coach/referee.h"
#include "support/support.h"

enum { TEXT_SIZE = 320 };

static const uttt_coach_options quick = {.size = sizeof quick, .nodes = 300};

TEST(a_hint_comes_in_three_steps)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW NW/C C/N N/C");
    const char *steps[] = {
        "You can win a small board. Look for three in a row.",
        "Look in the top row of the centre board.",
        ("Try the top right cell of the centre board (C/NE). X wins the centre board. That sends O "
         "to the top right board."),
    };
    char text[TEXT_SIZE];

    for (int step = UTTT_HINT_IDEA; step <= UTTT_HINT_MOVE; step++) {
        uttt_coach_hint(game, move_named("C/NE"), (uttt_hint_step)step, text, sizeof text);
        ck_assert_str_eq(text, steps[step]);
    }
    ck_assert_int_eq(uttt_coach_idea(game, move_named("C/NE")), UTTT_THEME_WINS_BOARD);

    uttt_game_reset(game, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    uttt_coach_hint(game, move_named("NW/C"), UTTT_HINT_BOARD, text, sizeof text);
    ck_assert_str_eq(text, "Look in the top left board.");
    ck_assert_int_eq(uttt_coach_idea(game, move_named("NW/C")), UTTT_THEME_NONE);
    uttt_game_free(game);
}
END_TEST

static int themes_of_any_move(const struct table *table)
{
    int themes = 0;

    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        if (referee_is_legal(table, move))
            themes |= referee_themes(table, move);
    return themes;
}

LOOP_TEST(an_idea_is_true_and_keeps_the_board_secret, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        for (uttt_move move; (move = uttt_game_last_move(game)) >= 0;) {
            uttt_game_undo(game);
            struct table table = referee_replay(game);
            int idea = uttt_coach_idea(game, move);
            int themes = referee_themes(&table, move);
            char text[TEXT_SIZE];

            if (idea >= UTTT_THEME_GIVES_GAME)
                ck_assert(idea & ~themes & themes_of_any_move(&table));
            else
                ck_assert_int_eq(idea & themes, idea);
            uttt_coach_hint(game, move, UTTT_HINT_IDEA, text, sizeof text);
            ck_assert_ptr_null(strstr(text, referee_place(referee_board(move))));
        }
        uttt_game_free(game);
    }
}
END_TEST

LOOP_TEST(the_quickest_win_is_suggested, RULE_SETS)
{
    for (int kind = UTTT_PUZZLE_WIN_IN_1; kind <= UTTT_PUZZLE_WIN_IN_3; kind++) {
        uttt_puzzle *puzzle =
            uttt_puzzle_new((uttt_puzzle_kind)kind, UTTT_DIFFICULTY_HARD, (uttt_rules)_i, 3);
        ck_assert_int_eq(uttt_coach_suggest(uttt_puzzle_game(puzzle), &quick, NULL, NULL),
                         uttt_puzzle_move(puzzle));
        uttt_puzzle_free(puzzle);
    }
}
END_TEST

static bool can_avoid(const struct table *table, int theme)
{
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        if (referee_is_legal(table, move) && !(referee_themes(table, move) & theme) &&
            referee_play(*table, move).result != referee_other(table->turn))
            return true;
    return false;
}

LOOP_TEST(even_in_a_lost_game_no_win_in_one_is_given_away, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        for (int back = 0; back < 6; back++) {
            uttt_game_undo(game);
            struct table table = referee_replay(game);
            uttt_move move = uttt_coach_suggest(game, &quick, NULL, NULL);

            ck_assert(referee_is_legal(&table, move));
            if (referee_themes(&table, move) & UTTT_THEME_GIVES_GAME)
                ck_assert(!can_avoid(&table, UTTT_THEME_GIVES_GAME));
        }
        uttt_game_free(game);
    }
}
END_TEST

static int stop(void *context, double done)
{
    (void)context;
    (void)done;
    return 1;
}

TEST(bad_requests_get_no_hint)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW");
    uttt_game *finished = random_game(UTTT_RULES_STANDARD, 1, UTTT_SQUARES);
    uttt_coach_options unsized = {0};

    ck_assert_int_eq(uttt_coach_suggest(NULL, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_suggest(game, &unsized, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_suggest(finished, NULL, NULL, NULL), UTTT_ERROR_GAME_OVER);
    ck_assert_int_eq(uttt_coach_suggest(game, NULL, stop, NULL), UTTT_ERROR_STOPPED);
    ck_assert_int_eq(uttt_coach_hint(game, 0, (uttt_hint_step)3, NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_hint(game, 0, UTTT_HINT_IDEA, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_hint(game, 80, UTTT_HINT_IDEA, NULL, 0), UTTT_ERROR_WRONG_BOARD);
    ck_assert_int_eq(uttt_coach_idea(game, 80), UTTT_THEME_INVALID);
    ck_assert_int_eq(uttt_coach_idea(NULL, 0), UTTT_THEME_INVALID);
    uttt_game_free(game);
    uttt_game_free(finished);
}
END_TEST

TEST(by_default_the_opening_book_is_followed)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_MOST_BOARDS);
    uttt_analysis book = {.size = sizeof book};
    uttt_verdict verdict = {.size = sizeof verdict};
    uttt_review *review = NULL;

    ck_assert_int_eq(uttt_opening_book(game, &book), UTTT_OK);
    ck_assert_int_eq(uttt_coach_suggest(game, NULL, NULL, NULL), book.move);
    uttt_game_play(game, book.move);
    ck_assert_int_eq(uttt_coach_review(game, NULL, &review, NULL, NULL), UTTT_OK);
    uttt_review_verdict(review, 0, &verdict);
    ck_assert_int_eq(verdict.grade, UTTT_GRADE_BEST);
    ck_assert_double_eq_tol(verdict.x_score, book.score, 1e-9);
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST
