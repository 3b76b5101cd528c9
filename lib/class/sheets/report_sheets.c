/* A report on paper: the class at a glance, and a sheet for each player to keep. */
#include "class/sheets/puzzles.h"
#include "class/sheets/sheets.h"
#include "class/sheets/table.h"
#include "coach/puzzle_handle.h"
#include "coach/report_handle.h"

enum {
    CHART_HEIGHT = 470,
    CHART_CAUSES = 6,
    CHART_BARS = 12,
    CHART_TOP = 80, /* below its heading */
    CHART_LABEL_SIZE = 28,
    CHARTS_BLOCK = CHART_HEIGHT + GUTTER,
    FIRST_PAGE_PLAYERS = 23, /* below the charts, with rows to spare on either paper */
    SHEET_RETRIES = 4,
    ADVICE_HEIGHT = 130,
    KEY_HEIGHT = 110,
    PER_HUNDRED = 100,
};

static const message_ref cause_words[CAUSE_COUNT] = {
    [UTTT_CAUSE_MISSED_WIN] = MESSAGE_CAUSE_MISSED_WIN,
    [UTTT_CAUSE_ALLOWED_WIN] = MESSAGE_CAUSE_ALLOWED_WIN,
    [UTTT_CAUSE_MISSED_BOARD] = MESSAGE_CAUSE_MISSED_BOARD,
    [UTTT_CAUSE_GAVE_FREE_MOVE] = MESSAGE_CAUSE_GAVE_FREE_MOVE,
    [UTTT_CAUSE_GAVE_BOARD] = MESSAGE_CAUSE_GAVE_BOARD,
    [UTTT_CAUSE_MISSED_BLOCK] = MESSAGE_CAUSE_MISSED_BLOCK,
    [UTTT_CAUSE_MISSED_DUAL_THREAT] = MESSAGE_CAUSE_MISSED_DUAL_THREAT,
    [UTTT_CAUSE_MISSED_FORCING] = MESSAGE_CAUSE_MISSED_FORCING,
    [UTTT_CAUSE_ALLOWED_FORCING] = MESSAGE_CAUSE_ALLOWED_FORCING,
    [UTTT_CAUSE_ALLOWED_DUAL_THREAT] = MESSAGE_CAUSE_ALLOWED_DUAL_THREAT,
    [UTTT_CAUSE_DEEP] = MESSAGE_CAUSE_DEEP,
};

static const message_ref lesson_words[] = {
    [UTTT_LESSON_SEND] = MESSAGE_LESSON_SEND,
    [UTTT_LESSON_WIN_BOARD] = MESSAGE_LESSON_WIN_BOARD,
    [UTTT_LESSON_FREE_MOVE] = MESSAGE_LESSON_FREE_MOVE,
    [UTTT_LESSON_WIN_GAME] = MESSAGE_LESSON_WIN_GAME,
    [UTTT_LESSON_BLOCK] = MESSAGE_LESSON_BLOCK,
    [UTTT_LESSON_DUAL_THREAT] = MESSAGE_LESSON_DUAL_THREAT,
    [UTTT_LESSON_FORCING] = MESSAGE_LESSON_FORCING,
};

/* Of the kinds that a report recommends. */
static const message_ref practice_words[] = {
    [UTTT_PUZZLE_WIN_BOARD] = MESSAGE_PRACTICE_WIN_BOARD,
    [UTTT_PUZZLE_BLOCK] = MESSAGE_PRACTICE_BLOCK,
    [UTTT_PUZZLE_DUAL_THREAT] = MESSAGE_PRACTICE_DUAL_THREAT,
    [UTTT_PUZZLE_WIN_IN_2] = MESSAGE_PRACTICE_WIN_IN_2,
    [UTTT_PUZZLE_WIN_IN_3] = MESSAGE_PRACTICE_WIN_IN_3,
    [UTTT_PUZZLE_FORCING] = MESSAGE_PRACTICE_FORCING,
    [UTTT_PUZZLE_SAFE_MOVE] = MESSAGE_PRACTICE_SAFE_MOVE,
};

static uttt_player_report summary_of(const struct page *page, int player)
{
    uttt_player_report summary = {.size = sizeof summary};

    uttt_report_player(page->options->report, player, &summary);
    return summary;
}

static int per_hundred(double rate)
{
    return (int)(PER_HUNDRED * rate + 0.5);
}

