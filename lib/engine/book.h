/* The opening book: positions whose moves have all been scored in advance, up to symmetry. */
#ifndef UTTT_ENGINE_BOOK_H
#define UTTT_ENGINE_BOOK_H

#include <uttt/engine.h>

#include "rules/position.h"

/*
 * Fills in all of `found` but its size, if the book holds the position. The move is drawn from
 * those that are as good as the best, or is the first of the best if `random` is NULL.
 */
bool uttt__book_analyse(const struct position *position, uint64_t *random, uttt_analysis *found);

#endif
