/* Worked examples of a match, and what it refuses. match_model.c tries every sequence of calls. */
#include <math.h>
#include <string.h>

#include "support/support.h"

#define X UTTT_PLAYER_X
#define O UTTT_PLAYER_O

static uttt_match *match_of(double time, double increment)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_match *match = uttt_match_new(game, time, increment);

    ck_assert_ptr_nonnull(match);
    uttt_game_free(game);
    return match;
}

static const char *record_of(const uttt_match *match)
{
    static char text[1024];

    ck_assert_int_gt(uttt_match_write(match, text, sizeof text), 0);
    return text;
}

static const char saved[] = "[Format \"uttt 1\"]\n"
                            "[Rules \"standard\"]\n"
                            "[TimeControl \"300+2\"]\n"
                            "[X \"Zoë\"]\n"
                            "[XClock \"0:04:56.75\"]\n"
                            "[OClock \"0:04:53.5\"]\n"
                            "[Thinking \"0:00:03.25\"]\n"
                            "[Now \"23.75\"]\n"
                            "[Paused \"yes\"]\n"
                            "[DrawOffer \"O\"]\n"
                            "[Result \"*\"]\n\n"
                            "1. C/C {[%clk 0:05:00] [%emt 0:00:00]} C/N {[%clk 0:04:53.5] "
                            "[%emt 0:00:08.5]} *\n";

TEST(a_match_is_saved_as_the_manual_says)
{
    uttt_match *match = match_of(300, 2);

    uttt_match_set_tag(match, "X", "Zoë");
    uttt_match_play(match, X, move_named("C/C"), 12);
    uttt_match_offer_draw(match, O, 20);
    uttt_match_play(match, O, move_named("C/N"), 20.5);
    uttt_match_pause(match, 23.75);
    ck_assert_int_eq(strncmp(record_of(match), saved, sizeof saved - 4), 0);
    uttt_match_free(match);
}
END_TEST

TEST(a_saved_match_goes_on_and_is_a_plain_game)
{
    uttt_match *match = match_of(0, 0);
    uttt_game *game = game_from(UTTT_RULES_STANDARD, saved);

    ck_assert_double_eq(uttt_game_move_time(game, 2), 8.5);
    ck_assert_int_eq(uttt_match_read(match, saved, strlen(saved), NULL), UTTT_OK);
    ck_assert_int_eq(uttt_match_resume(match, 1000), UTTT_OK);
    ck_assert_int_eq(uttt_match_play(match, X, move_named("N/N"), 1001), UTTT_OK);
    ck_assert_double_eq(uttt_game_move_time(uttt_match_game(match), 3), 4.25);
    ck_assert_double_eq(uttt_match_time_left(match, X, 1001), 297.75);
    uttt_game_free(game);
    uttt_match_free(match);
}
END_TEST

TEST(a_game_with_times_in_its_comments_is_a_match)
{
    const char *text = "[TimeControl \"60\"] C/C {hello [%clk 0:00:59]} C/N {[%clk 0:00:41.2]} N/N";
    uttt_match *match = match_of(0, 0);

    ck_assert_int_eq(uttt_match_read(match, text, strlen(text), NULL), UTTT_OK);
    ck_assert_double_eq(uttt_match_time_left(match, O, 500), 41.2);
    ck_assert_double_eq(uttt_match_time_left(match, O, 501), 40.2);
    ck_assert_double_eq(uttt_match_time_left(match, X, 501), 59);
    ck_assert_double_eq(uttt_game_move_time(uttt_match_game(match), 1), UTTT_ERROR_NOT_FOUND);
    uttt_match_free(match);
}
END_TEST

TEST(each_refusal_has_its_sentence)
{
    uttt_match *match = match_of(10, 0);
    uttt_move move = move_named("C/N");
    char text[128];

    uttt_match_play(match, X, move_named("C/C"), 0);
    ck_assert_int_eq(uttt_match_explain(match, O, move, text, sizeof text), 0);
    uttt_match_explain(match, X, move, text, sizeof text);
    ck_assert_str_eq(text, "It is O's turn, so X must wait.");
    uttt_match_pause(match, 1);
    uttt_match_set_language(match, uttt_language_find("de"));
    uttt_match_explain(match, O, move, text, sizeof text);
    ck_assert_str_eq(text, "Das Spiel ist angehalten. Warte, bis es weitergeht.");
    uttt_match_set_language(match, NULL);
    uttt_match_resume(match, 2);
    ck_assert_int_eq(uttt_match_play(match, O, move, 11), UTTT_ERROR_GAME_OVER);
    uttt_match_explain(match, X, move, text, sizeof text);
    ck_assert_str_eq(text, "The game is over. O ran out of time, so X wins.");
    uttt_match_free(match);
}
END_TEST

