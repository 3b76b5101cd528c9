/* A refusal gives its line, column and cause, and leaves the handle as it was. */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "support/support.h"
#include "text/texts.h"

#define SYNTAX UTTT_ERROR_SYNTAX
#define POSITION UTTT_ERROR_POSITION
#define ZEROS "000000000000000000000000000000000000000000000000000000000000000000000000000000000"

static const struct refusal {
    const char *text;
    int error, line, column;
    const char *cause;
    uttt_format format;
} refusals[] = {
#define AUTO(text, error, line, column, cause)             \
    {                                                      \
        text, error, line, column, cause, UTTT_FORMAT_AUTO \
    }
    AUTO("", SYNTAX, 1, 1, "empty"),
    AUTO("# only a note\n", SYNTAX, 1, 1, "empty"),
    AUTO("Friday final\n", SYNTAX, 1, 1, "title"),
    AUTO("{a comment} *", SYNTAX, 1, 1, "no tag and no move"),
    AUTO("C/C C/NW\r\n NE/SE", UTTT_ERROR_WRONG_BOARD, 2, 2,
         "Move 3 (NE/SE) is illegal. O's last mark was in a top left cell, so X must play"),
    AUTO("{é\U0001f600} C/C C/C", UTTT_ERROR_OCCUPIED, 1, 10, "Move 2"),
    AUTO("4 4", SYNTAX, 1, 1, "different programs"),
    AUTO("C C", SYNTAX, 1, 1, "Write the board, then the cell"),
    AUTO("C-C", SYNTAX, 1, 1, "Write the board, then the cell"),
    AUTO("X: Anna C/C", SYNTAX, 1, 4, "[X \"Anna\"]"),
    AUTO("Class 5-1\nC/C", SYNTAX, 1, 1, "start a note with #"),
    AUTO("centr/centre\nC/NW", SYNTAX, 1, 1, "not a move"),
    AUTO("centr/centr\nC/NW", SYNTAX, 1, 1, "not a move"),
    AUTO("CNW\nNW/SE", SYNTAX, 1, 1, "not a move"),
    AUTO("Top left\nC/C", SYNTAX, 1, 1, "#"),
    AUTO("Title\nGame 1: 55 51\nC/C", SYNTAX, 2, 1, "#"),
    AUTO("Event \"club\"]\nC/C", SYNTAX, 1, 1, "not a move"),
    AUTO("Ann \u201cC/C\u201d\nC/NW", SYNTAX, 1, 1, "#"),
    AUTO("Ann\u20135-5\n5-1", SYNTAX, 1, 1, "#"),
    AUTO("Moves: 5\u20145\n5-1", SYNTAX, 1, 1, "#"),
    AUTO("Moves: C-C\nC/NW", SYNTAX, 1, 1, "#"),
    AUTO("Opening C / C\nC/NW", SYNTAX, 1, 1, "#"),
    AUTO("Friday, played with first board\n" QUICK_WIN, SYNTAX, 1, 21, "\"Rules: first-board\""),
    AUTO("Rules: chess\nC/C", SYNTAX, 1, 1, "names no rule set"),
    AUTO("Ann vs Ben, O starts\nC/C", SYNTAX, 1, 13, "\"First: O\""),
    AUTO("O moves first today\nC/C", SYNTAX, 1, 1, "\"First: O\""),
    AUTO("Reglas: de la casa\nC/C", SYNTAX, 1, 1, "names no rule set"),
    AUTO("Anna gegen Ben, O beginnt\nC/C", SYNTAX, 1, 17, "\"First: O\""),
    AUTO("First: Ann\nC/C", SYNTAX, 1, 1, "who starts"),
    AUTO("O,X\nC/C,C/NW", SYNTAX, 2, 1, "O starts"),
    AUTO("X\tO\n\tC/C\nC/NW\tNW/SE", SYNTAX, 2, 2, "O starts"),
    AUTO("1... C/C 2. C/NW", SYNTAX, 1, 6, "O starts"),
    AUTO("Opening: CC CNW\nNW/SE", SYNTAX, 1, 1, "#"),
    AUTO("Start u1005834m0\nC/NW", SYNTAX, 1, 1, "#"),
    AUTO("1. centr centr\n2. C/NW", SYNTAX, 1, 4, "not a move"),
    AUTO("1. C/C C/NW\n2. NW/C\n1. C/N N/E", SYNTAX, 3, 1, "starts again"),
    AUTO("1 C/C\n2 C/NW\n19 NW/SE", SYNTAX, 3, 1, "ambiguous"),
    AUTO("1. C/C C/NW 2. NW/SE top left/c", UTTT_ERROR_WRONG_BOARD, 1, 22, "Move 2 (top left/c)"),
    AUTO("1. h7 d2", SYNTAX, 1, 4, "the format, a1"),
    AUTO("[25, 66]", SYNTAX, 1, 1, "squares"),
    AUTO("[[2, 7], [7, 3]]", SYNTAX, 1, 1, "board-cells"),
    AUTO("4\n4\n0\n", SYNTAX, 1, 1, "openspiel"),
    AUTO("{\n \"version\": 1,\n \"moves\": [\"C/C\"]\n}", SYNTAX, 1, 1, "Game.from_dict"),
    AUTO("[Format \"uttt 2\"] C/C *", UTTT_ERROR_VERSION, 1, 10, "Tree"),
    AUTO("X......../" EMPTY_ROWS_6 "/........./.........\n.........", SYNTAX, 2, 1, "after 9 rows"),
    AUTO(EMPTY_ROWS_6 "/........./........./........ X", SYNTAX, 1, 81, "9 squares, not 8"),
    {"Moves: 40\n30", SYNTAX, 1, 1, "0 to 80", UTTT_FORMAT_SQUARES},
    {"40 30 10.", SYNTAX, 1, 7, "move number", UTTT_FORMAT_SQUARES},
    {"40 81", SYNTAX, 1, 4, "0 to 80", UTTT_FORMAT_SQUARES},
    {"[[40, 30], [0, 1]]", SYNTAX, 1, 2, "another list", UTTT_FORMAT_SQUARES},
    {"[40, 36", SYNTAX, 1, 1, "never closed", UTTT_FORMAT_BOARD_CELLS},
    {"Opening e5\nd6", SYNTAX, 1, 1, "like e5", UTTT_FORMAT_A1},
    {"column,row\n4,4", SYNTAX, 1, 1, "not a row", UTTT_FORMAT_CODINGAME},
    AUTO("Lunch [X \u201cAnn\u201d]\nC/C", SYNTAX, 1, 1, "#"),
    AUTO("[X \u201ca]\r[O \u201cb\u201d]", SYNTAX, 1, 1, "closing quote"),
    AUTO("[X \u201ca\u201d [O \u201cb\u201d]", SYNTAX, 1, 8, "A ] should"),
    AUTO("C/C {good\nC/NW NW/C {again} C/N", SYNTAX, 1, 5, "never closed"),
    AUTO("X;C/C", SYNTAX, 1, 1, "colon"),
    AUTO("1. NE/S S/W ; O heads for the left\n2. W/C", SYNTAX, 1, 17, "in braces"),
    AUTO("Move,Note\nC/C,\"open\nC/NW,\"shut\"", SYNTAX, 2, 5, "must end with one"),
    AUTO("C/C +-+", SYNTAX, 1, 5, "not a move"),
    AUTO("C/C N-E", SYNTAX, 1, 5, "not a move"),
    AUTO("C/C \x1b[2J", SYNTAX, 1, 5, "\"\\u001b\""),
    AUTO("O: C/C", SYNTAX, 1, 1, "[First \"O\"]"),
    AUTO("C/C O:", SYNTAX, 1, 5, "should follow"),
    AUTO("C/C (C/N)", SYNTAX, 1, 5, "Variations"),
    AUTO("C/NW 1/2", SYNTAX, 1, 6, "ambiguous"),
    AUTO("C/C 1/2 {agreed}", SYNTAX, 1, 5, "ambiguous"),
    AUTO("C/C 1-0\nC/N", SYNTAX, 2, 1, "blank line"),
    AUTO("C/C 1-0\n\nC/N", SYNTAX, 3, 1, "second game"),
    AUTO("C/C [X \"a\"]", SYNTAX, 1, 5, "second game"),
    AUTO("C/C {oops\n\n[X \"a\"] C/C {fine}", SYNTAX, 1, 5, "never closed"),
    AUTO("[X \"a\u201d]\n[O \"b\"]", SYNTAX, 1, 1, "closing quote"),
    AUTO("[X \"a\"b\"]", SYNTAX, 1, 7, "\\\""),
    AUTO("[X a]", SYNTAX, 1, 4, "in quotes"),
    AUTO("[X \"a\"] [x \"b\"]", SYNTAX, 1, 9, "twice"),
    AUTO("[First \"X\"] [First \"O\"]", SYNTAX, 1, 13, "twice"),
    AUTO("[Rules \"chess\"]", SYNTAX, 1, 9, "most-boards"),
    AUTO("[Format \"pgn\"]", SYNTAX, 1, 10, "uttt 1"),
    AUTO("[Format \"uttt 10\"]", UTTT_ERROR_VERSION, 1, 10, "\"uttt 10\""),
    AUTO("[Rules \"first-board\"] N/S S/N N/C C/N N/N 0-1", UTTT_ERROR_RESULT, 1, 43, "X wins"),
    AUTO("[Result \"1-0\"] C/C 0-1", UTTT_ERROR_RESULT, 1, 20, "Result tag"),
    AUTO("[First \"X\"] [Position \"" OPENING "\"]", POSITION, 1, 9, "O to move"),
    AUTO("[Rules \"open-boards\"] [Position \"" OPENING "\"]", POSITION, 1, 9, "says standard"),
    AUTO("\n[Position \"..Y\"]", SYNTAX, 2, 14, "Row 1"),
    AUTO("[X \"Zoë é\"]\n[O \"\xeb\"]", UTTT_ERROR_ENCODING, 2, 5, "--encoding"),
    AUTO("C/C \xbd-\xbd", UTTT_ERROR_ENCODING, 1, 5, "UTF-8"),
    AUTO("Zo\xeb vs Ben\nC/C", UTTT_ERROR_ENCODING, 1, 3, "UTF-8"),
    AUTO("C/C *\n\n# Zo\xeb", UTTT_ERROR_ENCODING, 3, 5, "UTF-8"),
    AUTO("[X \"\x81\"]", UTTT_ERROR_ENCODING, 1, 5, "not text"),
    AUTO(OPENING_ROWS " X SE", POSITION, 1, 91, "must be O's turn"),
    AUTO("XX......./" EMPTY_ROWS_6 "/........./......... O any", POSITION, 1, 1,
         "2 for X and 0 for O"),
    AUTO("XXX....../OOO....../........./" EMPTY_ROWS_6 " X any", POSITION, 1, 1, "top left board"),
    AUTO("XXX....../OOO....../........./" EMPTY_ROWS_6 " X any open-boards", POSITION, 1, 1,
         "who won it"),
    AUTO("XXXOOO.../........./........./" EMPTY_ROWS_6 " X any first-board", POSITION, 1, 1,
         "Both players have won"),
    AUTO("XXXXXXXXX/........./........./OOOOOOOOO/........./........./" EMPTY_ROWS_3 " X any",
         POSITION, 1, 1, "Both players have won"),
    AUTO(EMPTY_ROWS " X any open-boards ...C.....", POSITION, 1, 109, "given as tied"),
    AUTO(EMPTY_ROWS " X any open-boards ..", SYNTAX, 1, 109, "9 boards"),
    AUTO(EMPTY_ROWS " X any standard .........", SYNTAX, 1, 106, "does not belong"),
    AUTO(EMPTY_ROWS " X any standart", SYNTAX, 1, 97, "rule set"),
    AUTO(EMPTY_ROWS " X 4", SYNTAX, 1, 93, "target board"),
    AUTO(EMPTY_ROWS "\n", SYNTAX, 1, 90, "player to move"),
    AUTO(EMPTY_ROWS_6, SYNTAX, 1, 60, "9 rows, not 6"),
    AUTO("..Y....../" EMPTY_ROWS_6, SYNTAX, 1, 3, "\"Y\""),
    AUTO(".........\n..........\n", SYNTAX, 2, 1, "Row 2 should have 9 squares, not 10"),
    AUTO("u3005834m0", UTTT_ERROR_VERSION, 1, 1, "later version"),
    /* Their checksums are right: a sixth rule set, a move past the last, a symbol too many. */
    AUTO("u1a00z5z0", UTTT_ERROR_VERSION, 1, 1, "rule set from a later version"),
    AUTO("u1006hf704", UTTT_ERROR_CHECKSUM, 1, 1, "mistyped"),
    AUTO("u10000j7s0", UTTT_ERROR_CHECKSUM, 1, 1, "mistyped"),
    AUTO("uttt.ai/init?actions=y40", SYNTAX, 1, 22, "x or o"),
    AUTO("C/C O: *", SYNTAX, 1, 5, "A move should follow"),
    AUTO("u1005834m1", UTTT_ERROR_CHECKSUM, 1, 1, "mistyped"),
    AUTO("u1o05834m0", UTTT_ERROR_CHECKSUM, 1, 3, "never i, l, o or u"),
    AUTO(ZEROS "00000000019", SYNTAX, 1, 1, "93 digits, not 92"),
    AUTO(ZEROS "000000000390", SYNTAX, 1, 91, "from 1 to 2"),
    AUTO(ZEROS "100000000190", POSITION, 1, 82, "given as won by X"),
    AUTO(ZEROS "000000000191", UTTT_ERROR_RESULT, 1, 93, "result digit"),
    AUTO("uttt.ai/init?actions=x40x38", SYNTAX, 1, 25, "O's turn"),
    AUTO("uttt.ai/init?actions=x81", UTTT_ERROR_OFF_BOARD, 1, 22, "Move 1"),
    AUTO("uttt.ai/init?actions=x40&state=1", SYNTAX, 1, 1, "ambiguous"),
    AUTO("X;@@.......;" EMPTY_ROWS, SYNTAX, 1, 4, "only one @"),
    AUTO("X;.........;" EMPTY_ROWS_6, SYNTAX, 1, 72, "\"/\""),
    {"4, 4, 9", SYNTAX, 1, 7, "0 to 8", UTTT_FORMAT_OPENSPIEL},
    {"4, 4, 4", UTTT_ERROR_OCCUPIED, 1, 7, "Move 2", UTTT_FORMAT_OPENSPIEL},
    {"[4]", SYNTAX, 1, 2, "halfway", UTTT_FORMAT_OPENSPIEL},
    {"[4, 4", SYNTAX, 1, 1, "never closed", UTTT_FORMAT_OPENSPIEL},
    {"4 4\n0 0", UTTT_ERROR_WRONG_BOARD, 2, 1, "centre board", UTTT_FORMAT_CODINGAME},
    {"4 4 3 3", SYNTAX, 1, 5, "does not belong", UTTT_FORMAT_CODINGAME},
    {"4\n4", SYNTAX, 1, 2, "a column", UTTT_FORMAT_CODINGAME},
    {"C/C", SYNTAX, 1, 1, "starts with u1", UTTT_FORMAT_CODE},
};

