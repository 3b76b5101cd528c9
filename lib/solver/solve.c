/* A result is the answer to two questions: can the mover force a win, and can the opponent? */
#include <uttt/solver.h>

#include "base/sized.h"
#include "game/handle.h"
#include "rules/wins.h"
#include "solver/proof.h"

enum { DEFAULT_SOLVER_MEMORY = 64 << 20, NODES_PER_REVIEW = 2048 };

/* Leaves the solution as it is unless it returns UTTT_OK. */
static int solve(const struct position *position, const struct means *means,
                 uttt_solution *solution)
{
    int attacker = position->turn;
    struct verdict verdict = {.attacker_wins = true, .move = position_winning_move(position)};
    int status = UTTT_OK;

    if (verdict.move == NO_MOVE)
        status = uttt__prove(position, attacker, means, &verdict);
    if (status == UTTT_OK && !verdict.attacker_wins) {
        attacker = !attacker;
        status = uttt__prove(position, attacker, means, &verdict);
    }
    if (status == UTTT_OK) {
        solution->result = verdict.attacker_wins ? side_wins(attacker) : UTTT_RESULT_DRAW;
        solution->move = verdict.move;
    }
    return status;
}

static bool take_limits(uttt_solve_limits *ours, const uttt_solve_limits *theirs)
{
    if (!sized_take(ours, sizeof *ours, theirs))
        return false;
    if (ours->memory == 0)
        ours->memory = DEFAULT_SOLVER_MEMORY;
    if (ours->threads == 0)
        ours->threads = 1;
    return ours->time >= 0 && ours->memory >= PROOF_THREAD_BYTES && ours->threads <= THREAD_LIMIT;
}

static int solve_game(const uttt_game *game, const uttt_solve_limits *limits, bool is_thrifty,
                      uttt_solution *solution, uttt_progress_fn progress, void *context)
{
    uttt_solve_limits taken;
    struct budget budget;

    if (!game || !sized_is_valid(solution) || !take_limits(&taken, limits))
        return UTTT_ERROR_ARGUMENT;
    budget_open(&budget, taken.time, taken.nodes, progress, context);
    budget_pace(&budget, 0, NODES_PER_REVIEW);

    const struct means means = {&budget, taken.memory, (int)taken.threads, is_thrifty};
    struct position position = game->now; /* `progress` may change the game */
    uttt_solution found = {.result = (uttt_result)position.result, .move = NO_MOVE};
    int status = position_is_over(&position) ? UTTT_OK : solve(&position, &means, &found);

    if (status < 0)
        return status;
    found.nodes = budget.nodes;
    sized_give(solution, &found, sizeof found);
    return UTTT_OK;
}

int uttt_solve(const uttt_game *game, const uttt_solve_limits *limits, uttt_solution *solution,
               uttt_progress_fn progress, void *context)
{
    return solve_game(game, limits, false, solution, progress, context);
}

int uttt__solve_thriftily(const uttt_game *game, const uttt_solve_limits *limits,
                          uttt_solution *solution, uttt_progress_fn progress, void *context)
{
    return solve_game(game, limits, true, solution, progress, context);
}
