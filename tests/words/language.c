/* Languages that are built in, and those that an app supplies. */
#include <string.h>

#include "support/support.h"

static const char *status_of(const uttt_game *game)
{
    static char text[200];

    ck_assert_int_gt(uttt_game_status(game, text, sizeof text), 0);
    return text;
}

static uttt_language *welsh(void)
{
    uttt_language *language = uttt_language_new("cy");

    ck_assert_int_eq(
        uttt_language_set_text(language, "status.must-play", "Bwrdd {board}: {player}."), UTTT_OK);
    ck_assert_int_eq(uttt_language_set_text(language, "board.nw", "chwith uchaf"), UTTT_OK);
    return language;
}

TEST(english_is_built_in_and_is_the_default)
{
    const uttt_language *english = uttt_language_built_in(0);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_str_eq(uttt_language_code(english), "en");
    ck_assert_str_eq(uttt_language_code(NULL), "en");
    ck_assert_ptr_eq(uttt_language_find("EN"), english);
    ck_assert_ptr_eq(uttt_game_language(game), english);
    ck_assert(!uttt_language_find("tlh") && !uttt_language_find(NULL));
    ck_assert(!uttt_language_built_in(-1) && !uttt_language_built_in(1000));
    ck_assert_ptr_null(uttt_game_language(NULL));
    ck_assert_int_eq(uttt_game_set_language(NULL, english), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
}
END_TEST

TEST(a_variety_finds_its_language)
{
    static const char *const codes[][2] = {
        {"es-MX", "es"}, {"fr_CA", "fr"}, {"de_DE.UTF-8", "de"}, {"de@euro", "de"},
        {"zh", "zh"},    {"ZH-cn", "zh"}, {"zh-Hans-SG", "zh"},  {"en-GB", "en"},
    };
    uttt_language *mexican = uttt_language_new("es-MX");

    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        ck_assert_ptr_nonnull(uttt_language_find(codes[i][0]));
        ck_assert_str_eq(uttt_language_code(uttt_language_find(codes[i][0])), codes[i][1]);
    }
    ck_assert(!uttt_language_find("est") && !uttt_language_find("e") && !uttt_language_find(""));
    ck_assert_str_eq(uttt_language_text(mexican, "language.name"), "Español");
    uttt_language_free(mexican);
}
END_TEST

TEST(a_list_finds_its_first_language_with_traditional_chinese_last)
{
    static const char *const lists[][2] = {
        {"it,de,fr", "de"},
        {"cy-GB, est;q=0.9, fr;q=0.8, *;q=0.5", "fr"},
        {"zh-TW,zh;q=0.9,en-US;q=0.8,en;q=0.7", "en"},
        {"zh-HK,es", "es"},
        {"zh-MO,zh-Hant,ja,de", "de"},
        {"ZH_tw.UTF-8,fr", "fr"},
        {"zh-Hant-CN,en", "en"},
        {"zh-TW,zh-CN,en", "zh"},
        {"zh-Hans-HK,en", "zh"},
        {"zh,zh-TW,en", "zh"},
        {"zh-TW,zh,ja", "zh"},
        {"zh-TW", "zh"},
    };

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        ck_assert_ptr_nonnull(uttt_language_find(lists[i][0]));
        ck_assert_str_eq(uttt_language_code(uttt_language_find(lists[i][0])), lists[i][1]);
    }
    ck_assert(!uttt_language_find("it,cy;q=0.5,") && !uttt_language_find(" , ,"));
}
END_TEST

TEST(every_id_finds_its_english)
{
    int count = 0;

    for (const char *id; (id = uttt_message_id(count)); count++)
        ck_assert_msg(strlen(uttt_language_text(NULL, id)) > 0, "%s", id);
    ck_assert_int_gt(count, 100);
    ck_assert_str_eq(uttt_language_text(NULL, "illegal.game-over"), "The game is over.");
    ck_assert(!uttt_language_text(NULL, "no.such-id") && !uttt_language_text(NULL, NULL));
    ck_assert_ptr_null(uttt_message_id(-1));
}
END_TEST

