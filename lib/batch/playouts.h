/*
 * How playouts are divided, so that a seed gives the same tally everywhere. A stream is some games
 * played in the 64 lanes of one word, with a generator of its own. A path may run any number of
 * streams side by side, and a thread takes a task of four at a time, or two tasks for AVX-512.
 */
#ifndef UTTT_BATCH_PLAYOUTS_H
#define UTTT_BATCH_PLAYOUTS_H

#include "base/system.h"
#include "rules/position.h"

enum { STREAM_LANES = 64, TASK_STREAMS = 4, TASK_GAMES = 1 << 14 };

struct stream {
    uint64_t seed;
    unsigned games;
};

/*
 * Uses up a task's streams, of which any without games come last. Adds the wins of the side to move
 * to wins[0] and its opponent's to wins[1]. The game must not be over.
 */
typedef void task_fn(const struct position *position, struct stream *streams, uint64_t wins[2]);

task_fn uttt__play_task_portable;
#ifdef UTTT_HAVE_AVX2
task_fn uttt__play_task_avx2;
task_fn uttt__play_two_tasks_avx512;
#endif

static inline unsigned count_bits(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_popcountll(bits);
#else
    unsigned count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
#endif
}

/* For the kernel, and tuned for speed. Any change gives other tallies for a seed. */
enum { BOARD_TRIES = 2, CELL_TRIES = 4, STEPS_PER_REFILL = 8 };

_Static_assert(STEPS_PER_REFILL % 2 == 0, "side 0 is to move after a refill");

enum { SQUARE_BITS = 7, CELL_BITS = 4 };
enum { BOARD_NOISE = BOARD_TRIES * SQUARE_BITS, NOISE = BOARD_NOISE + CELL_TRIES * CELL_BITS };

#endif
