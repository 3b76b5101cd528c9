/* Finding puzzles in random games. */
#ifndef UTTT_COACH_COMPOSE_H
#define UTTT_COACH_COMPOSE_H

#include "coach/puzzle_handle.h"

/* How hard the puzzle's answer is to find. */
uttt_difficulty uttt__puzzle_rate(const uttt_puzzle *puzzle);

void uttt__puzzle_compose(uttt_puzzle *puzzle, uttt_rules rules, uttt_puzzle_kind kind,
                          uttt_difficulty difficulty, uint64_t seed);

#endif
