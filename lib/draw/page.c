/* The frame of a page, and the parts that several sheets use. */
#include "draw/page.h"

#include "draw/board.h"
#include "draw/description.h"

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
    BLANK_LABEL_WIDTH = 107,
    BLANK_GAP = 8,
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

void uttt__page_open(const struct page *page, const char *title)
{
    struct point size = paper_sizes[page->options->paper];

    uttt__svg_start(page->sink, page->options->language, size.x, size.y);
    uttt__sink_format(page->sink, " width=\"%d.%dmm\" height=\"%d.%dmm\">\n<title>", size.x / 10,
                      size.x % 10, size.y / 10, size.y % 10);
    uttt__svg_escaped(page->sink, title);
    uttt__sink_text(page->sink, "</title>\n");
    uttt__svg_box(page->sink, fill(page->palette->paper), (struct box){0, 0, size.x, size.y}, 0);
}

void uttt__page_begin_with(const struct page *page, struct heading title, struct heading subtitle)
{
    struct font title_font = bold(page->palette->ink, TITLE_SIZE);
    struct font subtitle_font = regular(page->palette->soft_ink, BODY_SIZE);
    struct point rule = {MARGIN, SUBTITLE_BASELINE + 32};
    int width = page->body.width;

    title_font.is_quoted = title.is_quoted;
    subtitle_font.is_quoted = subtitle.is_quoted;
    uttt__page_open(page, title.text);
    uttt__svg_text(page->sink, title_font, (struct point){MARGIN, TITLE_BASELINE}, width,
                   title.text);
    uttt__svg_text(page->sink, subtitle_font, (struct point){MARGIN, SUBTITLE_BASELINE}, width,
                   subtitle.text);
    uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), rule, shifted(rule, width, 0));
}

void uttt__page_begin(const struct page *page, message_ref title, message_ref subtitle)
{
    uttt__page_begin_with(page, page_title(page, own_heading(page, title)),
                          own_heading(page, subtitle));
}

void uttt__page_end(const struct page *page, const char *footnote)
{
    struct font font = regular(page->palette->soft_ink, FOOTNOTE_SIZE);
    struct point start = {MARGIN, page->body.y + page->body.height + FOOTNOTE_DROP};

    uttt__svg_text(page->sink, font, start, page->body.width - PAGE_NUMBER_WIDTH, footnote);
    if (page->count > 1) {
        const char *number =
            PAGE_DRAFT(page, MESSAGE_PAGE_NUMBER, with_number("number", page->number + 1),
                       with_number("count", page->count));
        uttt__svg_text(page->sink, anchored(font, ANCHOR_END), shifted(start, page->body.width, 0),
                       PAGE_NUMBER_WIDTH, number);
    }
    uttt__sink_text(page->sink, "</svg>\n");
}

void uttt__page_begin_board(const struct page *page, struct box area, const uttt_game *game,
                            uttt_svg_options options)
{
    struct picture picture = {page->sink, game, &options, page->palette, page->options->language};
    struct speech speech = uttt__svg_speech(page->sink, picture.language);

    uttt__svg_begin_scaled(page->sink, area, BOARD_SIZE);
    uttt__sink_text(page->sink, "<desc>");
    uttt__describe_status(&speech, &picture);
    uttt__describe_board(&speech, &picture);
    uttt__sink_text(page->sink, "</desc>\n");
    uttt__draw_board(&picture);
}

void uttt__page_board(const struct page *page, struct box area, const uttt_game *game,
                      uttt_svg_options options)
{
    uttt__page_begin_board(page, area, game, options);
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
        uttt__svg_text(page->sink, quoted(bold(page->palette->ink, NAME_SIZE)),
                       shifted(at, indent, 0), width - indent, name);
    else
        uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), shifted(at, indent, 4),
                       shifted(at, width, 4));
}

void uttt__page_blank(const struct page *page, message_ref label, struct point at, int width)
{
    struct font font = regular(page->palette->ink, BODY_SIZE);
    const char *text = page_words(page, label);
    int room = uttt__width_for(font, text, BLANK_LABEL_WIDTH, width / 2);
    int indent = room + BLANK_GAP;

    uttt__svg_text(page->sink, font, at, room, text);
    uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), shifted(at, indent, 4),
                   shifted(at, width, 4));
}

void uttt__page_players(const struct page *page, const uttt_game *game)
{
    for (int side = SIDE_X; side <= SIDE_O; side++) {
        struct box half = part_of(page->body, 2, 1, side);
        uttt__page_player(page, (struct point){half.x, half.y + 45}, half.width, side,
                          uttt_game_tag(game, side == SIDE_X ? "X" : "O"));
    }
}
