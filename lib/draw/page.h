/* What the printable sheets share. Lengths on a page are in tenths of a millimetre. */
#ifndef UTTT_DRAW_PAGE_H
#define UTTT_DRAW_PAGE_H

#include "draw/board.h"
#include "draw/lettering.h"

enum {
    BODY_SIZE = 36, /* about 10 points */
    SMALL_SIZE = 32,
    HEADING_SIZE = 42,
    GUTTER = 60,
    MOST_PER_PAGE = 6,
    LINE_SIZE = 256, /* room for a line of the library's own words */
};

#define GAME_NAME "Ultimate Tic-Tac-Toe"
#define COMPASS_NOTE "Names follow the compass: C/NW is the centre board's top left cell."

struct page {
    struct sink *sink;
    const uttt_page_options *options;
    const struct palette *palette;
    int number; /* from 0 */
    int count;
    struct box body; /* between the heading and the footer */
};

/* Each sheet draws a whole page. The options are valid and the page exists. */
void uttt__draw_blank_boards(const struct page *page);
void uttt__draw_rule_sheet(const struct page *page);
int uttt__draw_worksheet(const struct page *page); /* UTTT_OK, or UTTT_ERROR_MEMORY */
void uttt__draw_game_sheet(const struct page *page);

int uttt__worksheet_pages(const struct page *page);
int uttt__game_sheet_pages(const struct page *page);

struct box uttt__page_body(uttt_paper paper);

/* Opens the document with its heading. The caller's title, if any, replaces `title`. */
void uttt__page_begin(const struct page *page, const char *title, const char *subtitle);

/* Closes it with a line of small print and the page's number. */
void uttt__page_end(const struct page *page, const char *footnote);

/* A board that fills the width of `area`, in the page's theme. */
void uttt__page_board(const struct page *page, struct box area, const uttt_game *game,
                      uttt_svg_options options);

/* A number in a disc, BADGE_SIZE across, with its top left corner at `corner`. */
enum { BADGE_SIZE = 68 };
void uttt__page_badge(const struct page *page, struct point corner, int number);

/* A player's mark, and then their name or, for NULL, a line to write it on. `at` is on that line.
 */
void uttt__page_player(const struct page *page, struct point at, int width, int side,
                       const char *name);

/* One of the equal parts of an area, numbered in reading order. */
static inline struct box part_of(struct box area, int columns, int rows, int index)
{
    int width = (area.width - GUTTER * (columns - 1)) / columns;
    int height = (area.height - GUTTER * (rows - 1)) / rows;

    return (struct box){area.x + (width + GUTTER) * (index % columns),
                        area.y + (height + GUTTER) * (index / columns), width, height};
}

/* The place of one of 1, 2, 4 or 6 things on a page. */
static inline struct box slot_of(struct box area, int per_page, int index)
{
    int columns = per_page > 2 ? 2 : 1;

    return part_of(area, columns, per_page / columns, index);
}

/* Whether a slot has room for words beside a board that fills its height. */
static inline bool is_wide(struct box slot)
{
    return slot.width > slot.height * 7 / 5;
}

static inline struct box below(struct box area, int height)
{
    return (struct box){area.x, area.y + height, area.width, area.height - height};
}

static inline struct box right_of(struct box area, int width)
{
    return (struct box){area.x + width, area.y, area.width - width, area.height};
}

/* The largest square at the top middle of an area. */
static inline struct box square_in(struct box area)
{
    int side = smaller(area.width, area.height);

    return (struct box){area.x + (area.width - side) / 2, area.y, side, side};
}

#endif
