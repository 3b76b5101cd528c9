/* Whether some players can all be paired: Edmonds' search for a perfect matching. */
#ifndef UTTT_CLASS_MATCHING_H
#define UTTT_CLASS_MATCHING_H

#include "class/swiss/rounds.h"

struct meetings {
    int count;
    bool may_meet[MOST_PLAYERS][MOST_PLAYERS]; /* the same both ways round */
};

/* Considers only those whose `partners` entry is NOBODY. */
bool uttt__can_all_be_paired(const struct meetings *meetings, const int partners[MOST_PLAYERS]);

#endif
