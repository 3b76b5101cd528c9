/*
 * The rules. A position is a plain value: copy it to try a move.
 *
 * uttt_mini.h is made from this folder, so all but undo.h and wins.h must also be valid C++11.
 */
#ifndef UTTT_RULES_POSITION_H
#define UTTT_RULES_POSITION_H

#include <string.h>

#include <uttt/core.h>

#include "rules/grid.h"
#include "rules/traits.h"

enum { NO_MOVE = -1 };

/* A side is a player as an array index; !side is the opponent. */
enum { SIDE_X, SIDE_O };

struct position {
    uint16_t cells[2][9]; /* each side's marks in each board */
    uint16_t won[2];      /* each side's boards */
    uint16_t closed;      /* the boards that take no more marks */
    uint16_t tied;
    uint8_t turn;   /* the side to move */
    uint8_t target; /* never a closed board; UTTT_ANY_BOARD if free or finished */
    uint8_t rules;  /* a uttt_rules */
    uint8_t result; /* a uttt_result */
};

static inline bool is_player(uttt_player player)
{
    return player == UTTT_PLAYER_X || player == UTTT_PLAYER_O;
}

static inline bool is_place(int place)
{
    return place >= 0 && place < UTTT_BOARDS;
}

static inline bool is_square(uttt_move move)
{
    return move >= 0 && move < UTTT_SQUARES;
}

static inline uttt_player side_player(int side)
{
    return side == SIDE_X ? UTTT_PLAYER_X : UTTT_PLAYER_O;
}

static inline int player_side(uttt_player player)
{
    return player == UTTT_PLAYER_X ? SIDE_X : SIDE_O;
}

static inline uttt_result side_wins(int side)
{
    return side == SIDE_X ? UTTT_RESULT_X_WINS : UTTT_RESULT_O_WINS;
}

static inline char side_letter(int side)
{
    return side == SIDE_X ? 'X' : 'O';
}

static inline struct position position_empty(uttt_rules rules, int first)
{
    struct position position;

    memset(&position, 0, sizeof position);
    position.turn = (uint8_t)first;
    position.target = UTTT_ANY_BOARD;
    position.rules = (uint8_t)rules;
    return position;
}

static inline bool position_is_over(const struct position *position)
{
    return position->result != UTTT_RESULT_ONGOING;
}

static inline unsigned position_empty_cells(const struct position *position, int board)
{
    return GRID_FULL ^ (position->cells[SIDE_X][board] | position->cells[SIDE_O][board]);
}

static inline int position_count_empty(const struct position *position, unsigned boards)
{
    int count = 0;

    FOR_EACH_BIT (board, boards)
        count += grid_size(position_empty_cells(position, board));
    return count;
}

/* The boards that are won or tied. Only under open-boards can these differ from the closed. */
static inline unsigned position_decided(const struct position *position)
{
    return position->won[SIDE_X] | position->won[SIDE_O] | position->tied;
}

static inline uttt_board_state boards_state(const uint16_t won[2], unsigned tied, int board)
{
    if (grid_has(won[SIDE_X], board))
        return UTTT_BOARD_X;
    if (grid_has(won[SIDE_O], board))
        return UTTT_BOARD_O;
    return grid_has(tied, board) ? UTTT_BOARD_TIED : UTTT_BOARD_UNDECIDED;
}

static inline uttt_board_state position_board_state(const struct position *position, int board)
{
    return boards_state(position->won, position->tied, board);
}

/* The boards that count towards a side's line. */
static inline unsigned position_held(const struct position *position, int side)
{
    return position->won[side] |
           (HAS_TRAIT(position->rules, ties_count_for_both) ? position->tied : 0);
}

static inline unsigned position_playable(const struct position *position)
{
    if (position->target != UTTT_ANY_BOARD)
        return 1U << position->target;
    return position_is_over(position) ? 0 : GRID_FULL ^ position->closed;
}

static inline uttt_player cells_mark(const uint16_t cells[2][9], uttt_move square)
{
    for (int side = SIDE_X; side <= SIDE_O; side++)
        if (grid_has(cells[side][move_board(square)], move_cell(square)))
            return side_player(side);
    return UTTT_PLAYER_NONE;
}

/* Lists a board's empty squares. All are stored and only those kept, so no branch is guessed. */
static inline int cells_moves_in(const uint16_t cells[2][9], int board, uttt_move *moves)
{
    unsigned empty = ~(unsigned)(cells[SIDE_X][board] | cells[SIDE_O][board]);
    uttt_move first = move_at(board, 0);
    size_t count = 0;

    for (int row = 0; row < 3; row++, first += 9, empty >>= 3) {
        moves[count] = first;
        count += empty & 1;
        moves[count] = first + 1;
        count += empty >> 1 & 1;
        moves[count] = first + 2;
        count += empty >> 2 & 1;
    }
    return (int)count;
}

static inline uttt_player position_mark(const struct position *position, uttt_move square)
{
    return cells_mark(position->cells, square);
}

/* The cells with which a side would win a board; none if the board is decided. */
static inline unsigned position_winning_cells(const struct position *position, int board, int side)
{
    if (grid_has(position_decided(position), board))
        return 0;
    return grid_completions(position->cells[side][board]) & position_empty_cells(position, board);
}

/* The result that the won and tied boards amount to. */
uttt_result uttt__position_judge(const struct position *position);

uttt_ending uttt__position_ending(const struct position *position);

/* Brings the board's state and the result up to date after a side's mark made a line or filled it.
 */
void uttt__position_settle(struct position *position, int board, int side);

/* Points the next move at a board, or frees it if that board cannot take a mark. */
static inline void position_aim(struct position *position, int board)
{
    bool is_free = grid_has(position->closed, board) || position_is_over(position);
    position->target = (uint8_t)(is_free ? UTTT_ANY_BOARD : board);
}

/* The move must be legal. */
static inline void position_play(struct position *position, int board, int cell)
{
    int side = position->turn;
    unsigned mine = position->cells[side][board] | 1U << cell;

    position->cells[side][board] = (uint16_t)mine;
    position->turn = (uint8_t)!side;
    if (grid_has_line(mine) || (mine | position->cells[!side][board]) == GRID_FULL)
        uttt__position_settle(position, board, side);
    position_aim(position, cell);
}

static inline void position_play_move(struct position *position, uttt_move move)
{
    position_play(position, move_board(move), move_cell(move));
}

/* The move must be legal. */
static inline struct position position_after(const struct position *position, uttt_move move)
{
    struct position after = *position;

    position_play_move(&after, move);
    return after;
}

static inline bool has_won(const struct position *position, int side)
{
    return position->result == side_wins(side);
}

/* UTTT_OK, or the first reason why the move is illegal. */
int uttt__position_check(const struct position *position, uttt_move move);

/* Stores the legal moves in ascending order and returns their number. */
int uttt__position_moves(const struct position *position, uttt_move moves[UTTT_SQUARES]);

/* The undecided boards in which some line holds none of the opponent's marks. */
unsigned uttt__position_winnable(const struct position *position, int side);

/* As uttt_game_line_possible(). */
bool uttt__position_line_possible(const struct position *position, int side);

int uttt__position_count_marks(const struct position *position, int side);
bool uttt__position_equal(const struct position *a, const struct position *b);

/* Callers store these hashes, so the function is fixed for ever. */
uint64_t uttt__position_hash(const struct position *position);

#endif
