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

#endif
