/* Boards to play on with a pencil. */
#include "class/sheets/sheets.h"

enum { NAMES_HEIGHT = 95, NAMES_GAP = 40, NAME_PITCH = 150 };

/* A wide slot has the names beside the board, and any other has them above it. */
static struct box draw_names(const struct page *page, struct box slot)
{
    if (is_wide(slot)) {
        struct box column = right_of(slot, slot.height + GUTTER);
        for (int side = SIDE_X; side <= SIDE_O; side++)
            uttt__page_player(page, (struct point){column.x, column.y + NAME_PITCH * (side + 1)},
                              column.width, side, NULL);
        return (struct box){slot.x, slot.y, slot.height, slot.height};
    }

    struct box board = square_in(below(slot, NAMES_HEIGHT));
    int width = (board.width - NAMES_GAP) / 2;

    board.y += (slot.height - NAMES_HEIGHT - board.height) / 2;
    for (int side = SIDE_X; side <= SIDE_O; side++)
        uttt__page_player(page, (struct point){board.x + side * (width + NAMES_GAP), board.y - 35},
                          width, side, NULL);
    return board;
}

/* They run through the gutters, and on into the margin, where the scissors start. */
static void draw_cutting_lines(const struct page *page)
{
    struct paint dashes = {.stroke = page->palette->fine_line, .width = 3, .dash = 22};
    struct box body = page->body;

    for (int i = 1; i < page->options->per_page; i++) {
        struct box slot = slot_of(body, page->options->per_page, i);
        struct point corner = {slot.x - GUTTER / 2, slot.y - GUTTER / 2};
        if (slot.x == body.x)
            uttt__svg_line(page->sink, dashes, corner, shifted(corner, body.width + GUTTER, 0));
        else if (slot.y == body.y)
            uttt__svg_line(page->sink, dashes, corner,
                           shifted(corner, 0, body.height + GUTTER / 2));
    }
}

void uttt__draw_blank_boards(const struct page *page)
{
    const uttt_page_options *options = page->options;
    struct position start = position_empty(options->rules, SIDE_X);
    uttt_game empty;

    uttt__game_init(&empty, &start);
    uttt__page_begin(page, MESSAGE_PAGE_GAME_NAME, words_for_rules(options->rules)->gist);
    for (int i = 0; i < options->per_page; i++)
        uttt__page_board(page, draw_names(page, slot_of(page->body, options->per_page, i)), &empty,
                         (uttt_svg_options){.flags = UTTT_DRAW_NO_PLAYABLE});
    draw_cutting_lines(page);
    uttt__page_end(page, page_words(page, words_for_rules(options->rules)->title));
}
