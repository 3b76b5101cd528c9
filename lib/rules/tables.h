/* The tables behind grid.h. */
#ifndef UTTT_RULES_TABLES_H
#define UTTT_RULES_TABLES_H

#include <stdint.h>

enum { GRID_FULL = 0x1ff, GRID_COUNT = 512, GRID_LINES = 8, GRID_SYMMETRIES = 8 };

/* Rows, columns, then diagonals. */
extern const uint16_t uttt__grid_lines[GRID_LINES];
extern const uint8_t uttt__grid_has_line[GRID_COUNT];
extern const uint8_t uttt__grid_size[GRID_COUNT];
extern const uint16_t uttt__grid_completions[GRID_COUNT];
extern const uint64_t uttt__grid_places[GRID_COUNT]; /* in order, four bits for each */
extern const uint8_t uttt__move_at[9][9];
extern const uint8_t uttt__move_board[81];
extern const uint8_t uttt__move_cell[81];

/* Where each place goes: 0-3 are quarter turns clockwise, and 4-7 mirror left and right first. */
extern const uint8_t uttt__place_image[GRID_SYMMETRIES][9];

/* The preprocessor fills in tables, so that they are constant and need no generator. */
#define TABLE_3(f, n) f(n), f((n) + 1), f((n) + 2)
#define TABLE_9(f, n) TABLE_3(f, n), TABLE_3(f, (n) + 3), TABLE_3(f, (n) + 6)
#define TABLE_27(f, n) TABLE_9(f, n), TABLE_9(f, (n) + 9), TABLE_9(f, (n) + 18)
#define TABLE_81(f) TABLE_27(f, 0), TABLE_27(f, 27), TABLE_27(f, 54)
#define TABLE_8(f, n) f(n##0), f(n##1), f(n##2), f(n##3), f(n##4), f(n##5), f(n##6), f(n##7)
#define TABLE_64(f, n)                                                                        \
    TABLE_8(f, n##0), TABLE_8(f, n##1), TABLE_8(f, n##2), TABLE_8(f, n##3), TABLE_8(f, n##4), \
        TABLE_8(f, n##5), TABLE_8(f, n##6), TABLE_8(f, n##7)
#define TABLE_256(f) TABLE_64(f, 00), TABLE_64(f, 01), TABLE_64(f, 02), TABLE_64(f, 03)
#define TABLE_512(f) \
    TABLE_256(f), TABLE_64(f, 04), TABLE_64(f, 05), TABLE_64(f, 06), TABLE_64(f, 07)

#endif
