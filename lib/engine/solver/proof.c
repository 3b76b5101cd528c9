#include "engine/solver/proof.h"

#include "engine/solver/table.h"
#include "game/memory.h"

/* Room for the children of every node on a path, also where a pointer has another size. */
enum { PATH_BYTES = 512 * 1024 };

struct child {
    struct node node;
    struct cost cost;
    uint64_t work; /* nodes spent on it since its parent was expanded */
    uttt_move move;
};

_Static_assert(sizeof(struct child) * (UTTT_SQUARES * (UTTT_SQUARES + 1) / 2) <= PATH_BYTES,
               "the longest path fits");

struct proof {
    struct table table;
    struct budget *budget;
    int attacker;
    int status; /* anything but UTTT_OK unwinds the search */
};

/* A node's children, on a stack where their own children follow them. */
struct brood {
    struct child *first;
    struct child *end;
};

/* What the children add up to. */
struct summary {
    struct cost cost;
    struct child *best;
    uint32_t runner_up; /* the cost of success by way of the next best child */
};

static const struct cost SUCCEEDED = {.success = 0, .failure = COST_INFINITE};
static const struct cost FAILED = {.success = COST_INFINITE, .failure = 0};

static uint32_t at_most(uint64_t value, uint32_t limit)
{
    return value < limit ? (uint32_t)value : limit;
}

/* Makes the children that the opponent does not win at sight, or only one that it loses at sight.
 */
static struct brood make_children(struct proof *proof, const struct node *node, struct child *room)
{
    struct child *child = room;

    FOR_EACH_BIT (board, position_playable(&node->position)) {
        FOR_EACH_BIT (cell, node->moves[board]) {
            proof->status = budget_spend(proof->budget);
            if (proof->status != UTTT_OK)
                return (struct brood){room, room};
            uttt__node_play(&child->node, node, board, cell, proof->attacker);
            child->move = move_at(board, cell);
            child->work = 0;
            if (child->node.outlook == OUTLOOK_FAILS)
                return (struct brood){child, child + 1};
            if (child->node.outlook == OUTLOOK_OPEN)
                table_prefetch(table_bucket(&proof->table, &child++->node.key));
        }
    }
    return (struct brood){room, child};
}

static struct cost first_cost(const struct proof *proof, const struct node *node)
{
    if (node->outlook == OUTLOOK_FAILS)
        return FAILED;

    const struct cost *known = bucket_find(table_bucket(&proof->table, &node->key), &node->key);
    return known ? *known : uttt__cost_estimate(node, proof->attacker);
}

static struct brood expand(struct proof *proof, const struct node *node, struct child *room)
{
    struct brood brood = make_children(proof, node, room);

    for (struct child *child = brood.first; child < brood.end; child++)
        child->cost = first_cost(proof, &child->node);
    return brood;
}

/* One child that fails is a success; a failure needs every child to succeed. */
static struct summary summarise(struct brood brood)
{
    struct summary summary = {.cost = FAILED, .runner_up = COST_INFINITE};
    uint64_t total = 0;

    for (struct child *child = brood.first; child < brood.end; child++) {
        total += child->cost.success;
        if (child->cost.failure < summary.cost.success) {
            summary.runner_up = summary.cost.success;
            summary.cost.success = child->cost.failure;
            summary.best = child;
        } else if (child->cost.failure < summary.runner_up) {
            summary.runner_up = child->cost.failure;
        }
    }
    summary.cost.failure =
        summary.cost.success == 0 ? SUCCEEDED.failure : at_most(total, COST_INFINITE - 1);
    return summary;
}

/* How far the best child's costs may rise before another child, or another node, is due. */
static struct cost child_bound(const struct summary *summary, struct cost bound)
{
    uint64_t slack = bound.failure - summary->cost.failure;
    uint64_t rival = (uint64_t)summary->runner_up * 2 + 1;

    return (struct cost){.success = at_most(summary->best->cost.success + slack, COST_INFINITE),
                         .failure = at_most(rival, bound.success)};
}

static void search(struct proof *proof, struct child *child, struct cost bound, struct child *room);

/* Works on the most promising child, again and again, until a cost reaches its bound. */
static struct summary deepen(struct proof *proof, struct brood brood, struct cost bound)
{
    for (;;) {
        struct summary summary = summarise(brood);

        if (proof->status != UTTT_OK || summary.cost.success >= bound.success ||
            summary.cost.failure >= bound.failure)
            return summary;
        search(proof, summary.best, child_bound(&summary, bound), brood.end);
    }
}

static void search(struct proof *proof, struct child *child, struct cost bound, struct child *room)
{
    uint64_t start = proof->budget->nodes;

    child->cost = deepen(proof, expand(proof, &child->node, room), bound).cost;
    child->work += proof->budget->nodes - start;
    if (proof->status == UTTT_OK &&
        !uttt__table_store(&proof->table, &child->node.key, child->cost, child->work))
        proof->status = UTTT_ERROR_MEMORY;
}

/* In a lost position, the move whose refutation took most work is the best try. */
static uttt_move most_stubborn(const struct position *position, struct brood brood)
{
    uttt_move moves[UTTT_SQUARES];
    const struct child *best = brood.first;

    if (brood.first == brood.end) {
        uttt__position_moves(position, moves);
        return moves[0];
    }
    for (const struct child *child = brood.first; child < brood.end; child++)
        if (child->work > best->work)
            best = child;
    return best->move;
}

static struct verdict settle(struct proof *proof, const struct position *position,
                             struct child *room)
{
    struct node root;

    uttt__node_root(&root, position);

    struct brood brood = expand(proof, &root, room);
    struct summary summary = deepen(proof, brood, (struct cost){COST_INFINITE, COST_INFINITE});
    bool succeeds = summary.cost.success == 0;

    return (struct verdict){
        .attacker_wins = succeeds == (position->turn == proof->attacker),
        .move = succeeds ? summary.best->move : most_stubborn(position, brood),
    };
}

/* A node has no more children than empty squares, and each move fills one. */
static size_t path_children(const struct position *position)
{
    size_t squares = 0;

    FOR_EACH_BIT (board, GRID_FULL ^ position->closed)
        squares += (size_t)grid_size(position_empty_cells(position, board));
    return squares * (squares + 1) / 2;
}

int uttt__prove(const struct position *position, int attacker, struct budget *budget,
                struct verdict *verdict)
{
    struct proof proof = {.budget = budget, .attacker = attacker};
    struct child *room = uttt__resize(NULL, path_children(position), sizeof *room); /* not zeroed */

    if (room && uttt__table_open(&proof.table, budget->limits.memory - PATH_BYTES))
        *verdict = settle(&proof, position, room);
    else
        proof.status = UTTT_ERROR_MEMORY;
    uttt__table_close(&proof.table);
    uttt__release(room);
    return proof.status;
}
