/* Every way that people save or type a game gives the same game as the clean text. */
#include <string.h>

#include "support/support.h"
#include "text/texts.h"

static void expect_same(const char *text, const char *clean)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, text);
    uttt_game *expected = game_from(UTTT_RULES_STANDARD, clean);

    ck_assert_msg(uttt_game_equal(game, expected), "%s reads as %s", text,
                  text_of(game, UTTT_FORMAT_RECORD));
    uttt_game_free(game);
    uttt_game_free(expected);
}

static const char *const files[] = {"clean", "notepad-utf16", "word-processor", "digits", "words"};

LOOP_TEST(saved_files_hold_the_same_game, COUNT_OF(files))
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_game *expected =
        game_from(UTTT_RULES_STANDARD,
                  _i < 3 ? "[X \"Zoë\"][O \"Ben\"] C/C C/NW NW/SE SE/C" : "C/C C/NW NW/SE SE/C");
    char path[1024];

    snprintf(path, sizeof path, "%s/same/%s.txt", TEST_DATA, files[_i]);
    ck_assert_int_eq(uttt_game_load(game, UTTT_FORMAT_AUTO, path, NULL), UTTT_OK);
    ck_assert_int_eq(uttt_game_equal(game, expected), 1);
    uttt_game_free(game);
    uttt_game_free(expected);
}
END_TEST

static const char *const move_lists[] = {
    "c/c C/nw Nw/sE",
    "5/5 5-1 1\u20139",
    "middle/center Centre/Top\u2013Left top-left/bottom-right",
    "C/C,C/NW;NW/SE;",
    "1.C/C C/NW 2.NW/SE *",
    "1) C/C\r2) C/NW\r3) NW/SE\r4)\r",
    "1. C/C 1... C/NW 2\u2026 NW/SE",
    "X: C/C o:C/NW 2.X:NW/SE",
    "\r\n\r\n\tC/C\u00a0C/NW\r\n\r\n\u202fNW/SE\r\n",
    "# {[(\nC/C\n  # 5-1\nC/NW NW/SE\n#",
    "Friday final\nC/C C/NW NW/SE",
    "\n# note\nZoë's game, 2026-12-25 (room 12)\n\nC/C C/NW NW/SE",
    "Ann / Ben, left of the middle row, 2026-1-5\nC/C C/NW NW/SE",
    "New game\nC/C C/NW NW/SE",
    "Ann/Ben final\nC/C C/NW NW/SE",
    "\ufeffC/C C/NW NW/SE",
    "Top class\nRound 2, 14 March\n=========\n```\nC/C C/NW NW/SE\n```\n",
    "On 14 Dec 2026 at 10:30, Ann wrote:\n> > C/C\n>\n> > C/NW NW/SE.\n",
    "X: Ann\nO: Ben\n**Rules:** Standard\nX starts\n* **C/C**\n* `C/NW`\n\u2022 NW/SE",
    ("[Rules \"Standard rules\"]\n| # | X | O |\n|--:|---|---|\n"
     "| 1 | C/C | C/NW |\n| 2 | NW/SE | - |\n| 3 | | |"),
    "Player,Move\nX,C/C\nO,C/NW\nX,NW/SE",
    "0\tC/C\n\n1\tC/NW\n\n2\tNW/SE",
    "1. X: C/C\n\n1. O: C/NW\n\n2. NW/SE",
    "1. C/C\n1. C/NW\n1. NW/SE",
    "centre / centre centre/top left top left/bottom right",
    ("X plays C/C.\nO marked the top left cell of the centre board.\n"
     "top left board, bottom right cell"),
    "[Move('C/C'), Move('C/NW'), Move('NW/SE')]",
    "(Move('C/C'), Move('C/NW'), Move('NW/SE'))",
    "[\"C/C\", \"C/NW\", \"NW/SE\"]",
    "[\n  \"centre/centre\",\n  \"5-1\",\n  \"top left/bottom right\"\n]",
    "('C/C', 'C/NW', 'NW/SE')",
    "C/C= C/NW \u00b1 NW/SE-+ +/- \u221e",
    "1. X C/C best\n2. O C/NW error grave\n   # not C/N\n3. X NW/SE \u597d\u68cb",
    "Hi,\nMove 1: 'C/C'\n\u25e6 C/NW\uff0cNW/SE",
    "No.,X,O\n1,C/C,C/NW\n2,NW/SE,",
    "C/C!! $14 C/NW ?? NW/SE!?$7",
    "[format \"UTTT 1\"] [ RULES  \" Standard \" ] [first \"x\"] [Result \"*\"] C/C C/NW NW/SE",
};

