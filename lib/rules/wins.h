/* Wins in one move. */
#ifndef UTTT_RULES_WINS_H
#define UTTT_RULES_WINS_H

#include "rules/position.h"

/* Whether the side to move has a move that wins a board. */
static inline bool can_win_a_board(const struct position *position)
{
    unsigned wins = 0;

    FOR_EACH_BIT (board, position_playable(position))
        wins |= position_winning_cells(position, board, position->turn);
    return wins != 0;
}

/* The boards whose outcome might win the game for a side. No other board's can. */
static inline unsigned position_critical_boards(const struct position *position, int side)
{
    unsigned undecided = GRID_FULL ^ position_decided(position);

    if (HAS_TRAIT(position->rules, first_board_wins) || !(undecided & (undecided - 1)))
        return undecided;
    return grid_completions(position_held(position, side)) & undecided;
}

/* The mover's cells that win or fill a board. No other can close it, or end the game. */
static inline unsigned position_settling_cells(const struct position *position, int board)
{
    unsigned empty = position_empty_cells(position, board);

    return grid_size(empty) == 1 ? empty : position_winning_cells(position, board, position->turn);
}

/* A move with which the side to move wins the game, in the first board that has one; or NO_MOVE. */
static inline uttt_move position_winning_move(const struct position *position)
{
    int side = position->turn;

    FOR_EACH_BIT (board, position_playable(position) & position_critical_boards(position, side)) {
        unsigned cells = position_settling_cells(position, board);
        if (!cells)
            continue;

        struct position after = *position;
        position_play(&after, board, lowest_bit(cells));
        if (has_won(&after, side))
            return move_at(board, lowest_bit(cells));
    }
    return NO_MOVE;
}

static inline bool can_win_at_once(const struct position *position)
{
    return position_winning_move(position) != NO_MOVE;
}

#endif