/* Returns the room below the heading. */
static struct box begin_part(const struct page *page, struct box area, message_ref heading)
{
    uttt__svg_text(page->sink, bold(page->palette->ink, BODY_SIZE),
                   (struct point){area.x, area.y + BODY_SIZE}, area.width,
                   page_words(page, heading));
    return below(area, CHART_TOP);
}

/* A bar for each of the commonest causes. It uses the counts up. */
static void draw_cause_chart(const struct page *page, struct box area, int counts[])
{
    struct box chart = begin_part(page, area, MESSAGE_REPORT_CAUSES);
    struct font font = regular(page->palette->ink, CHART_LABEL_SIZE);
    int row_height = chart.height / CHART_CAUSES;
    int longest = 0;

    for (int row = 0; row < CHART_CAUSES; row++, chart.y += row_height) {
        int cause = UTTT_CAUSE_NONE;
        for (int other = 0; other < CAUSE_COUNT; other++)
            cause = counts[other] > counts[cause] ? other : cause;
        if (cause == UTTT_CAUSE_NONE)
            break;
        longest = row ? longest : counts[cause];

        int length = 1 + (int)((int64_t)(chart.width - 110) * counts[cause] / longest);
        const char *colour =
            cause == UTTT_CAUSE_DEEP ? page->palette->fine_line : page->palette->mistake;
        uttt__svg_text(page->sink, font, (struct point){chart.x, chart.y + 24}, chart.width,
                       page_words(page, cause_words[cause]));
        uttt__svg_box(page->sink, fill(colour), (struct box){chart.x, chart.y + 33, length, 20}, 4);
        uttt__svg_number(page->sink, bold(font.colour, CHART_LABEL_SIZE),
                         (struct point){chart.x + length + 12, chart.y + 53}, 96, counts[cause]);
        counts[cause] = 0;
    }
    if (!longest)
        uttt__svg_paragraph(page->sink, font, chart, page_words(page, MESSAGE_REPORT_NO_ERRORS));
}

/* Errors and moves in each stretch of some games. */
struct stretches {
    int count;
    int games;
    int64_t errors[CHART_BARS], moves[CHART_BARS];
};

static struct stretches stretches_of(int games)
{
    return (struct stretches){.count = smaller(games, CHART_BARS), .games = games};
}

/* The class's stretches are of all its games, and a player's are of their own. */
static void add_to_stretches(const struct page *page, struct stretches *stretches, int player,
                             bool is_class)
{
    uttt_game_report part = {.size = sizeof part};

    for (int i = 0; uttt_report_game(page->options->report, player, i, &part) == UTTT_OK; i++) {
        int64_t bar = (int64_t)(is_class ? part.game : i) * stretches->count / stretches->games;
        stretches->errors[bar] += part.errors;
        stretches->moves[bar] += part.moves;
    }
}

static void draw_trend_chart(const struct page *page, struct box area,
                             const struct stretches *stretches)
{
    struct box chart = begin_part(page, area, MESSAGE_REPORT_TREND);
    struct font font = regular(page->palette->soft_ink, CHART_LABEL_SIZE);
    struct point foot = {chart.x, chart.y + chart.height - 50};
    int rates[CHART_BARS];
    int highest = 20;

    for (int bar = 0; bar < stretches->count; bar++) {
        int64_t moves = stretches->moves[bar];
        rates[bar] = moves ? per_hundred((double)stretches->errors[bar] / (double)moves) : 0;
        highest = rates[bar] > highest ? rates[bar] : highest;
    }
    for (int bar = 0; bar < stretches->count; bar++) {
        int pitch = chart.width / stretches->count;
        int width = smaller(pitch - 14, 110);
        int height = (chart.height - 90) * rates[bar] / highest;
        struct point top = {chart.x + pitch * bar + pitch / 2, foot.y - height};
        uttt__svg_box(page->sink, fill(page->palette->shades[SIDE_X].strong),
                      (struct box){top.x - width / 2, top.y, width, height}, 4);
        uttt__svg_number(page->sink,
                         anchored(bold(page->palette->ink, CHART_LABEL_SIZE), ANCHOR_MIDDLE),
                         shifted(top, 0, -10), pitch, rates[bar]);
    }
    uttt__svg_line(page->sink, stroke(page->palette->fine_line, 3), foot,
                   shifted(foot, chart.width, 0));
    uttt__svg_text(page->sink, font, shifted(foot, 0, 40), chart.width / 2 - 10,
                   page_words(page, MESSAGE_REPORT_FIRST_GAMES));
    uttt__svg_text(page->sink, anchored(font, ANCHOR_END), shifted(foot, chart.width, 40),
                   chart.width / 2 - 10, page_words(page, MESSAGE_REPORT_LATEST_GAMES));
}

