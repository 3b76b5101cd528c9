#include "draw/markup.h"

enum { PICTURE_SIZE = 2048 };

TEST(the_picture_is_as_documented)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);
    char picture[PICTURE_SIZE];

    uttt_draw_text(game, 0, picture, sizeof picture);
    ck_assert_str_eq(picture, "+---------+---------+---------+\n"
                              "| .  .  . | .  .  . | .  .  . |   NW N NE\n"
                              "| .  .  . | .  .  . | .  O  . |   W  C  E   names\n"
                              "| .  .  . | .  .  . | .  .  . |   SW S SE\n"
                              "+---------+---------+---------+\n"
                              "| .  .  . | .  .  X | .  .  . |   .  .  .\n"
                              "| .  .  . | .  .  X | .  O  . |   .  X  .   large board\n"
                              "| .  .  . | .  . (X)| .  .  . |   .  .  .\n"
                              "+---------+---------+---------+\n"
                              "| .  .  . | .  .  . | *  *  * |\n"
                              "| .  .  . | .  .  . | *  *  * |\n"
                              "| .  .  . | .  .  . | *  *  * |\n"
                              "+---------+---------+---------+\n"
                              "O to move, target SE, rules standard\n");
    uttt_game_free(game);
}
END_TEST

static int widest_line(const char *text)
{
    int widest = 0;

    for (int width = 0; *text; text++) {
        width = *text == '\n' ? 0 : width + ((*text & 0xc0) != 0x80);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void check_picture(const uttt_game *game, unsigned flags, bool is_english)
{
    uttt_game *read = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_move moves[UTTT_SQUARES];
    char picture[PICTURE_SIZE];
    int length = uttt_draw_text(game, flags, picture, sizeof picture);

    ck_assert_int_eq(uttt_game_read(read, UTTT_FORMAT_AUTO, picture, (size_t)length, NULL), 0);
    ck_assert_int_eq(uttt_game_same_position(game, read), 1);
    ck_assert_int_eq(occurrences(picture, flags ? "\xe2\x80\xa2" : "*"),
                     uttt_game_legal_moves(game, moves));
    ck_assert_int_eq(uttt_game_rules(read), uttt_game_rules(game));
    ck_assert_int_eq(occurrences(picture, " next,"),
                     is_english && uttt_game_result(game) != UTTT_RESULT_ONGOING);
    ck_assert_int_eq(occurrences(picture, "target"), is_english);
    ck_assert_int_eq(occurrences(picture, "\n"), 14);
    ck_assert_int_lt(widest_line(picture), is_english ? 60 : 80);
    uttt_game_free(read);
}

LOOP_TEST(every_picture_reads_back, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        do {
            for (int index = 0; uttt_language_built_in(index); index++) {
                uttt_game_set_language(game, uttt_language_built_in(index));
                check_picture(game, 0, index == 0);
                check_picture(game, UTTT_DRAW_UNICODE, index == 0);
            }
        } while (uttt_game_undo(game) == UTTT_OK);
        uttt_game_free(game);
    }
}
END_TEST

TEST(the_last_line_is_in_words_that_the_reader_knows)
{
    uttt_game *game = game_from(UTTT_RULES_OPEN_BOARDS, X_WINS_CENTRE);
    uttt_language *mexican = uttt_language_new("es-MX");
    char picture[PICTURE_SIZE];

    ck_assert_int_eq(uttt_language_set_text(mexican, "legend.to-move", "Va {player}"), UTTT_OK);
    uttt_game_set_language(game, mexican);
    uttt_draw_text(game, 0, picture, sizeof picture);
    ck_assert_str_eq(strrchr(picture, '+'),
                     "+\nJuega O, destino SE, reglas: Tableros abiertos, tableros ....X....\n");
    uttt_language_free(mexican);
    uttt_game_free(game);
}
END_TEST

TEST(bad_arguments_are_refused)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    char picture[8] = "as was";

    ck_assert_int_eq(uttt_draw_text(NULL, 0, picture, sizeof picture), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_text(game, UTTT_DRAW_LABELS, picture, sizeof picture),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_text(game, 0, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_str_eq(picture, "as was");
    ck_assert_int_eq(uttt_draw_text(game, 0, picture, sizeof picture),
                     uttt_draw_text(game, 0, NULL, 0));
    ck_assert_str_eq(picture, "+------");
    uttt_game_free(game);
}
END_TEST
