#include "base/system.h"

#include "base/thread.h"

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

void uttt__run_parallel(int count, void (*work)(void *context, int index), void *context)
{
    int started = 1;

#ifdef UTTT_STARTS_THREADS
    struct thread threads[THREAD_LIMIT];

    for (; started < count && started < THREAD_LIMIT; started++) {
        threads[started] = (struct thread){.work = work, .context = context, .index = started};
        if (!uttt__thread_start(&threads[started]))
            break;
    }
#endif
    work(context, 0);
    for (int index = started; index < count; index++)
        work(context, index);
#ifdef UTTT_STARTS_THREADS
    for (int index = 1; index < started; index++)
        uttt__thread_join(&threads[index]);
#endif
}
