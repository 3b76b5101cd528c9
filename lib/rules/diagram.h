/* What marks that were set up, and not played, amount to. */
#ifndef UTTT_RULES_DIAGRAM_H
#define UTTT_RULES_DIAGRAM_H

#include "rules/position.h"

/* A board's state by its marks alone; UTTT_BOARD_INVALID if both sides have a line. */
static inline uttt_board_state position_shown_state(const struct position *position, int board)
{
    bool x_line = grid_has_line(position->cells[SIDE_X][board]);
    bool o_line = grid_has_line(position->cells[SIDE_O][board]);

    if (x_line && o_line)
        return UTTT_BOARD_INVALID;
    if (x_line || o_line)
        return x_line ? UTTT_BOARD_X : UTTT_BOARD_O;
    return position_empty_cells(position, board) ? UTTT_BOARD_UNDECIDED : UTTT_BOARD_TIED;
}

/* Gives a state to a board that has none yet, and closes it if the rules do. */
static inline void position_set_state(struct position *position, int board, uttt_board_state state)
{
    uint16_t bit = (uint16_t)(1U << board);

    if (state == UTTT_BOARD_TIED)
        position->tied |= bit;
    else if (state != UTTT_BOARD_UNDECIDED)
        position->won[state == UTTT_BOARD_X ? SIDE_X : SIDE_O] |= bit;
    if (!position_empty_cells(position, board) ||
        (state != UTTT_BOARD_UNDECIDED && !HAS_TRAIT(position->rules, won_boards_stay_open)))
        position->closed |= bit;
}

/* How many marks fewer the side to move has. Since players take turns, it should be 0 or 1. */
static inline int position_marks_behind(const struct position *position)
{
    return uttt__position_count_marks(position, !position->turn) -
           uttt__position_count_marks(position, position->turn);
}

static inline bool position_counts_fit(const struct position *position)
{
    int behind = position_marks_behind(position);

    return behind == 0 || behind == 1;
}

/* Whether the boards that each side has won would alone have ended the game. */
static inline bool position_has_two_winners(const struct position *position)
{
    if (HAS_TRAIT(position->rules, first_board_wins))
        return position->won[SIDE_X] && position->won[SIDE_O];
    return grid_has_line(position->won[SIDE_X]) && grid_has_line(position->won[SIDE_O]);
}

#endif
