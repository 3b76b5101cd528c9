/* Moves in the words of each built-in language. */
#include <string.h>

#include "support/support.h"
#include "words/places.h"

static const char *const games[] = {
    "centro/centro CENTRO/Arriba-Izquierda arriba a la izquierda / abajo derecha",
    "la casilla del centro en el tablero del centro\nC/arriba izquierda, 1/de abajo a la derecha",
    "centre/milieu centre/en haut à gauche EN HAUT À GAUCHE/en bas a droite",
    "C/C C/haut a\u0300 gauche la case en bas à droite dans la grille en haut à gauche.",
    "Mitte/Mitte Mitte/oben links oben links/rechts unten",
    "Bas gegen Anna, Berlin Mitte\nim Feld in der Mitte das KASTCHEN in der Mitte C/NW NW/SE",
    "中/中 中／左上，左上角/右下",
    "期末比赛\n正中间小棋盘里正中间的格子。\n中间/左上 左上角的小棋盘，右下角的格子",
};

LOOP_TEST(a_game_is_read_in_any_language, COUNT_OF(games))
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, games[_i]);
    uttt_game *expected = game_from(UTTT_RULES_STANDARD, "C/C C/NW NW/SE");

    ck_assert_msg(uttt_game_equal(game, expected), "%s", text_of(game, UTTT_FORMAT_RECORD));
    uttt_game_free(game);
    uttt_game_free(expected);
}
END_TEST

TEST(a_word_between_two_moves_goes_to_the_one_that_needs_it)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "Mitte/Mitte Mitte/oben oben/links links/N");

    ck_assert_str_eq(text_of(game, UTTT_FORMAT_SQUARES), "40 31 12 28");
    uttt_game_free(game);
}
END_TEST

/* If its first line were taken for a title, each of these would be a legal game. */
static const struct {
    const char *text;
    const char *advice;
} doubtful[] = {
    {"NO/SO\nC/C", "compass"},
    {"C/O\nC/C", "compass"},
    {"no / so\nC/C", ""},
    {"NO SO\nC/C", ""},
    {"centor/arriba a la izquierda\nC/C", ""},
    {"en haut à gauche\nC/C", ""},
    {"centro arriba a la izquierda\nC/C", ""},
    {"中左上\nC/C", ""},
    {"Ana marcó la casilla del centro en el tablero de arriba.\nC/C", ""},
    {"小明下在了左上角小棋盘里正中间的格子。\nC/C", ""},
    {"Mitte/oben links oben/Mitte", ""}, /* C/NW N/C, or C/N NW/C */
};

LOOP_TEST(what_might_be_misread_is_refused, COUNT_OF(doubtful))
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic why = {.size = sizeof why};
    const char *text = doubtful[_i].text;

    ck_assert_msg(uttt_game_read(game, UTTT_FORMAT_AUTO, text, strlen(text), &why) ==
                      UTTT_ERROR_SYNTAX,
                  "%s", text);
    ck_assert_int_eq(why.line, 1);
    ck_assert_ptr_nonnull(strstr(why.full_message, doubtful[_i].advice));
    uttt_game_free(game);
}
END_TEST

TEST(every_name_of_a_place_reads_back)
{
    const message_ref *const kinds[] = {uttt__board_words, uttt__cell_words, uttt__place_words};
    const uttt_language *language;
    char text[200];

    for (int index = 0; (language = uttt_language_built_in(index)); index++) {
        for (int i = 0; i < 3 * UTTT_BOARDS; i++) {
            const char *name = uttt__message_text(language, kinds[i % 3][i / 3]);
            snprintf(text, sizeof text, "%s/%s", name, name);
            ck_assert_int_eq(move_named(text), move_at(i / 3, i / 3));
        }
    }
}
END_TEST
