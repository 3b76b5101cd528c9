/*
 * Plain Monte Carlo tree search: UCB1 in the tree, uniform playouts below it, and the most visited
 * move at the end. Of a node it uses the children's index, the visits, and `mean` as the sum of the
 * half points that the mover has won.
 */
#include "engine/players.h"
#include "rules/random.h"

enum {
    /* The bonus is 0.7 * sqrt(ln N / n) on scores from 0 to 1; this is 0.7^2 * ln 2 as a score. */
    BONUS_SQUARED = 22259,
    PLAYOUT_LIMIT = 1 << 29,
    PLAYOUTS_BETWEEN_CHECKS = 64
};

struct mcts {
    struct node *nodes;
    uint32_t capacity;
    uint32_t used;
    uint64_t *random;
};

static void expand(struct mcts *mcts, struct node *node, const struct position *position)
{
    node->children = mcts->used;
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board))
            mcts->nodes[mcts->used++] = (struct node){.place = node_place(board, cell)};
    }
    node->count = (uint8_t)(mcts->used - node->children);
}

static struct node *select_child(const struct mcts *mcts, const struct node *node)
{
    struct node *children = &mcts->nodes[node->children];
    int64_t doubt = (int64_t)BONUS_SQUARED * fixed_log2((uint64_t)node->visits + 1);
    int first = random_below(mcts->random, node->count);
    struct node *choice = children;
    int64_t best = -1;

    for (int i = first; i < first + node->count; i++) {
        struct node *child = &children[i < node->count ? i : i - node->count];
        if (!child->visits)
            return child;

        int64_t bound =
            (int64_t)child->mean * SCORE_DRAW / child->visits + whole_root(doubt / child->visits);
        if (bound > best) {
            best = bound;
            choice = child;
        }
    }
    return choice;
}

static void simulate(struct mcts *mcts, struct node *root, struct position position)
{
    struct node *path[UTTT_SQUARES];
    struct node *node = root;
    int mover = position.turn;
    int depth = 0;

    while (node->count) {
        node = path[depth++] = select_child(mcts, node);
        position_play(&position, node_board(node), node_cell(node));
        if (node->visits && !node->count && mcts->used + UTTT_SQUARES <= mcts->capacity)
            expand(mcts, node, &position);
    }
    while (!position_is_over(&position))
        position_play_move(&position, position_random_move(&position, mcts->random));

    root->visits++;
    for (int i = 0; i < depth; i++, mover = !mover) {
        path[i]->visits++;
        path[i]->mean += position.result == UTTT_RESULT_DRAW   ? 1
                         : position.result == side_wins(mover) ? 2
                                                               : 0;
    }
}

uttt_move uttt__mcts_move(struct baseline *baseline, struct node *nodes, uint32_t capacity)
{
    struct mcts mcts = {.nodes = nodes, .capacity = capacity, .random = baseline->random};
    struct node root = {0};

    expand(&mcts, &root, baseline->position);
    do
        simulate(&mcts, &root, *baseline->position);
    while (++baseline->nodes < PLAYOUT_LIMIT &&
           effort_allows(baseline->effort, baseline->nodes, PLAYOUTS_BETWEEN_CHECKS));

    const struct node *choice = nodes;
    for (const struct node *child = nodes; child < nodes + root.count; child++)
        if (child->visits > choice->visits ||
            (child->visits == choice->visits && child->mean > choice->mean))
            choice = child;
    return move_at(node_board(choice), node_cell(choice));
}
