#include "solver/lines.h"

#define HOLDS(grid, line) (((grid) & (line)) == (line))
#define EACH_LINE(f, grid)                                                       \
    (f(grid, 0007, 0) | f(grid, 0070, 1) | f(grid, 0700, 2) | f(grid, 0111, 3) | \
     f(grid, 0222, 4) | f(grid, 0444, 5) | f(grid, 0421, 6) | f(grid, 0124, 7))

#define LINE_BIT(grid, line, number) (HOLDS(grid, line) << (number))
#define LINE_PLACES(grid, line, number) (HOLDS(grid, line) * (line))
#define OTHER_PLACES(grid, line, number) (HOLDS(grid, line) * (GRID_FULL ^ (line)))
#define MEMBER_PLACES(lines, line, number) (((lines) >> (number)&1) * (line))
#define PLACES(lines) EACH_LINE(MEMBER_PLACES, lines)
#define WITHIN(grid) EACH_LINE(LINE_BIT, grid)
#define COVER(grid) EACH_LINE(LINE_PLACES, grid)
#define SHARE(grid) (GRID_FULL ^ EACH_LINE(OTHER_PLACES, grid))

const uint8_t uttt__lines_within[GRID_COUNT] = {TABLE_512(WITHIN)};
const uint16_t uttt__lines_cover[GRID_COUNT] = {TABLE_512(COVER)};
const uint16_t uttt__lines_share[GRID_COUNT] = {TABLE_512(SHARE)};
const uint16_t uttt__lines_places[1 << GRID_LINES] = {TABLE_256(PLACES)};
