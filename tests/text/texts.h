/* Texts that the tests of the readers share. */
#ifndef UTTT_TESTS_TEXTS_H
#define UTTT_TESTS_TEXTS_H

#define EMPTY_ROWS_3 "........./........./........."
#define EMPTY_ROWS_6 EMPTY_ROWS_3 "/" EMPTY_ROWS_3
#define EMPTY_ROWS EMPTY_ROWS_6 "/" EMPTY_ROWS_3

#define THREE_LINES ".........\n.........\n.........\n"
#define NINE_LINES THREE_LINES THREE_LINES THREE_LINES

/* X wins under the first-board rules. */
#define QUICK_WIN "N/S S/N N/C C/N N/N"

/* After C/C C/NW NW/SE. */
#define OPENING_ROWS "........./........./..X....../...O...../....X..../........./" EMPTY_ROWS_3
#define OPENING OPENING_ROWS " O SE standard"

#endif
