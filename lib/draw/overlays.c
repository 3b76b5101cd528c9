#include "draw/overlays.h"

#include <math.h>

#include "draw/lettering.h"

enum { LABEL_SIZE = 12 };

/* Whether a star or a value stands where the square's name would. */
static bool is_taken(const uttt_svg_options *options, uttt_move square)
{
    if (options->heat && options->flags & UTTT_DRAW_HEAT_VALUES && isfinite(options->heat[square]))
        return true;
    for (size_t i = 0; i < options->star_count; i++)
        if (options->stars[i] == square)
            return true;
    return false;
}

void uttt__draw_labels(const struct picture *picture)
{
    const struct palette *palette = picture->palette;
    struct font board_font = anchored(bold(palette->paper, LABEL_SIZE), ANCHOR_MIDDLE);
    struct font cell_font = anchored(regular(palette->soft_ink, LABEL_SIZE), ANCHOR_MIDDLE);

    for (int board = 0; board < UTTT_BOARDS; board++) {
        struct point top = shifted(tile_centre(board), 0, -FRAME_REACH);
        struct box tab = {top.x - 16, top.y - 4, 32, 15};
        uttt__svg_box(picture->sink, fill(palette->soft_ink), tab, 7);
        uttt__svg_text(picture->sink, board_font, shifted(top, 0, 8), tab.width,
                       uttt_place_name(board));
    }
    FOR_EACH_BIT (board,
                  picture_has(picture, DRAW_EVERY_LABEL) ? GRID_FULL : picture_playable(picture))
        FOR_EACH_BIT (cell, position_empty_cells(&picture->game->now, board))
            if (!is_taken(picture->options, move_at(board, cell)))
                uttt__svg_text(picture->sink, cell_font,
                               shifted(square_centre(move_at(board, cell)), 0, 4), CELL_SIZE,
                               uttt_place_name(cell));
}

static void draw_star(const struct picture *picture, struct point centre, int reach)
{
    struct paint body = {picture->palette->pointer, picture->palette->pointer, 2, 0};

    uttt__svg_star(picture->sink, stroke(picture->palette->paper, 5), centre, reach);
    uttt__svg_star(picture->sink, body, centre, reach);
}

void uttt__draw_stars(const struct picture *picture)
{
    const uttt_svg_options *options = picture->options;

    FOR_EACH_BIT (board, options->starred_boards) {
        struct paint dashes = {.stroke = picture->palette->pointer, .width = 5, .dash = 9};
        struct box frame = square_around(tile_centre(board), FRAME_REACH);
        uttt__svg_box(picture->sink, stroke(picture->palette->paper, 7), frame, FRAME_ROUNDING);
        uttt__svg_box(picture->sink, dashes, frame, FRAME_ROUNDING);
        draw_star(picture, shifted(tile_centre(board), CELLS_REACH - 1, 1 - CELLS_REACH), 14);
    }
    for (size_t i = 0; i < options->star_count; i++) {
        struct point centre = square_centre(options->stars[i]);
        if (position_mark(&picture->game->now, options->stars[i]) == UTTT_PLAYER_NONE)
            draw_star(picture, centre, 15);
        else
            draw_star(picture, shifted(centre, 14, -14), 9);
    }
}
