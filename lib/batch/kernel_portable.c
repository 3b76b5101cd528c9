/* The playout kernel with 128 lanes where the compiler's target has vectors, and otherwise 64. */
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__) || \
                          defined(__VSX__) || defined(__VX__))
#define SLICE_WORDS 2
#else
#define SLICE_WORDS 1
#endif
#define SLICE_TARGET
#include "batch/kernel.h"

void uttt__play_task_portable(const struct position *position, struct stream *streams,
                              uint64_t wins[2])
{
    play_task(position, streams, wins);
}