static void draw_charts(const struct page *page, struct box area, int counts[],
                        const struct stretches *stretches)
{
    area.height = CHART_HEIGHT;
    draw_cause_chart(page, part_of(area, 2, 1, 0), counts);
    draw_trend_chart(page, part_of(area, 2, 1, 1), stretches);
}

static const struct column pupil_name = {0, 27}, next_lesson = {74, 100};
static const struct column pupil_figures[] = {{30, 38}, {38, 46}, {46, 55}, {55, 63}, {65, 73}};

int uttt__class_report_pages(const struct page *page)
{
    int rest = page->options->report->players.count - FIRST_PAGE_PLAYERS;

    return 1 + (rest > 0 ? pages_for(rest, ROWS_PER_PAGE) : 0);
}

static void draw_class_charts(const struct page *page)
{
    const uttt_report *report = page->options->report;
    struct stretches stretches = stretches_of(report->games.count);
    int counts[CAUSE_COUNT] = {0};

    for (int player = 0; player < report->players.count; player++) {
        uttt_player_report summary = summary_of(page, player);
        add_to_stretches(page, &stretches, player, true);
        for (int cause = 0; cause < CAUSE_COUNT; cause++)
            counts[cause] += summary.causes[cause];
    }
    draw_charts(page, page->body, counts, &stretches);
}

static void draw_pupil(const struct page *table, int row, int player)
{
    uttt_player_report own = summary_of(table, player);
    const int values[] = {own.wins, own.draws, own.losses, per_hundred(own.earlier_error_rate),
                          per_hundred(own.later_error_rate)};

    uttt__table_name(table, row, pupil_name, uttt_report_name(table->options->report, player));
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        uttt__table_figure(table, row, pupil_figures[i], values[i]);
    uttt__table_text(table, row, next_lesson, regular(table->palette->ink, SMALL_SIZE),
                     page_words(table, lesson_words[own.lesson]));
    uttt__table_rule_off(table, row);
}

void uttt__draw_class_report(const struct page *page)
{
    static const message_ref headings[] = {MESSAGE_SWISS_WON, MESSAGE_SWISS_DRAWN,
                                           MESSAGE_SWISS_LOST, MESSAGE_REPORT_EARLIER,
                                           MESSAGE_REPORT_LATER};
    const uttt_report *report = page->options->report;
    int first = page->number ? FIRST_PAGE_PLAYERS + (page->number - 1) * ROWS_PER_PAGE : 0;
    int rows =
        smaller(report->players.count - first, page->number ? ROWS_PER_PAGE : FIRST_PAGE_PLAYERS);
    struct page table = *page;

    uttt__page_begin_with(
        page, page_title(page, own_heading(page, MESSAGE_REPORT_TITLE)),
        (struct heading){PAGE_DRAFT(page, MESSAGE_REPORT_CLASS,
                                    with_number("games", (uint64_t)report->games.count),
                                    with_number("players", (uint64_t)report->players.count)),
                         false});
    if (page->number == 0) {
        draw_class_charts(page);
        table.body = below(page->body, CHART_HEIGHT + 40);
    }
    uttt__table_heading(&table, pupil_name, MESSAGE_PAGE_NAME);
    for (size_t i = 0; i < sizeof headings / sizeof(message_ref); i++)
        uttt__table_heading(&table, pupil_figures[i], headings[i]);
    uttt__table_heading(&table, next_lesson, MESSAGE_REPORT_NEXT_LESSON);
    uttt__table_rule_off(&table, 0);
    for (int row = 0; row < rows; row++)
        draw_pupil(&table, row + 1, first + row);
    uttt__page_end(page, page_words(page, MESSAGE_REPORT_FOOTNOTE));
}

