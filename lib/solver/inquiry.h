/*
 * The solver as another search's assistant. It is asked about one position after another, for a few
 * nodes at a time, and what it learns stays in a table that the caller owns. All positions in a
 * table must be under the same rules.
 */
#ifndef UTTT_SOLVER_INQUIRY_H
#define UTTT_SOLVER_INQUIRY_H

#include "solver/search.h"

/* Room for the paths of all but the deepest proofs, which an inquiry leaves open. */
enum { INQUIRY_PATH_BYTES = 96 << 10 };

/* Each thread needs its own. */
struct inquiry {
    struct question question;
    _Alignas(8) char path[INQUIRY_PATH_BYTES];
};

/* The mover's goal is to win if it is the attacker, and otherwise to win or draw. */
struct finding {
    enum outlook outlook;
    uttt_move move;                /* one that reaches the goal, if the mover succeeds */
    uint16_t refuted[UTTT_BOARDS]; /* cells that are known to miss it */
    uint64_t nodes;                /* those spent */
    uint64_t guess;                /* of those still needed, on the low side */
};

/* Turns to a position in which the mover has no win in one. Guesses the nodes that it will take. */
uint64_t uttt__inquiry_pose(struct inquiry *inquiry, const struct position *position, int attacker);

/* Works on the position that was posed, for so many nodes and at most PAUSE_DELAY more. */
struct finding uttt__inquiry_pursue(struct inquiry *inquiry, uint64_t nodes);

/* Takes in an answer that the caller has found, at the cost of about `work` nodes. */
void uttt__inquiry_accept(struct inquiry *inquiry, const struct position *position, int attacker,
                          bool attacker_wins, uint64_t work);

#endif
