/* The frame of a page, and the parts that several sheets use. */
#include "draw/page.h"

#include <stdio.h>

enum {
    MARGIN = 150,
    TITLE_SIZE = 76,
    TITLE_BASELINE = 205,
    SUBTITLE_BASELINE = 270,
    BODY_TOP = 345,
    FOOTER_HEIGHT = 180,
    FOOTNOTE_SIZE = 26,
    FOOTNOTE_DROP = 65, /* from the end of the body to the baseline */
    PAGE_NUMBER_WIDTH = 300,
    NAME_SIZE = 46,
};

static const struct point paper_sizes[] = {
    [UTTT_PAPER_A4] = {2100, 2970},
    [UTTT_PAPER_LETTER] = {2159, 2794},
};

struct box uttt__page_body(uttt_paper paper)
{
    struct point size = paper_sizes[paper];

    return (struct box){MARGIN, BODY_TOP, size.x - 2 * MARGIN, size.y - BODY_TOP - FOOTER_HEIGHT};
}

void uttt__page_begin(const struct page *page, const char *title, const char *subtitle)
{
    struct point size = paper_sizes[page->options->paper];
    struct point rule = {MARGIN, SUBTITLE_BASELINE + 32};
    int width = page->body.width;

    if (page->options->title)
        title = page->options->title;
    uttt__svg_start(page->sink, size.x, size.y);
    uttt__sink_format(page->sink, " width=\"%d.%dmm\" height=\"%d.%dmm\">\n<title>", size.x / 10,
                      size.x % 10, size.y / 10, size.y % 10);
    uttt__svg_escaped(page->sink, title);
    uttt__sink_text(page->sink, "</title>\n");
    uttt__svg_box(page->sink, fill(page->palette->paper), (struct box){0, 0, size.x, size.y}, 0);
    uttt__svg_text(page->sink, bold(page->palette->ink, TITLE_SIZE),
                   (struct point){MARGIN, TITLE_BASELINE}, width, title);
    uttt__svg_text(page->sink, regular(page->palette->soft_ink, BODY_SIZE),
                   (struct point){MARGIN, SUBTITLE_BASELINE}, width, subtitle);
    uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), rule, shifted(rule, width, 0));
}

void uttt__page_end(const struct page *page, const char *footnote)
{
    struct font font = regular(page->palette->soft_ink, FOOTNOTE_SIZE);
    struct point start = {MARGIN, page->body.y + page->body.height + FOOTNOTE_DROP};
    char number[LINE_SIZE];

    uttt__svg_text(page->sink, font, start, page->body.width - PAGE_NUMBER_WIDTH, footnote);
    if (page->count > 1) {
        (void)snprintf(number, sizeof number, "Page %d of %d", page->number + 1, page->count);
        uttt__svg_text(page->sink, anchored(font, ANCHOR_END), shifted(start, page->body.width, 0),
                       PAGE_NUMBER_WIDTH, number);
    }
    uttt__sink_text(page->sink, "</svg>\n");
}

void uttt__page_board(const struct page *page, struct box area, const uttt_game *game,
                      uttt_svg_options options)
{
    struct picture picture = {page->sink, game, &options, page->palette};

    uttt__svg_begin_scaled(page->sink, area, BOARD_SIZE);
    uttt__sink_text(page->sink, "<desc>");
    uttt__describe_status(&picture);
    sink_char(page->sink, ' ');
    uttt__describe_board(&picture);
    uttt__sink_text(page->sink, "</desc>\n");
    uttt__draw_board(&picture);
    uttt__svg_end_group(page->sink);
}

void uttt__page_badge(const struct page *page, struct point corner, int number)
{
    struct point centre = shifted(corner, BADGE_SIZE / 2, BADGE_SIZE / 2);

    uttt__svg_circle(page->sink, fill(page->palette->ink), centre, BADGE_SIZE / 2);
    uttt__svg_number(page->sink, anchored(bold(page->palette->paper, 38), ANCHOR_MIDDLE),
                     shifted(centre, 0, 13), BADGE_SIZE - 12, number);
}

void uttt__page_player(const struct page *page, struct point at, int width, int side,
                       const char *name)
{
    const int indent = 65;

    uttt__svg_mark(page->sink, stroke(page->palette->shades[side].strong, 8), shifted(at, 22, -17),
                   18, side);
    if (name)
        uttt__svg_text(page->sink, bold(page->palette->ink, NAME_SIZE), shifted(at, indent, 0),
                       width - indent, name);
    else
        uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), shifted(at, indent, 4),
                       shifted(at, width, 4));
}
