/* A page for each of three lessons: blocking, dual threats and forcing. */
#include <stdio.h>

#include "class/sheets/puzzles.h"
#include "class/sheets/sheets.h"
#include "coach/compose.h"

enum {
    LESSON_STAGES = 5,
    QUESTIONS = 3,
    POSITIONS = 2, /* an easy one and a medium one */
    HEADING_HEIGHT = 88,
    TEXT_SIZE = 35,
    LINE_HEIGHT = TEXT_SIZE * 4 / 3,
    MINUTES_WIDTH = 200,
    POSITION_SIZE = 520,
    SEED = 1, /* of the positions and the worksheet */
};

static const int stage_ends[LESSON_STAGES] = {5, 15, 25, 40, 45}; /* in minutes */

static const struct plan {
    message_ref title, aims, stages[LESSON_STAGES], questions[QUESTIONS], fair_play;
    uttt_puzzle_kind kind;
} plans[] = {
    {MESSAGE_PLAN_BLOCK_TITLE,
     MESSAGE_PLAN_BLOCK_AIMS,
     {MESSAGE_PLAN_BLOCK_WARM_UP, MESSAGE_PLAN_BLOCK_SHOW, MESSAGE_PLAN_BLOCK_WORKSHEET,
      MESSAGE_PLAN_BLOCK_PLAY, MESSAGE_PLAN_BLOCK_CLOSE},
     {MESSAGE_PLAN_BLOCK_ASK_1, MESSAGE_PLAN_BLOCK_ASK_2, MESSAGE_PLAN_BLOCK_ASK_3},
     MESSAGE_PLAN_BLOCK_FAIR_PLAY,
     UTTT_PUZZLE_BLOCK},
    {MESSAGE_PLAN_DUAL_TITLE,
     MESSAGE_PLAN_DUAL_AIMS,
     {MESSAGE_PLAN_DUAL_WARM_UP, MESSAGE_PLAN_DUAL_SHOW, MESSAGE_PLAN_DUAL_WORKSHEET,
      MESSAGE_PLAN_DUAL_PLAY, MESSAGE_PLAN_DUAL_CLOSE},
     {MESSAGE_PLAN_DUAL_ASK_1, MESSAGE_PLAN_DUAL_ASK_2, MESSAGE_PLAN_DUAL_ASK_3},
     MESSAGE_PLAN_DUAL_FAIR_PLAY,
     UTTT_PUZZLE_DUAL_THREAT},
    {MESSAGE_PLAN_FORCING_TITLE,
     MESSAGE_PLAN_FORCING_AIMS,
     {MESSAGE_PLAN_FORCING_WARM_UP, MESSAGE_PLAN_FORCING_SHOW, MESSAGE_PLAN_FORCING_WORKSHEET,
      MESSAGE_PLAN_FORCING_PLAY, MESSAGE_PLAN_FORCING_CLOSE},
     {MESSAGE_PLAN_FORCING_ASK_1, MESSAGE_PLAN_FORCING_ASK_2, MESSAGE_PLAN_FORCING_ASK_3},
     MESSAGE_PLAN_FORCING_FAIR_PLAY,
     UTTT_PUZZLE_FORCING},
};

int uttt__lesson_plan_pages(const struct page *page)
{
    (void)page;
    return sizeof plans / sizeof *plans;
}

/* Takes a strip from the top of what is left of the page. */
static struct box take_top(struct box *rest, int height)
{
    struct box strip = {rest->x, rest->y, rest->width, height};

    *rest = below(*rest, height);
    return strip;
}

static void draw_heading(const struct page *page, struct box *rest, message_ref heading)
{
    struct box strip = take_top(rest, HEADING_HEIGHT);

    uttt__svg_text(page->sink, bold(page->palette->ink, HEADING_SIZE),
                   (struct point){strip.x, strip.y + HEADING_HEIGHT - 16}, strip.width,
                   page_words(page, heading));
}

