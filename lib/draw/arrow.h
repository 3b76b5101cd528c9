/* The arrow from the last move to the board that it names. */
#ifndef UTTT_DRAW_ARROW_H
#define UTTT_DRAW_ARROW_H

#include "draw/picture.h"

void uttt__draw_arrow(const struct picture *picture);

#endif
