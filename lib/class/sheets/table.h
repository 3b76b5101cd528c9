/* A table that fills the width of a page. Row 0 is its heading. */
#ifndef UTTT_CLASS_TABLE_H
#define UTTT_CLASS_TABLE_H

#include "draw/page.h"

enum { ROWS_PER_PAGE = 30, ROW_HEIGHT = 72, ROW_SIZE = 42 };

/* Where a column starts and ends, in hundredths of the page's width. */
struct column {
    int start, end;
};

void uttt__table_text(const struct page *page, int row, struct column column, struct font font,
                      const char *text);
void uttt__table_heading(const struct page *page, struct column column, message_ref heading);
void uttt__table_name(const struct page *page, int row, struct column column, const char *name);

/* A whole number of halves. */
void uttt__table_figure(const struct page *page, int row, struct column column, double figure);

void uttt__table_rule_off(const struct page *page, int row);

#endif
