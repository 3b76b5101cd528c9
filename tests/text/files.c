/* Files as teachers, spreadsheets and other programs save them. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

#define SIX_MOVES "NE/S S/W W/C C/NE NE/NW NW/SE"

static uttt_game *load(const char *folder, const char *name, uttt_format format,
                       uttt_diagnostic *why)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    char path[1024];

    snprintf(path, sizeof path, "%s/%s%s", TEST_DATA, folder, name);
    ck_assert_msg(uttt_game_load(game, format, path, why) == UTTT_OK, "%s: %s", name, why->message);
    return game;
}

static void expect_game(const char *folder, const char *name, uttt_format format, const char *text)
{
    uttt_diagnostic why = {.size = sizeof why};
    uttt_game *game = load(folder, name, format, &why);
    uttt_game *expected = game_from(UTTT_RULES_STANDARD, text);

    uttt_game_clear_comments(game, 1);
    ck_assert_msg(uttt_game_equal(game, expected), "%s is %s", name,
                  text_of(game, UTTT_FORMAT_RECORD));
    ck_assert_ptr_null(why.cause);
    uttt_game_free(game);
    uttt_game_free(expected);
}

static const char *const same[] = {
    "bullets.md",      "columns.txt",       "marks.txt",
    "numbered.csv",    "our-own-words.txt", "printed-move-list.txt",
    "quoted-mail.txt", "quoted.csv",        "spaced-ellipsis.txt",
    "table.md",        "title-chinese.txt", "title-place-word.txt",
    "title-short.txt", "two-columns.csv",
};

LOOP_TEST(tables_lists_and_titles_hold_the_same_game, COUNT_OF(same))
{
    expect_game("six-moves/", same[_i], UTTT_FORMAT_AUTO, SIX_MOVES);
}
END_TEST

TEST(named_formats_hold_the_same_game)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, SIX_MOVES);

    expect_game("other/", "moves.a1", UTTT_FORMAT_A1, SIX_MOVES);
    expect_game("other/", "moves.squares", UTTT_FORMAT_SQUARES, SIX_MOVES);
    expect_game("other/", "moves.board-cells", UTTT_FORMAT_BOARD_CELLS, SIX_MOVES);
    expect_game("other/", "serialized.openspiel", UTTT_FORMAT_OPENSPIEL, "C/C C/NW NW/C C/N");
    expect_game("other/", "quoted.codingame", UTTT_FORMAT_CODINGAME, SIX_MOVES);
    ck_assert_str_eq(text_of(game, UTTT_FORMAT_A1), "h7 d2 b5 f6 g9 c7");
    ck_assert_str_eq(text_of(game, UTTT_FORMAT_SQUARES), "25 66 37 32 6 20");
    ck_assert_str_eq(text_of(game, UTTT_FORMAT_BOARD_CELLS), "25 66 31 38 18 8");
    expect_game("other/", "one-word-position.txt", UTTT_FORMAT_AUTO,
                text_of(game, UTTT_FORMAT_POSITION));
    uttt_game_free(game);
}
END_TEST

TEST(lines_above_a_game_give_its_rules_and_first_player)
{
    uttt_diagnostic why = {.size = sizeof why};
    uttt_game *game = load("other/", "rules-line.txt", UTTT_FORMAT_AUTO, &why);

    ck_assert_int_eq(uttt_game_result(game), UTTT_RESULT_X_WINS);
    expect_game("other/", "first-line.txt", UTTT_FORMAT_AUTO, "[First \"O\"] " SIX_MOVES);
    ck_assert_int_lt(
        uttt_game_load(game, UTTT_FORMAT_CODINGAME, TEST_DATA "/other/labelled.codingame", &why),
        0);
    ck_assert_int_eq(why.line, 1);
    uttt_game_free(game);
}
END_TEST

static const struct {
    const char *path;
    uttt_format format;
    long lines[4];
} several[] = {
    {TEST_DATA "/several/2-unfinished.txt", UTTT_FORMAT_AUTO, {2, 6}},
    {TEST_DATA "/several/3-finished.txt", UTTT_FORMAT_AUTO, {1, 3, 5}},
    {TEST_DATA "/several/3-titles.txt", UTTT_FORMAT_AUTO, {2, 6, 10}},
    {TEST_DATA "/several/3-titles-spaced.txt", UTTT_FORMAT_AUTO, {3, 8, 13}},
    {TEST_DATA "/other/padded.openspiel", UTTT_FORMAT_OPENSPIEL, {1, 2}},
};

LOOP_TEST(each_game_of_a_file_starts_at_its_line, COUNT_OF(several))
{
    uttt_reader *reader =
        uttt_reader_open(several[_i].format, UTTT_RULES_STANDARD, several[_i].path);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (const long *line = several[_i].lines; *line; line++) {
        ck_assert_int_eq(uttt_reader_next(reader, game, NULL), 1);
        ck_assert_int_eq(uttt_reader_line(reader), *line);
    }
    ck_assert_int_eq(uttt_reader_next(reader, game, NULL), 0);
    uttt_game_free(game);
    uttt_reader_free(reader);
}
END_TEST

LOOP_TEST(a_saved_record_is_never_cut_short_without_a_word, 4)
{
    uttt_game *game = random_game(UTTT_RULES_STANDARD, (uint64_t)_i, 30);
    uttt_diagnostic why = {.size = sizeof why};
    char text[1024];
    int warnings = 0;

    uttt_game_declare_result(game, (uttt_result)_i);
    size_t length =
        (size_t)uttt_game_write(game, UTTT_FORMAT_RECORD, text, sizeof text) - strlen("\n");
    for (size_t cut = 0; cut < length; cut++) {
        if (uttt_game_read(game, UTTT_FORMAT_AUTO, text, cut, &why) == UTTT_OK) {
            ck_assert_pstr_eq(why.cause, "reading.cut-short");
            ck_assert(why.error == UTTT_OK && why.line > 0);
            warnings++;
        }
    }
    ck_assert_int_gt(warnings, 60);
    ck_assert_int_eq(uttt_game_read(game, UTTT_FORMAT_AUTO, text, length, &why), UTTT_OK);
    ck_assert_ptr_null(why.cause);
    uttt_game_free(game);
}
END_TEST

TEST(an_illegal_move_comes_with_the_game_before_it)
{
    static const char text[] = "[Rules \"open-boards\"] [First \"O\"] 1. C/C C/NW 2. ne/se";
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_game *expected = game_from(UTTT_RULES_OPEN_BOARDS, "[First \"O\"] C/C C/NW");
    uttt_diagnostic why = {.size = sizeof why};

    uttt_game_read(game, UTTT_FORMAT_AUTO, text, strlen(text), &why);
    ck_assert_int_eq(why.move_number, 3);
    ck_assert_ptr_nonnull(strstr(why.message, "Move 2 (ne/se) is illegal."));
    uttt_game_read(game, UTTT_FORMAT_CODE, why.code_so_far, strlen(why.code_so_far), NULL);
    ck_assert_int_eq(uttt_game_equal(game, expected), 1);
    uttt_game_free(game);
    uttt_game_free(expected);
}
END_TEST
