/* Lettering in scripts that have no spaces, or that run from right to left. */
#include "words/scripts.h"
#include "draw/lettering.h"
#include "draw/markup.h"

#define FROM_RIGHT(text) RIGHT_TO_LEFT_ISOLATE_TEXT text END_OF_ISOLATE_TEXT

/* Ten Chinese characters fill a line. */
static const char *paragraph_of(const char *text)
{
    static char svg[4096];
    struct sink sink;

    sink_open(&sink, svg, sizeof svg);
    uttt__svg_paragraph(&sink, quoted(regular("#000", 10)), (struct box){0, 0, 100, 200}, text);
    uttt__sink_close(&sink);
    return svg;
}

static const struct {
    const char *text, *first_line;
} breaks[] = {
    {"一二三四五六七八九十百千", ">一二三四五六七八九十<"},
    {"X 一二三四五六七八九十", ">X 一二三四五六七八<"},
    {"一二三四五六七八九十。百", ">一二三四五六七八九<"},
    {"一二三四五六七八九十）。百", ">一二三四五六七八九<"},
    {"一二三四五六七八九（十）", ">一二三四五六七八九<"},
    {"一二三四五六七八NW/SE九", ">一二三四五六七八<"},
    {"Tu peux gagner là\u00a0!!!!!!!!", ">Tu peux gagner<"},
};

LOOP_TEST(a_line_ends_where_its_script_allows, COUNT_OF(breaks))
{
    assert_has(paragraph_of(breaks[_i].text), breaks[_i].first_line);
}
END_TEST

TEST(most_letters_decide_the_direction)
{
    ck_assert(uttt__is_right_to_left("C/NW טוב, NW/SE רע"));
    ck_assert(uttt__is_right_to_left("Ann لعبت حركة جيدة"));
    ck_assert(!uttt__is_right_to_left("דן should have played C/NW"));
    ck_assert(!uttt__is_right_to_left("C/NW 123"));
}
END_TEST

/* NOLINTBEGIN(misc-misleading-bidirectional): these look for the start of an isolate. */
TEST(every_line_of_a_comment_runs_the_way_of_the_whole)
{
    const char *svg = paragraph_of("אבגדה וזחטי C/NW NW/SE SE/NW NW/NW");

    ck_assert_int_gt(occurrences(svg, "<text"), 2);
    ck_assert_int_eq(occurrences(svg, "<text x=\"100\""), occurrences(svg, "<text"));
    ck_assert_int_eq(occurrences(svg, "\"end\">" RIGHT_TO_LEFT_ISOLATE_TEXT),
                     occurrences(svg, "<text"));
    assert_lacks(paragraph_of("דן should have played C/NW"), RIGHT_TO_LEFT_ISOLATE_TEXT);
}
END_TEST
/* NOLINTEND(misc-misleading-bidirectional) */

TEST(a_title_keeps_its_direction_inside_a_heading)
{
    uttt_page_options sheet =
        OPTIONS(.sheet = UTTT_SHEET_PUZZLES, .puzzle_count = 1, .title = "חידות על C/NW לכיתה ג");

    assert_has(page_of(sheet, 0), ">" FROM_RIGHT("חידות על C/NW לכיתה ג") "</text>");
    assert_has(page_of(sheet, 1), ">Answer key: " FROM_RIGHT("חידות על C/NW לכיתה ג") "</text>");
}
END_TEST
