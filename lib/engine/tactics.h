/* Exact answers about the very next move. */
#ifndef UTTT_ENGINE_TACTICS_H
#define UTTT_ENGINE_TACTICS_H

#include "rules/position.h"

/* The boards whose outcome might win the game for a side. No other board's can. */
static inline unsigned deciding_boards(const struct position *position, int side)
{
    unsigned undecided = GRID_FULL ^ position_decided(position);

    if (position->rules == UTTT_RULES_FIRST_BOARD || !(undecided & (undecided - 1)))
        return undecided;
    return grid_completions(position_held(position, side)) & undecided;
}

/* Whether the side to move can win the game with this move. */
static inline bool can_win_at_once(const struct position *position)
{
    int side = position->turn;

    FOR_EACH_BIT (board, position_playable(position) & deciding_boards(position, side)) {
        unsigned empty = position_empty_cells(position, board);
        unsigned cells =
            grid_size(empty) == 1 ? empty : position_winning_cells(position, board, side);
        if (!cells)
            continue;

        struct position after = *position;
        position_play(&after, board, lowest_bit(cells));
        if (after.result == side_wins(side))
            return true;
    }
    return false;
}

#endif
