#include "engine/tree.h"

#include <string.h>

#include "engine/ring.h"
#include "rules/wins.h"

/* These decide the strength. Change one only with a match to show for it. */
enum {
    EXPLORATION = 140,  /* the weight of the bonus for few visits, in 256ths */
    SHARPNESS = 17,     /* how often a prior halves between a certain win and a certain loss */
    FIRST_WEIGHT = 2,   /* how many visits the network's own score counts for */
    VISITS_PER_RUN = 8, /* a move gets one more step in a row for so many visits */
    TRUST = 110         /* the merit of twice the visits, in 8192nds of a win */
};

enum { PRIOR_ONE = 256, VISIT_LIMIT = 1 << 30 };

/* Expansion */

/* A proven mean, as it is for the side that moved before. */
static inline int32_t proof_before(int32_t mean)
{
    return MEAN_WIN - mean + (mean > MEAN_WIN ? MEAN_PLY : mean < 0 ? -MEAN_PLY : 0);
}

static inline int32_t final_mean(const struct position *position)
{
    if (position->result == UTTT_RESULT_DRAW)
        return MEAN_DRAW;
    return position->result == side_wins(position->turn) ? MEAN_WIN - MEAN_WON_NOW : MEAN_WON_NOW;
}

static inline struct node judge_move(const struct tree *tree, const struct accumulator *accumulator,
                                     const struct position *position, int board, int cell)
{
    struct node node = {.place = node_place(board, cell), .is_proven = true};
    struct position next = *position;

    position_play(&next, board, cell);
    if (position_is_over(&next)) {
        node.mean = final_mean(&next);
    } else if (can_win_at_once(&next)) {
        node.mean = proof_before(MEAN_WON_NOW);
    } else {
        node.mean = (SCORE_WIN - uttt__accumulator_score(accumulator, &tree->net, &next, board))
                    << MEAN_SHIFT;
        node.is_proven = false;
    }
    return node;
}

static inline int32_t best_mean(const struct node *nodes, int count)
{
    int32_t best = nodes[0].mean;

    for (int i = 1; i < count; i++)
        best = nodes[i].mean > best ? nodes[i].mean : best;
    return best;
}

/* A softmax of the first scores. No move is left without attention. */
static void share_attention(struct node *nodes, int count)
{
    int best = mean_score(best_mean(nodes, count));
    uint32_t weights[UTTT_SQUARES];
    uint32_t total = 0;

    for (int i = 0; i < count; i++) {
        weights[i] = fixed_halvings((uint32_t)(best - mean_score(nodes[i].mean)) * SHARPNESS);
        total += weights[i];
    }

    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the best move alone weighs SCORE_WIN */
    uint32_t scale = ((uint32_t)(PRIOR_ONE - 2) << 24) / total;
    for (int i = 0; i < count; i++)
        nodes[i].prior = (uint8_t)(1 + (weights[i] * scale >> 24));
}

static void expand(struct tree *tree, struct node *node, const struct position *position)
{
    struct accumulator *accumulator = &tree->accumulators[position->turn];
    struct node *children = make_room(tree, node);
    int count = 0;

    uttt__accumulator_update(accumulator, &tree->net, position);
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board))
            children[count++] = judge_move(tree, accumulator, position, board, cell);
    }
    share_attention(children, count);
    node->count = (uint8_t)count;
    tree->head += (uint32_t)count;
}

/* Proves a node if its children allow it. Returns its worth by the best of them. */
static int32_t settle(const struct tree *tree, struct node *node)
{
    const struct node *children = children_of(tree, node);
    int32_t best = best_mean(children, node->count);
    bool all_proven = true;

    for (int i = 0; i < node->count; i++)
        all_proven &= children[i].is_proven;
    if (!all_proven && best <= MEAN_WIN)
        return MEAN_WIN - best;
    node->is_proven = true;
    node->mean = proof_before(best);
    return node->mean;
}

/* The walk */

/* The child with the best sum of its mean and a bonus that fades with its visits (PUCT). */
static inline int select_child(const struct node *node, const struct node *children,
                               bool skips_draws)
{
    uint32_t pull = whole_root(((int64_t)node->visits + 1) * EXPLORATION * EXPLORATION);
    int64_t best = -1;

    for (int i = 0; i < node->count; i++) {
        const struct node *child = &children[i];
        int64_t bonus = child->prior * pull / (child->visits + 1);
        int64_t urge = (child->mean >> MEAN_SHIFT) + bonus;
        bool is_skipped = skips_draws ? child->is_proven : child->mean < 0;
        /* The index rides along in the key, to spare a branch. */
        int64_t key = is_skipped ? -1 : urge * 128 + i;
        best = key > best ? key : best;
    }
    return (int)(best & 127);
}

/* The steps taken below a node, and the sum of their worth to the side that moved there. */
struct tally {
    int steps;
    int64_t worth;
};

/* A walk ends before it has written so much that the ring could overtake the nodes on its path. */
static inline bool walk_has_room(const struct tree *tree)
{
    return children_age(tree, &tree->walk_start) < tree->capacity / 4;
}

static inline void count_visits(struct node *node, int steps)
{
    if (node->visits < VISIT_LIMIT)
        node->visits += (uint32_t)steps;
}

