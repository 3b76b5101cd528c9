/*
 * Gumbel search, after "Policy improvement by planning with Gumbel" (Danihelka and others, 2022).
 * The improved policy adds a bonus for a move's value to its logit. The root halves its moves, and
 * other states visit theirs in proportion to that policy.
 */
#include <math.h>

#include "batch/forest.h"

/* The paper's c_visit and c_scale, for values that are stretched to run from 0 to 1. */
static const float BONUS_VISITS = 50, BONUS_SCALE = 0.1F, LEAST_SPREAD = 1e-8F;

/*
 * Stores the bonus of each tried edge, and behind them that of all the others. Those are taken to
 * be worth a mix of the state's own value and its tried moves'.
 */
static inline void find_bonuses(const struct state *state, float bonuses[UTTT_SQUARES + 1])
{
    float priors = 0, weighted = 0, low = INFINITY, high = -INFINITY;
    unsigned most_visits = 0;

    for (int i = 0; i < state->tried; i++) {
        const struct edge *edge = &state->edges[i];
        float value = bonuses[i] = edge_value(edge);

        priors += edge->prior;
        weighted += edge->prior * value;
        low = value < low ? value : low;
        high = value > high ? value : high;
        most_visits = edge->visits > most_visits ? edge->visits : most_visits;
    }

    float visits = (float)state->visits;
    float mixed = (state->value + (state->tried ? visits * (weighted / priors) : 0)) / (visits + 1);
    low = mixed < low ? mixed : low;
    high = mixed > high ? mixed : high;
    bonuses[state->tried] = mixed;

    float spread = high - low > LEAST_SPREAD ? high - low : LEAST_SPREAD;
    float scale = (BONUS_VISITS + (float)most_visits) * BONUS_SCALE / spread;
    for (int i = 0; i <= state->tried; i++)
        bonuses[i] = (bonuses[i] - high) * scale;
}

/*
 * Stores, in the order of the bonuses, the factors that turn priors into the improved policy.
 * `untried` is the sum of the priors of the edges that have not been tried.
 */
static inline void find_factors(const struct state *state, float untried,
                                float factors[UTTT_SQUARES + 1])
{
    int count = edges_in_play(state);
    float most = -INFINITY;
    float sum = 0;

    find_bonuses(state, factors);
    for (int i = 0; i < count; i++)
        most = factors[i] > most ? factors[i] : most;
    for (int i = 0; i < count; i++) {
        factors[i] = expf(factors[i] - most);
        sum += factors[i] * (i < state->tried ? state->edges[i].prior : untried);
    }

    float inverse = 1 / sum;
    for (int i = 0; i < count; i++)
        factors[i] *= inverse;
}

int uttt__gumbel_choose(const struct state *state)
{
    if (state->tried == 0)
        return 0;

    float factors[UTTT_SQUARES + 1];
    float per_visit = 1 / ((float)state->visits + 1);
    float most = -INFINITY;
    int best = 0;

    find_factors(state, state->untried, factors);
    for (int i = 0; i < edges_in_play(state); i++) {
        const struct edge *edge = &state->edges[i];
        float shortfall = factors[i] * edge->prior - (float)edge->visits * per_visit;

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

        struct edge edge = root->edges[next];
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
    float bonuses[UTTT_SQUARES + 1];
    float most = -INFINITY;
    int best = 0;

    find_bonuses(root, bonuses);
    for (int i = root->tried - 1; i >= 0; i--) {
        float score = tree->leads[i] + bonuses[i];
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
    float factors[UTTT_SQUARES + 1];
    float untried = 0;

    for (int i = root->tried; i < root->count; i++)
        untried += root->edges[i].prior;
    find_factors(root, untried, factors);
    for (int i = 0; i < root->count; i++)
        policy[root->edges[i].move] =
            root->edges[i].prior * factors[i < root->tried ? i : root->tried];
    return root->edges[best_with_visits(tree, root, tree->halving.round + 1)].move;
}
