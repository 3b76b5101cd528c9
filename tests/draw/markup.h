/* Looking into the SVG that the library writes. */
#ifndef UTTT_TESTS_DRAW_MARKUP_H
#define UTTT_TESTS_DRAW_MARKUP_H

#include <string.h>

#include "support/support.h"

enum { MARKUP_SIZE = 1 << 18 };

#define ELLIPSIS "\xe2\x80\xa6"
#define X_WINS_CENTRE "C/NE NE/C C/E E/C C/SE"

#define assert_has(text, part) ck_assert_msg(strstr(text, part), "missing: %s", part)
#define assert_lacks(text, part) ck_assert_msg(!strstr(text, part), "present: %s", part)

static inline int occurrences(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

#define OPTIONS(...) ((uttt_page_options){.size = sizeof(uttt_page_options), __VA_ARGS__})
#define BOARD "<g transform"

/* The text lasts until the next call. */
static inline const char *page_of(uttt_page_options options, int page)
{
    static char svg[MARKUP_SIZE];
    int length = uttt_draw_page(&options, page, svg, sizeof svg);

    ck_assert_int_eq(length, (int)strlen(svg));
    return svg;
}

static inline int count_pages(uttt_page_options options)
{
    int count = 0;

    while (uttt_draw_page(&options, count, NULL, 0) > 0)
        count++;
    ck_assert_int_eq(uttt_draw_page(&options, count, NULL, 0), UTTT_ERROR_NOT_FOUND);
    return count;
}

#endif
