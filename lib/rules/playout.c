/*
 * One random game. A move cannot be drawn until the one before it is known, so the time goes in
 * waiting for tables. Each board's list of empty cells is therefore looked up a move ahead.
 */
#include "rules/random.h"

uttt_result uttt__position_playout(const struct position *start, uint64_t *random)
{
    struct position position = *start;
    uint64_t lists[UTTT_BOARDS];
    int room[UTTT_BOARDS + 1]; /* each board's legal moves; UTTT_ANY_BOARD has none */
    uint64_t state = *random;
    int side = position.turn;
    int board = position.target;

    if (position_is_over(&position))
        return (uttt_result)position.result;
    for (int i = 0; i < UTTT_BOARDS; i++) {
        lists[i] = grid_list(position_empty_cells(&position, i));
        room[i] = position_room(&position, i);
    }
    room[UTTT_ANY_BOARD] = 0;

    for (;;) {
        int rank;

        if (room[board]) {
            rank = random_below(&state, room[board]);
        } else {
            int before[UTTT_BOARDS + 1] = {0};
            for (int i = 0; i < UTTT_BOARDS; i++)
                before[i + 1] = before[i] + room[i];
            if (!before[UTTT_BOARDS])
                return UTTT_RESULT_DRAW; /* the position contradicts itself */
            board = random_board(before, &state, &rank);
        }

        int cell = list_place(lists[board], rank);
        unsigned mine = position.cells[side][board] | 1U << cell;
        unsigned empty = GRID_FULL ^ (mine | position.cells[side ^ 1][board]);

        position.cells[side][board] = (uint16_t)mine;
        lists[board] = grid_list(empty);
        room[board]--;
        if (grid_has_line(mine) || !empty) {
            uttt__position_settle(&position, board, side);
            if (position_is_over(&position))
                break;
            room[board] = position_room(&position, board);
        }
        side ^= 1;
        board = cell;
    }
    *random = state;
    return (uttt_result)position.result;
}
