/* What is written reads back, in every format. */
#include <string.h>

#include "rules/random.h"
#include "support/support.h"
#include "text/texts.h"

static int read_text(uttt_game *game, uttt_format format, const char *text)
{
    return uttt_game_read(game, format, text, strlen(text), NULL);
}

/* Some start with O, and some from a set-up position. */
static uttt_game *varied_game(uttt_rules rules, uint64_t seed)
{
    uttt_game *game = uttt_game_new(rules);
    int set_up_at = seed % 3 == 0 ? random_below(&seed, 60) : -1;

    if (seed % 5 == 0)
        uttt_game_reset(game, rules, UTTT_PLAYER_O);
    for (int ply = 0, plies = random_below(&seed, 110); ply < plies && !uttt_game_result(game);
         ply++) {
        uttt_game_play(game, random_move(game, &seed));
        if (ply == set_up_at)
            read_text(game, UTTT_FORMAT_POSITION, text_of(game, UTTT_FORMAT_POSITION));
    }
    return game;
}

static bool keeps_moves(uttt_format format)
{
    return format != UTTT_FORMAT_POSITION && format != UTTT_FORMAT_UTTTAI &&
           format != UTTT_FORMAT_ULTIMATTT;
}

LOOP_TEST(write_then_read_is_the_identity, RULE_SETS)
{
    for (int number = UTTT_FORMAT_RECORD; uttt_format_name((uttt_format)number); number++) {
        uttt_format format = (uttt_format)number;
        int written = 0;
        for (uint64_t seed = 0; seed < 200; seed++) {
            uttt_game *game = varied_game((uttt_rules)_i, seed);
            uttt_game *back =
                uttt_game_new(format <= UTTT_FORMAT_CODE ? UTTT_RULES_STANDARD : (uttt_rules)_i);
            if (format <= UTTT_FORMAT_CODE ||
                uttt_game_write(game, format, NULL, 0) != UTTT_ERROR_FORMAT) {
                const char *text = text_of(game, format);
                bool can_detect = format < UTTT_FORMAT_OPENSPIEL && seed % 2;
                if (read_text(back, can_detect ? UTTT_FORMAT_AUTO : format, text) ||
                    !uttt_game_same_position(game, back) ||
                    (keeps_moves(format) && !uttt_game_equal(game, back)))
                    ck_abort_msg("%s does not read back: %s", uttt_format_name(format), text);
                written++;
            }
            uttt_game_free(game);
            uttt_game_free(back);
        }
        ck_assert_int_gt(written, 10);
        ck_assert_int_eq(uttt_format_from_name(uttt_format_name(format)), format);
    }
}
END_TEST

LOOP_TEST(the_printed_board_reads_back, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        uttt_game *game = varied_game((uttt_rules)_i, seed);
        char text[4096];
        uttt_draw_text(game, seed % 2 ? UTTT_DRAW_UNICODE : 0, text, sizeof text);

        uttt_game *back = game_from(UTTT_RULES_STANDARD, text);
        ck_assert_int_eq(uttt_game_same_position(game, back), 1);
        uttt_game_free(game);
        uttt_game_free(back);
    }
}
END_TEST

static const char *awkward_text(uint64_t *seed)
{
    static const char *const pieces[] = {"\"",
                                         "\\",
                                         "{",
                                         "}",
                                         "[",
                                         "]",
                                         "\n",
                                         "\r",
                                         "n",
                                         " ",
                                         "\t",
                                         "#",
                                         "\u201d",
                                         "\u00a0",
                                         "\u2013",
                                         "ë",
                                         "日本",
                                         "\U0001f600",
                                         "\x1b",
                                         "1-0",
                                         "[X \"",
                                         "\xef\xbb\xbf",
                                         "\xef\xbf\xbd",
                                         "Ã©"};
    static char text[200];
    int length = 0;

    text[0] = '\0';
    for (int count = random_below(seed, 12); count > 0; count--)
        length += sprintf(text + length, "%s", pieces[random_below(seed, COUNT_OF(pieces))]);
    return text;
}

TEST(tags_and_comments_survive_whatever_they_hold)
{
    for (uint64_t seed = 0; seed < 2000; seed++) {
        uttt_game *game = random_game(UTTT_RULES_STANDARD, seed, 3);
        uint64_t random = seed;
        uttt_game_set_tag(game, "X", awkward_text(&random));
        uttt_game_set_tag(game, "名前-2", awkward_text(&random));
        for (int i = 0; i < 3; i++)
            uttt_game_add_comment(game, awkward_text(&random), (int)random_below(&random, 4));
        uttt_game_declare_result(game, (uttt_result)(seed % 4));

        uttt_game *back = game_from(UTTT_RULES_STANDARD, text_of(game, UTTT_FORMAT_RECORD));
        if (!uttt_game_equal(game, back))
            ck_abort_msg("changed: %s", text_of(game, UTTT_FORMAT_RECORD));
        uttt_game_free(game);
        uttt_game_free(back);
    }
}
END_TEST

