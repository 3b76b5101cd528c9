/* What each layer of a board in SVG is drawn from, and where. */
#ifndef UTTT_DRAW_PICTURE_H
#define UTTT_DRAW_PICTURE_H

#include <uttt/draw.h>

#include "draw/palette.h"
#include "draw/shapes.h"
#include "game/handle.h"

/* The geometry that <uttt/draw.h> promises. A tile is a small board with its margin. */
enum {
    CELL_SIZE = 40,
    TILE_SIZE = 150,
    BOARD_SIZE = 3 * TILE_SIZE,
    CELLS_REACH = 3 * CELL_SIZE / 2, /* from the centre of a tile to the edge of its cells */
    FRAME_REACH = 67,                /* and to its frame */
    FRAME_ROUNDING = 10,
};

/* Flags that only pages use. */
enum {
    DRAW_WORKINGS = 1 << 15,   /* large marks lie behind small ones, and small lines are struck */
    DRAW_EVERY_LABEL = 1 << 14 /* all empty cells are named, and not only the playable */
};

/* One board being drawn. */
struct picture {
    struct sink *sink;
    const uttt_game *game;
    const uttt_svg_options *options;
    const struct palette *palette;
    const uttt_language *language;
};

static inline bool picture_has(const struct picture *picture, unsigned flags)
{
    return picture->options->flags & flags;
}

/* The boards that are shown as playable. */
static inline unsigned picture_playable(const struct picture *picture)
{
    return picture_has(picture, UTTT_DRAW_NO_PLAYABLE) ? 0 : game_playable(picture->game);
}

static inline struct point tile_centre(int board)
{
    return (struct point){TILE_SIZE * (board % 3) + TILE_SIZE / 2,
                          TILE_SIZE * (board / 3) + TILE_SIZE / 2};
}

static inline struct point square_centre(uttt_move square)
{
    int cell = move_cell(square);

    return shifted(tile_centre(move_board(square)), CELL_SIZE * (cell % 3 - 1),
                   CELL_SIZE * (cell / 3 - 1));
}

#endif
