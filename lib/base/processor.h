/* The choice of a vector path, and hints to the compiler and the processor. */
#ifndef UTTT_BASE_PROCESSOR_H
#define UTTT_BASE_PROCESSOR_H

#include <stdbool.h>

/*
 * Vector code is marked function by function, so that an ordinary build runs on any x86 processor.
 *
 * GCC for Windows does not align the stack for 32-byte vectors (its bug 54412). A build that passes
 * -Wa,-muse-unaligned-vector-move makes that harmless, and says so with UTTT_UNALIGNED_VECTORS.
 */
#if defined(__GNUC__) && defined(__x86_64__) && \
    (defined(__clang__) || !defined(_WIN32) || defined(UTTT_UNALIGNED_VECTORS))
#define UTTT_HAVE_AVX2 1 /* the compiler can make both vector paths */
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TARGET_AVX512 \
    __attribute__((target("avx512f,avx512bw,avx512vl,avx512dq,avx2,bmi,bmi2,popcnt")))
#endif

/* For code that each path must compile with its own instructions. */
#ifdef __GNUC__
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#else
#define ALWAYS_INLINE inline
#endif

enum { CACHE_LINE = 64 };

/* Starts to fetch memory that will soon be read. */
static inline void prefetch(const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

/* Whether TARGET_AVX2 code may run. UTTT_PORTABLE=1 in the environment says no. */
bool uttt__use_avx2(void);

/* Whether TARGET_AVX512 code may run, which implies the above. UTTT_NO_AVX512=1 also says no. */
bool uttt__use_avx512(void);

#endif
