/*
 * A number that threads may read and change at once. It starts as 0 in a zeroed struct. C11 makes
 * atomics optional, and a compiler that has none gets a library that starts no thread.
 */
#ifndef UTTT_BASE_ATOMIC_H
#define UTTT_BASE_ATOMIC_H

#if defined(_MSC_VER) && !defined(__clang__)

#include <intrin.h>

#define UTTT_HAVE_ATOMICS 1

struct shared_number {
    volatile long value;
};

static inline unsigned shared_load(struct shared_number *number)
{
    return (unsigned)_InterlockedOr(&number->value, 0);
}

static inline unsigned shared_exchange(struct shared_number *number, unsigned value)
{
    return (unsigned)_InterlockedExchange(&number->value, (long)value);
}

static inline unsigned shared_fetch_add(struct shared_number *number, unsigned term)
{
    return (unsigned)_InterlockedExchangeAdd(&number->value, (long)term);
}

static inline void shared_release(struct shared_number *number, unsigned value)
{
    shared_exchange(number, value);
}

#elif __STDC_VERSION__ >= 201112L && !defined(__STDC_NO_ATOMICS__)

#include <stdatomic.h>

#define UTTT_HAVE_ATOMICS 1

struct shared_number {
    atomic_uint value;
};

static inline unsigned shared_load(struct shared_number *number)
{
    return atomic_load(&number->value);
}

static inline unsigned shared_exchange(struct shared_number *number, unsigned value)
{
    return atomic_exchange(&number->value, value);
}

static inline unsigned shared_fetch_add(struct shared_number *number, unsigned term)
{
    return atomic_fetch_add(&number->value, term);
}

/* A store that only has to come after this thread's earlier work, as when it gives up a lock. */
static inline void shared_release(struct shared_number *number, unsigned value)
{
    atomic_store_explicit(&number->value, value, memory_order_release);
}

#else

struct shared_number {
    unsigned value;
};

static inline unsigned shared_load(struct shared_number *number)
{
    return number->value;
}

static inline unsigned shared_exchange(struct shared_number *number, unsigned value)
{
    unsigned before = number->value;

    number->value = value;
    return before;
}

static inline unsigned shared_fetch_add(struct shared_number *number, unsigned term)
{
    return shared_exchange(number, number->value + term);
}

static inline void shared_release(struct shared_number *number, unsigned value)
{
    number->value = value;
}

#endif

static inline void shared_store(struct shared_number *number, unsigned value)
{
    shared_exchange(number, value);
}

#endif
