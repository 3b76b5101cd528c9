/* Running a test on each vector path. A file that includes this asks for POSIX, for setenv(). */
#ifndef UTTT_TESTS_BATCH_PATHS_H
#define UTTT_TESTS_BATCH_PATHS_H

#include <stdbool.h>
#include <stdlib.h>

static inline void force_portable(bool is_forced)
{
#ifdef _WIN32
    _putenv(is_forced ? "UTTT_PORTABLE=1" : "UTTT_PORTABLE=");
#else
    setenv("UTTT_PORTABLE", is_forced ? "1" : "", 1);
#endif
}

#endif
