#include "class/sheets/table.h"

#include <stdio.h>

enum { COLUMN_GAP = 20, BASELINE_RISE = 22 };

static struct box table_cell_box(const struct page *page, int row, struct column column)
{
    struct box body = page->body;

    return (struct box){body.x + body.width * column.start / 100, body.y + ROW_HEIGHT * row,
                        body.width * (column.end - column.start) / 100 - COLUMN_GAP, ROW_HEIGHT};
}

void uttt__table_text(const struct page *page, int row, struct column column, struct font font,
                      const char *text)
{
    struct box cell = table_cell_box(page, row, column);

    uttt__svg_text(page->sink, font, (struct point){cell.x, cell.y + cell.height - BASELINE_RISE},
                   cell.width, text);
}

/* It may take two lines. */
void uttt__table_heading(const struct page *page, struct column column, message_ref heading)
{
    struct font font = bold(page->palette->soft_ink, 26);

    uttt__svg_paragraph(page->sink, font, table_cell_box(page, 0, column),
                        page_words(page, heading));
}

void uttt__table_name(const struct page *page, int row, struct column column, const char *name)
{
    uttt__table_text(page, row, column, quoted(regular(page->palette->ink, ROW_SIZE)), name);
}

void uttt__table_figure(const struct page *page, int row, struct column column, double figure)
{
    const char *half = figure > (int)figure ? "\xc2\xbd" : "";
    char text[sizeof "-2147483648\xc2\xbd"];

    (void)snprintf(text, sizeof text, "%d%s", (int)figure, half);
    uttt__table_text(page, row, column, bold(page->palette->ink, ROW_SIZE),
                     figure == 0.5 ? half : text);
}

void uttt__table_rule_off(const struct page *page, int row)
{
    struct point start = {page->body.x, page->body.y + ROW_HEIGHT * (row + 1)};

    uttt__svg_line(page->sink, stroke(page->palette->fine_line, row ? 1 : 3), start,
                   shifted(start, page->body.width, 0));
}
