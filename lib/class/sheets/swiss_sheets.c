/* A tournament on paper: who plays whom in a round, and the standings. */
#include "class/sheets/sheets.h"
#include "class/sheets/table.h"
#include "class/swiss/rounds.h"

static const struct column table_number = {0, 9}, x_name = {9, 43}, o_name = {43, 77},
                           result = {77, 100};
static const struct column place = {0, 8}, player_name = {8, 42};
static const struct column figures[] = {{42, 51}, {51, 63}, {63, 73},
                                        {73, 82}, {82, 91}, {91, 100}};

static void draw_entrant(const struct page *page, int row, struct column column, int player)
{
    uttt__table_name(page, row, column, uttt_swiss_name(page->options->swiss, player));
}

static void begin_sheet(const struct page *page, message_ref subtitle, int round)
{
    const char *name = uttt_swiss_title(page->options->swiss);
    struct heading title = page_title(page, *name ? (struct heading){name, true}
                                                  : own_heading(page, MESSAGE_SWISS_TITLE));

    uttt__page_begin_with(
        page, title,
        (struct heading){PAGE_DRAFT(page, subtitle, with_number("number", round)), false});
    uttt__table_rule_off(page, 0);
}

int uttt__pairings_pages(const struct page *page)
{
    return pages_for(uttt_swiss_table_count(page->options->swiss, page->options->round),
                     ROWS_PER_PAGE);
}

static void draw_table(const struct page *page, int row, int table, const uttt_pairing *pairing)
{
    static const message_ref results[] = {
        [UTTT_RESULT_X_WINS] = MESSAGE_SWISS_WINS,
        [UTTT_RESULT_O_WINS] = MESSAGE_SWISS_WINS,
        [UTTT_RESULT_DRAW] = MESSAGE_SWISS_DRAW,
        [UTTT_RESULT_UNPLAYED] = MESSAGE_SWISS_UNPLAYED,
    };
    struct font font = regular(page->palette->soft_ink, ROW_SIZE);
    int winner = pairing->result == UTTT_RESULT_X_WINS ? SIDE_X : SIDE_O;

    draw_entrant(page, row, x_name, pairing->x);
    uttt__table_rule_off(page, row);
    if (pairing->o < 0) {
        uttt__table_text(page, row, (struct column){o_name.start, result.end}, font,
                         page_words(page, MESSAGE_SWISS_BYE));
        return;
    }
    uttt__table_figure(page, row, table_number, table + 1);
    draw_entrant(page, row, o_name, pairing->o);
    if (pairing->result != UTTT_RESULT_ONGOING)
        uttt__table_text(page, row, result, font,
                         PAGE_DRAFT(page, results[pairing->result], with_player(winner)));
}

void uttt__draw_pairings(const struct page *page)
{
    const uttt_page_options *options = page->options;
    uttt_pairing pairing = {.size = sizeof pairing};
    int table = page->number * ROWS_PER_PAGE;

    begin_sheet(page, MESSAGE_SWISS_PAIRINGS, options->round + 1);
    uttt__table_heading(page, table_number, MESSAGE_SWISS_TABLE);
    uttt__table_heading(page, x_name, MESSAGE_SWISS_X);
    uttt__table_heading(page, o_name, MESSAGE_SWISS_O);
    uttt__table_heading(page, result, MESSAGE_PAGE_RESULT);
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
    static const message_ref headings[] = {MESSAGE_SWISS_POINTS, MESSAGE_SWISS_TIE_BREAK,
                                           MESSAGE_SWISS_WON,    MESSAGE_SWISS_DRAWN,
                                           MESSAGE_SWISS_LOST,   MESSAGE_SWISS_BYES};
    const uttt_swiss *swiss = page->options->swiss;
    uttt_standing line = {.size = sizeof line};
    int rounds = uttt_swiss_round_count(swiss);
    int index = page->number * ROWS_PER_PAGE;

    while (rounds > 0 && !uttt__round_has_result(&swiss->rounds[rounds - 1]))
        rounds--;
    begin_sheet(page, rounds ? MESSAGE_SWISS_STANDINGS : MESSAGE_SWISS_PLAYERS, rounds);
    uttt__table_heading(page, place, MESSAGE_SWISS_PLACE);
    uttt__table_heading(page, player_name, MESSAGE_PAGE_NAME);
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
        uttt__table_heading(page, figures[i], headings[i]);
    for (int row = 1; row <= ROWS_PER_PAGE && uttt_swiss_standing(swiss, index++, &line) == UTTT_OK;
         row++) {
        const double values[] = {line.points, line.opponents_points, line.wins,
                                 line.draws,  line.losses,           line.byes};

        uttt__table_figure(page, row, place, line.rank);
        draw_entrant(page, row, player_name, line.player);
        for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
            uttt__table_figure(page, row, figures[i], values[i]);
        uttt__table_rule_off(page, row);
    }
    uttt__page_end(page, page_words(page, MESSAGE_SWISS_SCORING));
}
