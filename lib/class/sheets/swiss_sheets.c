/* A tournament on paper: who plays whom in a round, and the standings. */
#include <stdio.h>

#include "class/sheets/sheets.h"

enum { ROWS_PER_PAGE = 30, ROW_HEIGHT = 72, ROW_SIZE = 42, COLUMN_GAP = 30 };

/* Where a column starts and ends, in hundredths of the page's width. */
struct column {
    int start, end;
};

static const struct column table_number = {0, 9}, x_name = {9, 43}, o_name = {43, 77},
                           result = {77, 100};
static const struct column place = {0, 9}, player_name = {9, 52};
static const struct column figures[] = {{52, 64}, {64, 76}, {76, 88}, {88, 100}};

/* Row 0 is the heading. */
static void draw_cell(const struct page *page, int row, struct column column, struct font font,
                      const char *text)
{
    struct box body = page->body;
    struct point at = {body.x + body.width * column.start / 100,
                       body.y + ROW_HEIGHT * (row + 1) - 22};

    uttt__svg_text(page->sink, font, at,
                   body.width * (column.end - column.start) / 100 - COLUMN_GAP, text);
}

static void draw_column_heading(const struct page *page, struct column column, message_ref heading)
{
    draw_cell(page, 0, column, bold(page->palette->soft_ink, SMALL_SIZE),
              page_words(page, heading));
}

static void draw_entrant(const struct page *page, int row, struct column column, int player)
{
    draw_cell(page, row, column, quoted(regular(page->palette->ink, ROW_SIZE)),
              uttt_swiss_name(page->options->swiss, player));
}

/* A whole number of halves. */
static void draw_figure(const struct page *page, int row, struct column column, double figure)
{
    const char *half = figure > (int)figure ? "\xc2\xbd" : "";
    char text[sizeof "-2147483648\xc2\xbd"];

    (void)snprintf(text, sizeof text, "%d%s", (int)figure, half);
    draw_cell(page, row, column, bold(page->palette->ink, ROW_SIZE), figure == 0.5 ? half : text);
}

static void rule_off(const struct page *page, int row)
{
    struct point start = {page->body.x, page->body.y + ROW_HEIGHT * (row + 1)};

    uttt__svg_line(page->sink, stroke(page->palette->fine_line, row ? 1 : 3), start,
                   shifted(start, page->body.width, 0));
}

static void begin_sheet(const struct page *page, message_ref subtitle, int round)
{
    struct heading title = page_title(page, own_heading(page, MESSAGE_SWISS_TITLE));

    uttt__page_begin_with(
        page, title,
        (struct heading){PAGE_DRAFT(page, subtitle, with_number("number", round)), false});
    rule_off(page, 0);
}

int uttt__pairings_pages(const struct page *page)
{
    return pages_for(uttt_swiss_table_count(page->options->swiss, page->options->round),
                     ROWS_PER_PAGE);
}

static void draw_table(const struct page *page, int row, int table, const uttt_pairing *pairing)
{
    struct font font = regular(page->palette->soft_ink, ROW_SIZE);
    int winner = pairing->result == UTTT_RESULT_X_WINS ? SIDE_X : SIDE_O;

    draw_entrant(page, row, x_name, pairing->x);
    rule_off(page, row);
    if (pairing->o < 0) {
        draw_cell(page, row, (struct column){o_name.start, result.end}, font,
                  page_words(page, MESSAGE_SWISS_BYE));
        return;
    }
    draw_figure(page, row, table_number, table + 1);
    draw_entrant(page, row, o_name, pairing->o);
    if (pairing->result != UTTT_RESULT_ONGOING)
        draw_cell(page, row, result, font,
                  PAGE_DRAFT(page,
                             pairing->result == UTTT_RESULT_DRAW ? MESSAGE_SWISS_DRAW
                                                                 : MESSAGE_SWISS_WINS,
                             with_player(winner)));
}

void uttt__draw_pairings(const struct page *page)
{
    const uttt_page_options *options = page->options;
    uttt_pairing pairing = {.size = sizeof pairing};
    int table = page->number * ROWS_PER_PAGE;

    begin_sheet(page, MESSAGE_SWISS_PAIRINGS, options->round + 1);
    draw_column_heading(page, table_number, MESSAGE_SWISS_TABLE);
    draw_column_heading(page, x_name, MESSAGE_SWISS_X);
    draw_column_heading(page, o_name, MESSAGE_SWISS_O);
    draw_column_heading(page, result, MESSAGE_PAGE_RESULT);
    for (int row = 1; row <= ROWS_PER_PAGE && uttt_swiss_pairing(options->swiss, options->round,
                                                                 table, &pairing) == UTTT_OK;
         row++)
        draw_table(page, row, table++, &pairing);
    uttt__page_end(page, page_words(page, MESSAGE_SWISS_MANNERS));
}

int uttt__standings_pages(const struct page *page)
{
    int pages = 1;

    while (uttt_swiss_name(page->options->swiss, pages * ROWS_PER_PAGE))
        pages++;
    return pages;
}

void uttt__draw_standings(const struct page *page)
{
    static const message_ref headings[] = {MESSAGE_SWISS_POINTS, MESSAGE_SWISS_WON,
                                           MESSAGE_SWISS_DRAWN, MESSAGE_SWISS_LOST};
    const uttt_swiss *swiss = page->options->swiss;
    uttt_standing line = {.size = sizeof line};
    int rounds = uttt_swiss_round_count(swiss);
    int index = page->number * ROWS_PER_PAGE;

    begin_sheet(page, rounds ? MESSAGE_SWISS_STANDINGS : MESSAGE_SWISS_PLAYERS, rounds);
    draw_column_heading(page, place, MESSAGE_SWISS_PLACE);
    draw_column_heading(page, player_name, MESSAGE_PAGE_NAME);
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
        draw_column_heading(page, figures[i], headings[i]);
    for (int row = 1; row <= ROWS_PER_PAGE && uttt_swiss_standing(swiss, index++, &line) == UTTT_OK;
         row++) {
        const double values[] = {line.points, line.wins, line.draws, line.losses};

        draw_figure(page, row, place, line.rank);
        draw_entrant(page, row, player_name, line.player);
        for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
            draw_figure(page, row, figures[i], values[i]);
        rule_off(page, row);
    }
    uttt__page_end(page, page_words(page, MESSAGE_SWISS_SCORING));
}
