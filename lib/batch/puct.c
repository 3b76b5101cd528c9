/* AlphaZero's search. A move that has not been tried is taken to be worth a draw. */
#include <math.h>

#include "batch/forest.h"

static const float NOISE_SHARE = 0.25F;

void uttt__puct_start(struct model_tree *tree, struct state *root, bool is_noisy)
{
    uttt__state_soften(root);
    if (is_noisy) {
        /* Exponential numbers, divided by their sum, have the flat Dirichlet distribution. */
        float noise[UTTT_SQUARES];
        float sum = 0;

        for (int i = 0; i < root->count; i++)
            sum += noise[i] = (float)uttt__random_exponential(&tree->random);
        for (int i = 0; i < root->count; i++)
            root->edges[i].prior += NOISE_SHARE * (noise[i] / sum - root->edges[i].prior);
    }
    uttt__state_line_up(root);
}

int uttt__puct_choose(const struct state *state, float exploration)
{
    float pull = exploration * sqrtf((float)state->visits + 1);
    float most = state->tried < state->count ? pull * state->edges[state->tried].prior : -INFINITY;
    int best = state->tried;

    for (int i = 0; i < state->tried; i++) {
        const struct move_edge *edge = &state->edges[i];
        float urge = edge->value + pull * edge->prior / (float)(edge->visits + 1);

        best = urge > most ? i : best;
        most = urge > most ? urge : most;
    }
    return best;
}

uttt_move uttt__puct_sum_up(const struct state *root, float policy[UTTT_SQUARES])
{
    const struct move_edge *best = root->edges;

    for (const struct move_edge *edge = root->edges; edge < root->edges + root->tried; edge++) {
        policy[edge->move] = (float)edge->visits / (float)root->visits;
        if (edge->visits > best->visits ||
            (edge->visits == best->visits && edge->value > best->value))
            best = edge;
    }
    return (uttt_move)best->move;
}
