#include <stdlib.h>

#include "class/sheets/rule_steps.h"
#include "draw/markup.h"
#include "game/handle.h"
#include "words/catalogue.h"
#include "words/rule_sets.h"

TEST(pages_have_the_size_of_their_paper)
{
    assert_has(page_of(OPTIONS(.paper = UTTT_PAPER_A4), 0), "width=\"210.0mm\" height=\"297.0mm\"");
    assert_has(page_of(OPTIONS(.paper = UTTT_PAPER_LETTER), 0),
               "width=\"215.9mm\" height=\"279.4mm\"");
}
END_TEST

TEST(blank_boards_fill_one_page)
{
    static const int counts[] = {1, 2, 4, 6};

    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        ck_assert_int_eq(occurrences(page_of(OPTIONS(.per_page = counts[i]), 0), BOARD), counts[i]);
        ck_assert_int_eq(count_pages(OPTIONS(.per_page = counts[i])), 1);
    }
    ck_assert_int_eq(occurrences(page_of(OPTIONS(.per_page = 0), 0), BOARD), 1);
}
END_TEST

LOOP_TEST(the_rule_sheet_is_whole_on_both_papers, 2 * RULE_SETS)
{
    uttt_page_options options = OPTIONS(.sheet = UTTT_SHEET_RULES, .rules = (uttt_rules)(_i / 2),
                                        .paper = (uttt_paper)(_i % 2));

    ck_assert_int_eq(count_pages(options), 1);
    ck_assert_int_eq(occurrences(page_of(options, 0), BOARD), STEP_COUNT);
    assert_has(page_of(options, 0),
               uttt__message_text(NULL, words_for_rules(options.rules)->title));
    assert_lacks(page_of(options, 0), ELLIPSIS);
}
END_TEST

static void check_step(const struct rule_step *step, const uttt_game *game)
{
    const char *text = uttt__message_text(NULL, step->text);
    char status[128];

    uttt_game_status(game, status, sizeof status);
    if (strstr(text, "must play in"))
        assert_has(text, status);
    if (strstr(text, "large C") || strstr(text, "a C") || strstr(text, "ties count"))
        ck_assert_uint_ne(game->now.tied, 0);
    if (strstr(text, "you may "))
        ck_assert_int_eq(uttt_game_target(game), UTTT_ANY_BOARD);
    if (strstr(text, "must still play there"))
        ck_assert_int_eq(uttt_game_board_state(game, uttt_game_target(game)), UTTT_BOARD_X);
    if (strstr(text, "more boards"))
        ck_assert_int_eq(uttt_game_ending(game), UTTT_ENDING_MOST_BOARDS);
    else
        ck_assert_int_eq(uttt_game_result(game),
                         strcmp(uttt__message_text(NULL, step->heading), "Win the game") == 0
                             ? UTTT_RESULT_X_WINS
                             : UTTT_RESULT_ONGOING);
}

LOOP_TEST(each_step_shows_a_legal_game_that_fits_its_words, RULE_SETS)
{
    for (int i = 0; i < STEP_COUNT; i++) {
        const struct rule_step *step = uttt__rule_step((uttt_rules)_i, i);
        uttt_game game;

        ck_assert_int_eq(uttt__rule_step_play(step, (uttt_rules)_i, &game), UTTT_OK);
        check_step(step, &game);
    }
}
END_TEST

TEST(answers_start_on_a_page_of_their_own)
{
    static const int boards[] = {4, 3, 6, 1};
    uttt_page_options options =
        OPTIONS(.sheet = UTTT_SHEET_PUZZLES, .puzzle_count = 7, .per_page = 4);

    ck_assert_int_eq(count_pages(options), 4);
    for (int page = 0; page < 4; page++) {
        const char *svg = page_of(options, page);
        ck_assert_int_eq(occurrences(svg, BOARD), boards[page]);
        ck_assert_int_eq(occurrences(svg, "A star is"), page < 2 ? 0 : boards[page]);
        ck_assert_int_eq(occurrences(svg, ">Answer key: Ultimate Tic-Tac-Toe puzzles</text>"),
                         page >= 2);
    }
    assert_has(page_of(options, 3), ">7</text>");
    assert_has(page_of(options, 3), "Page 4 of 4");
}
END_TEST

TEST(a_target_puzzle_does_not_give_itself_away)
{
    uttt_page_options options =
        OPTIONS(.sheet = UTTT_SHEET_PUZZLES, .puzzle_kinds = 1 << UTTT_PUZZLE_TARGET);
    const char *svg = page_of(options, 0);

    ck_assert_int_eq(occurrences(svg, "last mark is in"), 6);
    assert_lacks(svg, "must play in");
    assert_lacks(svg, "#fff3b8");
}
END_TEST

