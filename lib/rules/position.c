#include "rules/position.h"

#include "rules/random.h"

static uttt_result judge_by_count(const struct position *position)
{
    int lead = grid_size(position->won[SIDE_X]) - grid_size(position->won[SIDE_O]);

    return lead == 0 ? UTTT_RESULT_DRAW : side_wins(lead > 0 ? SIDE_X : SIDE_O);
}

uttt_result uttt__position_judge(const struct position *position)
{
    bool x_line = grid_has_line(position_held(position, SIDE_X));
    bool o_line = grid_has_line(position_held(position, SIDE_O));

    if (x_line && o_line)
        return UTTT_RESULT_DRAW;
    if (x_line || o_line)
        return side_wins(x_line ? SIDE_X : SIDE_O);
    if (HAS_TRAIT(position->rules, first_board_wins) &&
        (position->won[SIDE_X] | position->won[SIDE_O]))
        return judge_by_count(position);
    if (position_decided(position) != GRID_FULL)
        return UTTT_RESULT_ONGOING;
    return HAS_TRAIT(position->rules, most_boards_win) ? judge_by_count(position)
                                                       : UTTT_RESULT_DRAW;
}

uttt_ending uttt__position_ending(const struct position *position)
{
    if (!position_is_over(position))
        return UTTT_ENDING_NONE;
    if (grid_has_line(position_held(position, SIDE_X)) ||
        grid_has_line(position_held(position, SIDE_O)))
        return UTTT_ENDING_LINE;
    if (position->result == UTTT_RESULT_DRAW)
        return UTTT_ENDING_CATS_GAME;
    return HAS_TRAIT(position->rules, first_board_wins) ? UTTT_ENDING_FIRST_BOARD
                                                        : UTTT_ENDING_MOST_BOARDS;
}

void uttt__position_settle(struct position *position, int board, int side)
{
    uint16_t bit = (uint16_t)(1U << board);

    if (!HAS_TRAIT(position->rules, won_boards_stay_open) || !position_empty_cells(position, board))
        position->closed |= bit;
    if (position_decided(position) & bit)
        return; /* under open-boards, the first line owns the board for good */
    if (grid_has_line(position->cells[side][board]))
        position->won[side] |= bit;
    else
        position->tied |= bit;
    position->result = (uint8_t)uttt__position_judge(position);
}

int uttt__position_check(const struct position *position, uttt_move move)
{
    if (move < 0 || move >= UTTT_SQUARES)
        return UTTT_ERROR_OFF_BOARD;
    if (position_is_over(position))
        return UTTT_ERROR_GAME_OVER;

    int board = move_board(move);
    if (!grid_has(position_empty_cells(position, board), move_cell(move)))
        return UTTT_ERROR_OCCUPIED;
    if (position->target != UTTT_ANY_BOARD && position->target != board)
        return UTTT_ERROR_WRONG_BOARD;
    return grid_has(position->closed, board) ? UTTT_ERROR_CLOSED_BOARD : UTTT_OK;
}

int uttt__position_moves(const struct position *position, uttt_move moves[UTTT_SQUARES])
{
    unsigned bands[3] = {0}; /* three rows of the picture each, a bit for each legal move */
    int count = 0;

    if (is_place(position->target))
        return cells_moves_in(position->cells, position->target, moves);
    FOR_EACH_BIT (board, position_playable(position)) {
        unsigned cells = position_empty_cells(position, board);
        unsigned spread = (cells & 0007) | (cells & 0070) << 6 | (cells & 0700) << 12;
        bands[board / 3] |= spread << (board % 3 * 3);
    }
    for (int band = 0; band < 3; band++) {
        FOR_EACH_BIT (square, bands[band])
            moves[count++] = 27 * band + square;
    }
    return count;
}

unsigned uttt__position_winnable(const struct position *position, int side)
{
    unsigned winnable = 0;

    FOR_EACH_BIT (board, GRID_FULL ^ position_decided(position)) {
        if (grid_has_line(GRID_FULL ^ position->cells[!side][board]))
            winnable |= 1U << board;
    }
    return winnable;
}

bool uttt__position_line_possible(const struct position *position, int side)
{
    unsigned boards = position_held(position, side);

    if (!position_is_over(position)) {
        /* A board that a side cannot win, it can still tie by filling it. */
        boards |= HAS_TRAIT(position->rules, ties_count_for_both)
                      ? GRID_FULL ^ position_decided(position)
                      : uttt__position_winnable(position, side);
    }
    return HAS_TRAIT(position->rules, first_board_wins) ? boards != 0 : grid_has_line(boards);
}

int uttt__position_count_marks(const struct position *position, int side)
{
    int count = 0;

    for (int board = 0; board < UTTT_BOARDS; board++)
        count += grid_size(position->cells[side][board]);
    return count;
}

bool uttt__position_equal(const struct position *a, const struct position *b)
{
    _Static_assert(sizeof *a == 22 * sizeof(uint16_t) + 4, "a position has no padding to compare");
    return memcmp(a, b, sizeof *a) == 0;
}

uint64_t uttt__position_hash(const struct position *position)
{
    uint64_t state = (uint64_t)position->rules << 32 | (uint64_t)position->turn << 28 |
                     (uint64_t)position->target << 24 | (uint64_t)position->won[SIDE_O] << 9 |
                     position->won[SIDE_X];
    uint64_t hash = random_next(&state);

    for (int first = 0; first < UTTT_BOARDS; first += 3) {
        uint64_t band = 0;
        for (int board = first; board < first + 3; board++)
            band = band << 18 | (uint64_t)position->cells[SIDE_O][board] << 9 |
                   position->cells[SIDE_X][board];
        hash = random_mix(hash ^ band);
    }
    return hash;
}
