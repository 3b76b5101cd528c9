/* The teacher's pack: score sheets, certificates, lesson plans, and a tournament's pages. */
#include "draw/markup.h"

TEST(a_score_sheet_names_every_square_and_has_a_line_for_every_move)
{
    const char *svg = page_of(OPTIONS(.sheet = UTTT_SHEET_SCORESHEET), 0);

    ck_assert_int_eq(occurrences(svg, ">NW</text>"), 1 + UTTT_BOARDS);
    assert_has(svg, ">41</text>");
    assert_lacks(svg, ">42</text>");
    assert_lacks(svg, uttt_palette_colour(UTTT_DRAW_THEME_LIGHT, "playable"));
}
END_TEST

TEST(a_certificate_has_its_award_and_keeps_a_name_as_text)
{
    static const char *const headings[] = {"Well played!", "Champion", "Sportsmanship",
                                           "Great effort"};
    uttt_page_options options = OPTIONS(.sheet = UTTT_SHEET_CERTIFICATE, .name = "<Al>");

    for (size_t award = 0; award < COUNT_OF(headings); award++) {
        options.award = (uttt_award)award;
        assert_has(page_of(options, 0), headings[award]);
        assert_has(page_of(options, 0), ">&#60;Al&#62;</text>");
    }
    options.name = "Zo\xeb";
    ck_assert_int_eq(uttt_draw_page(&options, 0, NULL, 0), UTTT_ERROR_ENCODING);
}
END_TEST

LOOP_TEST(a_lesson_plan_shows_the_puzzles_at_its_addresses, 3)
{
    static const uttt_puzzle_kind kinds[] = {UTTT_PUZZLE_BLOCK, UTTT_PUZZLE_DUAL_THREAT,
                                             UTTT_PUZZLE_FORCING};
    uttt_page_options options = OPTIONS(.sheet = UTTT_SHEET_LESSONS, .paper = UTTT_PAPER_LETTER);
    char text[4096];

    ck_assert_int_eq(count_pages(options), 3);

    const char *svg = page_of(options, _i);
    assert_has(svg, ">40-45 min</text>");
    assert_lacks(svg, ELLIPSIS);
    for (uttt_difficulty difficulty = 0; difficulty <= UTTT_DIFFICULTY_MEDIUM; difficulty++) {
        uttt_puzzle *puzzle = uttt_puzzle_new(kinds[_i], difficulty, UTTT_RULES_STANDARD, 1);

        (void)snprintf(text, sizeof text, ">#puzzles/%s/%s/1<", uttt_puzzle_kind_name(kinds[_i]),
                       uttt_difficulty_name(difficulty));
        assert_has(svg, text);
        uttt_draw_svg(uttt_puzzle_game(puzzle), NULL, text, sizeof text);
        *strstr(text, "</desc>") = '\0';
        assert_has(svg, strstr(text, "<desc>") + strlen("<desc>"));
        uttt_puzzle_free(puzzle);
    }
}
END_TEST

TEST(a_key_is_headed_as_one_and_can_be_left_out)
{
    uttt_page_options options =
        OPTIONS(.sheet = UTTT_SHEET_PUZZLES, .title = "Week 3", .puzzle_count = 1,
                .puzzle_kinds = 1 << UTTT_PUZZLE_WIN_IN_3);

    assert_lacks(page_of(options, 0), ">5</text>");
    assert_has(page_of(options, 1), ">5</text>");
    assert_has(page_of(options, 1), ">Answer key: Week 3</text>");
    options.no_key = 1;
    ck_assert_int_eq(count_pages(options), 1);
}
END_TEST

TEST(a_worksheet_takes_a_teachers_own_puzzles)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW NW/C C/NE NE/C");
    uttt_puzzle *puzzle = NULL;

    uttt_coach_own_puzzle(game, UTTT_PUZZLE_WIN_BOARD, -1, &puzzle);

    const uttt_puzzle *puzzles[] = {puzzle, puzzle};
    uttt_page_options options =
        OPTIONS(.sheet = UTTT_SHEET_PUZZLES, .own_puzzles = puzzles, .own_puzzle_count = 2);
    ck_assert_int_eq(occurrences(page_of(options, 1), "A star is in the top middle cell of the"),
                     2);
    assert_lacks(page_of(options, 0), "seed");
    uttt_puzzle_free(puzzle);
    uttt_game_free(game);
}
END_TEST

TEST(several_boards_have_cutting_lines)
{
    static const int lines[][2] = {{1, 0}, {2, 1}, {4, 2}, {6, 3}};

    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert_int_eq(occurrences(page_of(OPTIONS(.per_page = lines[i][0]), 0), "dasharray"),
                         lines[i][1]);
}
END_TEST

TEST(pages_say_only_what_holds)
{
    uttt_game *played = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);
    uttt_game *set_up = game_from(UTTT_RULES_STANDARD, text_of(played, UTTT_FORMAT_POSITION));

    assert_has(page_of(OPTIONS(.sheet = UTTT_SHEET_GAME, .game = played), 0), "numbers");
    assert_lacks(page_of(OPTIONS(.sheet = UTTT_SHEET_GAME, .game = set_up), 0), "numbers");
    for (uttt_rules rules = 0; rules < (int)RULE_SETS; rules++)
        ck_assert_int_eq(occurrences(page_of(OPTIONS(.sheet = UTTT_SHEET_RULES, .rules = rules), 0),
                                     "force a win"),
                         rules == UTTT_RULES_OPEN_BOARDS);
    uttt_game_free(played);
    uttt_game_free(set_up);
}
END_TEST

TEST(a_tournament_prints_everyone_once)
{
    uttt_swiss *swiss = uttt_swiss_new(0);
    uttt_page_options pairings = OPTIONS(.sheet = UTTT_SHEET_PAIRINGS, .swiss = swiss);
    uttt_page_options standings = OPTIONS(.sheet = UTTT_SHEET_STANDINGS, .swiss = swiss);

    for (int i = 0; i < 61; i++)
        uttt_swiss_add_player(swiss, "<Sam>");
    ck_assert_int_eq(uttt_draw_page(&pairings, 0, NULL, 0), UTTT_ERROR_ARGUMENT);
    uttt_swiss_pair(swiss);
    uttt_swiss_set_result(swiss, 0, 0, UTTT_RESULT_DRAW);
    uttt_swiss_set_result(swiss, 0, 1, UTTT_RESULT_O_WINS);
    ck_assert_int_eq(count_pages(pairings), 2);
    ck_assert_int_eq(occurrences(page_of(pairings, 0), "&#60;Sam"), 60);
    ck_assert_int_eq(occurrences(page_of(pairings, 0), ">O wins<"), 1);
    assert_has(page_of(pairings, 1), "Rests this round");
    ck_assert_int_eq(count_pages(standings), 3);
    ck_assert_int_eq(occurrences(page_of(standings, 0), ">\xc2\xbd<"), 4); /* and tie-breaks */
    ck_assert_int_eq(occurrences(page_of(standings, 2), "&#60;Sam"), 1);
    uttt_swiss_free(swiss);
}
END_TEST