LOOP_TEST(a_refusal_names_its_place_and_cause, COUNT_OF(refusals))
{
    const struct refusal *refusal = &refusals[_i];
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "[X \"Ann\"] SE/SE {kept}");
    uttt_game *before = uttt_game_copy(game);
    uttt_diagnostic why = {.size = sizeof why};
    int error = uttt_game_read(game, refusal->format, refusal->text, strlen(refusal->text), &why);

    ck_assert_msg(error == refusal->error && why.error == error && why.line == refusal->line &&
                      why.column == refusal->column && strstr(why.message, refusal->cause),
                  "%s gives %s at %ld:%ld: %s", refusal->text, uttt_error_name(error), why.line,
                  why.column, why.message);
    ck_assert_int_eq(uttt_game_equal(game, before), 1);
    uttt_game_free(game);
    uttt_game_free(before);
}
END_TEST

static const char *const files[] = {
    "line1-bare-numbers",        "line1-later-version",
    "line1-mistyped-first-move", "line1-typo-is-no-title",
    "line2-open-comment",        "line2-wrong-board",
    "line2-wrong-player",        "line1-boards-in-order",
    "line1-digits-in-title",     "line1-moves-in-title",
    "line1-run-lengths",         "line1-windows-1252",
    "line1-first-board",         "line1-openspiel-printed-state",
};

