/*
 * The lowest levels. A beginner likes the centre and two in a row, usually sees a board to be won,
 * less often one to be saved, and is slowest to learn that a move also sends the opponent
 * somewhere.
 */
#include "engine/players.h"
#include "rules/random.h"
#include "rules/wins.h"

enum idea { IDEA_WIN, IDEA_BLOCK, IDEA_SENDING, IDEA_COUNT };

/* The percentage of turns in which each level thinks of each idea. */
static const int attention[2][IDEA_COUNT] = {{60, 25, 0}, {95, 80, 70}};

/* The appeal of a move. A whim is worth up to WHIM. */
enum {
    WHIM = 30,
    CENTRE_APPEAL = 12,
    CORNER = 4,
    PAIR = 15,
    BLOCK = 50,
    BOARD = 120,
    GAME = 1000,
    GIVES_FREE_MOVE = -35,
    GIVES_BOARD = -80,
    GIVES_GAME = -500
};

static int beginners_appeal(const struct position *position, uttt_move move,
                            const bool thinks_of[IDEA_COUNT])
{
    int side = position->turn;
    int board = move_board(move);
    int cell = move_cell(move);
    struct position next = *position;

    position_play(&next, board, cell);

    int total = cell == 4 ? CENTRE_APPEAL : cell % 2 == 0 ? CORNER : 0;
    if (position_winning_cells(&next, board, side) & ~position_winning_cells(position, board, side))
        total += PAIR;
    if (thinks_of[IDEA_WIN] && next.won[side] != position->won[side])
        total += BOARD;
    if (thinks_of[IDEA_WIN] && next.result == side_wins(side))
        total += GAME;
    if (thinks_of[IDEA_BLOCK] && grid_has(position_winning_cells(position, board, !side), cell))
        total += BLOCK;
    if (thinks_of[IDEA_SENDING] && !position_is_over(&next)) {
        total += next.target == UTTT_ANY_BOARD ? GIVES_FREE_MOVE : 0;
        total += can_win_at_once(&next) ? GIVES_GAME : can_win_a_board(&next) ? GIVES_BOARD : 0;
    }
    return total;
}

uttt_move uttt__beginner_move(const struct position *position, int level, uint64_t *random)
{
    uttt_move moves[UTTT_SQUARES];
    int count = uttt__position_moves(position, moves);
    bool thinks_of[IDEA_COUNT];
    uttt_move choice = moves[0];
    int best = INT16_MIN;

    for (int idea = 0; idea < IDEA_COUNT; idea++)
        thinks_of[idea] = random_below(random, 100) < attention[level - 1][idea];
    for (int i = 0; i < count; i++) {
        int value = beginners_appeal(position, moves[i], thinks_of) + random_below(random, WHIM);
        if (value > best) {
            best = value;
            choice = moves[i];
        }
    }
    return choice;
}
