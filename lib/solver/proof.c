#include "solver/proof.h"

#include "base/memory.h"
#include "solver/transpositions.h"

/* The children of every node on a path: no more than its empty squares, and a move fills one. */
#define PATH_CHILDREN(squares) ((size_t)(squares) * ((squares) + 1U) / 2)

/* Their share of the memory cap. It is fixed, so that the table is the same on every machine. */
enum { PATH_BYTES = 512 * 1024 };

struct child {
    struct node node;
    struct chances chances;
    struct cost cost;
    uint64_t work; /* nodes spent on it since its parent was expanded */
    uttt_move move;
};

_Static_assert(PATH_CHILDREN(UTTT_SQUARES) * sizeof(struct child) <= PATH_BYTES, "any path fits");

struct proof {
    struct transposition_table table;
    struct budget *budget;
    int status; /* anything but UTTT_OK unwinds the search */
};

/* A node's children, on a stack where their own children follow them. */
struct children {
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
static struct children make_children(struct proof *proof, const struct node *node,
                                     struct child *room)
{
    struct child *child = room;

    FOR_EACH_BIT (board, position_playable(&node->position)) {
        FOR_EACH_BIT (cell, uttt__node_choices(node, board)) {
            proof->status = budget_spend(proof->budget);
            if (proof->status != UTTT_OK)
                return (struct children){room, room};
            uttt__node_play(&child->node, node, board, cell);
            child->move = move_at(board, cell);
            child->work = 0;
            if (child->node.outlook == OUTLOOK_FAILS)
                return (struct children){child, child + 1};
            if (child->node.outlook == OUTLOOK_OPEN)
                transpositions_prefetch(&proof->table, &child++->node.key);
        }
    }
    return (struct children){room, child};
}

static struct children expand(struct proof *proof, const struct child *parent, struct child *room)
{
    struct children children = make_children(proof, &parent->node, room);

    for (struct child *child = children.first; child < children.end; child++) {
        const struct cost *known = child->node.outlook == OUTLOOK_FAILS
                                       ? &FAILED
                                       : transpositions_find(&proof->table, &child->node.key);

        if (known && known->failure == 0) {
            child->cost = *known;
            return (struct children){child, child + 1};
        }
        child->chances = parent->chances;
        uttt__chances_update(&child->chances, &child->node.position, move_board(child->move));
        child->cost = known ? *known : uttt__cost_estimate(&child->node, &child->chances);
    }
    return children;
}

/*
 * One child that fails is a success; a failure needs every child to succeed. The children's proofs
 * overlap, so all but the largest count half.
 */
static struct summary summarise(struct children children)
{
    struct summary summary = {.cost = FAILED, .runner_up = COST_INFINITE};
    uint64_t total = 0;
    uint32_t largest = 0;

    for (struct child *child = children.first; child < children.end; child++) {
        total += child->cost.success;
        if (child->cost.success > largest)
            largest = child->cost.success;
        if (child->cost.failure < summary.cost.success) {
            summary.runner_up = summary.cost.success;
            summary.cost.success = child->cost.failure;
            summary.best = child;
        } else if (child->cost.failure < summary.runner_up) {
            summary.runner_up = child->cost.failure;
        }
    }
    total = largest + (total - largest) / 2;
    summary.cost.failure =
        summary.cost.success == 0 ? SUCCEEDED.failure : at_most(total, COST_INFINITE - 1);
    return summary;
}

/*
 * How far the best child's costs may rise before another child, or another node, is due. It may
 * overshoot the runner-up by half, since each change of mind means expanding a node again.
 */
static struct cost child_bound(const struct summary *summary, struct cost bound)
{
    uint64_t slack = bound.failure - summary->cost.failure;
    uint64_t rival = (uint64_t)summary->runner_up * 3 / 2 + 1;

    return (struct cost){.success = at_most(summary->best->cost.success + slack, COST_INFINITE),
                         .failure = at_most(rival, bound.success)};
}

static void search(struct proof *proof, struct child *child, struct cost bound, struct child *room);

/* Works on the most promising child, again and again, until a cost reaches its bound. */
static struct summary deepen(struct proof *proof, struct children children, struct cost bound)
{
    for (;;) {
        struct summary summary = summarise(children);

        if (proof->status != UTTT_OK || summary.cost.success >= bound.success ||
            summary.cost.failure >= bound.failure)
            return summary;
        search(proof, summary.best, child_bound(&summary, bound), children.end);
    }
}

static void search(struct proof *proof, struct child *child, struct cost bound, struct child *room)
{
    uint64_t start = proof->budget->nodes;

    child->cost = deepen(proof, expand(proof, child, room), bound).cost;
    child->work += proof->budget->nodes - start;
    if (proof->status != UTTT_OK)
        return; /* the cost may rest on only some of the children */
    uttt__transpositions_store(&proof->table, &child->node.key, child->cost, child->work);
    if (transpositions_should_grow(&proof->table))
        proof->status = uttt__transpositions_grow(&proof->table, proof->budget);
}

/* In a lost position, the move whose refutation took most work is the best try. */
static uttt_move most_stubborn(const struct position *position, struct children children)
{
    uttt_move moves[UTTT_SQUARES];
    const struct child *best = children.first;

    if (children.first == children.end) {
        uttt__position_moves(position, moves);
        return moves[0];
    }
    for (const struct child *child = children.first; child < children.end; child++)
        if (child->work > best->work)
            best = child;
    return best->move;
}

static struct verdict settle(struct proof *proof, const struct child *root, struct child *room)
{
    const struct position *position = &root->node.position;
    struct children children = expand(proof, root, room);
    struct summary summary = deepen(proof, children, (struct cost){COST_INFINITE, COST_INFINITE});
    bool succeeds = summary.cost.success == 0;

    return (struct verdict){
        .attacker_wins = succeeds == (position->turn == root->node.attacker),
        .move = succeeds ? summary.best->move : most_stubborn(position, children),
    };
}

int uttt__prove(const struct position *position, int attacker, size_t memory, struct budget *budget,
                struct verdict *verdict)
{
    struct proof proof = {.budget = budget};
    struct child root = {0};

    uttt__node_root(&root.node, position, attacker);
    for (int board = 0; board < UTTT_BOARDS; board++)
        uttt__chances_update(&root.chances, position, board);

    /* Resized from nothing, because it need not be zeroed. */
    struct child *room = uttt__resize(NULL, PATH_CHILDREN(root.node.empty_squares), sizeof *room);
    if (room && uttt__transpositions_open(&proof.table, memory - PATH_BYTES))
        *verdict = settle(&proof, &root, room);
    else
        proof.status = UTTT_ERROR_MEMORY;
    uttt__transpositions_close(&proof.table);
    uttt__release(room);
    return proof.status;
}