TEST(a_missing_message_is_english_from_end_to_end)
{
    uttt_language *language = welsh();
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW");

    uttt_game_set_language(game, language);
    ck_assert_str_eq(status_of(game), "Bwrdd chwith uchaf: O.");
    ck_assert_int_eq(uttt_language_set_text(language, "status.must-play", ""), UTTT_OK);
    ck_assert_str_eq(status_of(game), "O must play in the top left board.");
    uttt_game_free(game);
    uttt_language_free(language);
}
END_TEST

TEST(a_game_keeps_its_language_but_is_the_same_game)
{
    uttt_language *language = welsh();
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_game *english = game_from(UTTT_RULES_STANDARD, "C/NW");
    uttt_batch *batch = uttt_batch_new(1, UTTT_RULES_STANDARD, 0);

    uttt_game_set_language(game, language);
    ck_assert_int_eq(uttt_game_reset(game, UTTT_RULES_STANDARD, UTTT_PLAYER_O), UTTT_OK);
    ck_assert_int_eq(uttt_batch_get_game(batch, 0, game), UTTT_OK);
    ck_assert_int_eq(uttt_game_read(game, UTTT_FORMAT_AUTO, "C/NW", 4, NULL), UTTT_OK);

    uttt_game *copy = uttt_game_copy(game);
    ck_assert_str_eq(status_of(copy), "Bwrdd chwith uchaf: O.");
    ck_assert_int_eq(uttt_game_equal(copy, english), 1);
    ck_assert_str_eq(status_of(english), "O must play in the top left board.");
    uttt_batch_free(batch);
    uttt_game_free(copy);
    uttt_game_free(english);
    uttt_game_free(game);
    uttt_language_free(language);
}
END_TEST

TEST(a_bad_translation_is_refused_and_changes_nothing)
{
    uttt_language *language = welsh();
    const char *id = "status.must-play";

    ck_assert_int_eq(uttt_language_set_text(language, id, "{bwrdd}"), UTTT_ERROR_SYNTAX);
    ck_assert_int_eq(uttt_language_set_text(language, id, "\xff"), UTTT_ERROR_ENCODING);
    ck_assert_int_eq(uttt_language_set_text(language, id, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_language_set_text(language, "status", "x"), UTTT_ERROR_NOT_FOUND);
    fail_allocation(1);
    ck_assert_int_eq(uttt_language_set_text(language, id, "x"), UTTT_ERROR_MEMORY);
    ck_assert_str_eq(uttt_language_text(language, id), "Bwrdd {board}: {player}.");
    uttt_language_free(language);
}
END_TEST

TEST(a_code_is_safe_in_markup)
{
    static const char *const bad[] = {NULL,  "",  "en\"",
                                      "a b", "é", "abcdefghijklmnopqrstuvwxyz0123456789"};
    uttt_language *language = uttt_language_new("pt-BR");

    ck_assert_str_eq(uttt_language_code(language), "pt-BR");
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_ptr_null(uttt_language_new(bad[i]));
    uttt_language_free(language);
    uttt_language_free(NULL);
}
END_TEST

TEST(the_messages_of_the_app_and_the_command_are_passed_over)
{
    uttt_language *language = welsh();

    ck_assert_int_eq(uttt_language_set_text(language, "app.tab.play", "Chwarae"), UTTT_OK);
    ck_assert_int_eq(uttt_language_set_text(language, "command.play.hint", "{move}?"), UTTT_OK);
    ck_assert_int_eq(uttt_language_set_text(language, "apple.pie", "x"), UTTT_ERROR_NOT_FOUND);
    ck_assert_ptr_null(uttt_language_text(language, "app.tab.play"));
    uttt_language_free(language);
}
END_TEST

TEST(a_variety_has_the_refusals_of_its_language)
{
    const char *id = "reading.not-a-move";
    uttt_language *austrian = uttt_language_new("de-AT");

    ck_assert_str_ne(uttt_language_text(austrian, id), uttt_language_text(NULL, id));
    ck_assert_str_eq(uttt_language_text(austrian, id),
                     uttt_language_text(uttt_language_find("de"), id));
    uttt_language_set_text(austrian, id, "");
    ck_assert_str_eq(uttt_language_text(austrian, id), uttt_language_text(NULL, id));
    uttt_language_free(austrian);
}
END_TEST
