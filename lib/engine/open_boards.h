/*
 * Where won boards stay open, the first player can force a win in at most 43 moves (Bertholon and
 * others, arXiv 2006.02353). That strategy's positions are known here without their history.
 */
#ifndef UTTT_ENGINE_OPEN_BOARDS_H
#define UTTT_ENGINE_OPEN_BOARDS_H

#include "rules/position.h"

struct known_win {
    uttt_result result; /* UTTT_RESULT_ONGOING if the strategy does not cover the position */
    uttt_move move; /* the strategy's; for the loser, one that avoids a loss in one if any does */
};

/* Either side may be to move. Finished games, and those under other rules, are not covered. */
struct known_win uttt__open_boards_win(const struct position *position);

#endif