/* Adds an entry such as "2: C/N, C/S" to the key. */
static void list_answers(struct sink *key, const uttt_puzzle *puzzle, int number)
{
    uttt__sink_format(key, "%s%d: %s", number > 1 ? ". " : "", number,
                      uttt_move_name(puzzle->answer));
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        if (puzzle->is_right[move] && move != puzzle->answer)
            uttt__sink_format(key, ", %s", uttt_move_name(move));
}

static void draw_retry(const struct page *page, struct box slot, const uttt_puzzle *puzzle,
                       int number)
{
    struct box board =
        square_in(right_of(slot, slot.width - smaller(slot.height, slot.width * 2 / 3)));
    struct box words = {slot.x, slot.y + BADGE_SIZE + 10, slot.width - board.width - 30,
                        slot.height - BADGE_SIZE - 10};

    uttt__page_badge(page, (struct point){slot.x, slot.y}, number);
    uttt__svg_paragraph(page->sink, regular(page->palette->ink, CHART_LABEL_SIZE + 2), words,
                        uttt__puzzle_words(page, puzzle, false));
    uttt__page_board(page, board, &puzzle->game, (uttt_svg_options){.flags = UTTT_DRAW_LABELS});
}

static void draw_retries(const struct page *page, struct box area, int player)
{
    char answers[SHEET_RETRIES * UTTT_SQUARES * sizeof "NW/NW, "];
    struct sink key;
    uttt_retry retry = {.size = sizeof retry};
    struct box slots = begin_part(page, area, MESSAGE_REPORT_RETRIES);

    slots.height -= KEY_HEIGHT;
    sink_open(&key, answers, sizeof answers);
    for (int i = 0;
         i < SHEET_RETRIES && !uttt_report_retry(page->options->report, player, i, &retry); i++) {
        uttt_game game;
        uttt_puzzle *puzzle;
        uttt__report_replay(page->options->report, &retry, &game);
        game.language = page->options->language;
        if (uttt_coach_retry_puzzle(&game, retry.move, retry.best, NULL, &puzzle, NULL, NULL)) {
            page->draft->lacked_memory = true;
            return;
        }
        draw_retry(page, part_of(slots, 2, SHEET_RETRIES / 2, i), puzzle, i + 1);
        list_answers(&key, puzzle, i + 1);
        uttt_puzzle_free(puzzle);
    }
    uttt__sink_close(&key);
    if (!page->options->no_key)
        uttt__svg_paragraph(page->sink, regular(page->palette->soft_ink, 26),
                            below(area, area.height - KEY_HEIGHT + 30),
                            PAGE_DRAFT(page, MESSAGE_REPORT_KEY, with_text("answers", answers)));
}

void uttt__draw_player_report(const struct page *page)
{
    int player = (int)page->options->player;
    uttt_player_report own = summary_of(page, player);
    struct stretches stretches = stretches_of(own.games);
    struct box advice = below(page->body, CHARTS_BLOCK - 30);

    uttt__page_begin_with(
        page, (struct heading){uttt_report_name(page->options->report, player), true},
        (struct heading){PAGE_DRAFT(page, MESSAGE_REPORT_RESULTS, with_number("games", own.games),
                                    with_number("wins", own.wins), with_number("draws", own.draws),
                                    with_number("losses", own.losses)),
                         false});
    add_to_stretches(page, &stretches, player, false);
    draw_charts(page, page->body, own.causes, &stretches);

    advice.height = ADVICE_HEIGHT;
    uttt__svg_box(page->sink,
                  (struct paint){page->palette->playable, page->palette->highlight, 4, 0}, advice,
                  20);
    uttt__svg_text(
        page->sink, bold(page->palette->ink, BODY_SIZE),
        (struct point){advice.x + 30, advice.y + 55}, advice.width - 60,
        PAGE_DRAFT(page, MESSAGE_REPORT_LESSON, with_message("lesson", lesson_words[own.lesson])));
    uttt__svg_text(page->sink, regular(page->palette->ink, BODY_SIZE),
                   (struct point){advice.x + 30, advice.y + 103}, advice.width - 60,
                   PAGE_DRAFT(page, MESSAGE_REPORT_PRACTICE,
                              with_message("kind", practice_words[own.puzzle_kind])));
    if (own.retries)
        draw_retries(page, below(page->body, CHARTS_BLOCK + ADVICE_HEIGHT + 20), player);
    uttt__page_end(page, page_title(page, own_heading(page, MESSAGE_REPORT_TITLE)).text);
}
