/* The way between a caller's uttt_position, which may hold anything, and our own. */
#ifndef UTTT_RULES_VALUE_H
#define UTTT_RULES_VALUE_H

#include <uttt/position.h>

#include "rules/position.h"

#define LIES_ALIKE(theirs, ours) \
    (offsetof(uttt_position, theirs) == offsetof(struct position, ours))

_Static_assert(LIES_ALIKE(cells, cells) && LIES_ALIKE(won, won) && LIES_ALIKE(closed, closed) &&
                   LIES_ALIKE(tied, tied) && LIES_ALIKE(side, turn) && LIES_ALIKE(target, target) &&
                   LIES_ALIKE(rules, rules) && LIES_ALIKE(result, result) &&
                   offsetof(uttt_position, spare) == sizeof(struct position),
               "a public position starts with a private one");

/* Each member is forced into range, as they index tables. They may still contradict each other. */
static inline struct position position_import(const uttt_position *theirs)
{
    struct position ours;
    uint64_t fours[offsetof(struct position, closed) / sizeof(uint64_t)]; /* `cells` and `won` */

    memcpy(&ours, theirs, sizeof ours);
    memcpy(fours, theirs, sizeof fours);
    for (size_t i = 0; i < sizeof fours / sizeof *fours; i++)
        fours[i] &= GRID_FULL * UINT64_C(0x0001000100010001);
    memcpy(&ours, fours, sizeof fours);
    ours.closed &= GRID_FULL;
    ours.tied &= GRID_FULL;
    ours.turn &= 1;
    ours.result &= 3;
    if (ours.target > UTTT_ANY_BOARD)
        ours.target = UTTT_ANY_BOARD;
    if (ours.rules >= RULES_COUNT)
        ours.rules = UTTT_RULES_STANDARD;
    return ours;
}

static inline void position_export(uttt_position *theirs, const struct position *ours)
{
    memcpy(theirs, ours, sizeof *ours);
    memset(theirs->spare, 0, sizeof theirs->spare);
}

#endif
