#include <math.h>

#include "draw/markup.h"

static const double scores[] = {0.5, 0.5, 1, 0.25};
static const int grades[] = {UTTT_GRADE_BEST, UTTT_GRADE_BLUNDER, UTTT_GRADE_MISTAKE};
static const uttt_graph_options plain = {
    .size = sizeof plain, .x_scores = scores, .x_score_count = 4};

TEST(the_graph_plots_each_score_and_dots_each_error)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C C/N N/S");
    uttt_graph_options options = plain;
    char svg[8192];

    options.grades = grades;
    options.grade_count = 3;
    options.turning_point = 2;
    ck_assert_int_lt(uttt_draw_graph(game, &options, svg, sizeof svg), sizeof svg);
    ck_assert_int_eq(occurrences(svg, "<circle"), 2);
    assert_has(svg, "<title>2. O C/N: blunder</title>");
    assert_has(svg, ">Turning point</text>");
    assert_has(svg, ">Move</text>");

    options.compact = 1;
    options.cursor = 3;
    options.theme = UTTT_DRAW_THEME_DARK;
    uttt_draw_graph(game, &options, svg, sizeof svg);
    assert_has(svg, "x1=\"66.66%\" y1=\"0.00%\" x2=\"100.00%\" y2=\"75.00%\"");
    assert_has(svg, "<circle cx=\"100.00%\" cy=\"75.00%\" r=\"4.5\"");
    assert_has(svg, uttt_palette_colour(UTTT_DRAW_THEME_DARK, "pointer"));
    assert_lacks(svg, ">Move</text>");
    uttt_game_free(game);
}
END_TEST

TEST(a_graph_that_does_not_fit_its_game_is_refused)
{
    const double wild[] = {0.5, NAN, 1, 0};
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C C/N N/S");
    uttt_graph_options bad[] = {plain, plain, plain, plain, plain, plain, plain};

    bad[0].x_score_count = 3;
    bad[1].x_scores = wild;
    bad[2].x_scores = NULL;
    bad[3].grades = grades;
    bad[4].cursor = 4;
    bad[5].turning_point = -1;
    bad[6].theme = UTTT_DRAW_THEME_INVALID;
    ck_assert_int_gt(uttt_draw_graph(game, &plain, NULL, 0), 0);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(uttt_draw_graph(game, &bad[i], NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_graph(game, NULL, NULL, 0), UTTT_ERROR_ARGUMENT);
    uttt_game_reset(game, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    ck_assert_int_eq(uttt_draw_graph(game, &plain, NULL, 0), UTTT_ERROR_NO_MOVES);
    uttt_game_free(game);
}
END_TEST
