/* The printable sheets. */
#ifndef UTTT_CLASS_SHEETS_H
#define UTTT_CLASS_SHEETS_H

#include <uttt/report.h>
#include <uttt/swiss.h>

#include "draw/page.h"

/* Each draws a whole page, which exists, from valid options. */
void uttt__draw_blank_boards(const struct page *page);
void uttt__draw_rule_sheet(const struct page *page);
void uttt__draw_worksheet(const struct page *page);
void uttt__draw_game_sheet(const struct page *page);
void uttt__draw_scoresheet(const struct page *page);
void uttt__draw_lesson_plan(const struct page *page);
void uttt__draw_certificate(const struct page *page);
void uttt__draw_pairings(const struct page *page);
void uttt__draw_standings(const struct page *page);
void uttt__draw_class_report(const struct page *page);
void uttt__draw_player_report(const struct page *page);

/* Those that have more than one page count them. */
int uttt__worksheet_pages(const struct page *page);
int uttt__game_sheet_pages(const struct page *page);
int uttt__lesson_plan_pages(const struct page *page);
int uttt__pairings_pages(const struct page *page);
int uttt__standings_pages(const struct page *page);
int uttt__class_report_pages(const struct page *page);

#endif
