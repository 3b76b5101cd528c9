/* The public calls on a position. A search makes three of them at each node, so those are short. */
#include "rules/value.h"

#include "rules/random.h"
#include "rules/symmetry.h"

int uttt_position_init(uttt_position *position, uttt_rules rules, uttt_player first)
{
    if (!position || !is_rules(rules) || !is_player(first))
        return UTTT_ERROR_ARGUMENT;

    struct position empty = position_empty(rules, player_side(first));
    position_export(position, &empty);
    return UTTT_OK;
}

static int list_free_moves(const uttt_position *position, uttt_move moves[UTTT_SQUARES])
{
    struct position ours = position_import(position);

    return uttt__position_moves(&ours, moves);
}

int uttt_position_legal_moves(const uttt_position *position, uttt_move moves[UTTT_SQUARES])
{
    if (!position || !moves)
        return UTTT_ERROR_ARGUMENT;

    return is_place(position->target) ? cells_moves_in(position->cells, position->target, moves)
                                      : list_free_moves(position, moves);
}

static int check_and_play(uttt_position *position, uttt_move move)
{
    struct position ours = position_import(position);
    int error = uttt__position_check(&ours, move);

    if (error)
        return error;
    position_play_move(&ours, move);
    position_export(position, &ours);
    return UTTT_OK;
}

/* Plays a move that is legal and leaves its board undecided, as most do, without a copy. */
static inline bool play_quietly(uttt_position *position, int board, int cell)
{
    int side = position->side & 1;
    unsigned marks = position->cells[SIDE_X][board] | position->cells[SIDE_O][board];
    unsigned mine = position->cells[side][board] | 1U << cell;

    if (position->target != board &&
        (position->result || is_place(position->target) || grid_has(position->closed, board)))
        return false;
    if (grid_has(marks, cell) || (marks | mine) >= GRID_FULL || grid_has_line(mine))
        return false;
    position->cells[side][board] = (uint16_t)mine;
    position->side = (uint8_t)(side ^ 1);
    position->target = (uint8_t)(grid_has(position->closed, cell) ? UTTT_ANY_BOARD : cell);
    return true;
}

int uttt_position_play(uttt_position *position, uttt_move move)
{
    if (!position)
        return UTTT_ERROR_ARGUMENT;
    if (is_square(move) && play_quietly(position, move_board(move), move_cell(move)))
        return UTTT_OK;
    return check_and_play(position, move);
}

uttt_result uttt_position_result(const uttt_position *position)
{
    return position ? (uttt_result)(position->result & 3) : UTTT_RESULT_INVALID;
}

uttt_player uttt_position_turn(const uttt_position *position)
{
    return position ? side_player(position->side & 1) : UTTT_PLAYER_INVALID;
}

uttt_player uttt_position_mark(const uttt_position *position, uttt_move square)
{
    return position && is_square(square) ? cells_mark(position->cells, square)
                                         : UTTT_PLAYER_INVALID;
}

uttt_board_state uttt_position_board_state(const uttt_position *position, int board)
{
    if (!position || !is_place(board))
        return UTTT_BOARD_INVALID;
    return boards_state(position->won, position->tied, board);
}

int uttt_position_winning_cells(const uttt_position *position, int board, uttt_player player)
{
    if (!position || !is_place(board) || !is_player(player))
        return UTTT_ERROR_ARGUMENT;
    if (boards_state(position->won, position->tied, board) != UTTT_BOARD_UNDECIDED)
        return 0;

    int side = player_side(player);
    return (int)grid_completions(position->cells[side][board] & GRID_FULL) &
           ~position->cells[!side][board];
}

uttt_move uttt_position_random_move(const uttt_position *position, uint64_t *random)
{
    if (!position || !random)
        return UTTT_ERROR_ARGUMENT;

    struct position ours = position_import(position);
    return position_is_over(&ours) ? UTTT_ERROR_GAME_OVER : position_random_move(&ours, random);
}

uttt_result uttt_position_playout(const uttt_position *position, uint64_t *random)
{
    if (!position || !random)
        return UTTT_RESULT_INVALID;

    struct position ours = position_import(position);
    return uttt__position_playout(&ours, random);
}

uint64_t uttt_position_hash(const uttt_position *position)
{
    if (!position)
        return 0;

    struct position ours = position_import(position);
    return uttt__position_hash(&ours);
}

int uttt_position_equal(const uttt_position *position, const uttt_position *other)
{
    if (!position || !other)
        return UTTT_ERROR_ARGUMENT;
    return memcmp(position, other, offsetof(uttt_position, spare)) == 0;
}

int uttt_position_transform(uttt_position *position, int symmetry)
{
    if (!position || !is_symmetry(symmetry))
        return UTTT_ERROR_ARGUMENT;

    struct position ours = position_import(position);
    struct position image = position_image(&ours, symmetry);
    position_export(position, &image);
    return UTTT_OK;
}

int uttt_position_canonical_symmetry(const uttt_position *position)
{
    if (!position)
        return UTTT_ERROR_ARGUMENT;

    struct position ours = position_import(position);
    return position_canonical_symmetry(&ours);
}
