/* Tags, comments and declared results. */
#include "support/support.h"

TEST(tags_keep_their_order_and_ignore_case)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    uttt_game_set_tag(game, "x", "Ann");
    uttt_game_set_tag(game, "Élève", "oui");
    uttt_game_set_tag(game, "myTag", "1");
    uttt_game_set_tag(game, "MYTAG", "2");
    uttt_game_set_tag(game, "Élève", NULL);
    ck_assert_str_eq(uttt_game_tag_name(game, 0), "X");
    ck_assert_str_eq(uttt_game_tag_name(game, 1), "myTag");
    ck_assert_ptr_null(uttt_game_tag_name(game, 2));
    ck_assert_str_eq(uttt_game_tag(game, "mytag"), "2");
    ck_assert_int_eq(uttt_game_set_tag(game, "X", uttt_game_tag(game, "X")), UTTT_OK);
    ck_assert_str_eq(uttt_game_tag(game, "X"), "Ann");
    uttt_game_free(game);
}
END_TEST

TEST(bad_tags_are_refused)
{
    static const char *const bad_names[] = {
        "",         "two words",
        "a\"b",     "a]",
        "\xff",     "a\x1b",
        "a\u00a0b", "a123456789b123456789c123456789d123456789e123456789f123456789g1234"};
    static const char *const reserved[] = {"Format", "rules", "FIRST", "Position", "Result"};
    static const char *const not_utf8[] = {"\xeb", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (size_t i = 0; i < COUNT_OF(bad_names); i++)
        ck_assert_int_eq(uttt_game_set_tag(game, bad_names[i], "a"), UTTT_ERROR_TAG_NAME);
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        ck_assert_int_eq(uttt_game_set_tag(game, reserved[i], "a"), UTTT_ERROR_RESERVED_TAG);
    for (size_t i = 0; i < COUNT_OF(not_utf8); i++) {
        ck_assert_int_eq(uttt_game_set_tag(game, "X", not_utf8[i]), UTTT_ERROR_ENCODING);
        ck_assert_int_eq(uttt_game_add_comment(game, not_utf8[i], 0), UTTT_ERROR_ENCODING);
    }
    ck_assert_ptr_null(uttt_game_tag_name(game, 0));
    uttt_game_free(game);
}
END_TEST

TEST(comments_stay_with_their_move)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C {a} C/N {last}");

    ck_assert_int_eq(uttt_game_add_comment(game, "b", 1), UTTT_OK);
    ck_assert_int_eq(uttt_game_add_comment(game, "first", 0), UTTT_OK);
    ck_assert_int_eq(uttt_game_add_comment(game, "none", 3), UTTT_ERROR_ARGUMENT);
    ck_assert_str_eq(uttt_game_comment(game, 1, 1), "b");
    ck_assert_ptr_null(uttt_game_comment(game, 1, 2));

    uttt_game_undo(game);
    uttt_game_play(game, move_named("C/S"));
    ck_assert_ptr_null(uttt_game_comment(game, 2, 0));
    ck_assert_int_eq(uttt_game_clear_comments(game, 0), UTTT_OK);
    ck_assert_ptr_null(uttt_game_comment(game, 0, 0));
    ck_assert_str_eq(uttt_game_comment(game, 1, 0), "a");
    uttt_game_free(game);
}
END_TEST

TEST(a_result_can_be_declared_until_the_board_has_one)
{
    uttt_game *game = game_from(UTTT_RULES_FIRST_BOARD, "N/S S/N N/C C/N 0-1");

    ck_assert_int_eq(uttt_game_declared_result(game), UTTT_RESULT_O_WINS);
    uttt_game_declare_result(game, UTTT_RESULT_ONGOING);
    uttt_game_play(game, move_named("N/N"));
    ck_assert_int_eq(uttt_game_declared_result(game), UTTT_RESULT_ONGOING);
    ck_assert_int_eq(uttt_game_declare_result(game, UTTT_RESULT_DRAW), UTTT_ERROR_RESULT);
    ck_assert_int_eq(uttt_game_declare_result(game, UTTT_RESULT_X_WINS), UTTT_OK);
    uttt_game_undo(game);
    ck_assert_int_eq(uttt_game_declare_result(game, UTTT_RESULT_DRAW), UTTT_OK);
    uttt_game_undo(game);
    ck_assert_int_eq(uttt_game_declared_result(game), UTTT_RESULT_ONGOING);
    uttt_game_free(game);
}
END_TEST

TEST(every_note_counts_for_equality_and_is_copied)
{
    static const char *const records[] = {"C/C",           "C/C 1-0",       "C/C {a}",
                                          "{a} C/C",       "C/C {b}",       "[X \"a\"] C/C",
                                          "[X \"b\"] C/C", "[O \"a\"] C/C", "[First \"O\"] C/C"};

    for (size_t i = 0; i < COUNT_OF(records); i++) {
        uttt_game *original = game_from(UTTT_RULES_STANDARD, records[i]);
        uttt_game *copy = uttt_game_copy(original);
        uttt_game_free(original);
        for (size_t j = 0; j < COUNT_OF(records); j++) {
            uttt_game *other = game_from(UTTT_RULES_STANDARD, records[j]);
            ck_assert_int_eq(uttt_game_equal(copy, other), i == j);
            uttt_game_free(other);
        }
        uttt_game_free(copy);
    }
}
END_TEST
