#include "engine/inputs.h"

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

const uint32_t uttt__threat_inputs[GRID_COUNT] = {TABLE_512(THREATS)};
const uint32_t uttt__builder_inputs[1 << GRID_LINES] = {TABLE_256(BUILDERS)};
