/* Statements, lines of moves and titles. */
#include <string.h>

#include "support/support.h"
#include "text/source.h"
#include "text/texts.h"

/* For each game its rules, first player, number of moves and result; or the line and the cause. */
static const char *outline(uttt_format format, const char *text)
{
    static char lines[400];
    struct memory_text memory = {text, strlen(text)};
    uttt_reader *reader = uttt_reader_new(format, UTTT_RULES_STANDARD, uttt__read_memory, &memory);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic why = {.size = sizeof why};
    int length = 0;

    lines[0] = '\0';
    for (int outcome; length < 300 && (outcome = uttt_reader_next(reader, game, &why));) {
        int moves = uttt_game_moves(game, NULL);
        char result = "*XO="[uttt_game_outcome(game)];
        while (uttt_game_undo(game) >= 0)
            continue;
        if (outcome < 0)
            length += sprintf(lines + length, "%ld:%s; ", why.line, strchr(why.cause, '.') + 1);
        else
            length +=
                sprintf(lines + length, "%s %c %d %c; ", uttt_rules_name(uttt_game_rules(game)),
                        uttt_game_turn(game) == UTTT_PLAYER_X ? 'X' : 'O', moves, result);
    }
    uttt_game_free(game);
    uttt_reader_free(reader);
    return lines;
}

static const char *below(const char *heading)
{
    char text[4000];

    snprintf(text, sizeof text, "%s\n" QUICK_WIN, heading);
    return outline(UTTT_FORMAT_AUTO, text);
}

#define UNCHANGED "standard X 5 *; "
#define WON "first-board X 5 X; "

static const char *const titles[] = {
    "School rules",
    "Played 12 March",
    "Table 4 5",
    "12 March",
    "1 March 2027",
    "12.03.27",
    "2026-1-5",
    "1/2/2027",
    "10:30",
    "5B",
    "U11-Turnier",
    "Game 1",
    "Game 1: Ann vs Ben",
    "Round 2, 14 March",
    "Moves:",
    "X: Anna",
    "X vs O",
    "Ben (O), Ann (X)",
    "N. Smith vs E. Jones",
    "Final w/o clocks",
    "Date: N/A",
    "With house rules",
    "Ann starts",
    "Starts: 10:30",
    "Friday. Rules: blitz",
    "Most boards final",
    "Ann vs Ben, X starts",
    "----- Final -----",
    "Ann {X} vs Ben",
    "Notes from Friday",
    "中间小学",
    "第2局",
    "★★★",
    "# First board",
    "# [Rules \"first-board\"]",
    "# O starts, I think",
    "# O to move",
};

LOOP_TEST(a_title_never_changes_a_game, COUNT_OF(titles))
{
    ck_assert_msg(strcmp(below(titles[_i]), UNCHANGED) == 0, "%s: %s", titles[_i],
                  below(titles[_i]));
}
END_TEST

static const char *const lines[][2] = {
    {"Rules: first board", WON},
    {"# Rules: first board", WON},
    {"## First-board rules.", WON},
    {"> **Rule set:** FirstBoard", WON},
    {"Rules,first_board,,", WON},
    {"Rules: first-board rules", WON},
    {"Reglas: primer tablero", WON},
    {"# Règles : Première grille", WON},
    {"Spielregeln: Erstes Feld", WON},
    {"规则：先得先胜", WON},
    {"Rules: open boards\nRules: first board", WON},
    {"Rules: first board\nFirst board final", WON},
    {"[X \"Ann\"]\n# Rules: first board", WON},
    {"Rules: first board\n[Rules \"standard\"]", UNCHANGED},
    {"First board\n[Rules \"standard\"]", UNCHANGED},
    {"# O goes first", "standard O 5 *; "},
    {"First player: O", "standard O 5 *; "},
    {"先手：O", "standard O 5 *; "},
    {"Result: 0-1", "standard X 5 O; "},
    {"# Ergebnis: ½–½", "standard X 5 =; "},
    {"[X \"Ann\"]\nResultado: 1-0\n", "standard X 5 X; "},
    {"Result: *", UNCHANGED},

    {"First board", "1:heading.other-rules; "},
    {"Erstes Feld, 5B", "1:heading.other-rules; "},
    {"Rules: standard\nFirst board", "2:heading.other-rules; "},
    {"Ann vs Ben, O starts", "1:heading.other-first; "},
    {"O goes first\n[First \"X\"]", "1:heading.other-first; "},
    {"Ann vs Ben, result 1-0", "1:heading.other-result; "},
    {"Result: 1-0\n[Result \"0-1\"]", "1:heading.other-result; "},
    {"Rules: first board\nResult: 0-1", "2:wrong-result; "},
    {"# Rules: blitz", "1:heading.unknown-rules; "},
    {"Rules: first board, five minutes", "1:heading.unknown-rules; "},
    {"First: Ann", "1:heading.unknown-first; "},
    {"Result: Ann won", "1:heading.unknown-result; "},

    {"Moves: C,C", "1:not-a-move; "},
    {"Züge: centr", "1:not-a-move; "},
    {"Game 1: 55 51", "1:not-a-move; "},
    {"Move 1: centr", "1:not-a-move; "},
    {"2. centr", "1:not-a-move; "},
    {"C/CC good", "1:not-a-move; "},
    {"Ann-C/C", "1:not-a-move; "},
    {"5/55", "1:not-a-move; "},
};

