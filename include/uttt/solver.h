/* The truth about a position: who wins under best play, and how. */
#ifndef UTTT_SOLVER_H
#define UTTT_SOLVER_H

#include <uttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * How much a solve may spend.
 *
 * Set `size` to the size of the struct, and leave at zero what you do not need. The first limit
 * that is reached ends the search. A node is one position looked at; a core looks at a few
 * million a second. Memory is taken as the search grows, so a small solve uses tens of kilobytes
 * whatever the cap. A low cap makes a long solve slower, and never wrong.
 *
 * Since release 1.1, a solve can use several threads. They share the limits, and each needs 1 MiB
 * of the memory. Fewer are used if the memory is short or the library has no threads, and a small
 * solve starts none.
 *
 * @see uttt_solve
 */
typedef struct uttt_solve_limits {
    size_t size;
    size_t memory;    /* in bytes, at least 1 MiB; 0 for 64 MiB */
    double time;      /* in seconds; 0 for no limit */
    uint64_t nodes;   /* of all threads together; 0 for no limit */
    uint64_t threads; /* at most 256; 0 for 1; since 1.1 */
} uttt_solve_limits;

/**
 * What a solve found.
 *
 * Set `size` to the size of the struct before the call. If a limit was reached first, `result` is
 * `UTTT_RESULT_ONGOING`, which here means unknown. `move` is -1 then, and also if the game is over.
 *
 * @see uttt_solve
 */
typedef struct uttt_solution {
    size_t size;
    uttt_result result; /* under best play by both players */
    uttt_move move;     /* a move that keeps the result */
    uint64_t nodes;     /* the number of positions looked at */
} uttt_solution;

/**
 * Find the result of a game under best play, and a move that keeps it.
 *
 * The answer is proven, never estimated. A win in one move is always the move given; otherwise the
 * win need not be the shortest. A finished game gives its own result. On one thread, and unless a
 * time limit ends it, the same call gives the same solution, with the same count of nodes, on every
 * machine. On several, the result is the same, but the move and the count may vary.
 *
 * The work grows steeply with the number of empty squares: forty moves into a game it usually
 * takes milliseconds, and the opening is out of reach, so set a limit for positions that you do not
 * know. `limits` may be NULL for the defaults. `progress` may be NULL; it is told the share of the
 * time or node limit that is used, or 0 if there is neither.
 *
 * @return `UTTT_OK`, also if a limit was reached, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `solution` is NULL, a struct lacks its size, `time` is
 * negative or not a number, `memory` is too small, or `threads` is too large.
 * @error UTTT_ERROR_MEMORY An allocation within the cap failed.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_solve_limits uttt_solution uttt_game_result
 */
UTTT_API int uttt_solve(const uttt_game *game, const uttt_solve_limits *limits,
                        uttt_solution *solution, uttt_progress_fn progress, void *context);

#ifdef __cplusplus
}
#endif

#endif
