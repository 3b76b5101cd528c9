/* Texts of many games, and texts without end. */
#include <string.h>

#include "support/support.h"
#include "text/texts.h"

/* `head`, then `body` a number of times, then `tail`, a few bytes at a time. */
struct stream {
    const char *at;
    const char *body;
    long repeats;
    const char *tail;
    long bytes_given;
};

static int read_stream(void *context, char *buffer, int size)
{
    struct stream *stream = context;

    if (!*stream->at && stream->repeats-- > 0)
        stream->at = stream->body;
    if (!*stream->at && stream->tail) {
        stream->at = stream->tail;
        stream->tail = NULL;
    }

    int count = (int)strlen(stream->at) < size ? (int)strlen(stream->at) : size;
    memcpy(buffer, stream->at, (size_t)count);
    stream->at += count;
    stream->bytes_given += count;
    return count;
}

/* For each game its number of moves, or "!" and the line of its refusal. */
static const char *outline(uttt_format format, struct stream stream)
{
    static char text[200];
    uttt_reader *reader = uttt_reader_new(format, UTTT_RULES_STANDARD, read_stream, &stream);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic why = {.size = sizeof why};
    int length = 0;
    int outcome;

    text[0] = '\0';
    for (long record = 1; length < 150 && (outcome = uttt_reader_next(reader, game, &why));
         record++) {
        ck_assert_int_eq(why.record, outcome < 0 ? record : 0);
        length += outcome < 0 ? sprintf(text + length, "!%ld ", why.line)
                              : sprintf(text + length, "%d ", uttt_game_moves(game, NULL));
    }
    uttt_game_free(game);
    uttt_reader_free(reader);
    return text;
}

