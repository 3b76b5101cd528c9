/*
 * What the network is told about a position. Its inputs are bits in ten sets: one for each small
 * board, and one for the big board. They are seen from one side, the viewer. The low half of a set
 * is about the viewer, and the high half says the same of its rival.
 */
#ifndef UTTT_ENGINE_INPUTS_H
#define UTTT_ENGINE_INPUTS_H

#include "base/processor.h"
#include "rules/position.h"
#include "solver/lines.h"

enum { BIG_BOARD_SET = UTTT_BOARDS, INPUT_SETS, INPUTS_PER_SET = 64 };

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

struct inputs {
    uint64_t sets[INPUT_SETS];
    struct prospects prospects;
    /* What the small boards' sets were made from. */
    uint32_t marks[UTTT_BOARDS];
    unsigned decided, closed;
};

enum {
    TARGET_KINDS = 2 * (UTTT_BOARDS + 1), /* each target, with and without a board to be won */
    CONTEXTS = RULES_COUNT * TARGET_KINDS,
    FREEDOMS = 7,
    CAPTURES = 4,
    MOBILITIES = 2 * FREEDOMS * CAPTURES
};

/* By a grid of threats, all the inputs that they make. */
extern const uint32_t uttt__threat_inputs[GRID_COUNT];

/*
 * By the open lines that hold one mark: in the grid at INPUT_BUILDERS, the places on any of them,
 * and in that at INPUT_MARKS, those on two. It also has INPUT_HAS_BUILDER.
 */
extern const uint32_t uttt__builder_inputs[1 << GRID_LINES];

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

static inline uint32_t side_inputs(unsigned mine, unsigned theirs)
{
    unsigned open = lines_within(GRID_FULL ^ theirs);
    unsigned threats = grid_completions(mine) & ~theirs;
    unsigned begun = open & ~lines_within(GRID_FULL ^ mine) & (0U - (threats == 0));
    uint32_t builders = uttt__builder_inputs[begun] & ~(mine << INPUT_BUILDERS | mine);

    return mine | uttt__threat_inputs[threats] | (builders & ~(uint32_t)GRID_FULL) |
           (uint32_t)((builders & GRID_FULL) != 0) << INPUT_MAY_FORK |
           (uint32_t)(open == 0) << INPUT_IS_BLOCKED;
}

/*
 * Gives a small board's set, and brings the prospects up to date for it. A decided board drops its
 * marks. If it is still open, its empty cells pass as both sides' builders.
 */
static ALWAYS_INLINE uint64_t board_inputs(const struct position *position, int board, int viewer,
                                           struct prospects *prospects)
{
    const uint64_t both = halves(1, 1);
    unsigned mine = position->cells[viewer][board];
    unsigned theirs = position->cells[!viewer][board];

    prospects->threatened &= ~(both << board);
    prospects->winnable &= ~(both << board);
    if (grid_has(position_decided(position), board)) {
        unsigned spare = grid_has(position->closed, board) ? 0 : GRID_FULL ^ (mine | theirs);
        return halves(spare, spare) << INPUT_BUILDERS;
    }

    uint64_t set = halves(side_inputs(mine, theirs), side_inputs(theirs, mine));
    prospects->threatened |= (set >> INPUT_HAS_THREAT & both) << board;
    prospects->winnable |= (~set >> INPUT_IS_BLOCKED & both) << board;
    return set;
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

static inline struct inputs inputs_of_empty_board(void)
{
    return (struct inputs){.prospects.winnable = halves(GRID_FULL, GRID_FULL)};
}

/* Brings inputs to any position. It is quicker the more alike the two are. */
static ALWAYS_INLINE void inputs_update(struct inputs *inputs, const struct position *position,
                                        int viewer)
{
    unsigned changed =
        (position_decided(position) ^ inputs->decided) | (position->closed ^ inputs->closed);

    for (int board = 0; board < UTTT_BOARDS; board++) {
        uint32_t marks =
            (uint32_t)position->cells[viewer][board] << 16 | position->cells[!viewer][board];

        changed |= (unsigned)(marks != inputs->marks[board]) << board;
        inputs->marks[board] = marks;
    }
    inputs->decided = position_decided(position);
    inputs->closed = position->closed;
    FOR_EACH_BIT (board, changed)
        inputs->sets[board] = board_inputs(position, board, viewer, &inputs->prospects);
    inputs->sets[BIG_BOARD_SET] = big_board_inputs(position, viewer, &inputs->prospects);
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
