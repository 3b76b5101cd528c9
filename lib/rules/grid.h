/*
 * Geometry. A grid is a set of places in a 3x3 square, bit n for place n in reading order. The same
 * grids serve for the cells of a small board and for the boards of the game.
 */
#ifndef UTTT_RULES_GRID_H
#define UTTT_RULES_GRID_H

#include <stdbool.h>

#include "rules/tables.h"

static inline bool grid_has(unsigned grid, int place)
{
    return (grid >> place) & 1;
}

static inline bool grid_has_line(unsigned grid)
{
    return uttt__grid_has_line[grid];
}

/* A table, because plain x86-64 has no instruction for it. */
static inline int grid_size(unsigned grid)
{
    return uttt__grid_size[grid];
}

/* The places outside the grid that would complete a line with two places inside it. */
static inline unsigned grid_completions(unsigned grid)
{
    return uttt__grid_completions[grid];
}

/* A grid's places as a list in one word. */
static inline uint64_t grid_list(unsigned grid)
{
    return uttt__grid_places[grid];
}

/* The place in a list that has `rank` others before it. */
static inline int list_place(uint64_t list, int rank)
{
    return (int)(list >> 4 * rank & 0xf);
}

static inline int grid_place(unsigned grid, int rank)
{
    return list_place(grid_list(grid), rank);
}

/* The first whole line in the grid, or 0. */
static inline unsigned grid_line(unsigned grid)
{
    for (int i = 0; i < GRID_LINES; i++)
        if ((grid & uttt__grid_lines[i]) == uttt__grid_lines[i])
            return uttt__grid_lines[i];
    return 0;
}

/* The number of the lowest set bit; there must be one. */
static inline int lowest_bit(unsigned bits)
{
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    int bit = 0;
    while (!((bits >> bit) & 1))
        bit++;
    return bit;
#endif
}

/* Declares `bit` and runs it through the set bits of an int-sized value, lowest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): C++ compilers warn of a declarator in parentheses */
#define FOR_EACH_BIT(bit, bits)                                          \
    for (int bit##_rest = (int)(bits), bit = 0;                          \
         bit##_rest && ((bit) = lowest_bit((unsigned)bit##_rest), true); \
         bit##_rest &= bit##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int move_at(int board, int cell)
{
    return uttt__move_at[board][cell];
}

static inline int move_board(int move)
{
    return uttt__move_board[move];
}

static inline int move_cell(int move)
{
    return uttt__move_cell[move];
}

#endif
