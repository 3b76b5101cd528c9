#include "engine/search.h"

#include <math.h>

#include <uttt/batch.h>

#include "base/sized.h"
#include "rules/random.h"
#include "rules/symmetry.h"

enum { STEPS_BETWEEN_CHECKS = 128 };

static uttt_move move_of(const struct worker *worker, const struct node *node)
{
    const uint8_t *place_image = uttt__place_image[uttt_inverse_symmetry(worker->symmetry)];

    return move_at(place_image[node_board(node)], place_image[node_cell(node)]);
}

static double score_of(const struct node *node)
{
    return (double)mean_score(node->mean) / SCORE_WIN;
}

static uttt_result proof_of(const struct node *node, int mover)
{
    if (!node->is_proven)
        return UTTT_RESULT_ONGOING;
    if (node->mean == MEAN_DRAW)
        return UTTT_RESULT_DRAW;
    return side_wins(node->mean > MEAN_DRAW ? mover : !mover);
}

/* What the workers know of one move. */
struct finding {
    struct node pooled;
    const struct worker *expert; /* who has the proof, or else has looked longest */
    const struct node *node;     /* in that worker's tree; NULL for an illegal move */
};

static void pool(struct finding *finding, const struct worker *worker, const struct node *node)
{
    struct node *pooled = &finding->pooled;

    if (pooled->is_proven)
        return;
    if (!finding->node || node->is_proven) {
        *finding = (struct finding){*node, worker, node};
        return;
    }

    int64_t visits = (int64_t)pooled->visits + node->visits + 1;
    pooled->mean += (int32_t)((int64_t)(node->mean - pooled->mean) * node->visits / visits);
    pooled->visits = visits < INT32_MAX ? (uint32_t)visits : INT32_MAX;
    if (node->visits > finding->node->visits) {
        finding->expert = worker;
        finding->node = node;
    }
}

/* The first move of the greatest merit. Noise blurs only what is not proven won or lost. */
static uttt_move choose(const struct finding findings[UTTT_SQUARES], int noise, uint64_t random)
{
    uttt_move choice = 0;
    int32_t best = INT32_MIN;

    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        const struct node *node = &findings[move].pooled;
        if (!findings[move].node)
            continue;

        int32_t merit = uttt__node_merit(node);
        if (node->mean >= 0 && node->mean <= MEAN_WIN)
            merit += random_below(&random, noise + 1) << MEAN_SHIFT;
        if (merit > best) {
            best = merit;
            choice = move;
        }
    }
    return choice;
}

static void trace_line(const struct finding *finding, uttt_analysis *found)
{
    const struct node *node = finding->node;

    for (found->line_length = 0; node;) {
        const struct node *children = uttt__tree_children(&finding->expert->tree, node);

        found->line[found->line_length++] = move_of(finding->expert, node);
        node = children ? uttt__best_node(children, node->count) : NULL;
    }
}

/* The side that is bound to lose keeps the search's move, as its best hope of a slip. */
static void apply_known_win(const struct search *search, uttt_analysis *found)
{
    bool mover_wins = search->known.result == side_wins(search->position->turn);

    if (mover_wins)
        found->move = found->line[0] = search->known.move;
    found->line_length = 1;
    found->score = mover_wins;
    found->proof = search->known.result;
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        if (mover_wins ? move == found->move : found->proofs[move] != UTTT_RESULT_INVALID) {
            found->scores[move] = found->score;
            found->proofs[move] = found->proof;
        }
    }
}

/* Sums up the first `worker_count` workers, which must be at rest. */
static void sum_up(const struct search *search, int worker_count, uttt_analysis *found)
{
    struct finding findings[UTTT_SQUARES] = {0};
    int mover = search->position->turn;
    bool all_proven = true;

    *found = (uttt_analysis){.stopped = search->budget->was_stopped, .value = NAN};
    for (const struct worker *worker = search->workers; worker_count--; worker++) {
        const struct node *moves = uttt__tree_children(&worker->tree, &worker->tree.root);
        for (int i = 0; i < worker->tree.root.count; i++)
            pool(&findings[move_of(worker, &moves[i])], worker, &moves[i]);
        found->nodes += worker->nodes;
    }
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        const struct finding *finding = &findings[move];
        found->scores[move] = finding->node ? score_of(&finding->pooled) : NAN;
        found->proofs[move] =
            finding->node ? proof_of(&finding->pooled, mover) : UTTT_RESULT_INVALID;
        all_proven &= found->proofs[move] != UTTT_RESULT_ONGOING;
    }

    uttt_move best = choose(findings, 0, 0);
    found->score = found->scores[best];
    if (all_proven || found->proofs[best] == side_wins(mover))
        found->proof = found->proofs[best];
    found->move = choose(findings, search->noise, search->seed);
    trace_line(&findings[found->move], found);
    if (search->known.result != UTTT_RESULT_ONGOING)
        apply_known_win(search, found);
    found->time = budget_elapsed(search->budget);
}

static void report(const struct search *search)
{
    if (search->analysis) {
        uttt_analysis so_far;
        sum_up(search, 1, &so_far);
        sized_give(search->analysis, &so_far, sizeof so_far);
    }
    uttt__budget_report(search->budget, search->workers->nodes);
}

/* Shares steps equally among the unproven moves, going round. Returns how many it took. */
static int grow_evenly(struct worker *worker, int steps)
{
    struct tree *tree = &worker->tree;
    int taken = 0;

    for (int idle = 0; taken < steps && idle < tree->root.count; idle++) {
        worker->branch = (worker->branch + 1) % tree->root.count;
        if (!uttt__tree_children(tree, &tree->root)[worker->branch].is_proven) {
            taken += uttt__tree_grow_branch(tree, worker->branch, 1);
            idle = -1;
        }
    }
    return taken;
}

/* Returns the steps taken, which are none only if nothing is left to prove. */
static int grow(struct worker *worker, int steps, bool every_move)
{
    int taken = every_move ? grow_evenly(worker, (steps + 1) / 2) : 0;

    if (taken < steps && !worker->tree.root.is_proven)
        taken += uttt__tree_grow(&worker->tree, steps - taken);
    return taken;
}

static void work(void *context, int index)
{
    const struct search *search = context;
    struct budget *budget = search->budget;
    struct worker *worker = &search->workers[index];
    struct tree *tree = &worker->tree;

    worker->symmetry = (search->symmetry + index) % GRID_SYMMETRIES;
    struct position image = position_image(search->position, worker->symmetry);
    if (search->keeps_trees)
        uttt__tree_follow(tree, &image);
    else
        uttt__tree_plant(tree, &image);

    worker->branch = 0;
    worker->nodes = 1;
    while (worker->nodes < budget->node_limit && !budget_is_over(budget)) {
        uint64_t left = budget->node_limit - worker->nodes;
        int steps = left < STEPS_BETWEEN_CHECKS ? (int)left : STEPS_BETWEEN_CHECKS;
        int taken = grow(worker, steps, search->every_move);

        worker->nodes += (uint64_t)taken;
        if (taken == 0)
            budget_end(budget);
        else if (index == 0 && budget_report_is_due(budget))
            report(search);
    }
}

void uttt__search_run(struct search *search, uttt_analysis *found)
{
    if (search->worker_count == 1)
        work(search, 0);
    else
        uttt__run_parallel(search->worker_count, work, search);
    sum_up(search, search->worker_count, found);
}
