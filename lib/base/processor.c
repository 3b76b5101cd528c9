#include "base/processor.h"

#include <stdlib.h>
#include <string.h>

#ifdef UTTT_HAVE_AVX2
static bool is_switched_on(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value && strcmp(value, "0") != 0;
}
#endif

bool uttt__use_avx2(void)
{
#ifdef UTTT_HAVE_AVX2
    return !is_switched_on("UTTT_PORTABLE") && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

bool uttt__use_avx512(void)
{
#ifdef UTTT_HAVE_AVX2
    return uttt__use_avx2() && !is_switched_on("UTTT_NO_AVX512") &&
           __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
#else
    return false;
#endif
}
