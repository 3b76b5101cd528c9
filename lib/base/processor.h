/* The choice of a vector path. */
#ifndef UTTT_BASE_PROCESSOR_H
#define UTTT_BASE_PROCESSOR_H

#include <stdbool.h>

/*
 * AVX2 code is marked function by function, so that an ordinary build runs on any x86 processor.
 *
 * GCC for Windows does not align the stack for 32-byte vectors (its bug 54412). A build that passes
 * -Wa,-muse-unaligned-vector-move makes that harmless, and says so with UTTT_UNALIGNED_VECTORS.
 */
#if defined(__GNUC__) && defined(__x86_64__) && \
    (defined(__clang__) || !defined(_WIN32) || defined(UTTT_UNALIGNED_VECTORS))
#define UTTT_HAVE_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

/* Whether TARGET_AVX2 code may run. UTTT_PORTABLE=1 in the environment says no. */
bool uttt__use_avx2(void);

#endif
