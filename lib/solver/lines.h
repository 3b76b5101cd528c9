/* Which of a grid's eight lines are still open. A set of lines has bit n for uttt__grid_lines[n].
 */
#ifndef UTTT_SOLVER_LINES_H
#define UTTT_SOLVER_LINES_H

#include "rules/grid.h"

extern const uint8_t uttt__lines_within[GRID_COUNT];
extern const uint16_t uttt__lines_cover[GRID_COUNT];
extern const uint16_t uttt__lines_share[GRID_COUNT];
extern const uint16_t uttt__lines_places[1 << GRID_LINES];

/* The lines that lie wholly in the grid. */
static inline unsigned lines_within(unsigned grid)
{
    return uttt__lines_within[grid];
}

/* The places of those lines. */
static inline unsigned lines_cover(unsigned grid)
{
    return uttt__lines_cover[grid];
}

/* The places that are on every one of them; all places if there is none. */
static inline unsigned lines_share(unsigned grid)
{
    return uttt__lines_share[grid];
}

/* The places of a set of lines. */
static inline unsigned lines_places(unsigned lines)
{
    return uttt__lines_places[lines];
}

/* The lines with one mark of a side's and none of the rival's, less those through a winning cell.
 */
static inline unsigned begun_lines(unsigned empty, unsigned marks)
{
    return lines_within((empty & ~grid_completions(marks)) | marks) & ~lines_within(empty);
}

#endif
