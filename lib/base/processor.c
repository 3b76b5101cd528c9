#include "base/processor.h"

#include <stdlib.h>
#include <string.h>

bool uttt__use_avx2(void)
{
#ifdef UTTT_HAVE_AVX2
    const char *portable = getenv("UTTT_PORTABLE");

    if (portable && *portable && strcmp(portable, "0") != 0)
        return false;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}
