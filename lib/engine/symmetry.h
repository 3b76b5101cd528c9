/* A position turned or mirrored. The network sees each image a little differently. */
#ifndef UTTT_ENGINE_SYMMETRY_H
#define UTTT_ENGINE_SYMMETRY_H

#include "rules/position.h"

static inline uint16_t grid_image(unsigned grid, int symmetry)
{
    unsigned image = 0;

    for (int place = 0; place < 9; place++)
        image |= (unsigned)grid_has(grid, place) << uttt__place_image[symmetry][place];
    return (uint16_t)image;
}

static inline struct position position_image(const struct position *position, int symmetry)
{
    const uint8_t *place_image = uttt__place_image[symmetry];
    struct position image = *position;

    for (int side = SIDE_X; side <= SIDE_O; side++) {
        for (int board = 0; board < UTTT_BOARDS; board++)
            image.cells[side][place_image[board]] =
                grid_image(position->cells[side][board], symmetry);
        image.won[side] = grid_image(position->won[side], symmetry);
    }
    image.tied = grid_image(position->tied, symmetry);
    image.closed = grid_image(position->closed, symmetry);
    if (position->target != UTTT_ANY_BOARD)
        image.target = place_image[position->target];
    return image;
}

#endif
