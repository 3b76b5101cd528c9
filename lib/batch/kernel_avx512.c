/* The playout kernel with 512 lanes, which are those of two tasks. */
#include "batch/playouts.h"

#ifdef UTTT_HAVE_AVX2

#define SLICE_WORDS 8
#define SLICE_TARGET TARGET_AVX512
#include "batch/kernel.h"

TARGET_AVX512 void uttt__play_two_tasks_avx512(const struct position *position,
                                               struct stream *streams, uint64_t wins[2])
{
    play_task(position, streams, wins);
}

#endif