LOOP_TEST(moves_may_be_spelt_many_ways, COUNT_OF(move_lists))
{
    expect_same(move_lists[_i], "C/C C/NW NW/SE");
}
END_TEST

static const char *const pairs[][2] = {
    {"C/C \u00bd\u2013\u00bd", "C/C 1/2-1/2"},
    {"[Result \"\u00bd-\u00bd\"] C/C", "C/C 1/2-1/2"},
    {"C/C 1\u20130", "C/C 1-0"},
    {"C/C {two\r\nlines}", "C/C {two\\nlines}"},
    {"C/C {two\rlines}\r", "C/C {two\\nlines}"},
    {"[X \"K\u0254\u0105\"]", "\ufeff[X \"K\u0254\u0105\"]"},
    {"1/2 *", "NW/N"},
    {"Most-boards rules\nO goes first\nC/C", "[Rules \"most-boards\"] [First \"O\"] C/C"},
    {"Reglas: M\u00e1s tableros\nEmpieza O\nC/C", "[Rules \"most-boards\"] [First \"O\"] C/C"},
    {"REGLES \u00ab Grilles ouvertes \u00bb\nO commence\nC/C",
     "[Rules \"open-boards\"] [First \"O\"] C/C"},
    {"Regeln: shared-ties\nO f\u00e4ngt an\nC/C", "[Rules \"shared-ties\"] [First \"O\"] C/C"},
    {"\u89c4\u5219\uff1a\u591a\u8005\u83b7\u80dc\nO\u5148\u4e0b\nC/C",
     "[Rules \"most-boards\"] [First \"O\"] C/C"},
    {"El torneo empieza hoy\nC/C", "C/C"},
    {"Open boards final\n[Rules \"Open Boards\"] C/C", "[Rules \"open-boards\"] C/C"},
    {"Result: 0-1\nC/C", "C/C 0-1"},
    {"C/C\n\nResult: 0-1", "C/C 0-1"},
    {"U1005834m0.", "C/C"},
    {"<https://school.example/classroom.html#game=u1005834m0>", "C/C"},
    {"Https://uttt.ai/init?actions=x40>.", "C/C"},
    {OPENING_ROWS, OPENING_ROWS " O any"},
    {OPENING_ROWS " O bottom right, rules Shared ties", OPENING_ROWS " O SE shared-ties"},
    {"Rules: shared ties\n" OPENING_ROWS "\ntarget SE", OPENING_ROWS " O SE shared-ties"},
    {"O to move\n" NINE_LINES, EMPTY_ROWS " O any"},
    {"[Position \"" EMPTY_ROWS " X any\"] C/C", "C/C"},
    {"C/C 0-1 {resigns}", "C/C {resigns} 0-1"},
    {"{early} [X \"a\"] C/C", "[X \"a\"] {early} C/C"},
    {"[X \"a\"] [x \"a\"]", "[X \"a\"]"},
    {"[X \u201eAnn\u201c]", "[X \"Ann\"]"},
    {"[X \u201cAnn \u201cAce\u201d B\u201d]", "[X \"Ann \u201cAce\u201d B\"]"},
    {"[Site \"C:\\temp\"]", "[Site \"C:\\\\temp\"]"},
    {"C/C {two\nlines}", "C/C {two\\nlines}"},
    {"[Position \"" OPENING_ROWS " O SE\"] [Rules \"first-board\"]",
     OPENING_ROWS " O SE first-board"},
    {"[Rules \"first-board\"] N/S S/N N/C C/N N/N *",
     "[Rules \"first-board\"] N/S S/N N/C C/N N/N 1-0"},
};

LOOP_TEST(records_may_be_spelt_many_ways, COUNT_OF(pairs))
{
    expect_same(pairs[_i][0], pairs[_i][1]);
}
END_TEST

