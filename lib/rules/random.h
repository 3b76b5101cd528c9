/* Seeded random numbers (SplitMix64) and moves, the same on every machine. */
#ifndef UTTT_RULES_RANDOM_H
#define UTTT_RULES_RANDOM_H

#include "rules/position.h"

/* A one-to-one scramble in which every input bit reaches every output bit. */
static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/* Any number is a state. */
static inline uint64_t random_next(uint64_t *state)
{
    *state += UINT64_C(0x9e3779b97f4a7c15);
    return random_mix(*state);
}

/* From 0 to limit - 1. The bias is below limit / 2^32. */
static inline int random_below(uint64_t *state, int limit)
{
    return (int)(((random_next(state) >> 32) * (uint64_t)limit) >> 32);
}

/* How many marks a board can still take. */
static inline int position_room(const struct position *position, int board)
{
    return grid_size(position_empty_cells(position, board)) * !grid_has(position->closed, board);
}

/* Draws a free move's board, and its rank in there. `before` counts the moves in earlier boards. */
static inline int random_board(const int before[UTTT_BOARDS + 1], uint64_t *random, int *rank)
{
    int drawn = random_below(random, before[UTTT_BOARDS]);
    int board = 0;

    for (int i = 1; i < UTTT_BOARDS; i++)
        board += before[i] <= drawn;
    *rank = drawn - before[board];
    return board;
}

/* Any legal move, each as likely. The game must not be over. */
static inline uttt_move position_random_move(const struct position *position, uint64_t *random)
{
    int board = position->target;
    int rank;

    if (board == UTTT_ANY_BOARD) {
        int before[UTTT_BOARDS + 1] = {0};
        for (int i = 0; i < UTTT_BOARDS; i++)
            before[i + 1] = before[i] + position_room(position, i);
        board = random_board(before, random, &rank);
    } else {
        rank = random_below(random, grid_size(position_empty_cells(position, board)));
    }
    return move_at(board, grid_place(position_empty_cells(position, board), rank));
}

/* The result of playing position_random_move() until the game is over. */
uttt_result uttt__position_playout(const struct position *start, uint64_t *random);

#endif
