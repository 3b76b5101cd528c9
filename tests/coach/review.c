#include <string.h>

#include "coach/referee.h"
#include "support/support.h"

enum { TEXT_SIZE = 512 };

static const uttt_coach_options quick = {.size = sizeof quick, .nodes = 200};

static uttt_review *review_of(const uttt_game *game)
{
    uttt_review *review = NULL;

    ck_assert_int_eq(uttt_coach_review(game, &quick, &review, NULL, NULL), UTTT_OK);
    return review;
}

static uttt_verdict verdict_on(const uttt_review *review, int index)
{
    uttt_verdict verdict = {.size = sizeof verdict};

    ck_assert_int_eq(uttt_review_verdict(review, index, &verdict), UTTT_OK);
    return verdict;
}

static int empty_squares(const struct table *table)
{
    int empty = 0;

    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        struct table anywhere = *table;
        anywhere.target = -1;
        empty += referee_is_legal(&anywhere, move);
    }
    return empty;
}

static double true_score(const struct table *table)
{
    if (referee_wins_within(table, 'X', UTTT_SQUARES))
        return 1;
    return referee_wins_within(table, 'O', UTTT_SQUARES) ? 0 : 0.5;
}

static void check_verdict(const uttt_verdict *verdict, const struct table *before)
{
    double loss = (verdict->best_x_score - verdict->x_score) * (before->turn == 'X' ? 1 : -1);

    ck_assert_int_eq(verdict->player, before->turn == 'X' ? UTTT_PLAYER_X : UTTT_PLAYER_O);
    ck_assert(referee_is_legal(before, verdict->best));
    ck_assert_int_eq(verdict->themes, referee_themes(before, verdict->move));
    ck_assert_int_eq(verdict->best_themes, referee_themes(before, verdict->best));
    ck_assert(verdict->x_score >= 0 && verdict->x_score <= 1 && loss >= 0);
    ck_assert_int_eq(verdict->grade <= UTTT_GRADE_BEST, verdict->move == verdict->best);
    if (verdict->proven || verdict->grade == UTTT_GRADE_BLUNDER)
        ck_assert_int_eq(verdict->grade == UTTT_GRADE_BLUNDER, loss >= 0.28);
    if (referee_wins_within(before, before->turn, 1)) {
        ck_assert(verdict->best_themes & UTTT_THEME_WINS_GAME);
        ck_assert(verdict->move == verdict->best || verdict->grade >= UTTT_GRADE_INACCURACY);
    }
    if (empty_squares(before) <= 10) {
        struct table played = referee_play(*before, verdict->move);
        struct table best = referee_play(*before, verdict->best);
        ck_assert(verdict->proven);
        ck_assert_double_eq(verdict->x_score, true_score(&played));
        ck_assert_double_eq(verdict->best_x_score, true_score(&best));
        ck_assert_double_eq(verdict->best_x_score, true_score(before));
    }
}

