/* A certificate, with a frame of noughts and crosses and an emblem for its award. */
#include "class/sheets/sheets.h"

enum { FRAME_PITCH = 100, FRAME_TOP = 170, INSET = 170, EMBLEM_REACH = 250 };

static const struct {
    message_ref heading, reason;
} awards[] = {
    [UTTT_AWARD_TAKING_PART] = {MESSAGE_AWARD_TAKING_PART, MESSAGE_AWARD_TAKING_PART_REASON},
    [UTTT_AWARD_WINNER] = {MESSAGE_AWARD_WINNER, MESSAGE_AWARD_WINNER_REASON},
    [UTTT_AWARD_SPORTSMANSHIP] = {MESSAGE_AWARD_SPORTSMANSHIP, MESSAGE_AWARD_SPORTSMANSHIP_REASON},
    [UTTT_AWARD_EFFORT] = {MESSAGE_AWARD_EFFORT, MESSAGE_AWARD_EFFORT_REASON},
};

static void draw_mark(const struct page *page, struct point centre, int reach, int side)
{
    uttt__svg_mark(page->sink, stroke(page->palette->shades[side].strong, reach / 3), centre, reach,
                   side);
}

static void draw_frame(const struct page *page, struct box frame)
{
    int columns = frame.width / FRAME_PITCH;
    int rows = frame.height / FRAME_PITCH;

    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column += row % rows ? columns : 1)
            draw_mark(page,
                      (struct point){frame.x + frame.width * column / columns,
                                     frame.y + frame.height * row / rows},
                      24, (row + column) % 2);
    uttt__svg_box(page->sink, stroke(page->palette->highlight, 6),
                  (struct box){frame.x + 70, frame.y + 70, frame.width - 140, frame.height - 140},
                  30);
}

static void draw_emblem(const struct page *page, struct point centre)
{
    const struct palette *palette = page->palette;
    struct paint gold = fill(palette->highlight);

    uttt__svg_circle(page->sink, (struct paint){palette->playable, palette->highlight, 14, 0},
                     centre, EMBLEM_REACH);
    switch (page->options->award) {
    case UTTT_AWARD_WINNER:
        uttt__svg_star(page->sink, gold, centre, 190);
        break;
    case UTTT_AWARD_SPORTSMANSHIP: /* the two sides, side by side */
        draw_mark(page, shifted(centre, -95, 0), 70, SIDE_X);
        draw_mark(page, shifted(centre, 95, 0), 70, SIDE_O);
        break;
    case UTTT_AWARD_EFFORT: /* stars that grow as they climb */
        for (int i = 0; i < 3; i++)
            uttt__svg_star(page->sink, gold,
                           shifted(centre, -140 + 85 * i + 12 * i * i, 110 - 55 * i - 17 * i * i),
                           36 + 10 * i + 12 * i * i);
        break;
    default:
        uttt__svg_grid(page->sink, stroke(palette->ink, 8), centre, 110, 160);
        for (int i = -1; i <= 1; i++)
            draw_mark(page, shifted(centre, 110 * i, 110 * i), 30, i ? SIDE_X : SIDE_O);
        break;
    }
}

/* A centred line, whose baseline is so many hundredths of the way down. */
static void draw_award_words(const struct page *page, struct box area, int depth, struct font font,
                             const char *text)
{
    struct point at = {area.x + area.width / 2, area.y + area.height * depth / 100};

    uttt__svg_text(page->sink, anchored(font, ANCHOR_MIDDLE), at, area.width, text);
}

void uttt__draw_certificate(const struct page *page)
{
    const struct palette *palette = page->palette;
    const char *name = page->options->name;
    struct heading title = page_title(page, own_heading(page, MESSAGE_PAGE_GAME_NAME));
    struct font title_font = bold(palette->soft_ink, 70);
    struct box frame = below(page->body, FRAME_TOP - page->body.y);
    struct box area = {frame.x + INSET, frame.y, frame.width - 2 * INSET, frame.height};
    struct point name_line = {area.x, area.y + area.height * 66 / 100};

    title_font.is_quoted = title.is_quoted;
    uttt__page_open(page, title.text);
    draw_frame(page, frame);
    draw_award_words(page, area, 12, title_font, title.text);
    draw_award_words(page, area, 20, bold(palette->ink, 130),
                     page_words(page, awards[page->options->award].heading));
    draw_emblem(page, (struct point){area.x + area.width / 2, area.y + area.height * 37 / 100});
    draw_award_words(page, area, 56, regular(palette->ink, 52),
                     page_words(page, MESSAGE_AWARD_GOES_TO));
    if (name)
        draw_award_words(page, area, 64, quoted(bold(palette->shades[SIDE_X].strong, 120)), name);
    uttt__svg_line(page->sink, stroke(palette->fine_line, 3), name_line,
                   shifted(name_line, area.width, 0));
    draw_award_words(page, area, 72, regular(palette->ink, 52),
                     page_words(page, awards[page->options->award].reason));
    for (int i = 0; i < 2; i++) {
        struct box half = part_of(area, 2, 1, i);
        uttt__page_blank(page, i ? MESSAGE_PAGE_DATE : MESSAGE_AWARD_SIGNED,
                         (struct point){half.x, area.y + area.height * 89 / 100}, half.width);
    }
    uttt__sink_text(page->sink, "</svg>\n");
}