LOOP_TEST(no_question_or_answer_is_cut_short, RULE_SETS)
{
    uttt_page_options options =
        OPTIONS(.sheet = UTTT_SHEET_PUZZLES, .rules = (uttt_rules)_i, .paper = UTTT_PAPER_LETTER,
                .puzzle_count = 7, .difficulty = UTTT_DIFFICULTY_HARD, .per_page = _i % 2 ? 2 : 6);

    for (int page = count_pages(options) - 1; page >= 0; page--)
        assert_lacks(page_of(options, page), ELLIPSIS);
}
END_TEST

TEST(a_worksheet_needs_no_memory)
{
    long before = allocations_made();

    ck_assert_int_eq(count_pages(OPTIONS(.sheet = UTTT_SHEET_PUZZLES, .puzzle_count = 3)), 2);
    ck_assert_int_eq(allocations_made(), before);
}
END_TEST

TEST(a_game_sheet_lists_every_move)
{
    uttt_game *game = random_game(UTTT_RULES_OPEN_BOARDS, 1, UTTT_SQUARES);
    uttt_page_options options = OPTIONS(.sheet = UTTT_SHEET_GAME, .game = game);
    uttt_move moves[UTTT_SQUARES];
    char text[128];

    uttt_game_set_tag(game, "Event", "Cup <final>");
    const char *svg = page_of(options, 0);
    for (int i = uttt_game_moves(game, moves) - 1; i >= 0; i--) {
        (void)snprintf(text, sizeof text, ">%s</text>", uttt_move_name(moves[i]));
        assert_has(svg, text);
        (void)snprintf(text, sizeof text, ">%d</text>", i + 1);
        ck_assert_int_eq(occurrences(svg, text), 2);
    }
    assert_has(svg, ">Cup &#60;final&#62;</text>");
    assert_has(svg, "Open-boards rules");
    ck_assert_int_eq(count_pages(options), 1);
    uttt_game_free(game);
}
END_TEST

TEST(long_comments_flow_on_to_more_pages)
{
    enum { LETTERS = 9000 };
    uttt_game *game = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);
    uttt_page_options options = OPTIONS(.sheet = UTTT_SHEET_GAME, .game = game);
    char comment[LETTERS + 1] = "";
    int printed = 0;

    memset(comment, '@', LETTERS);
    uttt_game_add_comment(game, comment, 0);
    uttt_game_add_comment(game, "", 2);
    uttt_game_add_comment(game, "The end.", 5);

    int pages = count_pages(options);
    for (int page = 0; page < pages; page++)
        printed += occurrences(page_of(options, page), "@");
    ck_assert_int_gt(pages, 2);
    ck_assert_int_eq(printed, LETTERS);
    assert_has(page_of(options, pages - 1), ">The end.</text>");
    uttt_game_free(game);
}
END_TEST

TEST(a_long_title_shrinks_and_then_is_cut_short)
{
    char title[201] = "";

    memset(title, 'W', 20);
    assert_has(page_of(OPTIONS(.title = title), 0), "font-size=\"76\"");
    memset(title, 'W', 30);
    assert_lacks(page_of(OPTIONS(.title = title), 0), "font-size=\"76\"");
    assert_lacks(page_of(OPTIONS(.title = title), 0), ELLIPSIS);
    memset(title, 'W', 200);
    assert_has(page_of(OPTIONS(.title = title), 0), "W" ELLIPSIS);
}
END_TEST

TEST(bad_options_are_refused)
{
    const uttt_page_options bad[] = {
        {0},
        OPTIONS(.sheet = (uttt_sheet)9),
        OPTIONS(.sheet = UTTT_SHEET_PAIRINGS),
        OPTIONS(.sheet = UTTT_SHEET_STANDINGS),
        OPTIONS(.award = (uttt_award)4),
        OPTIONS(.own_puzzle_count = 1),
        OPTIONS(.sheet = UTTT_SHEET_GAME),
        OPTIONS(.paper = (uttt_paper)2),
        OPTIONS(.theme = (uttt_draw_theme)-1),
        OPTIONS(.rules = UTTT_RULES_INVALID),
        OPTIONS(.per_page = 3),
        OPTIONS(.per_page = 8),
        OPTIONS(.per_page = -2),
        OPTIONS(.puzzle_count = -1),
        OPTIONS(.puzzle_count = 601),
        OPTIONS(.puzzle_kinds = 1 << 9),
        OPTIONS(.difficulty = (uttt_difficulty)3),
    };
    uttt_page_options good = OPTIONS(.per_page = 1);
    uttt_page_options not_text = OPTIONS(.title = "Zo\xeb");
    char svg[] = "as was";

    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(uttt_draw_page(&bad[i], 0, svg, sizeof svg), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_page(NULL, 0, svg, sizeof svg), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_page(&good, -1, svg, sizeof svg), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_page(&good, 0, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_page(&good, 1, svg, sizeof svg), UTTT_ERROR_NOT_FOUND);
    ck_assert_int_eq(uttt_draw_page(&not_text, 0, svg, sizeof svg), UTTT_ERROR_ENCODING);
    ck_assert_str_eq(svg, "as was");
}
END_TEST
