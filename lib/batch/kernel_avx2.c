/* The playout kernel with 256 lanes. */
#include "batch/playouts.h"

#ifdef UTTT_HAVE_AVX2

#define SLICE_WORDS 4
#define SLICE_TARGET TARGET_AVX2
#include "batch/kernel.h"

TARGET_AVX2 void uttt__play_task_avx2(const struct position *position, struct stream *streams,
                                      uint64_t wins[2])
{
    play_task(position, streams, wins);
}

#endif
