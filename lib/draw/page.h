/* What the printable sheets share. Lengths on a page are in tenths of a millimetre. */
#ifndef UTTT_DRAW_PAGE_H
#define UTTT_DRAW_PAGE_H

#include "draw/draft.h"
#include "draw/lettering.h"
#include "draw/picture.h"
#include "words/rule_sets.h"

enum {
    BODY_SIZE = 36, /* about 10 points */
    SMALL_SIZE = 32,
    HEADING_SIZE = 42,
    GUTTER = 60,
    MOST_PER_PAGE = 6,
};

struct page {
    struct sink *sink;
    const uttt_page_options *options;
    const struct palette *palette;
    struct draft *draft;
    int number; /* from 0 */
    int count;
    struct box body; /* between the heading and the footer */
};

struct box uttt__page_body(uttt_paper paper);

/* A message that has no arguments, in the page's language. */
static inline const char *page_words(const struct page *page, message_ref message)
{
    return uttt__message_text(page->options->language, message);
}

/* PAGE_DRAFT(page, message, argument...) gives any message, until the next is asked for. */
#define PAGE_DRAFT(page, ...) DRAFT((page)->draft, (page)->options->language, __VA_ARGS__)

/* A title or a subtitle. */
struct heading {
    const char *text;
    bool is_quoted; /* from a user */
};

static inline struct heading own_heading(const struct page *page, message_ref message)
{
    return (struct heading){page_words(page, message), false};
}

/* The caller's title, or else the usual one. */
static inline struct heading page_title(const struct page *page, struct heading usual)
{
    return page->options->title ? (struct heading){page->options->title, true} : usual;
}

/* Opens the document on blank paper. */
void uttt__page_open(const struct page *page, const char *title);

/* Opens it with a heading. Of these two, the first lets the caller's title replace `title`. */
void uttt__page_begin(const struct page *page, message_ref title, message_ref subtitle);
void uttt__page_begin_with(const struct page *page, struct heading title, struct heading subtitle);

/* Closes it with a line of small print and the page's number. */
void uttt__page_end(const struct page *page, const char *footnote);

/* A board that fills the width of `area`, in the page's theme. */
void uttt__page_board(const struct page *page, struct box area, const uttt_game *game,
                      uttt_svg_options options);

/* The same, but what follows is in the board's units, until uttt__svg_end_group(). */
void uttt__page_begin_board(const struct page *page, struct box area, const uttt_game *game,
                            uttt_svg_options options);

/* A number in a disc, BADGE_SIZE across, with its top left corner at `corner`. */
enum { BADGE_SIZE = 68 };
void uttt__page_badge(const struct page *page, struct point corner, int number);

/* A player's mark, and then their name or, for NULL, a line to write it on. `at` is on that line.
 */
void uttt__page_player(const struct page *page, struct point at, int width, int side,
                       const char *name);

/* Both, across the top of the body. They are named by the tags of `game`, which may be NULL. */
enum { PLAYERS_HEIGHT = 95 };
void uttt__page_players(const struct page *page, const uttt_game *game);

/* A label such as "Date", and then a line to write on. `at` is on that line. */
void uttt__page_blank(const struct page *page, message_ref label, struct point at, int width);

static inline int pages_for(int count, int per_page)
{
    return (count + per_page - 1) / per_page;
}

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
