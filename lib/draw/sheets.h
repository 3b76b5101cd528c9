/* The printable sheets. */
#ifndef UTTT_DRAW_SHEETS_H
#define UTTT_DRAW_SHEETS_H

#include "draw/page.h"

/* Each sheet draws a whole page. The options are valid and the page exists. */
void uttt__draw_blank_boards(const struct page *page);
void uttt__draw_rule_sheet(const struct page *page);
int uttt__draw_worksheet(const struct page *page); /* UTTT_OK, or UTTT_ERROR_MEMORY */
void uttt__draw_game_sheet(const struct page *page);

int uttt__worksheet_pages(const struct page *page);
int uttt__game_sheet_pages(const struct page *page);

#endif
