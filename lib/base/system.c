#define _POSIX_C_SOURCE 200809L

#include "base/system.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef UTTT_HAVE_THREADS
#include <pthread.h>
#endif
#ifdef _WIN32
#include <windows.h>
#endif

#ifdef _WIN32

/* MinGW's clock_gettime() is part of its pthreads, which may be left out. */
double uttt__seconds(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_per_second;

    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
}

#else

double uttt__seconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif

bool uttt__report(struct reporter *reporter, double done)
{
    const double interval = 0.02;

    if (!reporter->progress)
        return true;

    double now = uttt__seconds();
    if (now < reporter->due)
        return true;
    reporter->due = now + interval;
    return reporter->progress(reporter->context, done) == 0;
}

#ifdef UTTT_HAVE_THREADS

struct job {
    void (*work)(void *context, int index);
    void *context;
    int index;
    pthread_t thread;
};

static void *run_job(void *argument)
{
    const struct job *job = argument;

    job->work(job->context, job->index);
    return NULL;
}

void uttt__run_parallel(int count, void (*work)(void *context, int index), void *context)
{
    struct job jobs[THREAD_LIMIT];
    int started = 1;

    for (; started < count && started < THREAD_LIMIT; started++) {
        jobs[started] = (struct job){.work = work, .context = context, .index = started};
        if (pthread_create(&jobs[started].thread, NULL, run_job, &jobs[started]) != 0)
            break;
    }
    work(context, 0);
    for (int index = started; index < count; index++)
        work(context, index);
    for (int index = 1; index < started; index++)
        pthread_join(jobs[index].thread, NULL);
}

#else

void uttt__run_parallel(int count, void (*work)(void *context, int index), void *context)
{
    for (int index = 0; index < count; index++)
        work(context, index);
}

#endif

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