static const struct {
    uttt_format format;
    const char *text, *outline;
} texts[] = {
    {UTTT_FORMAT_AUTO, "\n# nothing\n", ""},
    {UTTT_FORMAT_AUTO, "Title\nC/C *\n\nC/C C/N 1-0 [X \"a\"] C/C [X \"b\"]", "1 2 1 0 "},
    {UTTT_FORMAT_AUTO, "C/C\n\nC/N *\n# note\n\nC/C", "2 1 "},
    {UTTT_FORMAT_AUTO, "C/C C/C C/N *\n\nC/C *\n\nC/CC *\n\nC/C C/N", "!1 1 !5 2 "},
    {UTTT_FORMAT_AUTO, "[X \"a]\n[O \"b\"]\nC/C\n[X \"c\"]\nC/C C/N", "!1 2 "},
    {UTTT_FORMAT_AUTO, "[X \"a\"]\nO \"b\"]\n[Site \"c\"]\nC/C\n[X \"d\"]\nC/C C/N", "!2 2 "},
    {UTTT_FORMAT_AUTO, "[X \"a\"]\nC/C {oops *\n\n[X \"b\"]\nC/C {fine} C/N", "!2 2 "},
    {UTTT_FORMAT_AUTO, "C/C {oops *\n\nC/C {fine} C/N *", "!1 2 "},
    {UTTT_FORMAT_AUTO, "C/C {oops *\n\nC/C C/N *\n\nC/C *", "!1 2 1 "},
    {UTTT_FORMAT_AUTO, "[X \"a\"] C/C C/C {[X \"no\"] *} * [X \"b\"] C/C", "!1 1 "},
    {UTTT_FORMAT_AUTO, "[X \"é\"] *\n[X \"\xff\"] *\n[X \"é\"] C/C", "0 !2 1 "},
    {UTTT_FORMAT_AUTO,
     OPENING "\n" OPENING_ROWS " X SE\n" OPENING_ROWS " O SE\nu1005834m0\nu1005834m1\nC/C C/N",
     "0 !2 0 1 !5 2 "},
    {UTTT_FORMAT_AUTO, "u1005834m0\nv1005834m0\nu1005834m0\n1.00E+89\n" OPENING, "1 !2 1 !4 0 "},
    {UTTT_FORMAT_AUTO, "Puzzle one\n" NINE_LINES "X any\nPuzzle two\n" NINE_LINES "X any", "0 0 "},
    {UTTT_FORMAT_AUTO, NINE_LINES "X ES\n" NINE_LINES NINE_LINES "X any", "!10 !20 0 "},
    {UTTT_FORMAT_AUTO, OPENING "\nSE/C C/N\n[X \"a\"] C/C", "0 !2 1 "},
    {UTTT_FORMAT_AUTO, "C/C 1\u20140\n\nN/N *\n\n1. C/C C/C\n\n2. C/N\n\n1. S/S", "!1 1 !5 1 "},
    {UTTT_FORMAT_AUTO, "[Rules \"first-board\"].\nEvent: club\n[O \"c\"]\nC/C *", "!1 "},
    {UTTT_FORMAT_AUTO, "[X \"a\"]\nC/CC\n[X \"b\"]\nC/C", "!2 1 "},
    {UTTT_FORMAT_AUTO, "[X \"a\"]\rC/C {oops *\r\r[X \"b\"]\rC/C fine} *\r", "!2 !5 "},
    {UTTT_FORMAT_AUTO, "C/C {oops *\n \n [X \"b\"]\nC/C {fine} *", "!1 1 "},
    {UTTT_FORMAT_AUTO, "C/C,\r\nC/NW *,\r\n,\r\nN/N *,\r\n", "2 1 "},
    {UTTT_FORMAT_POSITION, "....\n.........\nX any\n" OPENING, "!1 0 "},
    {UTTT_FORMAT_OPENSPIEL, "4, 4\n[4,\n4, 0]\n4, 4, 4, 1\n[4, 4\n[]", "1 2 !4 !6 0 "},
    {UTTT_FORMAT_CODINGAME, "-1 -1\n4 4\n\n3,3\n", "2 "},
    {UTTT_FORMAT_CODINGAME, "Game 1\nmove,row,col\n1,4,4\n2,3,3\n\nGame 2\n- 0 0", "2 1 "},
    {UTTT_FORMAT_OPENSPIEL, "4\n4\n0\n\n4\n9\n1\n\n4\n4\n", "2 !6 1 "},
    {UTTT_FORMAT_OPENSPIEL, "\"4\",\"4\",\"\"\n,,\n4,4,0\n", "1 2 "},
    {UTTT_FORMAT_SQUARES, "40 30 0\n40 30 0 1\n[40]\n[]\n40 40 1\n\n40\n30", "3 4 1 0 !5 2 "},
    {UTTT_FORMAT_SQUARES, "Move,X,O\n1,40,30\n2,0,1\n\n1,40", "4 1 "},
    {UTTT_FORMAT_OPENSPIEL, "4, 4, 0,\n1, 2\n4, 4, 0,\n4, 1, 2, 3", "4 2 3 "},
    {UTTT_FORMAT_BOARD_CELLS, "[4, 4]\n(4, 0)\n[[4, 4],\n[4, 0]]", "2 2 "},
    {UTTT_FORMAT_A1, "1. e5 d6\n2. a9 b9 1-0\n\n[X \"a\"]\n1. E5", "4 1 "},
    {UTTT_FORMAT_AUTO, "Game 1\nC/C C/NW\nGame 2\nNW/C\n\nAnn vs Ben\nC/C\n# Game 4\nC/N",
     "2 1 1 1 "},
    {UTTT_FORMAT_AUTO, "1. C/C C/NW\n\nAfter lunch\n2. NW/C\n\n1. C/N", "!3 1 "},
    {UTTT_FORMAT_AUTO, "Game 1: 55 51\n[X \"a\"] C/C *\nGame 2\n[X \"b\"] C/C C/N", "!1 2 "},
    {UTTT_FORMAT_AUTO, "Rules: chess\nC/C *\n\nRules: first board\n" QUICK_WIN "\n\nC/C",
     "!1 5 1 "},
    {UTTT_FORMAT_AUTO, "Rules: first board\n" QUICK_WIN "\n\n{well played}\n\n1-0\n\n{next} C/C",
     "5 1 "},
    {UTTT_FORMAT_AUTO, "Rules: first board\n" QUICK_WIN "\n\n{next}\nC/C", "5 1 "},
    {UTTT_FORMAT_AUTO, "Rules: first board\n" QUICK_WIN "\nC/C C/N", "5 2 "},
    {UTTT_FORMAT_AUTO, "Rules: first board\n" QUICK_WIN "\nC/C", "!3 "},
    {UTTT_FORMAT_AUTO, "C/C C/N N/X N/C\n\nC/C C/N\n\nThanks", "!1 2 "},
    {UTTT_FORMAT_AUTO, "1. C/C (1. N/N *) C/N\n\n1. C/C", "!1 1 "},
    {UTTT_FORMAT_AUTO, OPENING_ROWS "\n" OPENING_ROWS "\n\nPuzzle\n" OPENING_ROWS, "0 0 0 "},
};

LOOP_TEST(a_reader_goes_on_after_a_bad_game, COUNT_OF(texts))
{
    ck_assert_str_eq(outline(texts[_i].format, (struct stream){.at = texts[_i].text}),
                     texts[_i].outline);
}
END_TEST

