#include "rules/tables.h"

/* In octal, each digit of a grid is one row, the top row last. */
const uint16_t uttt__grid_lines[GRID_LINES] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

#define ANY_LINE(f, grid)                                                            \
    (f(grid, 0007) | f(grid, 0070) | f(grid, 0700) | f(grid, 0111) | f(grid, 0222) | \
     f(grid, 0444) | f(grid, 0421) | f(grid, 0124))

#define MISSING(grid, line) ((line) & ~(grid))
#define IS_WHOLE(grid, line) (MISSING(grid, line) == 0)
#define LAST_MISSING(grid, line) \
    (MISSING(grid, line) * !(MISSING(grid, line) & (MISSING(grid, line) - 1)))

#define HAS_LINE(grid) ANY_LINE(IS_WHOLE, grid)
#define COMPLETIONS(grid) ANY_LINE(LAST_MISSING, grid)
#define ROW_SIZE(row) ((row) % 2 + (row) / 2 % 2 + (row) / 4 % 2)
#define SIZE(grid) (ROW_SIZE(grid) + ROW_SIZE((grid) / 8) + ROW_SIZE((grid) / 64))

const uint8_t uttt__grid_has_line[GRID_COUNT] = {TABLE_512(HAS_LINE)};
const uint8_t uttt__grid_size[GRID_COUNT] = {TABLE_512(SIZE)};
const uint16_t uttt__grid_completions[GRID_COUNT] = {TABLE_512(COMPLETIONS)};

#define HAS(grid, place) (((grid) >> (place)) & 1)
#define PUT(grid, place, later) ((later) << 4 * HAS(grid, place) | (place)*HAS(grid, place))
#define PUT_ROW(grid, first, later) \
    PUT(grid, first, PUT(grid, (first) + 1, PUT(grid, (first) + 2, later)))
#define LIST(grid) PUT_ROW(grid, 0, PUT_ROW(grid, 3, PUT_ROW(grid, 6, UINT64_C(0))))

const uint64_t uttt__grid_places[GRID_COUNT] = {TABLE_512(LIST)};

#define BOARD(move) ((move) / 27 * 3 + (move) % 9 / 3)
#define CELL(move) ((move) / 9 % 3 * 3 + (move) % 3)
#define MOVE(index) ((index) / 27 * 27 + (index) / 9 % 3 * 3 + (index) % 9 / 3 * 9 + (index) % 3)

const uint8_t uttt__move_board[81] = {TABLE_81(BOARD)};
const uint8_t uttt__move_cell[81] = {TABLE_81(CELL)};
const uint8_t uttt__move_at[9][9] = {
    {TABLE_9(MOVE, 0)},  {TABLE_9(MOVE, 9)},  {TABLE_9(MOVE, 18)},
    {TABLE_9(MOVE, 27)}, {TABLE_9(MOVE, 36)}, {TABLE_9(MOVE, 45)},
    {TABLE_9(MOVE, 54)}, {TABLE_9(MOVE, 63)}, {TABLE_9(MOVE, 72)},
};

const uint8_t uttt__place_image[GRID_SYMMETRIES][9] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8}, {2, 5, 8, 1, 4, 7, 0, 3, 6}, {8, 7, 6, 5, 4, 3, 2, 1, 0},
    {6, 3, 0, 7, 4, 1, 8, 5, 2}, {2, 1, 0, 5, 4, 3, 8, 7, 6}, {8, 5, 2, 7, 4, 1, 6, 3, 0},
    {6, 7, 8, 3, 4, 5, 0, 1, 2}, {0, 3, 6, 1, 4, 7, 2, 5, 8},
};
