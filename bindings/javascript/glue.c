/* The callbacks that JavaScript gives to the library. A context numbers a function of the host's.
 */
#include <math.h>

#include <uttt.h>

/* The host's side, in src/machine.ts. */
int host_call_back(void *context, double first, double second);

static int report_to_host(void *context, double done)
{
    return host_call_back(context, done, 0);
}

static int read_from_host(void *context, char *buffer, int size)
{
    return host_call_back(context, (double)(uintptr_t)buffer, size);
}

static double evaluate_in_host(void *context, const uttt_position *position)
{
    double value = NAN;

    host_call_back(context, (double)(uintptr_t)position, (double)(uintptr_t)&value);
    return value;
}

uttt_evaluate_fn glue_evaluate_fn(void)
{
    return evaluate_in_host;
}

uttt_progress_fn glue_progress_fn(void)
{
    return report_to_host;
}

uttt_read_fn glue_read_fn(void)
{
    return read_from_host;
}
