/* Running a test on each vector path. A file that includes this asks for POSIX, for setenv(). */
#ifndef UTTT_TESTS_BATCH_PATHS_H
#define UTTT_TESTS_BATCH_PATHS_H

#include <stdbool.h>
#include <stdlib.h>

enum path { PATH_PORTABLE, PATH_AVX2, PATH_AVX512, PATHS };

static inline void set_switch(const char *variable, bool is_on)
{
#ifdef _WIN32
    _putenv_s(variable, is_on ? "1" : "");
#else
    setenv(variable, is_on ? "1" : "", 1);
#endif
}

/* The library then takes this path, or the widest below it that the processor has. */
static inline void hold_to_path(enum path path)
{
    set_switch("UTTT_PORTABLE", path == PATH_PORTABLE);
    set_switch("UTTT_NO_AVX512", path == PATH_AVX2);
}

#endif
