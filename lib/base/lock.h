/* A lock for a few microseconds' work. It starts open in a zeroed struct. */
#ifndef UTTT_BASE_LOCK_H
#define UTTT_BASE_LOCK_H

#include "base/atomic.h"
#include "base/system.h"

struct lock {
    struct shared_number is_taken;
};

static inline void lock_take(struct lock *lock)
{
    enum { SPINS = 2000 }; /* any longer, and its holder is probably waiting for a processor */

    while (shared_exchange(&lock->is_taken, true))
        for (int spins = 0; shared_load(&lock->is_taken); spins += spins < SPINS)
            if (spins == SPINS)
                uttt__yield();
}

static inline void lock_release(struct lock *lock)
{
    shared_release(&lock->is_taken, false);
}

#endif
