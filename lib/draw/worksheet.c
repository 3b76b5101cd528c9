/* Pages of puzzles, and then pages of their answers. */
#include "draw/sheets.h"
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
    uttt_puzzle *puzzle =
        uttt_puzzle_new(kind_of(options, index), options->difficulty, options->rules,
                        random_mix(options->seed) + (uint64_t)index);

    uttt_puzzle_set_language(puzzle, options->language);
    return puzzle;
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
    int (*write)(const uttt_puzzle *, char *, size_t) =
        content->is_key ? uttt_puzzle_answer : uttt_puzzle_question;
    struct draft *draft = page->draft;

    while (uttt__draft_grows(draft, write(content->puzzles[index], draft->text, draft->size)))
        continue;
    uttt__page_badge(page, (struct point){area.x, area.y}, content->first + index + 1);
    return uttt__svg_paragraph(page->sink, font, right_of(area, TEXT_INDENT), draft->text);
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

static void draw_blank(const struct page *page, enum message label, struct point at, int width)
{
    const int indent = 115;

    uttt__svg_text(page->sink, regular(page->palette->ink, BODY_SIZE), at, indent,
                   page_words(page, label));
    uttt__svg_line(page->sink, stroke(page->palette->fine_line, 2), shifted(at, indent, 4),
                   shifted(at, width, 4));
}

/* Returns the room that is left for the puzzles. */
static struct box begin_page(const struct page *page, bool is_key)
{
    struct point line = {page->body.x, page->body.y + 45};
    int name_width = page->body.width * 2 / 3;

    if (is_key) {
        uttt__page_begin(page, MESSAGE_PAGE_ANSWERS_TITLE, MESSAGE_PAGE_ANSWERS_GUIDE);
        return page->body;
    }
    uttt__page_begin(page, MESSAGE_PAGE_PUZZLES_TITLE, MESSAGE_PAGE_PUZZLES_GUIDE);
    draw_blank(page, MESSAGE_PAGE_NAME, line, name_width - GUTTER);
    draw_blank(page, MESSAGE_PAGE_DATE, shifted(line, name_width, 0),
               page->body.width - name_width);
    return below(page->body, PUPIL_HEIGHT);
}

static void end_page(const struct page *page)
{
    static const enum message difficulties[] = {
        [UTTT_DIFFICULTY_EASY] = MESSAGE_DIFFICULTY_EASY,
        [UTTT_DIFFICULTY_MEDIUM] = MESSAGE_DIFFICULTY_MEDIUM,
        [UTTT_DIFFICULTY_HARD] = MESSAGE_DIFFICULTY_HARD,
    };
    const uttt_page_options *options = page->options;

    uttt__page_end(page, PAGE_DRAFT(page, MESSAGE_PAGE_PUZZLES_FOOTNOTE,
                                    with_message("rules", words_for_rules(options->rules)->title),
                                    with_message("difficulty", difficulties[options->difficulty]),
                                    with_number("seed", options->seed)));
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
