/* The clock and the threads, as each operating system provides them. */
#include "base/system.h"

#include <time.h>

#include "base/thread.h"
#include "support/support.h"

enum { PATIENCE_SECONDS = 120 };

TEST(the_clock_counts_seconds_and_never_goes_back)
{
    double start = uttt__seconds();
    double now = start;
    time_t first = time(NULL);
    bool went_back = false;

    while (now - start < 0.05 && difftime(time(NULL), first) < PATIENCE_SECONDS) {
        double before = now;
        now = uttt__seconds();
        went_back |= now < before;
    }
    ck_assert(!went_back);
    ck_assert_double_ge(now - start, 0.05);
    ck_assert_double_le(now - start, difftime(time(NULL), first) + 1);
}
END_TEST

static void count_call(void *calls, int index)
{
    ((int *)calls)[index]++;
}

TEST(each_index_runs_once_even_beyond_the_limit_of_threads)
{
    int calls[THREAD_LIMIT + 3] = {0};

    uttt__run_parallel((int)COUNT_OF(calls), count_call, calls);
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        ck_assert_int_eq(calls[i], 1);
}
END_TEST

#ifdef UTTT_STARTS_THREADS

struct meeting {
    struct shared_number arrived;
    bool has_met[2];
};

static void wait_for_the_other(void *context, int index)
{
    struct meeting *meeting = context;
    double deadline = uttt__seconds() + PATIENCE_SECONDS;

    shared_fetch_add(&meeting->arrived, 1);
    while (!meeting->has_met[index] && uttt__seconds() < deadline)
        meeting->has_met[index] = shared_load(&meeting->arrived) == 2;
}

TEST(threads_run_at_the_same_time)
{
    struct meeting meeting = {0};

    uttt__run_parallel(2, wait_for_the_other, &meeting);
    ck_assert(meeting.has_met[0] && meeting.has_met[1]);
}
END_TEST

#endif
