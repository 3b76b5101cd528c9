#include "class/sheets/puzzles.h"

const char *uttt__puzzle_words(const struct page *page, const uttt_puzzle *puzzle, bool is_answer)
{
    int (*write)(const uttt_puzzle *, char *, size_t) =
        is_answer ? uttt_puzzle_answer : uttt_puzzle_question;
    struct draft *draft = page->draft;

    while (uttt__draft_grows(draft, write(puzzle, draft->text, draft->size)))
        continue;
    return draft->text;
}

/* Each later move is a numbered tile: square for X and round for O, so that no colour is needed. */
static void draw_solution_line(const struct page *page, int side, const uttt_move line[], int count)
{
    const struct palette *palette = page->palette;
    const int reach = CELL_SIZE / 2 - 3;

    for (int i = 1; i < count; i++) {
        int mover = (side + i) % 2;
        struct point centre = square_centre(line[i]);
        struct paint paint = {palette->paper, palette->shades[mover].strong, 2, 0};
        uttt__svg_box(page->sink, paint, square_around(centre, reach), mover == SIDE_X ? 0 : reach);
        uttt__svg_number(page->sink, anchored(bold(paint.stroke, 28), ANCHOR_MIDDLE),
                         shifted(centre, 0, 10), CELL_SIZE, i + 1);
    }
}

void uttt__puzzle_board(const struct page *page, struct box area, const uttt_puzzle *puzzle,
                        bool with_answer)
{
    const uttt_game *game = uttt_puzzle_game(puzzle);
    bool asks_for_board = uttt_puzzle_move(puzzle) < 0;
    uttt_move line[UTTT_SQUARES];
    int count = with_answer ? uttt_puzzle_line(puzzle, line) : 0;
    uttt_svg_options options = {.flags = asks_for_board ? UTTT_DRAW_NO_PLAYABLE : 0,
                                .stars = line,
                                .star_count = count > 0};

    if (with_answer && asks_for_board) {
        options.flags |= UTTT_DRAW_ARROW;
        options.starred_boards = 1 << uttt_puzzle_board(puzzle);
    }
    uttt__page_begin_board(page, area, game, options);
    draw_solution_line(page, game->now.turn, line, count);
    uttt__svg_end_group(page->sink);
}
