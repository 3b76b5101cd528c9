#include "engine/proofs.h"

#include "engine/expand.h"
#include "engine/ring.h"

enum { LEAST_BUCKETS = 16, STEPS_PER_BUCKET = 2 };

/* For a table that one search uses, and so must clear for itself. */
enum { MOST_FRESH_BUCKETS = MOST_BUCKETS / 8 };

void uttt__proofs_reserve(struct tree *tree, double steps, bool are_kept)
{
    double wanted = LEAST_BUCKETS + steps / STEPS_PER_BUCKET;

    if (!are_kept && wanted > MOST_FRESH_BUCKETS)
        wanted = MOST_FRESH_BUCKETS;

    uint32_t count = wanted < tree->bucket_limit ? (uint32_t)wanted : tree->bucket_limit;
    if (!are_kept || count / 2 > tree->bucket_count) {
        tree->bucket_count = count;
        memset(tree->buckets, 0, count * sizeof *tree->buckets);
    }
    for (int i = 0; i < tree->walker_count; i++)
        tree->walkers[i].inquiry.question.table =
            transpositions_in(tree->buckets, tree->bucket_count, tree->walker_count > 1);
}

/* Takes in that a move reaches its side's goal or misses it. `length` bounds the rest of the game.
 */
static void learn(struct node *move, bool attacks, bool reaches_goal, int length)
{
    if (is_proven(move->bounds))
        return;
    if (attacks == reaches_goal) {
        int32_t win = MEAN_WON_NOW - length * MEAN_PLY;

        move->mean = attacks ? win : MEAN_WIN - win;
        move->bounds = PROVEN;
    } else {
        move->bounds = (move->bounds | (attacks ? AT_MOST_DRAW : AT_LEAST_DRAW)) & PROVEN;
        move->mean = (int32_t)bounded(move->mean, 1, move->bounds);
    }
}

static void take_in(struct expansion *expansion, const struct proof_node *root,
                    const struct finding *finding)
{
    bool attacks = root->position.turn == root->attacker;

    for (struct node *move = expansion->children; move < expansion->children + expansion->count;
         move++) {
        int board = node_board(move);
        int cell = node_cell(move);

        if (finding->outlook == OUTLOOK_FAILS || grid_has(finding->refuted[board], cell))
            learn(move, attacks, false, root->empty_squares);
        else if (finding->outlook == OUTLOOK_SUCCEEDS && finding->move == move_at(board, cell))
            learn(move, attacks, true, root->empty_squares);
    }
    settle_expansion(expansion);
}

/* The side whose win is in doubt; of two, the one that seems ahead, as that says more. */
static int attacker_in(const struct expansion *expansion, int mover)
{
    if (expansion->bounds)
        return expansion->bounds == AT_MOST_DRAW ? mover : !mover;
    return expansion->mean < MEAN_DRAW ? mover : !mover;
}

static uint32_t visits_for(uint64_t nodes, uint32_t rate)
{
    return nodes / rate < INT32_MAX ? (uint32_t)(nodes / rate) : INT32_MAX;
}

void uttt__consult_solver(struct walker *walker, struct expansion *expansion,
                          const struct position *position)
{
    uint32_t visits = expansion->visits;
    uint64_t guess =
        uttt__inquiry_pose(&walker->inquiry, position, attacker_in(expansion, position->turn));

    walker->debt += SOLVER_NODES_PER_STEP / 2;
    expansion->ripe_at = visits_for(guess, GUESS_PER_VISIT);
    if (expansion->ripe_at > visits)
        return;

    uint64_t share = (uint64_t)(visits + FIRST_RIPE_VISITS) * SOLVER_NODES_PER_VISIT;
    uint64_t nodes = share < DEBT_LIMIT ? share : DEBT_LIMIT;

    expansion->ripe_at = visits + visits_for(nodes, SOLVER_NODES_PER_VISIT);
    leave(walker->tree, &expansion->lock);
    struct finding finding = uttt__inquiry_pursue(&walker->inquiry, nodes);
    enter(walker->tree, &expansion->lock);

    walker->debt += finding.nodes;
    take_in(expansion, &walker->inquiry.question.root, &finding);

    uint32_t deserved = visits_for(finding.guess * REGUESS, GUESS_PER_VISIT);
    if (finding.outlook != OUTLOOK_OPEN)
        expansion->ripe_at = visits; /* for the other side's question */
    else if (expansion->ripe_at < deserved)
        expansion->ripe_at = deserved;
}

void uttt__inform_solver(struct walker *walker, const struct node *node,
                         const struct position *position)
{
    struct inquiry *inquiry = &walker->inquiry;
    uint64_t work = (uint64_t)node->visits * SOLVER_NODES_PER_VISIT;

    if (node->bounds & AT_LEAST_DRAW)
        uttt__inquiry_accept(inquiry, position, position->turn, node->mean < 0, work);
    if (node->bounds & AT_MOST_DRAW)
        uttt__inquiry_accept(inquiry, position, !position->turn, node->mean > MEAN_WIN, work);
}