TEST(a_record_is_written_in_the_documented_form)
{
    uttt_game *game =
        game_from(UTTT_RULES_STANDARD, "[x \"Zoë\"] C/C C/NW {sends X to the top left} NW/SE");

    ck_assert_str_eq(text_of(game, UTTT_FORMAT_RECORD),
                     "[Format \"uttt 1\"]\n[Rules \"standard\"]\n[X \"Zoë\"]\n[Result \"*\"]\n\n"
                     "1. C/C C/NW {sends X to the top left} 2. NW/SE *\n");
    uttt_game_free(game);
}
END_TEST

static void expect_refused(uttt_game *game, const char *code)
{
    if (!read_text(game, UTTT_FORMAT_CODE, code) || !read_text(game, UTTT_FORMAT_AUTO, code))
        ck_abort_msg("the damaged code %s is accepted", code);
}

LONG_TEST(every_one_character_change_of_a_code_is_refused, RULE_SETS)
{
    uttt_game *game = varied_game((uttt_rules)_i, (uint64_t)_i + 2);
    char code[200];
    char changed[202];
    int length = uttt_game_write(game, UTTT_FORMAT_CODE, code, sizeof code);

    for (int at = 0; at < length; at++) {
        for (int letter = ' '; letter <= '~'; letter++) {
            snprintf(changed, sizeof changed, "%.*s%c%s", at, code, letter, code + at + 1);
            if (letter != code[at] && !(at == 0 && letter == 'U')) /* which is the same code */
                expect_refused(game, changed);
        }
        snprintf(changed, sizeof changed, "%.*s%s", at, code, code + at + 1);
        expect_refused(game, changed);
        snprintf(changed, sizeof changed, "%.*s", at, code);
        expect_refused(game, changed);
    }
    uttt_game_free(game);
}
END_TEST

TEST(other_programs_samples_read_and_write)
{
    FOR_EACH_ROW (row, "foreign.tsv") {
        uttt_format format = uttt_format_from_name(row.field[0]);
        uttt_game *game = uttt_game_new(format == UTTT_FORMAT_CODINGAME ? UTTT_RULES_MOST_BOARDS
                                                                        : UTTT_RULES_STANDARD);
        char text[512] = "";
        for (size_t from = 0, to = 0; row.field[1][from]; from++)
            text[to++] = (char)(row.field[1][from] == '\\' ? (from++, '\n') : row.field[1][from]);

        ck_assert_int_eq(
            read_text(game, format < UTTT_FORMAT_OPENSPIEL ? UTTT_FORMAT_AUTO : format, text),
            UTTT_OK);
        ck_assert_str_eq(text_of(game, UTTT_FORMAT_POSITION), row.field[2]);
        if (!strpbrk(text, "?["))
            ck_assert_str_eq(text_of(game, format), text);
        uttt_game_free(game);
    }
}
END_TEST

static const struct {
    const char *game;
    uttt_format format;
} misfits[] = {
    {OPENING, UTTT_FORMAT_OPENSPIEL},
    {OPENING, UTTT_FORMAT_CODINGAME},
    {"[First \"O\"] C/C", UTTT_FORMAT_OPENSPIEL},
    {"[First \"O\"] C/C", UTTT_FORMAT_CODINGAME},
    {"[Rules \"open-boards\"] N/S S/N N/C C/N N/N", UTTT_FORMAT_OPENSPIEL},
    {"[Rules \"open-boards\"] N/S S/N N/C C/N N/N", UTTT_FORMAT_UTTTAI},
    {"[Rules \"first-board\"] N/S S/N N/C C/N N/N", UTTT_FORMAT_ULTIMATTT},
};

LOOP_TEST(a_game_that_a_format_cannot_hold_is_refused, COUNT_OF(misfits))
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, misfits[_i].game);
    char text[] = "untouched";

    ck_assert_int_eq(uttt_game_write(game, misfits[_i].format, text, sizeof text),
                     UTTT_ERROR_FORMAT);
    ck_assert_str_eq(text, "untouched");
    uttt_game_free(game);
}
END_TEST