static struct tally visit(struct tree *tree, struct node *node, const struct position *before,
                          int steps);

/* Takes up to `steps` steps through an unproven child. The tally is the parent's. */
static inline struct tally visit_child(struct tree *tree, struct node *parent, struct node *child,
                                       const struct position *position, int steps)
{
    struct tally tally = visit(tree, child, position, steps);

    count_visits(parent, tally.steps);
    /* A refuted move tells nothing about its parent but that the next best must do. */
    tally.worth = child->is_proven ? (int64_t)settle(tree, parent) * tally.steps
                                   : (int64_t)MEAN_WIN * tally.steps - tally.worth;
    return tally;
}

/*
 * One more visit hardly changes a well-known move, so it gets a run of them. That saves most of the
 * walking, and keeps successive leaves alike.
 */
static inline int run_length(const struct node *child, int most)
{
    int run = 1 + (int)(child->visits / VISITS_PER_RUN);

    return run < most ? run : most;
}

static inline struct tally visit_children(struct tree *tree, struct node *node,
                                          const struct position *position, int steps)
{
    struct node *children = children_of(tree, node);
    struct tally total = {0};

    do {
        /* A proven draw needs no work: it takes the credit, and the work goes to its best rival. */
        struct node *choice = &children[select_child(node, children, false)];
        struct node *child =
            choice->is_proven ? &children[select_child(node, children, true)] : choice;
        struct tally tally =
            visit_child(tree, node, child, position, run_length(child, steps - total.steps));

        if (choice != child) {
            count_visits(choice, tally.steps);
            tally.worth = (int64_t)MEAN_DRAW * tally.steps;
        }
        total.steps += tally.steps;
        total.worth += tally.worth;
    } while (total.steps < steps && !node->is_proven && walk_has_room(tree));
    return total;
}

static struct tally visit(struct tree *tree, struct node *node, const struct position *before,
                          int steps)
{
    struct position position = *before;
    struct tally tally;

    position_play(&position, node_board(node), node_cell(node));
    if (secure_children(tree, node)) {
        tally = visit_children(tree, node, &position, steps);
    } else {
        expand(tree, node, &position);
        tally = (struct tally){1, settle(tree, node)};
        count_visits(node, 1);
    }
    if (!node->is_proven)
        node->mean += (int32_t)((tally.worth - (int64_t)node->mean * tally.steps) /
                                (node->visits + FIRST_WEIGHT));
    return tally;
}

static void start_walk(struct tree *tree)
{
    secure_children(tree, &tree->root);
    make_room(tree, &tree->walk_start);
}

int uttt__tree_grow(struct tree *tree, int steps)
{
    start_walk(tree);
    return visit_children(tree, &tree->root, &tree->position, steps).steps;
}

int uttt__tree_grow_branch(struct tree *tree, int branch, int steps)
{
    start_walk(tree);

    struct node *child = &children_of(tree, &tree->root)[branch];
    return visit_child(tree, &tree->root, child, &tree->position, steps).steps;
}

/* The root */

void uttt__tree_init(struct tree *tree, struct net net, struct node *ring, uint32_t capacity)
{
    tree->net = net;
    tree->ring = ring;
    tree->capacity = capacity;
    tree->root = (struct node){0};
}

void uttt__tree_plant(struct tree *tree, const struct position *position)
{
    for (int side = SIDE_X; side <= SIDE_O; side++)
        uttt__accumulator_clear(&tree->accumulators[side], &tree->net, position->rules);
    tree->head = tree->lap = 0;
    tree->position = *position;
    tree->root = (struct node){0};
    expand(tree, &tree->root, position);
    settle(tree, &tree->root);
}

/* The node for `wanted`, at most `depth` moves below `node`, if it still has its children. */
static const struct node *find(const struct tree *tree, const struct node *node,
                               const struct position *position, const struct position *wanted,
                               int depth)
{
    if (!has_children(tree, node))
        return NULL;
    if (uttt__position_equal(position, wanted))
        return node;
    for (int i = 0; depth > 0 && i < node->count; i++) {
        const struct node *child = &children_of(tree, node)[i];
        struct position next = *position;

        position_play(&next, node_board(child), node_cell(child));
        const struct node *found = find(tree, child, &next, wanted, depth - 1);
        if (found)
            return found;
    }
    return NULL;
}

void uttt__tree_follow(struct tree *tree, const struct position *position)
{
    const struct node *found = find(tree, &tree->root, &tree->position, position, 2);

    if (!found) {
        uttt__tree_plant(tree, position);
        return;
    }
    tree->root = *found;
    tree->position = *position;
}

const struct node *uttt__tree_children(const struct tree *tree, const struct node *node)
{
    return has_children(tree, node) ? children_of(tree, node) : NULL;
}

int32_t uttt__node_merit(const struct node *node)
{
    if (node->mean < 0)
        return node->mean;
    if (node->mean > MEAN_WIN)
        return node->mean + MEAN_WIN;
    return node->mean + TRUST * fixed_log2((uint64_t)node->visits + 1);
}

const struct node *uttt__best_node(const struct node *nodes, int count)
{
    const struct node *best = nodes;

    for (int i = 1; i < count; i++)
        if (uttt__node_merit(&nodes[i]) > uttt__node_merit(best))
            best = &nodes[i];
    return best;
}
