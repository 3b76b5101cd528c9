/* What long calls need from the machine: a clock, threads and the choice of a vector path. */
#ifndef UTTT_BASE_SYSTEM_H
#define UTTT_BASE_SYSTEM_H

#include <stdbool.h>

#include <uttt/core.h>

#include "base/processor.h"

enum { THREAD_LIMIT = 256 };

/* Seconds on a clock that never goes back. */
double uttt__seconds(void);

/* Lets another thread have the processor. */
void uttt__yield(void);

/* A caller's progress function, which may be NULL, and when it is next due. Start `due` at 0. */
struct reporter {
    uttt_progress_fn progress;
    void *context;
    double due;
};

/* Reports at the first call, and then about 50 times a second. False if the caller said to stop. */
bool uttt__report(struct reporter *reporter, double done);

/*
 * Calls work(context, index) for each index below `count` and waits for them all. Index 0 runs on
 * the caller's thread. An index that cannot have a thread runs there too, after index 0, so the
 * work must never wait for another index.
 */
void uttt__run_parallel(int count, void (*work)(void *context, int index), void *context);

#endif
