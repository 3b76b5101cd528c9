/* Starting one thread, as each operating system's file provides it for uttt__run_parallel(). */
#ifndef UTTT_BASE_THREAD_H
#define UTTT_BASE_THREAD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/atomic.h"

#if defined(UTTT_HAVE_THREADS) && defined(UTTT_HAVE_ATOMICS)
#define UTTT_STARTS_THREADS 1
#endif

struct thread {
    void (*work)(void *context, int index);
    void *context;
    int index;
    uint64_t handle[2]; /* room for the system's own */
};

/* Calls work(context, index) on a new thread. False if there can be none. */
bool uttt__thread_start(struct thread *thread);

void uttt__thread_join(struct thread *thread);

#endif
