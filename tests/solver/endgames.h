/* Small endgames under any rules, and a search for them that knows only the rules. */
#ifndef UTTT_TESTS_SOLVER_ENDGAMES_H
#define UTTT_TESTS_SOLVER_ENDGAMES_H

#include "game/handle.h"
#include "rules/random.h"

enum { MEMO_SIZE = 1 << 14 };

/* Whole positions, so that the reference shares none of the solver's ideas about keys. */
struct memo {
    struct position position;
    bool wins;
};

static inline bool can_win(const struct position *position, int side, struct memo *memos)
{
    if (position_is_over(position))
        return position->result == side_wins(side);

    struct memo *memo = &memos[(uttt__position_hash(position) + (unsigned)side) % MEMO_SIZE];
    if (uttt__position_equal(&memo->position, position))
        return memo->wins;

    uttt_move moves[UTTT_SQUARES];
    int count = uttt__position_moves(position, moves);
    bool wanted = position->turn == side;
    bool wins = !wanted;
    for (int i = 0; i < count && wins != wanted; i++) {
        struct position after = *position;

        position_play_move(&after, moves[i]);
        wins = can_win(&after, side, memos);
    }
    *memo = (struct memo){*position, wins};
    return wins;
}

static inline uttt_result plain_result(const uttt_game *game, struct memo *memos[2])
{
    for (int side = SIDE_X; side <= SIDE_O; side++)
        if (can_win(&game->now, side, memos[side]))
            return side_wins(side);
    return UTTT_RESULT_DRAW;
}

static inline int squares_left(const struct position *position)
{
    int count = 0;

    FOR_EACH_BIT (board, GRID_FULL ^ position->closed)
        count += grid_size(position_empty_cells(position, board));
    return count;
}

/* Marks fall anywhere, as in a composed position, but none ends the game. */
static inline void compose(uttt_game *game, uttt_rules rules, int squares, uint64_t *seed)
{
    struct position position = position_empty(rules, random_below(seed, 2));

    for (int tries = 0; squares_left(&position) > squares; tries++) {
        struct position after = position;
        uttt_move move = random_below(seed, UTTT_SQUARES);

        after.target = UTTT_ANY_BOARD;
        if (uttt__position_check(&after, move) == UTTT_OK) {
            position_play_move(&after, move);
            position = position_is_over(&after) ? position : after;
        }
        if (tries % 2000 == 1999) /* every square that is left would end it */
            position = position_empty(rules, SIDE_X);
    }
    uttt__game_init(game, &position);
}

#endif
