/* The board in SVG, as one picture or as part of a page. */
#ifndef UTTT_DRAW_BOARD_H
#define UTTT_DRAW_BOARD_H

#include "draw/picture.h"

/* Draws the board, BOARD_SIZE wide and high, on no background. The options must be valid. */
void uttt__draw_board(const struct picture *picture);

#endif
