/*
 * The trees of a search for the caller's model. Each position that the model has judged is a state,
 * with an edge for each of its moves. All of them lie in one array, in the order of their making.
 *
 * Both algorithms try a state's moves in the order of their priors. So the edges that have been
 * tried are kept in front, with the next one behind them, and a choice looks no further.
 */
#ifndef UTTT_BATCH_FOREST_H
#define UTTT_BATCH_FOREST_H

#include "rules/position.h"

struct move_edge {
    float prior;    /* a logit, until the state is first passed through */
    float value;    /* the mean of those that came back, for the side that moves */
    uint32_t child; /* where its state is; 0 if it has none */
    unsigned visits : 24;
    unsigned move : 8;
};

struct state {
    float value;     /* the model's, for the side to move */
    float untried;   /* the sum of the priors of the edges that have not been tried */
    uint32_t visits; /* of all its edges */
    uint8_t count, tried;
    uint8_t turn; /* the edge that the walk under way has taken */
    struct move_edge edges[];
};

_Static_assert(sizeof(struct state) == sizeof(struct move_edge),
               "a state takes the room of an edge");

/* Where sequential halving has got to. A round gives each move that is left one more visit. */
struct halving {
    int candidates, phases;
    int moves_left;
    int round, visits_left_in_round, rounds_left_in_phase;
};

struct model_tree {
    struct position position, leaf;
    uint32_t root; /* 0 until it is judged, and if it needs no search */
    int depth;     /* of the leaf */
    uint32_t next; /* the state that a walk has come to; 0 at a leaf */
    uint64_t random;
    struct halving halving;
    uint32_t path[UTTT_SQUARES]; /* the states on the way to the leaf */
    float leads[UTTT_SQUARES];   /* for Gumbel search, each root edge's logit with its noise */
};

/* No weight is less than e to this power, so that a mean by the weights always exists. */
#define LEAST_EXPONENT (-40.0F)

/* e to a power of 0 or less, to six digits. The call of expf() would cost more than this does. */
static inline float weight_of(float exponent)
{
    float halvings = (exponent > LEAST_EXPONENT ? exponent : LEAST_EXPONENT) * -1.44269504F;
    int32_t whole = (int32_t)(halvings + 0.5F);
    float rest = ((float)whole - halvings) * 0.69314718F;
    float square = rest * rest;
    int32_t bits = (127 - whole) << 23;
    float power;

    memcpy(&power, &bits, sizeof power);
    return power * (1 + rest + square * (1.0F / 2 + rest * (1.0F / 6)) +
                    square * square * (1.0F / 24 + rest * (1.0F / 120) + square * (1.0F / 720)));
}

/* Turns a state's logits into priors. */
void uttt__state_soften(struct state *state);

/* Brings the best of the untried edges behind the tried ones. Of equals, that is the lowest move.
 */
void uttt__state_line_up(struct state *state);

/* Each algorithm readies a root that has logits, chooses an edge, and sums a root up as a move. */

void uttt__gumbel_start(struct model_tree *tree, struct state *root, int candidates, bool is_noisy);
int uttt__gumbel_choose_at_root(struct model_tree *tree, const struct state *root, int simulations);
int uttt__gumbel_choose(const struct state *state);
uttt_move uttt__gumbel_sum_up(const struct model_tree *tree, const struct state *root,
                              float policy[UTTT_SQUARES]);

void uttt__puct_start(struct model_tree *tree, struct state *root, bool is_noisy);
int uttt__puct_choose(const struct state *state, float exploration);
uttt_move uttt__puct_sum_up(const struct state *root, float policy[UTTT_SQUARES]);

/* From the standard exponential distribution. It is never 0. */
double uttt__random_exponential(uint64_t *random);

#endif
