#include "draw/arrow.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SHAFT_WIDTH = 6,
    HEAD_LENGTH = 18,
    HEAD_REACH = 10, /* to each side */
    ARROW_HALO = 5,  /* of plain paper, both sides together */
    LOOP_RADIUS = 29,
    PATH_SIZE = 96,
};

/* The way from one point to another, made `length` long. They must differ. */
static struct point way(struct point from, struct point to, int length)
{
    int right = to.x - from.x;
    int down = to.y - from.y;
    double scale = length / sqrt(right * right + down * down);

    return (struct point){(int)lround(right * scale), (int)lround(down * scale)};
}

static struct point towards(struct point from, struct point to, int length)
{
    struct point step = way(from, to, length);

    return shifted(from, step.x, step.y);
}

static void paint_arrow(const struct picture *picture, const char *shaft, struct point neck,
                        struct point tip, bool is_dashed)
{
    struct point side = way(neck, tip, HEAD_REACH);
    const struct paint coats[] = {
        {picture->palette->paper, picture->palette->paper, ARROW_HALO, 0},
        {picture->palette->pointer, picture->palette->pointer, 0, is_dashed ? 3 : 0}};

    for (int i = 0; i < 2; i++) {
        struct paint line = {NULL, coats[i].stroke, coats[i].width + SHAFT_WIDTH, coats[i].dash};
        struct paint head = {coats[i].fill, coats[i].stroke, coats[i].width + 2, 0};
        uttt__svg_path(picture->sink, line, "%s", shaft);
        uttt__svg_path(picture->sink, head, "M%d %dL%d %d %d %dZ", tip.x, tip.y, neck.x - side.y,
                       neck.y + side.x, neck.x + side.y, neck.y - side.x);
    }
}

/* A move that names its own board is circled. */
static void draw_loop(const struct picture *picture, struct point centre, bool is_dashed)
{
    struct point start = towards(centre, shifted(centre, 1, -1), LOOP_RADIUS);
    struct point neck = towards(centre, shifted(centre, -1, -2), LOOP_RADIUS);
    char shaft[PATH_SIZE];

    (void)snprintf(shaft, sizeof shaft, "M%d %dA%d %d 0 1 1 %d %d", start.x, start.y, LOOP_RADIUS,
                   LOOP_RADIUS, neck.x, neck.y);
    paint_arrow(picture, shaft, neck, towards(neck, shifted(neck, 5, -1), HEAD_LENGTH), is_dashed);
}

/* The arrow ends at the edge of the board's cells, so that it points at none of them. */
static void draw_bow(const struct picture *picture, struct point from, struct point target,
                     bool is_dashed)
{
    int right = from.x - target.x;
    int down = from.y - target.y;
    int farthest = abs(right) > abs(down) ? abs(right) : abs(down);
    int depth = CELLS_REACH - 5;
    struct point tip = shifted(target, right * depth / farthest, down * depth / farthest);
    struct point middle = {(from.x + tip.x) / 2, (from.y + tip.y) / 2};
    struct point bulge = {(from.y - tip.y) / 5, (tip.x - from.x) / 5};

    /* Bending towards the centre keeps it in the picture. */
    if (bulge.x * (BOARD_SIZE / 2 - middle.x) + bulge.y * (BOARD_SIZE / 2 - middle.y) < 0)
        bulge = (struct point){-bulge.x, -bulge.y};

    struct point bend = shifted(middle, bulge.x, bulge.y);
    struct point start = towards(from, bend, CELL_SIZE / 2 + 4);
    struct point neck = towards(tip, bend, HEAD_LENGTH);
    char shaft[PATH_SIZE];

    (void)snprintf(shaft, sizeof shaft, "M%d %dQ%d %d %d %d", start.x, start.y, bend.x, bend.y,
                   neck.x, neck.y);
    paint_arrow(picture, shaft, neck, tip, is_dashed);
}

void uttt__draw_arrow(const struct picture *picture)
{
    const struct position *now = &picture->game->now;
    uttt_move last = uttt_game_last_move(picture->game);
    bool is_dashed = now->target == UTTT_ANY_BOARD;

    if (last < 0 || position_is_over(now))
        return;
    if (move_cell(last) == move_board(last))
        draw_loop(picture, square_centre(last), is_dashed);
    else
        draw_bow(picture, square_centre(last), tile_centre(move_cell(last)), is_dashed);
}
