/* The board, painted from back to front. */
#include "draw/board.h"

#include "draw/arrow.h"
#include "draw/heat.h"
#include "draw/lettering.h"
#include "draw/overlays.h"

enum {
    SMALL_MARK_REACH = 11,
    SMALL_MARK_WIDTH = 5,
    LARGE_MARK_REACH = 45,
    LARGE_MARK_WIDTH = 15,
    NUMBERED_MARK_REACH = 6,
    NUMBERED_MARK_WIDTH = 3,
    NUMBER_SIZE = 16,
    WINNING_LINE_WIDTH = 16,
    HALO = 3, /* of plain ground on each side of a large mark */
};

/* An index into the palette's shades. The board must be decided. */
static int owner(const struct position *now, int board)
{
    if (grid_has(now->tied, board))
        return SHADES_TIE;
    return grid_has(now->won[SIDE_X], board) ? SIDE_X : SIDE_O;
}

static bool won_by_first_board(const uttt_game *game)
{
    return uttt_game_ending(game) == UTTT_ENDING_FIRST_BOARD;
}

/*
 * The boards whose large mark covers the small ones. Where the small marks still matter, it lies
 * faintly behind them instead.
 */
static unsigned covered_boards(const struct picture *picture)
{
    const struct position *now = &picture->game->now;

    if (picture_has(picture, UTTT_DRAW_NUMBERS | DRAW_WORKINGS))
        return 0;
    if (won_by_first_board(picture->game))
        return now->tied;
    return position_is_over(now) ? position_decided(now) : now->closed;
}

static uttt_move highlighted_move(const struct picture *picture)
{
    return picture_has(picture, UTTT_DRAW_NO_LAST_MOVE) ? -1 : uttt_game_last_move(picture->game);
}

static void draw_ground(const struct picture *picture, int board)
{
    const struct palette *palette = picture->palette;
    const struct position *now = &picture->game->now;
    struct point centre = tile_centre(board);
    struct box frame = square_around(centre, FRAME_REACH);
    bool is_playable = grid_has(picture_playable(picture), board);
    bool is_covered = grid_has(covered_boards(picture), board);
    const char *lines = palette->fine_line;

    if (is_playable) {
        /* Many frames at once would drown the lines between the boards. */
        int width = now->target == UTTT_ANY_BOARD ? 3 : 6;
        struct paint paint = {palette->playable, palette->highlight, width, 0};
        uttt__svg_box(picture->sink, paint, frame, FRAME_ROUNDING);
    }
    if (grid_has(position_decided(now), board)) {
        const struct shades *shades = &palette->shades[owner(now, board)];
        if (!is_playable)
            uttt__svg_box(picture->sink, fill(shades->wash), frame, FRAME_ROUNDING);
        if (is_covered)
            lines = shades->faded;
        else
            uttt__svg_mark(picture->sink, stroke(shades->faded, LARGE_MARK_WIDTH), centre,
                           LARGE_MARK_REACH + 5, owner(now, board));
    }
    uttt__svg_grid(picture->sink, stroke(lines, 2), centre, CELL_SIZE, CELLS_REACH - 2);
}

/* The square's place in the history, from 1; or 0 if it shows no number. */
static int move_number(const struct picture *picture, uttt_move square)
{
    for (int i = 0; picture_has(picture, UTTT_DRAW_NUMBERS) && i < picture->game->ply_count; i++)
        if (picture->game->plies[i].move == square)
            return i + 1;
    return 0;
}

/* The last move is drawn in reverse, as a pale mark on a solid tile. */
static void draw_small_mark(const struct picture *picture, uttt_move square, int side)
{
    const struct shades *shades = &picture->palette->shades[side];
    bool is_covered = grid_has(covered_boards(picture), move_board(square));
    const char *colour = is_covered ? shades->faded : shades->strong;
    struct point centre = square_centre(square);
    int number = move_number(picture, square);
    int reach = SMALL_MARK_REACH;

    if (square == highlighted_move(picture)) {
        int tile_reach = CELL_SIZE / 2 - (is_covered ? 4 : 1);
        struct paint paint = {shades->strong, picture->palette->paper, 2, 0};
        colour = picture->palette->paper;
        reach = tile_reach / 2 + 1;
        uttt__svg_box(picture->sink, paint, square_around(centre, tile_reach), 7);
    }
    if (number) {
        struct point corner = shifted(centre, -8, -8);
        uttt__svg_mark(picture->sink, stroke(colour, NUMBERED_MARK_WIDTH), corner,
                       NUMBERED_MARK_REACH, side);
        uttt__svg_number(picture->sink, anchored(bold(colour, NUMBER_SIZE), ANCHOR_END),
                         shifted(centre, 15, 14), CELL_SIZE, number);
    } else {
        uttt__svg_mark(picture->sink, stroke(colour, SMALL_MARK_WIDTH - is_covered), centre, reach,
                       side);
    }
}

