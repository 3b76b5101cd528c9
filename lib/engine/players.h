/* The players that choose without the network. Each needs an unfinished position. */
#ifndef UTTT_ENGINE_PLAYERS_H
#define UTTT_ENGINE_PLAYERS_H

#include "engine/effort.h"
#include "engine/tree.h"

/* Plays by rules of thumb, and overlooks things as a beginner does. `level` is 1 or 2. */
uttt_move uttt__beginner_move(const struct position *position, int level, uint64_t *random);

uttt_move uttt__greedy_move(const struct position *position, uint64_t *random);

/* What the two searching baselines are given, and the count of nodes that they keep. */
struct baseline {
    const struct position *position;
    struct effort *effort;
    uint64_t *random;
    uint64_t nodes;
};

/* Deepens up to `depth`, or until the effort is spent. */
uttt_move uttt__alpha_beta_move(struct baseline *baseline, int depth);

/* Stops adding to its tree when `nodes` is full. */
uttt_move uttt__mcts_move(struct baseline *baseline, struct node *nodes, uint32_t capacity);

#endif
