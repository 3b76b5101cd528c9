#include "engine/inputs.h"

#include "solver/lines.h"

/* A set of lines has its three rows in the lowest bits, then the columns, then the diagonals. */
#define WHOLE_ROWS(set) (((set)&1) * 0007 | ((set) >> 1 & 1) * 0070 | ((set) >> 2 & 1) * 0700)
#define COLUMNS(set) (((set) >> 3 & 7) * 0111)
#define FALLING(set) (((set) >> 6 & 1) * 0421)
#define RISING(set) (((set) >> 7 & 1) * 0124)

#define ON_ONE(set) (WHOLE_ROWS(set) | COLUMNS(set) | FALLING(set) | RISING(set))
#define ON_TWO(set)                                                    \
    ((WHOLE_ROWS(set) & COLUMNS(set)) | (FALLING(set) & RISING(set)) | \
     ((WHOLE_ROWS(set) | COLUMNS(set)) & (FALLING(set) | RISING(set))))

#define BUILDERS(set) \
    (ON_ONE(set) << INPUT_BUILDERS | ON_TWO(set) | ((set) != 0) << INPUT_HAS_BUILDER)
#define THREATS(grid)                                              \
    ((grid) << INPUT_THREATS | ((grid) != 0) << INPUT_HAS_THREAT | \
     (((grid) & ((grid)-1)) != 0) << INPUT_HAS_FORK)

/* By a grid of threats, all the inputs that they make. */
static const uint32_t threat_inputs[GRID_COUNT] = {TABLE_512(THREATS)};

/*
 * By the open lines that hold one mark: in the grid at INPUT_BUILDERS, the places on any of them,
 * and in that at INPUT_MARKS, those on two. It also has INPUT_HAS_BUILDER.
 */
static const uint32_t builder_inputs[1 << GRID_LINES] = {TABLE_256(BUILDERS)};

static uint32_t side_inputs(unsigned mine, unsigned theirs)
{
    unsigned open = lines_within(GRID_FULL ^ theirs);
    unsigned threats = grid_completions(mine) & ~theirs;
    unsigned begun = open & ~lines_within(GRID_FULL ^ mine) & (0U - (threats == 0));
    uint32_t builders = builder_inputs[begun] & ~(mine << INPUT_BUILDERS | mine);

    return mine | threat_inputs[threats] | (builders & ~(uint32_t)GRID_FULL) |
           (uint32_t)((builders & GRID_FULL) != 0) << INPUT_MAY_FORK |
           (uint32_t)(open == 0) << INPUT_IS_BLOCKED;
}

int uttt__pattern_inputs(uint32_t pattern, uint8_t inputs[PATTERN_INPUTS])
{
    unsigned state = pattern >> PATTERN_STATE_SHIFT;
    unsigned mine = pattern & GRID_FULL;
    unsigned theirs = pattern >> 9 & GRID_FULL;
    bool is_decided = state != PATTERN_UNDECIDED;
    /* The empty cells of a decided board pass as both sides' builders. */
    uint64_t set = is_decided ? halves(mine, mine) << INPUT_BUILDERS
                              : halves(side_inputs(mine, theirs), side_inputs(theirs, mine));
    unsigned empty = is_decided ? mine : GRID_FULL ^ (mine | theirs);
    int count = 0;

    for (; set; set &= set - 1)
        inputs[count++] = (uint8_t)lowest_input(set);
    inputs[count++] = (uint8_t)(INPUT_EMPTY_CELLS + grid_size(empty));
    inputs[count++] = (uint8_t)(INPUT_STATE + state);
    return count;
}
