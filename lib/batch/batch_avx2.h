/* A batch's arrays and random moves, for processors with AVX2. The results are the portable ones.
 */
#ifndef UTTT_BATCH_BATCH_AVX2_H
#define UTTT_BATCH_BATCH_AVX2_H

#include "base/processor.h"
#include "batch/squares.h"

#ifdef UTTT_HAVE_AVX2

void uttt__write_masks_avx2(const struct squares *legal, int count, uint8_t *masks);

void uttt__write_planes_avx2(const struct position *positions, int count, int8_t *planes);

/* As position_random_move() for each game in turn. */
void uttt__draw_moves_avx2(const struct squares *legal, int count, uint64_t *random,
                           uttt_move *moves);

/* Checks moves eight at a time. Returns how many, from the first, it has found to be legal. */
int uttt__skip_legal_moves_avx2(const struct squares *legal, int count, const uttt_move *moves);

#endif

#endif
