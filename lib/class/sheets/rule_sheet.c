/* The rules on one page: six steps, and three ideas for playing well. */
#include "class/sheets/rule_steps.h"
#include "class/sheets/sheets.h"

enum {
    STEP_HEADING = BADGE_SIZE + 16,
    STEP_SIZE = 38,
    STEP_TEXT = 5 * 50 + 12, /* five lines and a gap */
    IDEAS_HEIGHT = 370,
    IDEAS_PADDING = 30,
    DIAGRAM_SIZE = 190,
    RULE_IDEA_COUNT = 3,
};

/* A small board's cells in reading order, with a star for the cell to look at. */
static const struct rule_idea {
    message_ref heading;
    message_ref text;
    char cells[10];
} ideas[RULE_IDEA_COUNT] = {
    {MESSAGE_IDEA_BLOCK_HEADING, MESSAGE_IDEA_BLOCK, "OO*.X...."},
    {MESSAGE_IDEA_DUAL_THREAT_HEADING, MESSAGE_IDEA_DUAL_THREAT, "X.*.O.O.X"},
    {MESSAGE_IDEA_FORCING_HEADING, MESSAGE_IDEA_FORCING, "XOXXO*OXO"},
};

static void draw_step(const struct page *page, struct box area, int index)
{
    const struct rule_step *step = uttt__rule_step(page->options->rules, index);
    const char *ink = page->palette->ink;
    struct box board = below(area, STEP_HEADING);
    uttt_game game;

    board.height -= STEP_TEXT;
    board.width = board.height = smaller(board.width, board.height);
    uttt__page_badge(page, (struct point){area.x, area.y}, index + 1);
    uttt__svg_text(page->sink, bold(ink, HEADING_SIZE),
                   (struct point){area.x + BADGE_SIZE + 18, area.y + 49},
                   area.width - BADGE_SIZE - 18, page_words(page, step->heading));
    if (uttt__rule_step_play(step, page->options->rules, &game) == UTTT_OK)
        uttt__page_board(page, board, &game, (uttt_svg_options){.flags = step->flags});
    uttt__svg_paragraph(page->sink, regular(ink, STEP_SIZE),
                        below(area, STEP_HEADING + board.height + 12),
                        page_words(page, step->text));
}

static void draw_diagram(const struct page *page, struct point centre, const char *cells)
{
    const struct palette *palette = page->palette;
    const int pitch = DIAGRAM_SIZE / 6 * 2;

    uttt__svg_grid(page->sink, stroke(palette->fine_line, 3), centre, pitch, DIAGRAM_SIZE / 2 - 4);
    for (int cell = 0; cell < 9; cell++) {
        struct point at = shifted(centre, pitch * (cell % 3 - 1), pitch * (cell / 3 - 1));
        int side = cells[cell] == 'X' ? SIDE_X : SIDE_O;
        if (cells[cell] == '*')
            uttt__svg_star(page->sink, fill(palette->pointer), at, 25);
        else if (cells[cell] != '.')
            uttt__svg_mark(page->sink, stroke(palette->shades[side].strong, 7), at, 17, side);
    }
}

static void draw_idea(const struct page *page, struct box area, const struct rule_idea *idea)
{
    const char *ink = page->palette->ink;
    struct box rest = below(area, BODY_SIZE + 20);

    uttt__svg_text(page->sink, bold(ink, BODY_SIZE), (struct point){area.x, area.y + BODY_SIZE},
                   area.width, page_words(page, idea->heading));
    draw_diagram(page, (struct point){rest.x + DIAGRAM_SIZE / 2, rest.y + DIAGRAM_SIZE / 2 + 6},
                 idea->cells);
    uttt__svg_paragraph(page->sink, regular(ink, SMALL_SIZE), right_of(rest, DIAGRAM_SIZE + 20),
                        page_words(page, idea->text));
}

static void draw_ideas(const struct page *page, struct box area)
{
    struct point corner = {area.x, area.y};

    uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), corner,
                   shifted(corner, area.width, 0));
    uttt__svg_text(page->sink, bold(page->palette->ink, HEADING_SIZE), shifted(corner, 0, 65),
                   area.width, page_words(page, MESSAGE_PAGE_RULES_IDEAS));
    for (int i = 0; i < RULE_IDEA_COUNT; i++)
        draw_idea(page, part_of(below(area, 90), RULE_IDEA_COUNT, 1, i), &ideas[i]);
}

void uttt__draw_rule_sheet(const struct page *page)
{
    struct box steps = page->body;

    steps.height -= IDEAS_HEIGHT + IDEAS_PADDING;
    uttt__page_begin(page, MESSAGE_PAGE_RULES_TITLE, words_for_rules(page->options->rules)->gist);
    for (int i = 0; i < STEP_COUNT; i++)
        draw_step(page, part_of(steps, 3, 2, i), i);
    draw_ideas(page, below(page->body, steps.height + IDEAS_PADDING));
    uttt__page_end(page, page_words(page, words_for_rules(page->options->rules)->footnote));
}
