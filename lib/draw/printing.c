/* From a caller's options to one page of one sheet. */
#include "base/sized.h"
#include "base/unicode.h"
#include "draw/sheets.h"

enum { MOST_PUZZLES = 600, ALL_KINDS = (2 << UTTT_PUZZLE_WIN_IN_3) - 1 };

static bool is_per_page(int count)
{
    return count == 1 || (count >= 0 && count <= MOST_PER_PAGE && count % 2 == 0);
}

static int check_options(const uttt_page_options *options)
{
    if ((unsigned)options->sheet > UTTT_SHEET_GAME ||
        (unsigned)options->paper > UTTT_PAPER_LETTER || !is_theme(options->theme) ||
        !is_rules(options->rules) || !is_per_page(options->per_page) || options->puzzle_count < 0 ||
        options->puzzle_count > MOST_PUZZLES || options->puzzle_kinds & ~ALL_KINDS ||
        !uttt_difficulty_name(options->difficulty) ||
        (options->sheet == UTTT_SHEET_GAME && !options->game))
        return UTTT_ERROR_ARGUMENT;
    return options->title && !uttt__utf8_is_valid(options->title) ? UTTT_ERROR_ENCODING : UTTT_OK;
}

static void fill_in_defaults(uttt_page_options *options)
{
    if (!options->per_page)
        options->per_page = options->sheet == UTTT_SHEET_PUZZLES ? MOST_PER_PAGE : 1;
    if (!options->puzzle_count)
        options->puzzle_count = options->per_page;
    if (!options->puzzle_kinds)
        options->puzzle_kinds = ALL_KINDS;
    if (!options->language && options->sheet == UTTT_SHEET_GAME)
        options->language = options->game->language;
}

static int count_pages(const struct page *page)
{
    if (page->options->sheet == UTTT_SHEET_PUZZLES)
        return uttt__worksheet_pages(page);
    return page->options->sheet == UTTT_SHEET_GAME ? uttt__game_sheet_pages(page) : 1;
}

int uttt_draw_page(const uttt_page_options *options, int page, char *buffer, size_t size)
{
    uttt_page_options ours;
    struct sink sink;

    if (!options || !sized_take(&ours, sizeof ours, options) || page < 0 ||
        !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    int error = check_options(&ours);
    if (error)
        return error;
    fill_in_defaults(&ours);

    struct draft draft;
    struct page sheet = {.sink = &sink,
                         .options = &ours,
                         .palette = uttt__palette(ours.theme),
                         .draft = &draft,
                         .number = page,
                         .body = uttt__page_body(ours.paper)};

    uttt__draft_open(&draft);
    sheet.count = count_pages(&sheet);
    if (page >= sheet.count)
        error = UTTT_ERROR_NOT_FOUND;
    else if (ours.sheet == UTTT_SHEET_PUZZLES)
        error = uttt__draw_worksheet(&sheet);
    else if (ours.sheet == UTTT_SHEET_GAME)
        uttt__draw_game_sheet(&sheet);
    else if (ours.sheet == UTTT_SHEET_RULES)
        uttt__draw_rule_sheet(&sheet);
    else
        uttt__draw_blank_boards(&sheet);
    return uttt__draft_close(&draft, error ? error : uttt__sink_close(&sink));
}
