/*
 * Plain Monte Carlo tree search: UCB1 in the tree, uniform playouts below it, and the most visited
 * move at the end.
 */
#include "engine/players.h"
#include "engine/score.h"
#include "rules/random.h"

enum {
    /* The bonus is 0.7 * sqrt(ln N / n) on scores from 0 to 1; this is 0.7^2 * ln 2 as a score. */
    BONUS_SQUARED = 22259,
    PLAYOUT_LIMIT = 1 << 29,
    PLAYOUTS_BETWEEN_CHECKS = 64
};

/* A move, and the position after it. */
struct mcts_node {
    uint32_t children; /* the index of the first */
    uint32_t visits;
    uint32_t half_points; /* that the side which made the move has won */
    uint8_t board, cell;
    uint8_t count; /* of the children; 0 for a leaf */
};

_Static_assert(sizeof(struct mcts_node) <= MCTS_NODE_SIZE, "the nodes fit their memory");

struct mcts {
    struct mcts_node *nodes;
    uint32_t capacity;
    uint32_t used;
    uint64_t *random;
};

static void expand_mcts_node(struct mcts *mcts, struct mcts_node *node,
                             const struct position *position)
{
    node->children = mcts->used;
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board))
            mcts->nodes[mcts->used++] =
                (struct mcts_node){.board = (uint8_t)board, .cell = (uint8_t)cell};
    }
    node->count = (uint8_t)(mcts->used - node->children);
}

static struct mcts_node *select_mcts_child(const struct mcts *mcts, const struct mcts_node *node)
{
    struct mcts_node *children = &mcts->nodes[node->children];
    int64_t doubt = (int64_t)BONUS_SQUARED * fixed_log2((uint64_t)node->visits + 1);
    int first = random_below(mcts->random, node->count);
    struct mcts_node *choice = children;
    int64_t best = -1;

    for (int i = first; i < first + node->count; i++) {
        struct mcts_node *child = &children[i < node->count ? i : i - node->count];
        if (!child->visits)
            return child;

        int64_t bound = (int64_t)child->half_points * SCORE_DRAW / child->visits +
                        whole_root(doubt / child->visits);
        if (bound > best) {
            best = bound;
            choice = child;
        }
    }
    return choice;
}

static void simulate(struct mcts *mcts, struct mcts_node *root, struct position position)
{
    struct mcts_node *path[UTTT_SQUARES];
    struct mcts_node *node = root;
    int mover = position.turn;
    int depth = 0;

    while (node->count) {
        node = path[depth++] = select_mcts_child(mcts, node);
        position_play(&position, node->board, node->cell);
        if (node->visits && !node->count && mcts->used + UTTT_SQUARES <= mcts->capacity)
            expand_mcts_node(mcts, node, &position);
    }

    uttt_result result = uttt__position_playout(&position, mcts->random);
    root->visits++;
    for (int i = 0; i < depth; i++, mover = !mover) {
        path[i]->visits++;
        path[i]->half_points += result == UTTT_RESULT_DRAW ? 1 : result == side_wins(mover) ? 2 : 0;
    }
}

uttt_move uttt__mcts_move(struct baseline *baseline, void *memory, uint32_t capacity)
{
    struct mcts_node *nodes = memory;
    struct mcts mcts = {.nodes = nodes, .capacity = capacity, .random = baseline->random};
    struct mcts_node root = {0};

    expand_mcts_node(&mcts, &root, baseline->position);
    budget_pace(baseline->budget, 1, PLAYOUTS_BETWEEN_CHECKS);
    do
        simulate(&mcts, &root, *baseline->position);
    while (baseline->budget->nodes < PLAYOUT_LIMIT && budget_spend(baseline->budget) == UTTT_OK);

    const struct mcts_node *choice = nodes;
    for (const struct mcts_node *child = nodes; child < nodes + root.count; child++)
        if (child->visits > choice->visits ||
            (child->visits == choice->visits && child->half_points > choice->half_points))
            choice = child;
    baseline->value = choice->half_points / (2.0 * choice->visits);
    return move_at(choice->board, choice->cell);
}
