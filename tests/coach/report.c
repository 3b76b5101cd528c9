/* A class's report, and the puzzles that are made of its errors. */
#include <string.h>

#include "coach/referee.h"
#include "support/support.h"

enum { GAMES = 6 };

static const uttt_coach_options quick = {.size = sizeof quick, .nodes = 400};

static uttt_review *review_of(const uttt_game *game)
{
    uttt_review *review = NULL;

    ck_assert_int_eq(uttt_coach_review(game, &quick, &review, NULL, NULL), UTTT_OK);
    return review;
}

static uttt_player_report summary_of(const uttt_report *report, int player)
{
    uttt_player_report summary = {.size = sizeof summary};

    ck_assert_int_eq(uttt_report_player(report, player, &summary), UTTT_OK);
    return summary;
}

/* Ann has X in the even games, and O in the odd ones. */
static uttt_game *anns_game(int number)
{
    uttt_game *game = random_game(UTTT_RULES_STANDARD, (uint64_t)number, UTTT_SQUARES);

    uttt_game_set_tag(game, number % 2 ? "O" : "X", number ? "Ann" : " Ann ");
    uttt_game_set_tag(game, number % 2 ? "X" : "O", "Anne");
    return game;
}

static void count_verdicts(uttt_player_report *sum, const uttt_review *review, uttt_player side)
{
    uttt_verdict verdict = {.size = sizeof verdict};

    for (int ply = 0; uttt_review_verdict(review, ply, &verdict) == UTTT_OK; ply++)
        if (verdict.player == side) {
            sum->moves++;
            sum->errors += verdict.grade >= UTTT_GRADE_INACCURACY;
            sum->causes[verdict.cause] += verdict.grade >= UTTT_GRADE_INACCURACY;
            sum->retries += verdict.grade >= UTTT_GRADE_MISTAKE && verdict.cause != UTTT_CAUSE_DEEP;
        }
}

TEST(a_player_is_the_sum_of_their_verdicts)
{
    uttt_report *report = uttt_report_new();
    uttt_player_report sum = {0};
    uttt_game_report part = {.size = sizeof part};

    for (int number = 0; number < GAMES; number++) {
        uttt_game *game = anns_game(number);
        uttt_review *review = review_of(game);
        uttt_player side = number % 2 ? UTTT_PLAYER_O : UTTT_PLAYER_X;

        ck_assert_int_eq(uttt_report_add(report, game, review), UTTT_OK);
        count_verdicts(&sum, review, side);
        sum.wins +=
            uttt_game_result(game) == (number % 2 ? UTTT_RESULT_O_WINS : UTTT_RESULT_X_WINS);
        sum.draws += uttt_game_result(game) == UTTT_RESULT_DRAW;
        if (number == GAMES / 2 - 1)
            sum.earlier_error_rate = (double)sum.errors / sum.moves;
        ck_assert_int_eq(uttt_report_game(report, 0, number, &part), UTTT_OK);
        ck_assert(part.game == number && part.side == side &&
                  part.result == uttt_game_result(game));
        uttt_review_free(review);
        uttt_game_free(game);
    }

    uttt_player_report ann = summary_of(report, 0);
    ck_assert_str_eq(uttt_report_name(report, 0), "Ann");
    ck_assert_str_eq(uttt_report_name(report, 1), "Anne");
    ck_assert_ptr_null(uttt_report_name(report, 2));
    ck_assert(ann.games == GAMES && ann.wins == sum.wins && ann.draws == sum.draws);
    ck_assert_int_eq(ann.losses, summary_of(report, 1).wins);
    ck_assert(ann.moves == sum.moves && ann.errors == sum.errors && ann.retries == sum.retries);
    ck_assert_mem_eq(ann.causes, sum.causes, sizeof sum.causes);
    ck_assert_double_eq_tol(ann.earlier_error_rate, sum.earlier_error_rate, 1e-9);
    ck_assert_int_gt(ann.causes[ann.main_cause], 0);
    for (int cause = 0; cause < UTTT_CAUSE_DEEP; cause++)
        ck_assert_int_le(ann.causes[cause], ann.causes[ann.main_cause]);
    uttt_report_free(report);
}
END_TEST

