/* What long calls need from the machine: a clock, threads and the choice of a vector path. */
#ifndef UTTT_BASE_SYSTEM_H
#define UTTT_BASE_SYSTEM_H

#include <stdbool.h>

#include <uttt/core.h>

enum { THREAD_LIMIT = 256 };

/* Seconds on a clock that never goes back. */
double uttt__seconds(void);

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

/*
 * AVX2 code is marked function by function, so that an ordinary build runs on any x86 processor.
 * GCC for Windows is left out: it does not align the stack for 32-byte vectors (its bug 54412).
 */
#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define UTTT_HAVE_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

/* Whether TARGET_AVX2 code may run. UTTT_PORTABLE=1 in the environment says no. */
bool uttt__use_avx2(void);

#endif
