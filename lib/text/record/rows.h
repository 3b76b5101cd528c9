/* The nine rows of a position, as they are typed or as the library draws them. */
#ifndef UTTT_TEXT_RECORD_ROWS_H
#define UTTT_TEXT_RECORD_ROWS_H

#include "text/setup.h"

bool uttt__rows_detect(struct source *source);

/* Stops after the last square, or after the box that the rows are in. */
int uttt__rows_read(struct parser *parser, struct setup *setup);

/* Gets past a refused position: its rows, and the line after them that should name the player. */
void uttt__rows_skip(struct parser *parser);

#endif
