/* The ways to number a square. */
#include "rules/position.h"

uttt_move uttt_move_from_board_cell(int board, int cell)
{
    return is_place(board) && is_place(cell) ? move_at(board, cell) : UTTT_ERROR_OFF_BOARD;
}

uttt_move uttt_move_from_row_column(int row, int column)
{
    return is_place(row) && is_place(column) ? 9 * row + column : UTTT_ERROR_OFF_BOARD;
}

int uttt_move_board(uttt_move move)
{
    return is_square(move) ? move_board(move) : UTTT_ERROR_OFF_BOARD;
}

int uttt_move_cell(uttt_move move)
{
    return is_square(move) ? move_cell(move) : UTTT_ERROR_OFF_BOARD;
}

int uttt_move_row(uttt_move move)
{
    return is_square(move) ? move / 9 : UTTT_ERROR_OFF_BOARD;
}

int uttt_move_column(uttt_move move)
{
    return is_square(move) ? move % 9 : UTTT_ERROR_OFF_BOARD;
}
