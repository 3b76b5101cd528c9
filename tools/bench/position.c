/*
 * uttt_position against the bitboard that a bot author would write by hand, at the same alpha-beta
 * search and at random games. Prints the library's rate over the bitboard's for each.
 */
#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#ifdef MINI
#include "uttt_mini.h"
#else
#include <uttt.h>
#endif

enum { FULL = 511, WIN = 9999, DEPTH = 9, GAMES = 30000, ROUNDS = 15 };

static bool has_line[FULL + 1];
static uint8_t threats[FULL + 1]; /* the lines that lack one mark */
static long nodes;

static void fill_tables(void)
{
    static const int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

    for (int marks = 0; marks <= FULL; marks++) {
        for (int i = 0; i < 8; i++) {
            int missing = lines[i] & ~marks;
            has_line[marks] |= !missing;
            threats[marks] += missing && !(missing & (missing - 1));
        }
    }
}

static inline int evaluate(const uint16_t cells[2][9], const uint16_t won[2], int side)
{
    int lead = 30 * (threats[won[side]] - threats[won[!side]]);

    for (int board = 0; board < 9; board++) {
        int owner = (won[side] >> board & 1) - (won[!side] >> board & 1);
        int worth = owner ? 10 * owner : threats[cells[side][board]] - threats[cells[!side][board]];
        lead += worth * (board % 2 ? 2 : 3);
    }
    return lead;
}

/* It knows the standard rules only, and checks nothing. A move is 16 * board + cell. */
struct bitboard {
    uint16_t cells[2][9], won[2], closed;
    uint16_t playable;
    int side;
};

static inline int lowest_bit(unsigned bits)
{
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    return bits & 1 ? 0 : 1 + lowest_bit(bits >> 1);
#endif
}

static inline int bitboard_moves(const struct bitboard *at, int moves[81])
{
    int count = 0;

    for (unsigned boards = at->playable; boards; boards &= boards - 1) {
        int board = lowest_bit(boards);
        for (unsigned left = FULL ^ at->cells[0][board] ^ at->cells[1][board]; left;
             left &= left - 1)
            moves[count++] = 16 * board + lowest_bit(left);
    }
    return count;
}

static inline void bitboard_play(struct bitboard *at, int move)
{
    int board = move >> 4;
    unsigned cell = 1U << (move & 15);
    unsigned mine = at->cells[at->side][board] |= cell;

    if (has_line[mine]) {
        at->won[at->side] |= 1U << board;
        at->closed |= has_line[at->won[at->side]] ? FULL : 1U << board;
    } else if ((mine | at->cells[!at->side][board]) == FULL) {
        at->closed |= 1U << board;
    }
    at->playable = at->closed & cell ? FULL ^ at->closed : cell;
    at->side ^= 1;
}

static int bitboard_search(const struct bitboard *at, int depth, int alpha, int beta)
{
    int moves[81];

    nodes++;
    if (!at->playable)
        return has_line[at->won[!at->side]] ? -WIN : 0;
    if (depth == 0)
        return evaluate(at->cells, at->won, at->side);
    for (int i = 0, count = bitboard_moves(at, moves); i < count && alpha < beta; i++) {
        struct bitboard next = *at;
        bitboard_play(&next, moves[i]);
        int value = -bitboard_search(&next, depth - 1, -beta, -alpha);
        alpha = value > alpha ? value : alpha;
    }
    return alpha;
}

static int library_search(const uttt_position *at, int depth, int alpha, int beta)
{
    uttt_move moves[UTTT_SQUARES];
    uttt_result result = uttt_position_result(at);

    nodes++;
    if (result != UTTT_RESULT_ONGOING)
        return result == UTTT_RESULT_DRAW ? 0 : -WIN;
    if (depth == 0)
        return evaluate(at->cells, at->won, at->side);
    for (int i = 0, count = uttt_position_legal_moves(at, moves); i < count && alpha < beta; i++) {
        uttt_position next = *at;
        uttt_position_play(&next, moves[i]);
        int value = -library_search(&next, depth - 1, -beta, -alpha);
        alpha = value > alpha ? value : alpha;
    }
    return alpha;
}

static bool bitboard_playout_wins(struct bitboard at, uint64_t *random)
{
    int moves[81] = {0};

    while (at.playable) {
        *random = *random * 6364136223846793005U + 1442695040888963407U;
        bitboard_play(&at, moves[(*random >> 32) * (unsigned)bitboard_moves(&at, moves) >> 32]);
    }
    return has_line[at.won[0]];
}

/* Keeps the best rate of work since the last call. */
static void keep_best(double *best, long work)
{
    static clock_t last;
    clock_t now = clock();
    double rate = (double)work / (double)(now - last);

    *best = rate > *best ? rate : *best;
    last = now;
    nodes = 0;
}

int main(void)
{
    struct bitboard bitboard = {.playable = FULL};
    uttt_position position;
    double searches[2] = {0};
    double playouts[2] = {0};
    uint64_t random = 1;
    long lead = 0; /* in X's wins, which only chance should give to either */
    bool values_agree = true;

    fill_tables();
    bitboard_play(&bitboard, 16 * 4 + 4);
    uttt_position_init(&position, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    uttt_position_play(&position, uttt_move_from_board_cell(4, 4));
    for (int round = 0; round < ROUNDS; round++) {
        int value = bitboard_search(&bitboard, DEPTH, -WIN, WIN);
        keep_best(&searches[0], nodes);
        values_agree &= library_search(&position, DEPTH, -WIN, WIN) == value;
        keep_best(&searches[1], nodes);
        for (int game = 0; game < GAMES; game++)
            lead += bitboard_playout_wins(bitboard, &random);
        keep_best(&playouts[0], GAMES);
        for (int game = 0; game < GAMES; game++)
            lead -= uttt_position_playout(&position, &random) == UTTT_RESULT_X_WINS;
        keep_best(&playouts[1], GAMES);
    }
    if (!values_agree || lead * lead > 10L * ROUNDS * GAMES) {
        fputs("The two boards do not play the same game.\n", stderr);
        return 1;
    }
    printf("search %.2f, playouts %.2f\n", searches[1] / searches[0], playouts[1] / playouts[0]);
    return 0;
}
