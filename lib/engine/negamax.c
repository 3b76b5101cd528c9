/*
 * Alpha-beta with the caller's evaluation. Students check their own search against its value and
 * its count of nodes, so it must stay the textbook's: no ordering, no table and no shortcut.
 */
#include <math.h>

#include "engine/players.h"
#include "rules/value.h"

struct negamax {
    struct evaluation evaluation;
    struct budget *budget;
    bool is_cut_short;
    bool has_failed; /* the evaluation gave NaN */
    bool met_horizon;
};

static double evaluate(struct negamax *search, const struct position *position)
{
    uttt_position leaf;

    position_export(&leaf, position);

    double value = search->evaluation.evaluate(search->evaluation.context, &leaf);
    search->met_horizon = true;
    if (isnan(value))
        search->has_failed = search->is_cut_short = true;
    return value;
}

/* The value for the side to move. `best` is set to the first move that raises alpha furthest. */
static double negamax(struct negamax *search, const struct position *position, int depth,
                      double alpha, double beta, uttt_move *best)
{
    if (budget_spend(search->budget) != UTTT_OK) {
        search->is_cut_short = true;
        return 0;
    }
    if (position->result == UTTT_RESULT_DRAW)
        return 0;
    if (position_is_over(position))
        return has_won(position, position->turn) ? INFINITY : -INFINITY;
    if (depth == 0)
        return evaluate(search, position);

    uttt_move moves[UTTT_SQUARES];
    int count = uttt__position_moves(position, moves);
    for (int i = 0; i < count && alpha < beta; i++) {
        struct position next = position_after(position, moves[i]);
        uttt_move reply;
        double value = -negamax(search, &next, depth - 1, -beta, -alpha, &reply);

        if (search->is_cut_short)
            break;
        if (value > alpha) {
            alpha = value;
            *best = moves[i];
        }
    }
    return alpha;
}

uttt_move uttt__negamax_move(struct baseline *baseline, int depth, struct evaluation evaluation)
{
    struct budget *budget = baseline->budget;
    struct negamax search = {.evaluation = evaluation, .budget = budget, .met_horizon = true};
    bool has_limit = budget->time_limit > 0 || budget->node_limit != NO_NODE_LIMIT;
    uttt_move moves[UTTT_SQUARES];

    uttt__position_moves(baseline->position, moves);
    budget_pace(budget, 0, 1); /* an evaluation may take any time */

    uttt_move choice = moves[0];
    for (int reach = has_limit ? 1 : depth; reach <= depth && search.met_horizon; reach++) {
        uttt_move best = moves[0];

        search.met_horizon = false;
        double value = negamax(&search, baseline->position, reach, -INFINITY, INFINITY, &best);
        if (!search.is_cut_short || baseline->depth == 0)
            choice = best;
        if (search.is_cut_short)
            break;
        baseline->value = value == 0 ? 0 : value; /* not -0 */
        baseline->depth = reach;
    }
    return search.has_failed ? UTTT_ERROR_STOPPED : choice;
}