static void draw_text(const struct page *page, struct box area, const char *text)
{
    uttt__svg_paragraph(page->sink, regular(page->palette->ink, TEXT_SIZE), area, text);
}

static void draw_stages(const struct page *page, struct box *rest, const struct plan *plan)
{
    for (int i = 0; i < LESSON_STAGES; i++) {
        struct box strip = take_top(rest, 5 * LINE_HEIGHT / 2 + 8);

        uttt__svg_text(page->sink, bold(page->palette->soft_ink, TEXT_SIZE),
                       (struct point){strip.x, strip.y + TEXT_SIZE}, MINUTES_WIDTH - 15,
                       PAGE_DRAFT(page, MESSAGE_PLAN_MINUTES,
                                  with_number("start", i ? stage_ends[i - 1] : 0),
                                  with_number("end", stage_ends[i])));
        draw_text(page, right_of(strip, MINUTES_WIDTH), page_words(page, plan->stages[i]));
    }
}

static void draw_position(const struct page *page, struct box area, const struct plan *plan,
                          uttt_difficulty difficulty)
{
    struct box words = right_of(area, POSITION_SIZE + 15);
    char address[sizeof "#puzzles/dual-threat/medium/-2147483648"];
    uttt_puzzle puzzle;

    uttt__puzzle_compose(&puzzle, UTTT_RULES_STANDARD, plan->kind, difficulty, SEED);
    puzzle.game.language = page->options->language;
    (void)snprintf(address, sizeof address, "#puzzles/%s/%s/%d", uttt_puzzle_kind_name(plan->kind),
                   uttt_difficulty_name(difficulty), SEED);
    uttt__puzzle_board(page, (struct box){area.x, area.y, POSITION_SIZE, POSITION_SIZE}, &puzzle,
                       true);
    words.height = POSITION_SIZE;
    draw_text(page, words, uttt__puzzle_words(page, &puzzle, false));
    uttt__svg_text(page->sink, bold(page->palette->soft_ink, TEXT_SIZE),
                   (struct point){area.x + 10, area.y + POSITION_SIZE + TEXT_SIZE + 4}, area.width,
                   address);
}

void uttt__draw_lesson_plan(const struct page *page)
{
    const struct plan *plan = &plans[page->number];
    struct heading title = own_heading(page, plan->title);
    struct heading subtitle = page_title(page, own_heading(page, MESSAGE_PLAN_NEEDS));
    struct box rest = below(page->body, -40);

    uttt__page_begin_with(page, title, subtitle);
    draw_heading(page, &rest, MESSAGE_PLAN_AIMS);
    draw_text(page, take_top(&rest, 2 * LINE_HEIGHT), page_words(page, plan->aims));
    draw_heading(page, &rest, MESSAGE_PLAN_TIMINGS);
    draw_stages(page, &rest, plan);
    draw_heading(page, &rest, MESSAGE_PLAN_POSITIONS);

    struct box positions = take_top(&rest, POSITION_SIZE + LINE_HEIGHT + 10);
    for (int i = 0; i < POSITIONS; i++)
        draw_position(page, part_of(positions, POSITIONS, 1, i), plan, (uttt_difficulty)i);
    draw_heading(page, &rest, MESSAGE_PLAN_QUESTIONS);
    for (int i = 0; i < QUESTIONS; i++)
        draw_text(page, take_top(&rest, LINE_HEIGHT + 8), page_words(page, plan->questions[i]));
    draw_heading(page, &rest, MESSAGE_PLAN_WORKSHEET);
    draw_text(page, take_top(&rest, 2 * LINE_HEIGHT),
              PAGE_DRAFT(page, MESSAGE_PLAN_HOW_TO_PRINT,
                         with_text("kind", uttt_puzzle_kind_name(plan->kind)),
                         with_number("seed", SEED)));
    draw_heading(page, &rest, MESSAGE_PLAN_FAIR_PLAY);
    draw_text(page, rest, page_words(page, plan->fair_play));
    uttt__page_end(page, page_words(page, MESSAGE_PLAN_FOOTNOTE));
}