LOOP_TEST(saved_files_are_refused_at_the_line_in_their_name, COUNT_OF(files))
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic why = {.size = sizeof why};
    char path[1024];

    snprintf(path, sizeof path, "%s/refused/%s.txt", TEST_DATA, files[_i]);
    ck_assert_int_lt(uttt_game_load(game, UTTT_FORMAT_AUTO, path, &why), 0);
    ck_assert_int_eq(why.line, strtol(files[_i] + strlen("line"), NULL, 10));
    uttt_game_free(game);
}
END_TEST

TEST(a_diagnostic_is_filled_only_as_far_as_its_size)
{
    uttt_diagnostic why = {.size = offsetof(uttt_diagnostic, error), .error = 7};

    ck_assert_int_eq(uttt_move_read("51", 2, &why), UTTT_ERROR_SYNTAX);
    ck_assert_int_eq(why.line, 1);
    ck_assert_int_eq(why.error, 7);
    ck_assert_uint_eq(why.size, offsetof(uttt_diagnostic, error));
}
END_TEST

TEST(control_codes_are_spelt_out_for_terminals)
{
    char text[80];

    uttt_escape_controls("Zoë\x1b[2J\n\xc2\x9b\xe2\x80\xa8\xff", text, sizeof text);
    ck_assert_str_eq(text, "Zoë\\u001b[2J\\n\\u009b\\u2028\\xff");
}
END_TEST

