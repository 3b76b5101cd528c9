/* What a teacher adds to a board: names and stars. */
#ifndef UTTT_DRAW_OVERLAYS_H
#define UTTT_DRAW_OVERLAYS_H

#include "draw/picture.h"

void uttt__draw_labels(const struct picture *picture);
void uttt__draw_stars(const struct picture *picture);

#endif
