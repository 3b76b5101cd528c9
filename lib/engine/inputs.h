/*
 * What the network is told about a position, as one side sees it, the viewer. Each small board has
 * a pattern, which stands for a set of inputs, and the big board has a set too. The low half of a
 * set is about the viewer, and the high half says the same of its rival.
 */
#ifndef UTTT_ENGINE_INPUTS_H
#define UTTT_ENGINE_INPUTS_H

#include "base/processor.h"
#include "rules/position.h"

enum { INPUTS_PER_SET = 64 };

/*
 * A pattern holds the viewer's marks, then the rival's, and then the board's state. A decided board
 * drops its marks. If it is still open, it has its empty cells in their place.
 */
enum { PATTERN_UNDECIDED, PATTERN_WON, PATTERN_LOST, PATTERN_TIED, PATTERN_STATES };
enum { PATTERN_STATE_SHIFT = 18, PATTERN_BITS = 20 };

/* After its set, a pattern has one input for its number of empty cells, and one for its state. */
enum {
    INPUT_EMPTY_CELLS = INPUTS_PER_SET,
    INPUT_STATE = INPUT_EMPTY_CELLS + UTTT_BOARDS + 1,
    PATTERN_INPUTS = INPUT_STATE + PATTERN_STATES
};

/* Where the inputs lie in each half of a small board's set. The first three are grids. */
enum {
    INPUT_MARKS = 0,
    INPUT_THREATS = 9,   /* the cells that would win the board */
    INPUT_BUILDERS = 18, /* the cells that would make a first threat */
    INPUT_HAS_THREAT = 27,
    INPUT_HAS_FORK, /* two threats or more */
    INPUT_HAS_BUILDER,
    INPUT_MAY_FORK,  /* a builder would make two threats */
    INPUT_IS_BLOCKED /* every line holds a mark of the other side's */
};

/* Where they lie in each half of the big board's set. All are grids. */
enum {
    INPUT_WON = 0,
    INPUT_CRITICAL = 9,  /* the boards that can be won, and would complete a line */
    INPUT_IMMINENT = 18, /* those of them that one mark would win */
    INPUT_TIED = 27      /* the halves have room for five of these and four */
};

/* The undecided boards that each side could win with one mark, and at all. They have halves too. */
struct prospects {
    uint64_t threatened, winnable;
};

enum {
    TARGET_KINDS = 2 * (UTTT_BOARDS + 1), /* each target, with and without a board to be won */
    CONTEXTS = RULES_COUNT * TARGET_KINDS,
    FREEDOMS = 7,
    CAPTURES = 4,
    MOBILITIES = 2 * FREEDOMS * CAPTURES
};

static inline uint64_t halves(uint32_t viewer, uint32_t rival)
{
    return (uint64_t)rival << 32 | viewer;
}

static inline unsigned rival_grid(uint64_t set)
{
    return set >> 32 & GRID_FULL;
}

/* There must be an input in the set. */
static inline int lowest_input(uint64_t set)
{
#ifdef __GNUC__
    return __builtin_ctzll(set);
#else
    uint32_t low = (uint32_t)set;
    return low ? lowest_bit(low) : 32 + lowest_bit((uint32_t)(set >> 32));
#endif
}

static ALWAYS_INLINE uint32_t pattern_of(const struct position *position, int board, int viewer)
{
    unsigned state = (position->won[viewer] | position->tied) >> board & 1;

    state |= ((position->won[!viewer] | position->tied) >> board & 1) << 1;

    uint32_t marks =
        (uint32_t)position->cells[!viewer][board] << 9 | position->cells[viewer][board];
    uint32_t spare = grid_has(position->closed, board) ? 0 : position_empty_cells(position, board);
    return state ? state << PATTERN_STATE_SHIFT | spare : marks;
}

/* Stores the numbers of a pattern's inputs, and returns how many there are. */
int uttt__pattern_inputs(uint32_t pattern, uint8_t inputs[PATTERN_INPUTS]);

/* Brings the prospects up to date for a board. */
static ALWAYS_INLINE void note_prospects(struct prospects *prospects, int board, uint32_t pattern)
{
    const uint64_t here = halves(1, 1) << board;
    uint64_t undecided = 0 - (uint64_t)(pattern >> PATTERN_STATE_SHIFT == PATTERN_UNDECIDED);
    unsigned mine = pattern & GRID_FULL;
    unsigned theirs = pattern >> 9 & GRID_FULL;
    uint64_t threatened =
        halves((grid_completions(mine) & ~theirs) != 0, (grid_completions(theirs) & ~mine) != 0);
    uint64_t winnable = halves(grid_has_line(GRID_FULL ^ theirs), grid_has_line(GRID_FULL ^ mine));

    prospects->threatened = (prospects->threatened & ~here) | (threatened & undecided) << board;
    prospects->winnable = (prospects->winnable & ~here) | (winnable & undecided) << board;
}

static inline uint64_t big_board_inputs(const struct position *position, int viewer,
                                        const struct prospects *prospects)
{
    uint64_t critical = halves(grid_completions(position_held(position, viewer)),
                               grid_completions(position_held(position, !viewer))) &
                        prospects->winnable;

    return halves(position->won[viewer], position->won[!viewer]) << INPUT_WON |
           critical << INPUT_CRITICAL | (critical & prospects->threatened) << INPUT_IMMINENT |
           halves(position->tied & 31, position->tied >> 5) << INPUT_TIED;
}

/* The two below are for a viewer who is to move. */

/* The rules and the target, as a number below CONTEXTS. */
static inline int context_of(const struct position *position, const struct prospects *prospects)
{
    return position->rules * TARGET_KINDS + 2 * position->target +
           ((prospects->threatened & position_playable(position)) != 0);
}

/*
 * What the moves give away, as a number below MOBILITIES. A safe move leaves the rival no win of
 * the game, and a quiet one neither a free move nor a board. The freedom counts those, and the
 * capture is the best such kind among the moves that win a board.
 */
static ALWAYS_INLINE int mobility_of(const struct position *position,
                                     const struct prospects *prospects, uint64_t big_board)
{
    unsigned imminent = rival_grid(big_board >> INPUT_IMMINENT);
    unsigned fatal = imminent | (position->closed & (0U - (imminent != 0)));
    unsigned costly = position->closed | rival_grid(prospects->threatened);
    unsigned captures = 0;
    int safe = 0;
    int quiet = 0;

    FOR_EACH_BIT (board, position_playable(position)) {
        unsigned cells = position_empty_cells(position, board);
        unsigned may_win = 0U - grid_has((unsigned)prospects->threatened, board);

        safe += grid_size(cells & ~fatal);
        quiet += grid_size(cells & ~costly);
        captures |= grid_completions(position->cells[position->turn][board]) & cells & may_win;
    }

    int freedom = quiet ? 2 + (quiet < 4 ? quiet : 4) : safe < 2 ? safe : 2;
    int capture = (captures != 0) + ((captures & ~fatal) != 0) + ((captures & ~costly) != 0);
    return (freedom * CAPTURES + capture) * 2 + (position->target == UTTT_ANY_BOARD);
}

#endif
