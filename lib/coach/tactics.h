/* What can be seen by looking a few moves ahead, with no engine. */
#ifndef UTTT_COACH_TACTICS_H
#define UTTT_COACH_TACTICS_H

#include "rules/wins.h"

/* The longest forced win that the coach sees by itself, and so can put a number on. */
enum { SHORT_WIN = 3 };

/* The undecided boards that a side can still win, and that would complete its line. */
static inline unsigned completing_boards(const struct position *position, int side)
{
    return grid_completions(position_held(position, side)) &
           uttt__position_winnable(position, side);
}

/* Those of the playable boards in which a side has a winning cell. */
unsigned uttt__boards_in_reach(const struct position *position, int side);

/*
 * Whether a move wins against any defence, within `plies` moves of both sides, itself included. An
 * even number matters where the loser can be made to end the game, by tying a board for example.
 */
bool uttt__move_forces_win(const struct position *position, uttt_move move, int plies);

/* The first move that so wins, or NO_MOVE. */
uttt_move uttt__forced_win(const struct position *position, int plies);

/* The fewest moves of its own, up to SHORT_WIN, in which the mover wins by this move; or 0. */
int uttt__moves_to_win(const struct position *position, uttt_move move);

#endif