LOOP_TEST(a_line_counts_or_is_refused, COUNT_OF(lines))
{
    ck_assert_msg(strcmp(below(lines[_i][0]), lines[_i][1]) == 0, "%s: %s", lines[_i][0],
                  below(lines[_i][0]));
}
END_TEST

TEST(a_long_title_is_read_to_its_end)
{
    char title[3000] = "";

    for (size_t at = 0; at < 2500; at += strlen("and more "))
        memcpy(title + at, "and more ", sizeof "and more ");
    ck_assert_str_eq(below(title), UNCHANGED);
    memcpy(title + strlen(title), "C/C", sizeof "C/C");
    ck_assert_str_eq(below(title), "1:not-a-move; ");
}
END_TEST

#define PRINTED_STATE                                                                            \
    "... ... ...\n... ... ...\n... ... .x.\n\n... ... ...\n.x. ... ...\n... ... ...\n\n... ... " \
    "...\n... o.. ...\n... ... ...\n\nCurrent player: 1\nForced board: 4\n"

static const char *const files[][2] = {
    {"Rules: first board\nO starts\nC/C\n\nGame 2\n" QUICK_WIN "\n\n[Rules \"standard\"] C/C *\n\n"
     "C/C\n\n# Rules: open boards\nC/C",
     "first-board O 1 *; " WON "standard X 1 *; first-board X 1 *; open-boards X 1 *; "},
    {"Rules: blitz\nC/C *\n\nC/C *\n\n[Rules \"standard\"] C/C *\n\nRules: standard\nC/C",
     "1:heading.unknown-rules; 1:heading.unknown-rules; standard X 1 *; standard X 1 *; "},
    {"R\xe8gles : standard\nC/C *\n\nC/C *", "1:not-text; 1:not-text; "},
    {"C/C\n# Rules: first board\nC/N *\n\n" QUICK_WIN, "2:heading.among-moves; " WON},
    {OPENING_ROWS " O SE\n\nFirst-board rules\n" OPENING_ROWS " O SE\nu1005834m0",
     "standard O 0 *; first-board O 0 *; standard X 1 *; "},
    {"Result: 1-0\nu1005834m0", "standard X 1 X; "},
    {"Result: 1-0\n\nC/C\n\nResult: 1-0\n\nC/N", "standard X 1 X; standard X 1 X; "},
    {"C/C\n\n# Résultat : 1-0\n\nC/N\nResult: 0-1", "standard X 1 X; standard X 1 O; "},
    {"C/C\n\nGame 2\nResult: 0-1\nC/N", "standard X 1 *; standard X 1 O; "},
    {"u1005834m0\nResult: 1-0\nu1005834m0\n\nResult: 0-1\nu1005834m0\nu1005834m0\n\nResult: 1-0",
     "standard X 1 X; standard X 1 *; standard X 1 O; standard X 1 X; "},
    {"O to move\nC/C", "1:heading.other-first; "},
    {"C/C\n\nO to move", "standard X 1 *; "},
    {"Puzzle 1, O to move\n" NINE_LINES, "standard O 0 *; "},

    /* Below the last game. */
    {"C/C\n\nThanks", "standard X 1 *; "},
    {"C/C 1-0\nWell played", "standard X 1 X; "},
    {"C/C\ncentr centr", "2:not-a-move; "},
    {QUICK_WIN "\n\nWe played first board", "3:heading.other-rules; "},
    {QUICK_WIN "\n\n# Rules: first board", "3:heading.other-rules; "},
    {"C/C\n\nResult: Ann won", "3:heading.unknown-result; "},
    {OPENING_ROWS "\n\nNext board: 9", "3:position.line-below; "},
    {PRINTED_STATE, "1:looks-like.printed-state; "},
    {PRINTED_STATE "\n" PRINTED_STATE, "1:looks-like.printed-state; 16:looks-like.printed-state; "},
};

LOOP_TEST(each_game_gets_the_statements_that_hold_for_it, COUNT_OF(files))
{
    ck_assert_str_eq(outline(UTTT_FORMAT_AUTO, files[_i][0]), files[_i][1]);
}
END_TEST

TEST(what_is_a_move_depends_on_the_format)
{
    ck_assert_str_eq(outline(UTTT_FORMAT_CODINGAME, "Played 12 March\n4 4"), "standard X 1 *; ");
    ck_assert_str_eq(outline(UTTT_FORMAT_CODINGAME, "Table 4 5\n4 4"), "1:codingame.bad-row; ");
    ck_assert_str_eq(outline(UTTT_FORMAT_SQUARES, "Game 1, 2027\n40"), "standard X 1 *; ");
    ck_assert_str_eq(outline(UTTT_FORMAT_SQUARES, "Ann 40\n30"), "1:not-a-move; ");
    ck_assert_str_eq(outline(UTTT_FORMAT_OPENSPIEL, PRINTED_STATE), "1:looks-like.printed-state; ");
}
END_TEST

TEST(rules_at_the_top_of_a_file_reach_its_second_game)
{
    uttt_reader *reader = uttt_reader_open(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD,
                                           TEST_DATA "/several/2-most-boards.txt");
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (int count = 0; count < 2; count++) {
        ck_assert_int_eq(uttt_reader_next(reader, game, NULL), 1);
        ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_X_WINS);
    }
    uttt_game_free(game);
    uttt_reader_free(reader);
}
END_TEST
