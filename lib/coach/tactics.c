#include "coach/tactics.h"

unsigned uttt__boards_in_reach(const struct position *position, int side)
{
    unsigned boards = 0;

    FOR_EACH_BIT (board, position_playable(position)) {
        if (position_winning_cells(position, board, side))
            boards |= 1U << board;
    }
    return boards;
}

bool uttt__move_forces_win(const struct position *position, uttt_move move, int plies)
{
    struct position after = position_after(position, move);

    if (position_is_over(&after) || plies == 1)
        return has_won(&after, position->turn);
    FOR_EACH_BIT (board, position_playable(&after)) {
        FOR_EACH_BIT (cell, position_empty_cells(&after, board)) {
            struct position next = position_after(&after, move_at(board, cell));
            if (!has_won(&next, position->turn) && uttt__forced_win(&next, plies - 2) == NO_MOVE)
                return false;
        }
    }
    return true;
}

uttt_move uttt__forced_win(const struct position *position, int plies)
{
    if (plies <= 1)
        return plies == 1 ? position_winning_move(position) : NO_MOVE;
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board)) {
            if (uttt__move_forces_win(position, move_at(board, cell), plies))
                return move_at(board, cell);
        }
    }
    return NO_MOVE;
}

int uttt__moves_to_win(const struct position *position, uttt_move move)
{
    for (int moves = 1; moves <= SHORT_WIN; moves++)
        if (uttt__move_forces_win(position, move, 2 * moves - 1))
            return moves;
    return 0;
}
