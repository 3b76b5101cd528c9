/* A position as arrays of ones and zeros, a byte for each square. */
#ifndef UTTT_BATCH_ARRAYS_H
#define UTTT_BATCH_ARRAYS_H

#include <uttt/batch.h>

#include "rules/position.h"

enum { OBSERVATION_SIZE = UTTT_PLANES * UTTT_SQUARES };

void uttt__write_mask(const struct position *position, uint8_t mask[UTTT_SQUARES]);
void uttt__write_planes(const struct position *position, int8_t planes[OBSERVATION_SIZE]);

#endif
