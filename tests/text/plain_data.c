/* A game as JSON. The bindings' tests parse it, and compare each member with its call. */
#include <string.h>

#include "support/support.h"

TEST(a_users_text_stays_text_in_json)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW");
    char text[4000];

    uttt_game_set_tag(game, "X", "Zo\xc3\xab \"\\\"");
    uttt_game_add_comment(game, "a\nb", 1);
    int length = uttt_game_json(game, text, sizeof text);
    ck_assert_int_eq(length, (int)strlen(text));
    ck_assert_ptr_nonnull(strstr(text, "\"tags\":{\"X\":\"Zo\xc3\xab \\u0022\\u005c\\u0022\"}"));
    ck_assert_ptr_nonnull(strstr(text, "\"comments\":[{\"ply\":1,\"text\":\"a\\u000ab\"}]"));

    ck_assert_int_eq(uttt_game_json(game, NULL, 0), length);
    ck_assert_int_eq(uttt_game_json(game, text, sizeof "{\"version\":1"), length);
    ck_assert_str_eq(text, "{\"version\":1");
    ck_assert_int_eq(uttt_game_json(game, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_json(NULL, text, sizeof text), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
}
END_TEST
