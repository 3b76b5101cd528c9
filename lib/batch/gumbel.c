/*
 * Gumbel search, after "Policy improvement by planning with Gumbel" (Danihelka and others, 2022).
 * The improved policy adds a bonus for a move's value to its logit. The root halves its moves, and
 * other states visit theirs in proportion to that policy.
 */
#include <math.h>

#include "base/processor.h"
#include "batch/forest.h"

/* The paper's c_visit and c_scale, for values that are stretched to run from 0 to 1. */
static const float BONUS_VISITS = 50, BONUS_SCALE = 0.1F, LEAST_SPREAD = 1e-8F;

/* What turns a value into its bonus, of which the greatest is 0. */
struct gauge {
    float highest, scale;
    float untried; /* the value of such an edge: a mix of the state's own and the tried edges' */
};

/* At least one edge must have been tried. */
static ALWAYS_INLINE struct gauge gauge_of(const struct state *state)
{
    float priors = 0;
    float weighted = 0;
    float low = INFINITY;
    float high = -INFINITY;
    unsigned most_visits = 0;

    for (const struct move_edge *edge = state->edges; edge < state->edges + state->tried; edge++) {
        priors += edge->prior;
        weighted += edge->prior * edge->value;
        low = edge->value < low ? edge->value : low;
        high = edge->value > high ? edge->value : high;
        most_visits = edge->visits > most_visits ? edge->visits : most_visits;
    }

    /* As a step from one of the values, so that rounding cannot make a spread where none is. */
    float visits = (float)state->visits;
    float mixed = low + (state->value - low) / (visits + 1) +
                  (weighted - priors * low) / priors * (visits / (visits + 1));
    float spread = (mixed > high ? mixed : high) - (mixed < low ? mixed : low);

    return (struct gauge){.highest = state->tried < state->count && mixed > high ? mixed : high,
                          .scale = (BONUS_VISITS + (float)most_visits) * BONUS_SCALE /
                                   (spread > LEAST_SPREAD ? spread : LEAST_SPREAD),
                          .untried = mixed};
}

static inline float bonus_of(const struct gauge *gauge, float value)
{
    return (value - gauge->highest) * gauge->scale;
}

int uttt__gumbel_choose(const struct state *state)
{
    if (state->tried == 0)
        return 0;

    struct gauge gauge = gauge_of(state);
    bool has_untried = state->tried < state->count;
    float factor = has_untried ? weight_of(bonus_of(&gauge, gauge.untried)) : 0;
    float weights[UTTT_SQUARES];
    float sum = factor * state->untried;

    for (int i = 0; i < state->tried; i++)
        sum += weights[i] =
            state->edges[i].prior * weight_of(bonus_of(&gauge, state->edges[i].value));

    float per_visit = sum / ((float)state->visits + 1);
    float most = has_untried ? factor * state->edges[state->tried].prior : -INFINITY;
    int best = state->tried;
    for (int i = 0; i < state->tried; i++) {
        float shortfall = weights[i] - (float)state->edges[i].visits * per_visit;

        best = shortfall > most ? i : best;
        most = shortfall > most ? shortfall : most;
    }
    return best;
}

/* The root */

/* Puts the candidates in front, in the order in which the first round tries them. */
void uttt__gumbel_start(struct model_tree *tree, struct state *root, int candidates, bool is_noisy)
{
    float *leads = tree->leads;
    struct halving *halving = &tree->halving;

    for (int i = 0; i < root->count; i++)
        leads[i] = root->edges[i].prior -
                   (is_noisy ? logf((float)uttt__random_exponential(&tree->random)) : 0);
    uttt__state_soften(root);

    *halving = (struct halving){.candidates = candidates < root->count ? candidates : root->count,
                                .phases = 1,
                                .round = -1};
    while (1 << halving->phases < halving->candidates)
        halving->phases++;
    for (int next = 0; next < halving->candidates; next++) {
        int best = next;

        for (int i = next + 1; i < root->count; i++)
            best = leads[i] > leads[best] ? i : best;

        struct move_edge edge = root->edges[next];
        float lead = leads[next];
        root->edges[next] = root->edges[best];
        leads[next] = leads[best];
        root->edges[best] = edge;
        leads[best] = lead;
    }
}

/* Each phase has an equal share of the simulations, and half the moves of the last, but two. */
static void count_visit(struct halving *halving, int simulations)
{
    if (halving->visits_left_in_round-- > 0)
        return;
    if (halving->rounds_left_in_phase-- == 0) {
        int half = halving->moves_left > 3 ? halving->moves_left / 2 : 2;

        halving->moves_left =
            halving->round < 0 || halving->candidates == 1 ? halving->candidates : half;

        int rounds = simulations / (halving->phases * halving->moves_left);
        halving->rounds_left_in_phase = rounds > 1 ? rounds - 1 : 0;
    }
    halving->round++;
    halving->visits_left_in_round = halving->moves_left - 1;
}

/* The best of the tried edges that have so many visits. */
static int best_with_visits(const struct model_tree *tree, const struct state *root, int visits)
{
    struct gauge gauge = gauge_of(root);
    float most = -INFINITY;
    int best = 0;

    for (int i = root->tried - 1; i >= 0; i--) {
        float score = tree->leads[i] + bonus_of(&gauge, root->edges[i].value);
        bool is_best = (root->edges[i].visits == visits) & (score >= most);

        best = is_best ? i : best;
        most = is_best ? score : most;
    }
    return best;
}

int uttt__gumbel_choose_at_root(struct model_tree *tree, const struct state *root, int simulations)
{
    count_visit(&tree->halving, simulations);
    return tree->halving.round == 0 ? root->tried
                                    : best_with_visits(tree, root, tree->halving.round);
}

uttt_move uttt__gumbel_sum_up(const struct model_tree *tree, const struct state *root,
                              float policy[UTTT_SQUARES])
{
    struct gauge gauge = gauge_of(root);
    float sum = 0;

    for (int i = 0; i < root->count; i++) {
        const struct move_edge *edge = &root->edges[i];
        float bonus = bonus_of(&gauge, i < root->tried ? edge->value : gauge.untried);

        sum += policy[edge->move] = edge->prior * expf(bonus);
    }
    for (int i = 0; i < root->count; i++)
        policy[root->edges[i].move] /= sum;
    return (uttt_move)root->edges[best_with_visits(tree, root, tree->halving.round + 1)].move;
}