LONG_TEST(verdicts_hold_together_and_proofs_are_true, RULE_SETS * 4)
{
    uttt_game *game = random_game((uttt_rules)(_i % RULE_SETS), (uint64_t)_i, UTTT_SQUARES);
    uttt_review *review = review_of(game);
    struct table end = referee_replay(game);
    double score = true_score(&end);

    ck_assert_int_eq(uttt_review_count(review), uttt_game_moves(game, NULL));
    for (int i = uttt_review_count(review) - 1; i >= 0; i--) {
        uttt_verdict verdict = verdict_on(review, i);
        char text[TEXT_SIZE];

        ck_assert_int_eq(verdict.move, uttt_game_last_move(game));
        ck_assert_double_eq(verdict.x_score, score);
        score = verdict.best_x_score;
        uttt_game_undo(game);
        struct table before = referee_replay(game);
        check_verdict(&verdict, &before);

        ck_assert_int_lt(uttt_review_verdict_text(review, i, text, sizeof text), TEXT_SIZE);
        ck_assert_int_eq(
            strstr(text, "had here loses") != NULL,
            verdict.proven && verdict.best_x_score == (verdict.player == UTTT_PLAYER_O) &&
                (verdict.grade == UTTT_GRADE_BEST || verdict.grade == UTTT_GRADE_GOOD));
        ck_assert_int_eq(strstr(text, uttt_move_name(verdict.best)) != NULL,
                         verdict.grade >= UTTT_GRADE_INACCURACY);
    }
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

/* Each player has two boards of a row, and two cells of its third board. */
#define RACE                                                                             \
    "[Position \"XXXXXXXX./........./........./........./........./........./OOOOOOOO./" \
    "........./......... X NE\"] "

TEST(a_missed_win_is_the_turning_point)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, RACE "NE/SE SE/NE");
    uttt_review *review = review_of(game);
    uttt_verdict verdict = verdict_on(review, 0);
    char text[TEXT_SIZE];

    ck_assert_int_eq(verdict.grade, UTTT_GRADE_BLUNDER);
    ck_assert_int_eq(verdict.best, move_named("NE/NE"));
    ck_assert(verdict.proven && verdict.best_x_score == 1 && verdict.x_score == 0);
    ck_assert_int_eq(verdict_on(review, 1).grade, UTTT_GRADE_BEST);
    ck_assert_int_eq(uttt_review_turning_point(review), 0);

    uttt_review_verdict_text(review, 0, text, sizeof text);
    ck_assert_str_eq(text,
                     "X makes two ways to win the top right board. But now O can win the game "
                     "in the bottom right board. A better move was the top right cell of the "
                     "top right board (NE/NE). It wins the game at once.");
    uttt_review_summary(review, text, sizeof text);
    ck_assert_str_eq(text, "O wins with three boards in a row. The game turned at move 1, when X "
                           "marked the bottom right cell of the top right board instead of the top "
                           "right cell of the top right board.");
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

TEST(the_turning_point_is_the_error_that_was_not_undone)
{
    /* X misses a win, O misses one and gives a free move, and X takes it. */
    uttt_game *game = game_from(UTTT_RULES_STANDARD, RACE "NE/SE SE/SW NE/NE");
    uttt_review *review = review_of(game);

    ck_assert_int_eq(verdict_on(review, 0).grade, UTTT_GRADE_BLUNDER);
    ck_assert_int_eq(uttt_review_turning_point(review), 1);
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

TEST(an_unfinished_game_is_summed_up)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, RACE "NE/SE 1-0");
    uttt_review *review = review_of(game);
    char text[TEXT_SIZE];

    uttt_review_summary(review, text, sizeof text);
    ck_assert_str_eq(text, "X was declared the winner. With best play O wins. The game "
                           "turned at move 1, when X marked the bottom right cell of the top right "
                           "board instead of the top right cell of the top right board.");
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

TEST(a_game_without_an_error_has_no_turning_point)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, RACE "NE/NE");
    uttt_review *review = review_of(game);

    ck_assert_int_eq(uttt_review_turning_point(review), UTTT_ERROR_NOT_FOUND);
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

struct watch {
    double done;
    double stop_at;
};

static int follow(void *context, double done)
{
    struct watch *watch = context;

    ck_assert(done >= watch->done && done <= 1 && watch->done < watch->stop_at);
    watch->done = done;
    return done >= watch->stop_at;
}

TEST(progress_rises_and_can_stop_a_review)
{
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 1, 12);
    uttt_review *review = NULL;
    struct watch watch = {.stop_at = 0.5};

    ck_assert_int_eq(uttt_coach_review(game, &quick, &review, follow, &watch), UTTT_ERROR_STOPPED);
    ck_assert_ptr_null(review);
    watch = (struct watch){.stop_at = 2};
    ck_assert_int_eq(uttt_coach_review(game, &quick, &review, follow, &watch), UTTT_OK);
    ck_assert_double_eq(watch.done, 1);
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

TEST(each_failed_allocation_is_reported)
{
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 1, 2);
    uttt_review *review = NULL;
    long nth = 0;

    while (!review) {
        fail_allocation(++nth);
        int error = uttt_coach_review(game, &quick, &review, NULL, NULL);
        ck_assert_int_eq(error, allocation_failed() ? UTTT_ERROR_MEMORY : UTTT_OK);
    }
    fail_allocation(0);
    ck_assert_int_gt(nth, 2);
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

