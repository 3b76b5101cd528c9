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

uttt_move uttt__winning_move(const struct position *position)
{
    FOR_EACH_BIT (board, position_playable(position)) {
        /* Only a move that wins or fills its board can end the game. */
        unsigned cells = position_empty_cells(position, board);
        if (grid_size(cells) > 1)
            cells = position_winning_cells(position, board, position->turn);
        if (!cells)
            continue;

        uttt_move move = move_at(board, lowest_bit(cells));
        struct position after = position_after(position, move);
        if (has_won(&after, position->turn))
            return move;
    }
    return NO_MOVE;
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
        return plies == 1 ? uttt__winning_move(position) : NO_MOVE;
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
