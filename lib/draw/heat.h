/* A heat map: a tile for each value, behind the marks, and its figures in front of them. */
#ifndef UTTT_DRAW_HEAT_H
#define UTTT_DRAW_HEAT_H

#include "draw/picture.h"

void uttt__draw_heat(const struct picture *picture);
void uttt__draw_heat_values(const struct picture *picture);

#endif
