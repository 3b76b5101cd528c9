/* Tables with columns of comments, and lists with quoted items. */
#include <string.h>

#include "support/support.h"

#define NOTED "C/C C/NW {a corner} NW/SE"

static const struct {
    uttt_format format;
    const char *text, *clean;
} texts[] = {
    {UTTT_FORMAT_AUTO, "Move,X,O,Comment\r\n1,C/C,C/NW,a corner\r\n2,NW/SE,,\r\n", NOTED},
    {UTTT_FORMAT_AUTO, "\"X\",\"O\",\"Notes\"\n\"C/C\",\"C/NW\",\"a corner\"\n\"NW/SE\",\"\",\"\"",
     NOTED},
    {UTTT_FORMAT_AUTO, "| X | O | Ann's notes |\n|-|-|-|\n| C/C | C/NW | a corner |\n| NW/SE | | |",
     NOTED},
    {UTTT_FORMAT_AUTO, "[Result \"*\"]\nZug\tKommentar\nC/C\t\nC/NW\ta corner\nNW/SE", NOTED},
    {UTTT_FORMAT_AUTO, "X;Note;O;Note\nC/C;C/N, or 5-1?;C/NW;# (x]\n",
     "C/C {C/N, or 5-1?} C/NW {# (x]}"},
    {UTTT_FORMAT_AUTO, "Move,Comment\nC/C,slow, but sure,,\n", "C/C {slow, but sure}"},
    {UTTT_FORMAT_AUTO, "Move,Comment\r\nC/C,\"a \"\"b\"\",\r\n\r\nC:\\new\"\r\nC/N,",
     "C/C {a \"b\",\\n\\nC:\\\\new} C/N"},
    {UTTT_FORMAT_AUTO, "棋步，备注\nC/C，好", "C/C {好}"},
    {UTTT_FORMAT_AUTO, "Ann vs Ben, with notes\nC/C,C/NW,NW/SE", "C/C C/NW NW/SE"},
    {UTTT_FORMAT_CODINGAME, "move,row,col,note\n1,4,4,\n2,3,3,a corner\n3,2,2,", NOTED},
    {UTTT_FORMAT_SQUARES, "Move,Comment\n40,\n30,a corner\n20,", NOTED},

    {UTTT_FORMAT_CODINGAME, "['4 4', '3 3']", "C/C C/NW"},
    {UTTT_FORMAT_CODINGAME, "[\n \"4 4\",\n \"3 3\"\n]", "C/C C/NW"},
    {UTTT_FORMAT_CODINGAME, "[[\"4\", \"4\"], ('3', '3')]", "C/C C/NW"},
    {UTTT_FORMAT_SQUARES, "[\"40\",\"30\"]", "C/C C/NW"},
    {UTTT_FORMAT_SQUARES, "(40, 30)", "C/C C/NW"},
    {UTTT_FORMAT_BOARD_CELLS, "['40', '36']", "C/C C/NW"},
    {UTTT_FORMAT_A1, "[\"e5\", \"d6\"]", "C/C C/NW"},
    {UTTT_FORMAT_OPENSPIEL, "['4', '4', '0']", "C/C C/NW"},
    {UTTT_FORMAT_OPENSPIEL, "[\n \"4\",\n \"4\",\n \"0\"\n]", "C/C C/NW"},
};

LOOP_TEST(a_table_or_list_reads_as_its_record, COUNT_OF(texts))
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_game *expected = game_from(UTTT_RULES_STANDARD, texts[_i].clean);
    uttt_diagnostic why = {.size = sizeof why};

    uttt_game_read(game, texts[_i].format, texts[_i].text, strlen(texts[_i].text), &why);
    ck_assert_msg(uttt_game_equal(game, expected), "%s: %s%s", texts[_i].text, why.message,
                  text_of(game, UTTT_FORMAT_RECORD));
    uttt_game_free(game);
    uttt_game_free(expected);
}
END_TEST
