/* Finding puzzles in random games. */
#ifndef UTTT_COACH_COMPOSE_H
#define UTTT_COACH_COMPOSE_H

#include <uttt/coach.h>

#include "game/handle.h"

struct uttt_puzzle {
    uttt_game game; /* never has tags or comments */
    uttt_puzzle_kind kind;
    uttt_move answer; /* NO_MOVE if the answer is the target board */
};

/* The moves in which a puzzle is to be won, or 0 if it is not about winning the game. */
static inline int moves_allowed(uttt_puzzle_kind kind)
{
    return kind >= UTTT_PUZZLE_WIN_IN_1 ? (int)kind - UTTT_PUZZLE_WIN_IN_1 + 1 : 0;
}

void uttt__puzzle_compose(uttt_puzzle *puzzle, uttt_rules rules, uttt_puzzle_kind kind,
                          uttt_difficulty difficulty, uint64_t seed);

#endif
