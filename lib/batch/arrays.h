/* A position as arrays of ones and zeros, a byte for each square. */
#ifndef UTTT_BATCH_ARRAYS_H
#define UTTT_BATCH_ARRAYS_H

#include <uttt/batch.h>

#include "rules/value.h"

enum { OBSERVATION_SIZE = UTTT_PLANES * UTTT_SQUARES };

/* Many at once, since clearing their memory is far quicker in one piece. */
void uttt__write_masks(const struct position *positions, int count, uint8_t *masks);

void uttt__write_planes(const struct position *positions, int count, bool use_avx2, int8_t *planes);

/* Takes a caller's position to search in, as uttt_position_complete() makes it. False if flawed. */
static inline bool take_position(struct position *ours, const uttt_position *theirs)
{
    uttt_position completed = *theirs;
    bool is_sound = uttt_position_complete(&completed, true, NULL) == UTTT_OK;

    *ours = position_import(&completed);
    return is_sound;
}

#endif
