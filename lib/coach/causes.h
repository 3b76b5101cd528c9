/* Why an error is one, and what practises it. */
#ifndef UTTT_COACH_CAUSES_H
#define UTTT_COACH_CAUSES_H

#include <uttt/report.h>

#include "rules/position.h"

enum { CAUSE_COUNT = UTTT_CAUSE_DEEP + 1 };

/* Both moves must be legal. */
uttt_cause uttt__cause(const struct position *position, uttt_move move, uttt_move best);

struct remedy {
    const char *name; /* of the cause */
    uttt_lesson lesson;
    uttt_puzzle_kind puzzle_kind;
};

/* For any cause. One that nothing practises gets the hardest of each. */
const struct remedy *uttt__remedy(uttt_cause cause);

#endif