TEST(one_records_rules_do_not_leak_into_the_next)
{
    struct stream stream = {.at = "[Rules \"first-board\"] C/C [X \"a\"] C/C"};
    uttt_reader *reader =
        uttt_reader_new(UTTT_FORMAT_AUTO, UTTT_RULES_MOST_BOARDS, read_stream, &stream);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_int_eq(uttt_reader_next(reader, game, NULL), 1);
    ck_assert_int_eq(uttt_reader_next(reader, game, NULL), 1);
    ck_assert_int_eq(uttt_game_rules(game), UTTT_RULES_MOST_BOARDS);
    uttt_game_free(game);
    uttt_reader_free(reader);
}
END_TEST

static const char *const endless[][3] = {
    {"C/C {", "a long, long comment ", "} *\n"}, {"[X \"", "a long, long name ", "\"] *\n"},
    {"Title ", "and yet more title, ", "\n"},    {"# ", "a long, long note, ", "\n"},
    {"C/C ", "aaaaaaaaaaaaaaaaaaaa", " *\n"},    {"", "[Event \"the same\"]\n", "C/C *\n"},
    {"C/C ", "{}{}{}{}{}{}{}{}{}{}", "*\n"},     {"C/C ", "                    ", "*\n"},
};

LONG_TEST(an_endless_record_is_refused_at_the_limit, COUNT_OF(endless))
{
    struct stream stream = {endless[_i][0], endless[_i][1], 1L << 30, NULL, 0};
    uttt_reader *reader =
        uttt_reader_new(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, read_stream, &stream);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_int_eq(uttt_reader_next(reader, game, NULL), UTTT_ERROR_TOO_LARGE);
    ck_assert_int_lt(stream.bytes_given, UTTT_RECORD_LIMIT + 10000);
    uttt_game_free(game);
    uttt_reader_free(reader);
}
END_TEST

LONG_TEST(a_reader_goes_on_after_an_oversized_record, COUNT_OF(endless))
{
    char tail[80];

    snprintf(tail, sizeof tail, "%s[X \"next\"] C/C C/N", endless[_i][2]);
    ck_assert_str_eq(
        outline(UTTT_FORMAT_AUTO, (struct stream){endless[_i][0], endless[_i][1], 130000, tail, 0}),
        "!1 2 ");
}
END_TEST

LONG_TEST(the_longest_record_that_is_written_reads_back, 1)
{
    static char text[UTTT_RECORD_LIMIT + 2];
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_game *back = uttt_game_new(UTTT_RULES_STANDARD);

    for (int i = 0; i < 70000; i++) {
        snprintf(text, sizeof text, "t%d", i);
        uttt_game_set_tag(game, text, "");
    }
    size_t room = (size_t)(UTTT_RECORD_LIMIT - uttt_game_write(game, UTTT_FORMAT_RECORD, NULL, 0));
    memset(text, 'a', room + 1);
    uttt_game_set_tag(game, "t0", text);
    ck_assert_int_eq(uttt_game_write(game, UTTT_FORMAT_RECORD, NULL, 0), UTTT_ERROR_TOO_LARGE);

    uttt_game_set_tag(game, "t0", text + 1);
    ck_assert_int_eq(uttt_game_write(game, UTTT_FORMAT_RECORD, text, sizeof text),
                     UTTT_RECORD_LIMIT);
    text[UTTT_RECORD_LIMIT] = '\n';
    ck_assert_int_eq(uttt_game_read(back, UTTT_FORMAT_AUTO, text, UTTT_RECORD_LIMIT + 1, NULL),
                     UTTT_OK);
    ck_assert_int_eq(uttt_game_equal(game, back), 1);
    uttt_game_free(game);
    uttt_game_free(back);
}
END_TEST

static int read_badly(void *context, char *buffer, int size)
{
    int count = read_stream(context, buffer, size);

    return count ? count : -1;
}

TEST(a_failed_source_is_not_taken_for_the_end_of_a_game)
{
    struct stream stream = {.at = "C/C C/N"};
    uttt_reader *reader =
        uttt_reader_new(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, read_badly, &stream);
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_int_eq(uttt_reader_next(reader, game, NULL), UTTT_ERROR_IO);
    ck_assert_int_eq(uttt_reader_next(reader, game, NULL), 0);
    ck_assert_int_eq(uttt_game_load(game, UTTT_FORMAT_AUTO, TEST_DATA, NULL), UTTT_ERROR_IO);
    uttt_game_free(game);
    uttt_reader_free(reader);
}
END_TEST
