/* A position turned or mirrored. Each of the eight ways moves boards and cells alike. */
#ifndef UTTT_RULES_SYMMETRY_H
#define UTTT_RULES_SYMMETRY_H

#include "rules/position.h"

static inline bool is_symmetry(int symmetry)
{
    return symmetry >= 0 && symmetry < UTTT_SYMMETRIES;
}

static inline uttt_move move_image(uttt_move move, int symmetry)
{
    const uint8_t *image = uttt__place_image[symmetry];

    return move_at(image[move_board(move)], image[move_cell(move)]);
}

static inline uint8_t target_image(uint8_t target, int symmetry)
{
    return target == UTTT_ANY_BOARD ? target : uttt__place_image[symmetry][target];
}

static inline uint16_t grid_image(unsigned grid, int symmetry)
{
    unsigned image = 0;

    FOR_EACH_BIT (place, grid)
        image |= 1U << uttt__place_image[symmetry][place];
    return (uint16_t)image;
}

static inline struct position position_image(const struct position *position, int symmetry)
{
    struct position image = *position;

    for (int side = SIDE_X; side <= SIDE_O; side++) {
        for (int board = 0; board < UTTT_BOARDS; board++)
            image.cells[side][uttt__place_image[symmetry][board]] =
                grid_image(position->cells[side][board], symmetry);
        image.won[side] = grid_image(position->won[side], symmetry);
    }
    image.tied = grid_image(position->tied, symmetry);
    image.closed = grid_image(position->closed, symmetry);
    image.target = target_image(position->target, symmetry);
    return image;
}

/* Orders the images of one position. Callers store canonical forms, so this is fixed for ever. */
static inline bool image_comes_before(const struct position *a, const struct position *b)
{
    for (int side = SIDE_X; side <= SIDE_O; side++)
        for (int board = 0; board < UTTT_BOARDS; board++)
            if (a->cells[side][board] != b->cells[side][board])
                return a->cells[side][board] > b->cells[side][board];
    /* Under open-boards, the same marks can leave boards with other owners. */
    if (a->won[SIDE_X] != b->won[SIDE_X])
        return a->won[SIDE_X] > b->won[SIDE_X];
    return a->target < b->target;
}

static inline int position_canonical_symmetry(const struct position *position)
{
    struct position first = *position;
    int best = 0;

    for (int symmetry = 1; symmetry < UTTT_SYMMETRIES; symmetry++) {
        struct position image = position_image(position, symmetry);
        if (image_comes_before(&image, &first)) {
            first = image;
            best = symmetry;
        }
    }
    return best;
}

#endif