TEST(bad_requests_get_no_review)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_coach_options unsized = {0};
    uttt_verdict verdict = {0};
    uttt_review *review = NULL;

    ck_assert_int_eq(uttt_coach_review(game, NULL, &review, NULL, NULL), UTTT_ERROR_NO_MOVES);
    uttt_game_play(game, 40);
    ck_assert_int_eq(uttt_coach_review(NULL, NULL, &review, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_review(game, NULL, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_review(game, &unsized, &review, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_review_count(NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_review_turning_point(NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_review_summary(NULL, NULL, 0), UTTT_ERROR_ARGUMENT);
    uttt_review_free(NULL);

    review = review_of(game);
    ck_assert_int_eq(uttt_review_verdict(review, 0, &verdict), UTTT_ERROR_ARGUMENT);
    verdict.size = sizeof verdict;
    ck_assert_int_eq(uttt_review_verdict(review, 1, &verdict), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_review_verdict_text(review, -1, NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_review_verdict_text(review, 0, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_str_eq(uttt_grade_name(UTTT_GRADE_BLUNDER), "blunder");
    ck_assert_ptr_null(uttt_grade_name((uttt_grade)(UTTT_GRADE_BLUNDER + 1)));
    uttt_review_free(review);
    uttt_game_free(game);
}
END_TEST

/* X follows the hints and O plays at random, until there are so many moves or the game is over. */
static uttt_game *hinted_open_boards_game(uint64_t seed, int moves)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_OPEN_BOARDS);

    for (int i = 0; i < moves && uttt_game_result(game) == UTTT_RESULT_ONGOING; i++) {
        uttt_move move =
            i % 2 ? random_move(game, &seed) : uttt_coach_suggest(game, &quick, NULL, NULL);
        ck_assert_int_eq(uttt_game_play(game, move), UTTT_OK);
    }
    return game;
}

/* Checks that the first so many moves are proven wins for X, and gives the verdict on the last. */
static uttt_verdict review_won_moves(const uttt_game *game, int won)
{
    uttt_review *review = NULL;
    uttt_verdict verdict = {.size = sizeof verdict};

    ck_assert_int_eq(uttt_coach_review(game, &quick, &review, NULL, NULL), UTTT_OK);
    for (int i = 0; i < uttt_review_count(review); i++) {
        uttt_review_verdict(review, i, &verdict);
        if (i >= won)
            continue;
        ck_assert(verdict.proven && verdict.x_score == 1);
        /* O can still be blamed for allowing a win in one. */
        ck_assert(verdict.grade <= UTTT_GRADE_BEST || verdict.themes & UTTT_THEME_GIVES_GAME);
    }
    uttt_review_free(review);
    return verdict;
}

LOOP_TEST(under_open_boards_the_hints_win_and_the_review_agrees, 5)
{
    uttt_game *game = hinted_open_boards_game((uint64_t)_i, 43);

    ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_X_WINS);
    review_won_moves(game, 43);
    uttt_game_free(game);
}
END_TEST

LONG_TEST(under_open_boards_the_moves_before_a_stray_one_stay_proven, 14)
{
    uttt_game *game = hinted_open_boards_game((uint64_t)_i, 2 * _i);
    uttt_move right = uttt_coach_suggest(game, &quick, NULL, NULL);
    uttt_move moves[UTTT_SQUARES];

    uttt_game_legal_moves(game, moves);
    uttt_game_play(game, moves[moves[0] == right]);

    uttt_verdict stray = review_won_moves(game, 2 * _i);
    ck_assert(stray.best_x_score == 1);
    ck_assert(stray.best == right || (stray.proven && stray.x_score == 1));
    uttt_game_free(game);
}
END_TEST

TEST(under_open_boards_another_first_move_is_no_error)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_OPEN_BOARDS);

    uttt_game_play(game, uttt_move_from_board_cell(0, 0));

    uttt_verdict first = review_won_moves(game, 0);
    ck_assert_int_eq(first.grade, UTTT_GRADE_GOOD);
    ck_assert_str_eq(uttt_move_name(first.best), "C/C");
    uttt_game_free(game);
}
END_TEST
