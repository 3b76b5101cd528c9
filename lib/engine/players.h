/* The players that choose without the network. Each needs an unfinished position. */
#ifndef UTTT_ENGINE_PLAYERS_H
#define UTTT_ENGINE_PLAYERS_H

#include <uttt/engine.h>

#include "base/budget.h"
#include "rules/position.h"

/* Plays by rules of thumb, and overlooks things as a beginner does. `level` is 1 or 2. */
uttt_move uttt__beginner_move(const struct position *position, int level, uint64_t *random);

uttt_move uttt__greedy_move(const struct position *position, uint64_t *random);

/* What the searching baselines are given, and what they find besides a move. */
struct baseline {
    const struct position *position;
    struct budget *budget; /* which counts the nodes */
    uint64_t *random;
    double value; /* these two are as in uttt_analysis */
    int depth;
};

/* Deepens up to `depth`, or until the budget is spent. */
uttt_move uttt__alpha_beta_move(struct baseline *baseline, int depth);

/* A caller's evaluation function. */
struct evaluation {
    uttt_evaluate_fn evaluate;
    void *context;
};

/* The search of uttt_engine_set_evaluation(). Returns UTTT_ERROR_STOPPED if it was given NaN. */
uttt_move uttt__negamax_move(struct baseline *baseline, int depth, struct evaluation evaluation);

enum { MCTS_NODE_SIZE = 16 };

/* `memory` has room for `capacity` nodes, and the tree stops growing when that is full. */
uttt_move uttt__mcts_move(struct baseline *baseline, void *memory, uint32_t capacity);

#endif
