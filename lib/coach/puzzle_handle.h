/* The inside of a puzzle, and what each kind asks of a move. */
#ifndef UTTT_COACH_PUZZLE_HANDLE_H
#define UTTT_COACH_PUZZLE_HANDLE_H

#include <uttt/puzzle.h>

#include "game/sentences.h"

struct uttt_puzzle {
    uttt_game game; /* never has tags or comments */
    uttt_puzzle_kind kind;
    uttt_difficulty difficulty;
    uttt_move answer; /* NO_MOVE if the answer is the target board */

    /* A puzzle that tries an error again asks only for a better move. */
    bool is_retry;
    uttt_move error;
    bool is_right[UTTT_SQUARES];
};

/* The moves in which a puzzle is to be won, or 0 if it is not about winning the game. */
static inline int moves_allowed(uttt_puzzle_kind kind)
{
    bool is_win = kind >= UTTT_PUZZLE_WIN_IN_1 && kind <= UTTT_PUZZLE_WIN_IN_3;

    return is_win ? (int)kind - UTTT_PUZZLE_WIN_IN_1 + 1 : 0;
}

/* Gives a new puzzle the moves and the language of a game. */
void uttt__puzzle_set_game(uttt_puzzle *puzzle, const uttt_game *game);

/* Whether a legal move does what a kind of puzzle asks. The kind must ask for a move. */
bool uttt__solves(const struct position *position, uttt_puzzle_kind kind, uttt_move move);

/* Stores the moves that do, in ascending order, and returns their number. It stops at two. */
int uttt__solutions(const struct position *position, uttt_puzzle_kind kind, uttt_move moves[2]);

/* As uttt_puzzle_refutation(), for a legal move that is wrong; or NO_MOVE. */
uttt_move uttt__refutation(const struct position *position, uttt_puzzle_kind kind, uttt_move move);

/* As uttt_puzzle_explain(), for a wrong answer. */
void uttt__say_fault(struct speech *speech, const uttt_game *game, uttt_puzzle_kind kind,
                     uttt_move square);

#endif
