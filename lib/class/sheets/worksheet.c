/* Pages of puzzles, and then pages of their answers. */
#include "class/sheets/puzzles.h"
#include "class/sheets/sheets.h"
#include "coach/compose.h"
#include "rules/random.h"

enum {
    ANSWERS_PER_PAGE = MOST_PER_PAGE,
    PUPIL_HEIGHT = 100,
    LARGE_SIZE = 48,
    WORDS_GAP = 18,
    TEXT_INDENT = BADGE_SIZE + 20,
};

/* What one page holds. */
struct puzzle_page {
    bool is_key;
    int per_page;
    int first; /* the index of its first puzzle in the whole worksheet */
    int count;
    uttt_puzzle puzzles[MOST_PER_PAGE];
};

int uttt__worksheet_pages(const struct page *page)
{
    const uttt_page_options *options = page->options;

    return pages_for(options->puzzle_count, options->per_page) +
           (options->no_key ? 0 : pages_for(options->puzzle_count, ANSWERS_PER_PAGE));
}

/* The kinds run from the simplest up. A short worksheet leaves out the last of them. */
static uttt_puzzle_kind kind_of(const uttt_page_options *options, int index)
{
    static const uttt_puzzle_kind by_simplicity[] = {
        UTTT_PUZZLE_TARGET,    UTTT_PUZZLE_WIN_BOARD,   UTTT_PUZZLE_BLOCK,
        UTTT_PUZZLE_SAFE_MOVE, UTTT_PUZZLE_DUAL_THREAT, UTTT_PUZZLE_WIN_IN_1,
        UTTT_PUZZLE_FORCING,   UTTT_PUZZLE_WIN_IN_2,    UTTT_PUZZLE_WIN_IN_3,
    };
    unsigned kinds = (unsigned)options->puzzle_kinds;
    int used = smaller(grid_size(kinds), options->puzzle_count);
    int skipped = index * used / options->puzzle_count;

    for (const uttt_puzzle_kind *kind = by_simplicity;; kind++)
        if (grid_has(kinds, *kind) && skipped-- == 0)
            return *kind;
}

static void make_puzzle(uttt_puzzle *puzzle, const uttt_page_options *options, int index)
{
    if (options->own_puzzle_count)
        *puzzle = *options->own_puzzles[index];
    else /* The seed is mixed, so that the worksheets of neighbouring seeds share no puzzle. */
        uttt__puzzle_compose(puzzle, options->rules, kind_of(options, index), options->difficulty,
                             random_mix(options->seed) + (uint64_t)index);
    puzzle->game.language = options->language;
}

/* Numbers a slot and writes its question or answer. Returns the height that the words take. */
static int draw_words(const struct page *page, const struct puzzle_page *content, struct box area,
                      int index)
{
    int size = content->per_page > 2 ? BODY_SIZE : LARGE_SIZE;
    struct font font = regular(page->palette->ink, content->is_key ? SMALL_SIZE : size);
    const char *text = uttt__puzzle_words(page, &content->puzzles[index], content->is_key);

    uttt__page_badge(page, (struct point){area.x, area.y}, content->first + index + 1);
    return uttt__svg_paragraph(page->sink, font, right_of(area, TEXT_INDENT), text);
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
        uttt__puzzle_board(page, board, &content->puzzles[i], content->is_key);
    }
}

/* Returns the room that is left for the puzzles. */
static struct box begin_page(const struct page *page, bool is_key)
{
    struct point line = {page->body.x, page->body.y + 45};
    int name_width = page->body.width * 2 / 3;

    if (is_key) {
        struct heading title = page_title(page, own_heading(page, MESSAGE_PAGE_PUZZLES_TITLE));
        title.text =
            PAGE_DRAFT(page, MESSAGE_PAGE_ANSWERS_TITLE, with_isolated("title", title.text));
        uttt__page_begin_with(page, title, own_heading(page, MESSAGE_PAGE_ANSWERS_GUIDE));
        return page->body;
    }
    uttt__page_begin(page, MESSAGE_PAGE_PUZZLES_TITLE, MESSAGE_PAGE_PUZZLES_GUIDE);
    uttt__page_blank(page, MESSAGE_PAGE_NAME, line, name_width - GUTTER);
    uttt__page_blank(page, MESSAGE_PAGE_DATE, shifted(line, name_width, 0),
                     page->body.width - name_width);
    return below(page->body, PUPIL_HEIGHT);
}

static void end_page(const struct page *page)
{
    static const message_ref difficulties[] = {
        [UTTT_DIFFICULTY_EASY] = MESSAGE_DIFFICULTY_EASY,
        [UTTT_DIFFICULTY_MEDIUM] = MESSAGE_DIFFICULTY_MEDIUM,
        [UTTT_DIFFICULTY_HARD] = MESSAGE_DIFFICULTY_HARD,
    };
    const uttt_page_options *options = page->options;

    if (options->own_puzzle_count)
        uttt__page_end(page, page_words(page, MESSAGE_PAGE_GAME_NAME));
    else
        uttt__page_end(page,
                       PAGE_DRAFT(page, MESSAGE_PAGE_PUZZLES_FOOTNOTE,
                                  with_message("rules", words_for_rules(options->rules)->title),
                                  with_message("difficulty", difficulties[options->difficulty]),
                                  with_number("seed", options->seed)));
}

void uttt__draw_worksheet(const struct page *page)
{
    const uttt_page_options *options = page->options;
    int key_page = page->number - pages_for(options->puzzle_count, options->per_page);
    struct puzzle_page content = {.is_key = key_page >= 0};

    content.per_page = content.is_key ? ANSWERS_PER_PAGE : options->per_page;
    content.first = content.per_page * (content.is_key ? key_page : page->number);
    content.count = smaller(content.per_page, options->puzzle_count - content.first);

    for (int i = 0; i < content.count; i++)
        make_puzzle(&content.puzzles[i], options, content.first + i);
    draw_puzzles(page, &content, begin_page(page, content.is_key));
    end_page(page);
}
