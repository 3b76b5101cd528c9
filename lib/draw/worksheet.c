/* Pages of puzzles, and then pages of their answers. */
#include <inttypes.h>
#include <stdio.h>

#include "draw/lessons.h"
#include "draw/page.h"
#include "rules/random.h"

enum {
    ANSWERS_PER_PAGE = MOST_PER_PAGE,
    PUPIL_HEIGHT = 100,
    LARGE_SIZE = 48,
    WORDS_GAP = 18,
    TEXT_INDENT = BADGE_SIZE + 20,
    TEXT_SIZE = 512,
};

/* What one page holds. */
struct puzzle_page {
    bool is_key;
    int per_page;
    int first; /* the index of its first puzzle in the whole worksheet */
    int count;
    uttt_puzzle *puzzles[MOST_PER_PAGE];
};

static int pages_for(int count, int per_page)
{
    return (count + per_page - 1) / per_page;
}

int uttt__worksheet_pages(const struct page *page)
{
    const uttt_page_options *options = page->options;

    return pages_for(options->puzzle_count, options->per_page) +
           pages_for(options->puzzle_count, ANSWERS_PER_PAGE);
}

/* The kinds run from the simplest up. A short worksheet leaves out the last of them. */
static uttt_puzzle_kind kind_of(const uttt_page_options *options, int index)
{
    unsigned kinds = (unsigned)options->puzzle_kinds;
    int used = smaller(grid_size(kinds), options->puzzle_count);

    for (int skipped = index * used / options->puzzle_count; skipped > 0; skipped--)
        kinds &= kinds - 1;
    return (uttt_puzzle_kind)lowest_bit(kinds);
}

static uttt_puzzle *make_puzzle(const uttt_page_options *options, int index)
{
    /* Mixed first, so that the worksheets of neighbouring seeds share no puzzle. */
    return uttt_puzzle_new(kind_of(options, index), options->difficulty, options->rules,
                           random_mix(options->seed) + (uint64_t)index);
}

static bool asks_for_board(const uttt_puzzle *puzzle)
{
    return uttt_puzzle_move(puzzle) < 0;
}

/* Numbers a slot and writes its question or answer. Returns the height that the words take. */
static int draw_words(const struct page *page, const struct puzzle_page *content, struct box area,
                      int index)
{
    int size = content->per_page > 2 ? BODY_SIZE : LARGE_SIZE;
    struct font font = regular(page->palette->ink, content->is_key ? SMALL_SIZE : size);
    char text[TEXT_SIZE];

    if (content->is_key)
        uttt_puzzle_answer(content->puzzles[index], text, sizeof text);
    else
        uttt_puzzle_question(content->puzzles[index], text, sizeof text);
    uttt__page_badge(page, (struct point){area.x, area.y}, content->first + index + 1);
    return uttt__svg_paragraph(page->sink, font, right_of(area, TEXT_INDENT), text);
}

static void draw_position(const struct page *page, struct box area, const uttt_puzzle *puzzle,
                          bool is_key)
{
    uttt_move answer = uttt_puzzle_move(puzzle);
    uttt_svg_options options = {.flags = asks_for_board(puzzle) ? UTTT_DRAW_NO_PLAYABLE : 0};

    if (is_key && asks_for_board(puzzle)) {
        options.flags |= UTTT_DRAW_ARROW;
        options.starred_boards = 1 << uttt_puzzle_board(puzzle);
    } else if (is_key) {
        options.stars = &answer;
        options.star_count = 1;
    }
    uttt__page_board(page, area, uttt_puzzle_game(puzzle), options);
}

/* The boards of a page are all one size, so the longest text decides where they start. */
static int tallest_words(struct page page, const struct puzzle_page *content, struct box slot)
{
    struct sink nowhere = {0};
    int tallest = BADGE_SIZE;

    page.sink = &nowhere;
    for (int i = 0; i < content->count; i++) {
        int height = draw_words(&page, content, slot, i);
        tallest = height > tallest ? height : tallest;
    }
    return tallest;
}

static void draw_puzzles(const struct page *page, const struct puzzle_page *content,
                         struct box area)
{
    int words_height = tallest_words(*page, content, slot_of(area, content->per_page, 0));

    for (int i = 0; i < content->count; i++) {
        struct box words = slot_of(area, content->per_page, i);
        struct box board = square_in(below(words, words_height + WORDS_GAP));

        if (is_wide(words)) {
            board = square_in(right_of(words, words.width - words.height));
            words.width -= board.width + GUTTER;
        }
        draw_words(page, content, words, i);
        draw_position(page, board, content->puzzles[i], content->is_key);
    }
}

static void draw_blank(const struct page *page, const char *label, struct point at, int width)
{
    const int indent = 115;

    uttt__svg_text(page->sink, regular(page->palette->ink, BODY_SIZE), at, indent, label);
    uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), shifted(at, indent, 4),
                   shifted(at, width, 4));
}

/* Returns the room that is left for the puzzles. */
static struct box begin_page(const struct page *page, bool is_key)
{
    struct point line = {page->body.x, page->body.y + 45};
    int name_width = page->body.width * 2 / 3;

    if (is_key) {
        uttt__page_begin(page, GAME_NAME " answers",
                         "Answer key: look for the stars. " COMPASS_NOTE);
        return page->body;
    }
    uttt__page_begin(page, GAME_NAME " puzzles",
                     "Each puzzle has one answer. Mark it on the board. A solid tile shows the "
                     "last move.");
    draw_blank(page, "Name", line, name_width - GUTTER);
    draw_blank(page, "Date", shifted(line, name_width, 0), page->body.width - name_width);
    return below(page->body, PUPIL_HEIGHT);
}

static void end_page(const struct page *page)
{
    const uttt_page_options *options = page->options;
    char footnote[LINE_SIZE];

    (void)snprintf(footnote, sizeof footnote, "%s, %s, seed %" PRIu64,
                   uttt__rules_title(options->rules), uttt_difficulty_name(options->difficulty),
                   options->seed);
    uttt__page_end(page, footnote);
}

int uttt__draw_worksheet(const struct page *page)
{
    const uttt_page_options *options = page->options;
    int key_page = page->number - pages_for(options->puzzle_count, options->per_page);
    struct puzzle_page content = {.is_key = key_page >= 0};
    int error = UTTT_OK;

    content.per_page = content.is_key ? ANSWERS_PER_PAGE : options->per_page;
    content.first = content.per_page * (content.is_key ? key_page : page->number);
    content.count = smaller(content.per_page, options->puzzle_count - content.first);

    /* All are made before any is drawn, so that a failure leaves the caller's buffer alone. */
    for (int i = 0; i < content.count && !error; i++) {
        content.puzzles[i] = make_puzzle(options, content.first + i);
        error = content.puzzles[i] ? UTTT_OK : UTTT_ERROR_MEMORY;
    }
    if (!error) {
        draw_puzzles(page, &content, begin_page(page, content.is_key));
        end_page(page);
    }
    for (int i = 0; i < content.count; i++)
        uttt_puzzle_free(content.puzzles[i]);
    return error;
}