static const char *const positions[] = {
    OPENING_ROWS " o se",
    "Puzzle for Monday\n" OPENING "\n\n# the end\n",
    "_________/---------/--x------/...0...../....x..../........./" EMPTY_ROWS_3 " 0 bottom-right",
    "\u2026\u2026\u2026/\u2026\u2026\u2026/..X\u2026\u2026/\u2026O\u2026../\u2026.X\u2026./"
    "........./" EMPTY_ROWS_3 " O SE",
    ".........\r\n.........\r\n..X......\r\n\r\n...O.....\r\n....X....\r\n.........\r\n\r\n"
    "---------\r\n.........\r\n.........\r\nO\r\nSE\r\nstandard\r\n",
    ". . . | . . . | . . .\n. . . | . . . | . . .\n. . X | . . . | . . .\n------+-------+------\n"
    ". . . | O . . | . . .\n. . . | . X . | . . .\n. . . | . . . | . . .\n------+-------+------\n"
    ". . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . .\nO to move, target SE",
};

LOOP_TEST(positions_may_be_spelt_many_ways, COUNT_OF(positions))
{
    expect_same(positions[_i], OPENING);
}
END_TEST

TEST(a_closed_target_reads_as_any_and_clear_owners_need_no_states)
{
    expect_same("XXX....../OO......./........./" EMPTY_ROWS_6 " O NW",
                "XXX....../OO......./........./" EMPTY_ROWS_6 " O any");
    expect_same("XXX....../OO......./........./" EMPTY_ROWS_6 " O NW open-boards",
                "XXX....../OO......./........./" EMPTY_ROWS_6 " O NW open-boards X........");
}
END_TEST

TEST(a_texts_own_rules_win_over_the_handles)
{
    uttt_game *bare = game_from(UTTT_RULES_SHARED_TIES, "C/C");
    uttt_game *named = game_from(UTTT_RULES_SHARED_TIES, OPENING);

    ck_assert_int_eq(uttt_game_rules(bare), UTTT_RULES_SHARED_TIES);
    ck_assert_int_eq(uttt_game_rules(named), UTTT_RULES_STANDARD);
    uttt_game_free(bare);
    uttt_game_free(named);
}
END_TEST

/* The padding carries the last character across each place where the decoder refills. */
LOOP_TEST(a_character_may_straddle_the_decoders_buffers, 2)
{
    static const char tail[] = "\0[\0X\0\"\xd8\x3d\xde\x00\0\"\0]";
    static char text[8300];
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (size_t padding = 4060; padding < 4110; padding += _i ? 2 : 1) {
        size_t length = padding;
        if (_i) {
            for (size_t at = 0; at < padding; at++)
                text[at] = (char)(at < 2 ? "\xfe\xff"[at] : "\0 "[at % 2]);
            memcpy(text + padding, tail, sizeof tail);
            length += sizeof tail - 1;
        } else {
            memset(text, ' ', padding);
            length += (size_t)sprintf(text + padding, "[X \"\U0001f600\"]");
        }
        ck_assert_int_eq(uttt_game_read(game, UTTT_FORMAT_AUTO, text, length, NULL), UTTT_OK);
        ck_assert_str_eq(uttt_game_tag(game, "X"), "\U0001f600");
    }
    uttt_game_free(game);
}
END_TEST

TEST(a_move_after_any_number_of_empty_cells_is_not_lost)
{
    char text[3000] = "C/C\n";

    memset(text + strlen(text), ',', 2000);
    memcpy(text + strlen(text), "C/NW", sizeof "C/NW");
    expect_same(text, "C/C C/NW");
}
END_TEST

TEST(a_move_on_its_own_may_hold_spaces_if_it_has_a_slash)
{
    const char *const refused[] = {"5 1", "C NW", "top left", "5 1/2", "C/C C/NW", "C/N W", "/ C"};

    ck_assert_int_eq(move_named("centre/top left"), move_named("C/NW"));
    ck_assert_int_eq(move_named(" bottom right / 1 "), move_named("SE/NW"));
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        ck_assert_int_eq(uttt_move_read(refused[i], strlen(refused[i]), NULL), UTTT_ERROR_SYNTAX);
}
END_TEST
