/* The board in SVG, as one picture or as part of a page. */
#ifndef UTTT_DRAW_BOARD_H
#define UTTT_DRAW_BOARD_H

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

/* A flag for the rule sheet: large marks lie behind small ones, and small lines are struck. */
enum { DRAW_WORKINGS = 1 << 15 };

/* One board being drawn. */
struct picture {
    struct sink *sink;
    const uttt_game *game;
    const uttt_svg_options *options;
    const struct palette *palette;
};

static inline bool picture_has(const struct picture *picture, unsigned flags)
{
    return picture->options->flags & flags;
}

/* The boards that are shown as playable. */
static inline unsigned picture_playable(const struct picture *picture)
{
    return picture_has(picture, UTTT_DRAW_NO_PLAYABLE) ? 0 : position_playable(&picture->game->now);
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

/* Draws the board, BOARD_SIZE wide and high, on no background. The options must be valid. */
void uttt__draw_board(const struct picture *picture);

/* Its optional layers. */
void uttt__draw_heat(const struct picture *picture);
void uttt__draw_labels(const struct picture *picture);
void uttt__draw_stars(const struct picture *picture);
void uttt__draw_arrow(const struct picture *picture);

/* The picture in words: whose move it is or who has won, and then all that is on the board. */
void uttt__describe_status(const struct picture *picture);
void uttt__describe_board(const struct picture *picture);

/* Room for any sentence of uttt_game_status(), or of a declared result. */
enum { STATUS_SIZE = 128 };

/* As uttt_game_status(), but a declared result comes first. */
void uttt__outcome(const uttt_game *game, char sentence[STATUS_SIZE]);

#endif