static void draw_small_marks(const struct picture *picture, int board)
{
    for (int side = SIDE_X; side <= SIDE_O; side++)
        FOR_EACH_BIT (cell, picture->game->now.cells[side][board])
            if (move_at(board, cell) != highlighted_move(picture))
                draw_small_mark(picture, move_at(board, cell), side);
}

static void draw_large_mark(const struct picture *picture, int board)
{
    int side = owner(&picture->game->now, board);
    const struct shades *shades = &picture->palette->shades[side];

    uttt__svg_mark(picture->sink, stroke(shades->wash, LARGE_MARK_WIDTH + 2 * HALO),
                   tile_centre(board), LARGE_MARK_REACH, side);
    uttt__svg_mark(picture->sink, stroke(shades->strong, LARGE_MARK_WIDTH), tile_centre(board),
                   LARGE_MARK_REACH, side);
}

/* Strikes through a line of a grid whose places are `pitch` apart, and a little beyond its ends. */
static void strike(const struct picture *picture, unsigned line, struct point centre, int pitch,
                   int width)
{
    int first = lowest_bit(line);
    int middle = lowest_bit(line & (line - 1));
    int reach = pitch * 7 / 5;
    int right = reach * (middle % 3 - first % 3);
    int down = reach * (middle / 3 - first / 3);
    struct point through = shifted(centre, pitch * (middle % 3 - 1), pitch * (middle / 3 - 1));
    struct point from = shifted(through, -right, -down);
    struct point to = shifted(through, right, down);

    uttt__svg_line(picture->sink, stroke(picture->palette->highlight, width), from, to);
}

static void strike_small_lines(const struct picture *picture, int side)
{
    const struct position *now = &picture->game->now;

    FOR_EACH_BIT (board, now->won[side])
        strike(picture, grid_line(now->cells[side][board]), tile_centre(board), CELL_SIZE, 5);
}

/* A stroke would hide move numbers, so the winning boards are framed and chained instead. */
static void chain_winning_boards(const struct picture *picture, int side)
{
    const struct position *now = &picture->game->now;
    unsigned boards =
        won_by_first_board(picture->game) ? now->won[side] : grid_line(position_held(now, side));
    int previous = -1;

    FOR_EACH_BIT (board, boards) {
        uttt__svg_box(picture->sink, stroke(picture->palette->highlight, 5),
                      square_around(tile_centre(board), FRAME_REACH), FRAME_ROUNDING);
        if (previous >= 0) {
            int right = FRAME_REACH * (board % 3 - previous % 3);
            int down = FRAME_REACH * (board / 3 - previous / 3);
            uttt__svg_line(picture->sink, stroke(picture->palette->highlight, 14),
                           shifted(tile_centre(previous), right, down),
                           shifted(tile_centre(board), -right, -down));
        }
        previous = board;
    }
}

static void draw_winning_line(const struct picture *picture, int side)
{
    unsigned line = grid_line(position_held(&picture->game->now, side));

    if (picture_has(picture, UTTT_DRAW_NUMBERS))
        chain_winning_boards(picture, side);
    else if (line)
        strike(picture, line, tile_centre(4), TILE_SIZE, WINNING_LINE_WIDTH);
}

void uttt__draw_board(const struct picture *picture)
{
    uttt_move last = highlighted_move(picture);
    bool shows_small_lines =
        picture_has(picture, DRAW_WORKINGS) ||
        (won_by_first_board(picture->game) && !picture_has(picture, UTTT_DRAW_NUMBERS));

    for (int board = 0; board < UTTT_BOARDS; board++)
        draw_ground(picture, board);
    uttt__svg_grid(picture->sink, stroke(picture->palette->ink, 5), tile_centre(4), TILE_SIZE,
                   BOARD_SIZE / 2 - 8);
    if (picture->options->heat)
        uttt__draw_heat(picture);

    /* Lines pass behind the marks that make them: in front, a diagonal would hide half of an X. */
    for (int side = SIDE_X; side <= SIDE_O && shows_small_lines; side++)
        strike_small_lines(picture, side);
    for (int board = 0; board < UTTT_BOARDS; board++)
        draw_small_marks(picture, board);
    for (int side = SIDE_X; side <= SIDE_O; side++)
        draw_winning_line(picture, side);
    FOR_EACH_BIT (board, covered_boards(picture))
        draw_large_mark(picture, board);
    if (last >= 0)
        draw_small_mark(picture, last, !picture->game->now.turn);

    if (picture->options->heat && picture_has(picture, UTTT_DRAW_HEAT_VALUES))
        uttt__draw_heat_values(picture);
    if (picture_has(picture, UTTT_DRAW_LABELS))
        uttt__draw_labels(picture);
    uttt__draw_stars(picture);
    if (picture_has(picture, UTTT_DRAW_ARROW))
        uttt__draw_arrow(picture);
}
