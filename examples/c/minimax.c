/* Minimax with alpha-beta cuts, as X, against random moves. Prints the moves and who won. */
#include <stdio.h>
#include <uttt.h>

enum { DEPTH = 6, WIN = 1000 };

static int count_bits(int set)
{
    return set ? 1 + count_bits(set & (set - 1)) : 0;
}

/* A player's won boards, and the cells with which they could win another. */
static int assets(const uttt_position *position, int side)
{
    uttt_player player = side == 0 ? UTTT_PLAYER_X : UTTT_PLAYER_O;
    int total = 10 * count_bits(position->won[side]);

    for (int board = 0; board < UTTT_BOARDS; board++)
        total += count_bits(uttt_position_winning_cells(position, board, player));
    return total;
}

/* The value of a position for the player to move. `best` is set to the move that gets it. */
static int search(const uttt_position *position, int depth, int alpha, int beta, uttt_move *best)
{
    uttt_result result = uttt_position_result(position);

    if (result == UTTT_RESULT_DRAW)
        return 0;
    if (result != UTTT_RESULT_ONGOING)
        return (int)result == (int)uttt_position_turn(position) ? WIN + depth : -WIN - depth;
    if (depth == 0)
        return assets(position, position->side) - assets(position, !position->side);

    uttt_move moves[UTTT_SQUARES];
    int count = uttt_position_legal_moves(position, moves);
    for (int i = 0; i < count && alpha < beta; i++) {
        uttt_position next = *position; /* a copy, so there is nothing to undo */
        uttt_move reply;

        uttt_position_play(&next, moves[i]);
        int value = -search(&next, depth - 1, -beta, -alpha, &reply);
        if (value > alpha) {
            alpha = value;
            *best = moves[i];
        }
    }
    return alpha;
}

int main(void)
{
    uttt_position position;
    uint64_t random = 1;

    uttt_position_init(&position, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    while (uttt_position_result(&position) == UTTT_RESULT_ONGOING) {
        uttt_move move = uttt_position_random_move(&position, &random);

        if (uttt_position_turn(&position) == UTTT_PLAYER_X)
            search(&position, DEPTH, -2 * WIN, 2 * WIN, &move);
        uttt_position_play(&position, move);
        printf("%s ", uttt_move_name(move));
    }
    printf("\n%s\n", uttt_position_result(&position) == UTTT_RESULT_X_WINS ? "Won." : "Not won.");
    return 0;
}
