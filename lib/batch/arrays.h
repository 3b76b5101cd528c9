/* A position as arrays of ones and zeros, a byte for each square. */
#ifndef UTTT_BATCH_ARRAYS_H
#define UTTT_BATCH_ARRAYS_H

#include <uttt/batch.h>

#include "rules/position.h"

enum { OBSERVATION_SIZE = UTTT_PLANES * UTTT_SQUARES };

/* Many at once, since clearing their memory is far quicker in one piece. */
void uttt__write_masks(const struct position *positions, int count, uint8_t *masks);

void uttt__write_planes(const struct position *position, int8_t planes[OBSERVATION_SIZE]);

#endif
