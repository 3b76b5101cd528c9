#include "batch/forest.h"

#include <math.h>

#include "rules/random.h"

void uttt__state_soften(struct state *state)
{
    struct move_edge *edges = state->edges;
    float most = -INFINITY;
    float sum = 0;

    for (int i = 0; i < state->count; i++)
        most = edges[i].prior > most ? edges[i].prior : most;
    for (int i = 0; i < state->count; i++)
        sum += edges[i].prior = weight_of(edges[i].prior - most);
    for (int i = 0; i < state->count; i++)
        edges[i].prior /= sum;
}

void uttt__state_line_up(struct state *state)
{
    struct move_edge *next = &state->edges[state->tried];
    struct move_edge *best = next;
    float untried = 0;

    for (struct move_edge *edge = next; edge < state->edges + state->count; edge++) {
        bool is_better = (edge->prior > best->prior) |
                         ((edge->prior == best->prior) & (edge->move < best->move));

        untried += edge->prior;
        best = is_better ? edge : best;
    }
    state->untried = untried;
    if (best != next) {
        struct move_edge displaced = *next;

        *next = *best;
        *best = displaced;
    }
}

double uttt__random_exponential(uint64_t *random)
{
    return -log(((double)(random_next(random) >> 12) + 0.5) * 0x1p-52);
}
