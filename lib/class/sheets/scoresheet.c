/* A board to play on, with its names, and lines for the moves as a record numbers them. */
#include "class/sheets/sheets.h"

enum {
    TURNS = (UTTT_SQUARES + 1) / 2,
    COLUMNS = 3,
    TURN_ROWS = (TURNS + COLUMNS - 1) / COLUMNS,
    TURN_HEIGHT = 66,
    NUMBER_WIDTH = 60,
    MOVE_BLANK_GAP = 24,
};

static void draw_column(const struct page *page, struct box area, int first_turn)
{
    const struct palette *palette = page->palette;
    int width = (area.width - NUMBER_WIDTH - MOVE_BLANK_GAP) / 2;

    for (int side = SIDE_X; side <= SIDE_O; side++) {
        struct point at = {area.x + NUMBER_WIDTH + side * (width + MOVE_BLANK_GAP),
                           area.y + TURN_HEIGHT};

        uttt__svg_mark(page->sink, stroke(palette->shades[side].strong, 5),
                       shifted(at, width / 2, -TURN_HEIGHT / 3), 12, side);
        for (int turn = first_turn; turn < first_turn + TURN_ROWS && turn <= TURNS; turn++) {
            at.y += TURN_HEIGHT;
            if (side == SIDE_X)
                uttt__svg_number(page->sink, anchored(bold(palette->ink, SMALL_SIZE), ANCHOR_END),
                                 shifted(at, -14, -6), NUMBER_WIDTH, turn);
            if (2 * turn - 1 + side <= UTTT_SQUARES)
                uttt__svg_line(page->sink, stroke(palette->fine_line, 2), at,
                               shifted(at, width, 0));
        }
    }
}

static void draw_guide(const struct page *page, struct box area)
{
    struct font font = regular(page->palette->ink, BODY_SIZE);
    struct box text = {area.x, area.y, area.width, area.height - 2 * GUTTER - 4 * TURN_HEIGHT};
    struct point last_line = {area.x, area.y + area.height - 30};

    uttt__svg_paragraph(page->sink, font, text, page_words(page, MESSAGE_SCORESHEET_GUIDE));
    uttt__page_blank(page, MESSAGE_PAGE_DATE, shifted(last_line, 0, -2 * TURN_HEIGHT), area.width);
    uttt__page_blank(page, MESSAGE_PAGE_RESULT, last_line, area.width);
}

void uttt__draw_scoresheet(const struct page *page)
{
    const struct rules_words *words = words_for_rules(page->options->rules);
    struct position start = position_empty(page->options->rules, SIDE_X);
    struct box upper = below(page->body, PLAYERS_HEIGHT);
    struct box moves = below(page->body, page->body.height - (TURN_ROWS + 1) * TURN_HEIGHT);
    uttt_game empty;

    upper.height -= moves.height;
    uttt__game_init(&empty, &start);
    uttt__page_begin(page, MESSAGE_SCORESHEET_TITLE, words->gist);
    uttt__page_players(page, NULL);
    uttt__page_board(
        page, (struct box){upper.x, upper.y, upper.height, upper.height}, &empty,
        (uttt_svg_options){.flags = UTTT_DRAW_LABELS | UTTT_DRAW_NO_PLAYABLE | DRAW_EVERY_LABEL});
    draw_guide(page, right_of(upper, upper.height + GUTTER / 2));
    for (int column = 0; column < COLUMNS; column++)
        draw_column(page, part_of(moves, COLUMNS, 1, column), 1 + column * TURN_ROWS);
    uttt__page_end(page, page_words(page, words->title));
}