/* Each message of this language is its own id, and then a filler a number of times. */
static uttt_language *wordy_language(const char *filler, int repeats)
{
    uttt_language *language = uttt_language_new("x-wordy");

    for (int i = 0; uttt_message_id(i); i++) {
        char text[2048];
        int length = sprintf(text, "<%s>", uttt_message_id(i));
        for (int n = 0; n < repeats; n++)
            length += sprintf(text + length, "%s", filler);
        if (strncmp(uttt_message_id(i), "joint.", strlen("joint.")) != 0)
            ck_assert_int_eq(uttt_language_set_text(language, uttt_message_id(i), text), UTTT_OK);
    }
    return language;
}

TEST(a_refusal_is_in_the_games_language_and_starts_with_its_cause)
{
    uttt_language *language = wordy_language("", 0);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic why = {.size = sizeof why};

    uttt_game_set_language(game, language);
    for (const struct refusal *refusal = refusals; refusal < refusals + COUNT_OF(refusals);
         refusal++) {
        uttt_game_read(game, refusal->format, refusal->text, strlen(refusal->text), &why);
        ck_assert_int_eq(strncmp(why.message + 1, why.cause, strlen(why.cause)), 0);
        for (const char *at = why.message; (at = strchr(at, '>')); at++)
            ck_assert_msg(!at[1] || (at[1] == ' ' && at[2] == '<'), "English in %s", why.message);
    }
    ck_assert_int_eq(uttt_game_read_move(game, "C", 1, &why), UTTT_ERROR_SYNTAX);
    ck_assert_str_eq(why.message, "<reading.not-a-move> <reading.advice.move>");
    ck_assert_int_eq(uttt_game_read_move(game, "C/C", 3, &why), move_named("C/C"));
    ck_assert(!why.cause && !why.message[0] && !why.full_message[0]);
    ck_assert_int_eq(uttt_game_read_move(NULL, "C/C", 3, &why), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
    uttt_language_free(language);
}
END_TEST

LOOP_TEST(a_long_message_is_cut_between_characters, 6)
{
    uttt_language *language = wordy_language("\u65e5\u00e9", _i < 3 ? 50 + _i : 300 + _i);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic why = {.size = sizeof why};
    size_t whole = strlen(uttt_language_text(language, "reading.not-a-move")) + 1 +
                   strlen(uttt_language_text(language, "reading.advice.move"));

    uttt_game_set_language(game, language);
    uttt_game_read_move(game, "C", 1, &why);
    ck_assert(uttt__utf8_is_valid(why.message) && uttt__utf8_is_valid(why.full_message));
    ck_assert_uint_ge(strlen(why.message), sizeof why.message - UTF8_LONGEST);
    ck_assert_int_eq(strncmp(why.message, why.full_message, strlen(why.message)), 0);
    if (whole < sizeof why.full_message)
        ck_assert_uint_eq(strlen(why.full_message), whole);
    uttt_game_free(game);
    uttt_language_free(language);
}
END_TEST