static const char *const bad_tags[] = {
    "[TimeControl \"40/7200\"]", "[TimeControl \"0\"]",
    "[TimeControl \"60+\"]",     "[TimeControl \"99999999999999999999999\"]",
    "[XClock \"0:01:00\"]",      "[TimeControl \"60\"] [OClock \"-1\"]",
    "[Thinking \"\"]",           "[Now \"noon\"]",
    "[Paused \"no\"]",           "[Paused \"yes\"] 1-0",
    "[DrawOffer \"both\"]",
};

LOOP_TEST(a_tag_that_makes_no_sense_is_refused, COUNT_OF(bad_tags))
{
    uttt_match *match = match_of(300, 0);
    uttt_diagnostic why = {.size = sizeof why};

    ck_assert_int_eq(uttt_match_read(match, bad_tags[_i], strlen(bad_tags[_i]), &why),
                     UTTT_ERROR_SYNTAX);
    ck_assert_str_eq(why.cause, "reading.match.bad-tag");
    ck_assert_double_eq(uttt_match_time(match), 300);
    uttt_match_free(match);
}
END_TEST

TEST(bad_arguments_get_an_error_from_a_match)
{
    uttt_match *match = match_of(0, 0);
    const uttt_game *game = uttt_match_game(match);
    const double controls[][2] = {{-1, 0}, {1e-9, 0}, {NAN, 0}, {2e9, 0}, {0, 1}};
    const double answers[] = {
        uttt_match_update(NULL, 0),
        uttt_match_update(match, NAN),
        uttt_match_update(match, INFINITY),
        uttt_match_play(match, UTTT_PLAYER_NONE, 0, 0),
        uttt_match_resign(NULL, X, 0),
        uttt_match_time_left(match, UTTT_PLAYER_NONE, 0),
        uttt_match_explain(NULL, X, 0, NULL, 0),
        uttt_match_is_paused(NULL),
        uttt_match_draw_offer(NULL),
        uttt_match_running_clock(NULL),
        uttt_match_time(NULL),
        uttt_match_increment(NULL),
        uttt_match_set_tag(NULL, "X", ""),
        uttt_match_set_language(NULL, NULL),
        uttt_match_write(NULL, NULL, 0),
        uttt_match_read(NULL, "", 0, NULL),
        uttt_game_move_time(game, 1),
    };

    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_msg(answers[i] == UTTT_ERROR_ARGUMENT, "call %zu gives %g", i, answers[i]);
    for (size_t i = 0; i < COUNT_OF(controls); i++)
        ck_assert_ptr_null(uttt_match_new(game, controls[i][0], controls[i][1]));
    ck_assert(!uttt_match_new(NULL, 0, 0) && !uttt_match_game(NULL));
    ck_assert_int_eq(uttt_match_set_tag(match, "paused", "yes"), UTTT_ERROR_RESERVED_TAG);
    ck_assert_int_eq(uttt_match_set_tag(match, "Termination", "time"), UTTT_ERROR_RESERVED_TAG);
    uttt_match_free(match);
    uttt_match_free(NULL);
}
END_TEST

static int match_step(uttt_match *match, int step)
{
    uttt_match *other = step == 1 ? uttt_match_new(uttt_match_game(match), 5, 0) : NULL;
    int outcome = step == 0   ? uttt_match_read(match, saved, strlen(saved), NULL)
                  : step == 1 ? (other ? UTTT_OK : UTTT_ERROR_MEMORY)
                  : step == 2 ? uttt_match_write(match, NULL, 0)
                  : step == 3 ? uttt_match_resume(match, 30)
                  : step == 4 ? uttt_match_play(match, X, uttt_move_from_board_cell(1, 1), 31)
                              : uttt_match_update(match, 1000);

    uttt_match_free(other);
    return outcome;
}

TEST(a_failed_allocation_leaves_a_match_as_it_was)
{
    uttt_match *match = match_of(0, 0);
    char before[1024];

    for (int step = 0; step < 6; step++) {
        uttt_match_write(match, before, sizeof before);
        for (long nth = 1;; nth++) {
            fail_allocation(nth);
            int outcome = match_step(match, step);
            bool has_failed = allocation_failed();
            fail_allocation(0);
            if (!has_failed)
                break;
            ck_assert_int_eq(outcome, UTTT_ERROR_MEMORY);
            ck_assert_str_eq(record_of(match), before);
        }
    }
    ck_assert_int_eq(uttt_game_termination(uttt_match_game(match)), UTTT_TERMINATION_TIME);
    uttt_match_free(match);
}
END_TEST