TEST(a_failure_adds_nothing)
{
    uttt_report *report = uttt_report_new();
    uttt_game *game = anns_game(0);
    uttt_game *other = anns_game(1);
    uttt_review *review = review_of(game);
    int error = UTTT_ERROR_MEMORY;

    ck_assert_int_eq(uttt_report_add(report, other, review), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_report_add(report, game, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_report_add(NULL, game, review), UTTT_ERROR_ARGUMENT);
    for (int nth = 1; error == UTTT_ERROR_MEMORY; nth++) {
        ck_assert_ptr_null(uttt_report_name(report, 0));
        fail_allocation(nth);
        error = uttt_report_add(report, game, review);
    }
    fail_allocation(0);
    ck_assert_int_eq(error, UTTT_OK);
    ck_assert_int_eq(summary_of(report, 1).games, 1);
    ck_assert_int_eq(uttt_report_player(report, 2, &(uttt_player_report){.size = 400}),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_report_game(report, 0, 1, &(uttt_game_report){.size = 400}),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_report_retry(report, 0, -1, &(uttt_retry){.size = 400}),
                     UTTT_ERROR_ARGUMENT);
    uttt_review_free(review);
    uttt_game_free(game);
    uttt_game_free(other);
    uttt_report_free(report);
}
END_TEST

/* Where the best move wins by force, so does each answer; and each move that wins as soon is one.
 */
static int check_answers(const uttt_puzzle *puzzle, const uttt_game *game, const uttt_retry *retry)
{
    struct table before = referee_replay(game);
    struct table best = referee_play(before, retry->best);
    int answers = 0;

    ck_assert(uttt_puzzle_is_right_square(puzzle, retry->best));
    ck_assert(!uttt_puzzle_is_right_square(puzzle, retry->move));
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        bool is_right = uttt_puzzle_is_right_square(puzzle, move);
        answers += is_right;
        if (!referee_is_legal(&before, move)) {
            ck_assert(!is_right);
            continue;
        }

        struct table after = referee_play(before, move);
        if (referee_wins_within(&after, before.turn, 2) && move != retry->move)
            ck_assert(is_right);
        if (referee_wins_within(&best, before.turn, 2) && is_right)
            ck_assert(!referee_wins_within(&after, after.turn, 3));
    }
    return answers;
}

LONG_TEST(every_visible_mistake_can_be_tried_again, 2)
{
    int most_answers = 0;

    for (int number = 0; number < GAMES; number++) {
        uttt_report *report = uttt_report_new();
        uttt_game *game = anns_game(GAMES * _i + number);
        uttt_review *review = review_of(game);
        uttt_retry retry = {.size = sizeof retry};

        uttt_report_add(report, game, review);
        for (int index = 0; uttt_report_retry(report, 0, index, &retry) == UTTT_OK; index++) {
            uttt_puzzle *puzzle;
            while (uttt_game_moves(game, NULL) > retry.ply)
                uttt_game_undo(game);
            ck_assert_int_eq(
                uttt_coach_retry_puzzle(game, retry.move, retry.best, &quick, &puzzle, NULL, NULL),
                UTTT_OK);

            int answers = check_answers(puzzle, game, &retry);
            most_answers = answers > most_answers ? answers : most_answers;
            uttt_puzzle_free(puzzle);
        }
        uttt_review_free(review);
        uttt_game_free(game);
        uttt_report_free(report);
    }
    ck_assert_int_gt(most_answers, 1);
}
END_TEST

TEST(a_retry_needs_two_legal_moves)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C");
    uttt_puzzle *puzzle = NULL;
    uttt_move north = move_named("C/N");

    ck_assert_int_eq(uttt_coach_retry_puzzle(game, north, north, &quick, &puzzle, NULL, NULL),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(
        uttt_coach_retry_puzzle(game, north, move_named("N/N"), &quick, &puzzle, NULL, NULL),
        UTTT_ERROR_WRONG_BOARD);
    ck_assert_ptr_null(puzzle);
    uttt_game_free(game);
}
END_TEST
