/* From a caller's options to one page of one sheet. */
#include <limits.h>

#include "base/sized.h"
#include "base/unicode.h"
#include "class/sheets/sheets.h"

enum {
    MOST_PUZZLES = 600,
    ALL_KINDS = (2 << UTTT_PUZZLE_SAFE_MOVE) - 1,
    USUAL_KINDS = (2 << UTTT_PUZZLE_WIN_IN_3) - 1, /* fixed, as a seed's worksheet is */
};

static const struct {
    void (*draw)(const struct page *page);
    int (*count_pages)(const struct page *page); /* NULL for one */
} sheets[] = {
    [UTTT_SHEET_BOARDS] = {uttt__draw_blank_boards, NULL},
    [UTTT_SHEET_RULES] = {uttt__draw_rule_sheet, NULL},
    [UTTT_SHEET_PUZZLES] = {uttt__draw_worksheet, uttt__worksheet_pages},
    [UTTT_SHEET_GAME] = {uttt__draw_game_sheet, uttt__game_sheet_pages},
    [UTTT_SHEET_SCORESHEET] = {uttt__draw_scoresheet, NULL},
    [UTTT_SHEET_LESSONS] = {uttt__draw_lesson_plan, uttt__lesson_plan_pages},
    [UTTT_SHEET_CERTIFICATE] = {uttt__draw_certificate, NULL},
    [UTTT_SHEET_PAIRINGS] = {uttt__draw_pairings, uttt__pairings_pages},
    [UTTT_SHEET_STANDINGS] = {uttt__draw_standings, uttt__standings_pages},
    [UTTT_SHEET_CLASS_REPORT] = {uttt__draw_class_report, uttt__class_report_pages},
    [UTTT_SHEET_PLAYER_REPORT] = {uttt__draw_player_report, NULL},
};

static bool is_per_page(int count)
{
    return count == 1 || (count >= 0 && count <= MOST_PER_PAGE && count % 2 == 0);
}

static bool has_valid_puzzles(const uttt_page_options *options)
{
    bool is_valid = options->puzzle_count >= 0 && options->puzzle_count <= MOST_PUZZLES &&
                    !(options->puzzle_kinds & ~ALL_KINDS) &&
                    uttt_difficulty_name(options->difficulty) &&
                    options->own_puzzle_count <= (options->own_puzzles ? MOST_PUZZLES : 0);

    for (size_t i = 0; is_valid && i < options->own_puzzle_count; i++)
        is_valid = options->own_puzzles[i] != NULL;
    return is_valid;
}

static bool has_subject(const uttt_page_options *options)
{
    if (options->sheet == UTTT_SHEET_PAIRINGS)
        return uttt_swiss_table_count(options->swiss, options->round) > 0;
    if (options->sheet == UTTT_SHEET_STANDINGS)
        return options->swiss != NULL;
    if (options->sheet == UTTT_SHEET_CLASS_REPORT)
        return options->report != NULL;
    if (options->sheet == UTTT_SHEET_PLAYER_REPORT)
        return options->player < INT_MAX && uttt_report_name(options->report, (int)options->player);
    return options->sheet != UTTT_SHEET_GAME || options->game;
}

static bool is_text(const char *text)
{
    return !text || uttt__utf8_is_valid(text);
}

static int check_page_options(const uttt_page_options *options)
{
    if ((size_t)options->sheet >= sizeof sheets / sizeof *sheets ||
        (unsigned)options->paper > UTTT_PAPER_LETTER || !is_theme(options->theme) ||
        !is_rules(options->rules) || !is_per_page(options->per_page) ||
        (unsigned)options->award > UTTT_AWARD_EFFORT || !has_valid_puzzles(options) ||
        !has_subject(options))
        return UTTT_ERROR_ARGUMENT;
    return is_text(options->title) && is_text(options->name) ? UTTT_OK : UTTT_ERROR_ENCODING;
}

static void fill_in_defaults(uttt_page_options *options)
{
    if (!options->per_page)
        options->per_page = options->sheet == UTTT_SHEET_PUZZLES ? MOST_PER_PAGE : 1;
    if (options->own_puzzle_count)
        options->puzzle_count = (int)options->own_puzzle_count;
    if (!options->puzzle_count)
        options->puzzle_count = options->per_page;
    if (!options->puzzle_kinds)
        options->puzzle_kinds = USUAL_KINDS;
    if (!options->language && options->sheet == UTTT_SHEET_GAME)
        options->language = options->game->language;
}

int uttt_draw_page(const uttt_page_options *options, int page, char *buffer, size_t size)
{
    uttt_page_options ours;
    struct sink sink;

    if (!options || !sized_take(&ours, sizeof ours, options) || page < 0 ||
        !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    int error = check_page_options(&ours);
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
    sheet.count = sheets[ours.sheet].count_pages ? sheets[ours.sheet].count_pages(&sheet) : 1;
    if (page < sheet.count)
        sheets[ours.sheet].draw(&sheet);
    return uttt__draft_close(&draft,
                             page < sheet.count ? uttt__sink_close(&sink) : UTTT_ERROR_NOT_FOUND);
}
