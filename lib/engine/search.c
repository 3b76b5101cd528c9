#include "engine/search.h"

#include <math.h>

#include <uttt/batch.h>

#include "base/sized.h"
#include "engine/traps.h"
#include "rules/random.h"
#include "rules/symmetry.h"

enum { STEPS_BETWEEN_CHECKS = 128 };
enum { USUAL_STEPS_PER_SECOND = 1000000, MOST_STEPS_PER_SECOND = 4 * USUAL_STEPS_PER_SECOND };

static uttt_move move_of(const struct search *search, const struct node *node)
{
    const uint8_t *place_image = uttt__place_image[uttt_inverse_symmetry(search->symmetry)];

    return move_at(place_image[node_board(node)], place_image[node_cell(node)]);
}

static double score_of(const struct node *node)
{
    return (double)mean_score(node->mean) / SCORE_WIN;
}

static uttt_result proof_of(const struct node *node, int mover)
{
    if (!is_proven(node->bounds))
        return UTTT_RESULT_ONGOING;
    if (node->mean == MEAN_DRAW)
        return UTTT_RESULT_DRAW;
    return side_wins(node->mean > MEAN_DRAW ? mover : !mover);
}

/*
 * The move of the greatest merit with noise, which blurs only what is not proven won or lost. It
 * goes by the caller's order of moves, and not the tree's, which depends on the symmetry.
 */
static uttt_move choose(const struct expansion *root,
                        const struct node *const by_move[UTTT_SQUARES], int noise, uint64_t random)
{
    uttt_move choice = 0;
    int32_t best = INT32_MIN;

    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        const struct node *node = by_move[move];
        if (!node)
            continue;

        int32_t merit = uttt__node_merit(root, node);
        if (node->mean >= 0 && node->mean <= MEAN_WIN)
            merit += random_below(&random, noise + 1) << MEAN_SHIFT;
        if (merit > best) {
            best = merit;
            choice = move;
        }
    }
    return choice;
}

static void trace_line(const struct search *search, const struct node *node, uttt_analysis *found)
{
    for (found->line_length = 0; node;) {
        const struct expansion *expansion = uttt__tree_expansion(search->tree, node);

        found->line[found->line_length++] = move_of(search, node);
        node = expansion ? uttt__best_child(expansion) : NULL;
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

/* The tree must be at rest. `trap` is the move to play, or NULL for that of the greatest merit. */
static void sum_up(const struct search *search, const struct node *trap, uttt_analysis *found)
{
    const struct tree *tree = search->tree;
    const struct expansion *root = uttt__tree_expansion(tree, &tree->root);
    const struct node *by_move[UTTT_SQUARES] = {0};
    int mover = search->position->turn;

    *found =
        (uttt_analysis){.nodes = tree->steps, .stopped = search->budget->was_stopped, .value = NAN};
    for (int i = 0; i < root->count; i++)
        by_move[move_of(search, &root->children[i])] = &root->children[i];
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        found->scores[move] = by_move[move] ? score_of(by_move[move]) : NAN;
        found->proofs[move] = by_move[move] ? proof_of(by_move[move], mover) : UTTT_RESULT_INVALID;
    }

    const struct node *best = uttt__best_child(root);
    found->score = score_of(best);
    if (is_proven(root->bounds))
        found->proof = proof_of(best, mover);
    found->move = trap ? move_of(search, trap) : choose(root, by_move, search->noise, search->seed);
    trace_line(search, by_move[found->move], found);
    if (search->known.result != UTTT_RESULT_ONGOING)
        apply_known_win(search, found);
    found->time = budget_elapsed(search->budget);
}

static void report(const struct search *search, uint64_t nodes)
{
    if (search->analysis) {
        uttt_analysis so_far;

        uttt__tree_pause(search->tree);
        sum_up(search, NULL, &so_far);
        uttt__tree_resume(search->tree);
        sized_give(search->analysis, &so_far, sizeof so_far);
    }
    uttt__budget_report(search->budget, nodes);
}

/* One thread's part in a search. */
struct worker {
    struct walker *walker;
    int branch; /* the last to get its equal share */
};

/* Shares steps equally among the unproven moves, going round. Returns how many it took. */
static int grow_evenly(const struct search *search, struct worker *worker, int steps)
{
    int taken = 0;

    for (int idle = 0; taken < steps && idle < search->move_count;) {
        worker->branch = (worker->branch + 1) % search->move_count;

        int more = uttt__walker_grow(worker->walker, worker->branch, 1);
        taken += more;
        idle = more ? 0 : idle + 1;
    }
    return taken;
}

static int grow(const struct search *search, struct worker *worker, int steps)
{
    int taken = search->every_move ? grow_evenly(search, worker, (steps + 1) / 2) : 0;

    for (int more = 1; more && taken < steps; taken += more)
        more = uttt__walker_grow(worker->walker, ANY_BRANCH, steps - taken);
    return taken;
}

static void work(void *context, int index)
{
    const struct search *search = context;
    struct budget *budget = search->budget;
    struct worker worker = {.walker = &search->tree->walkers[index]};
    uint64_t nodes = index == 0; /* the root */

    while (nodes < budget->node_limit && !budget_is_over(budget)) {
        uint64_t left = budget->node_limit - nodes;
        int taken =
            grow(search, &worker, left < STEPS_BETWEEN_CHECKS ? (int)left : STEPS_BETWEEN_CHECKS);

        nodes += (uint64_t)taken;
        if (taken == 0 && uttt__tree_is_settled(search->tree, search->every_move))
            return;
        if (index == 0 && budget_report_is_due(budget))
            report(search, nodes);
        else if (taken == 0)
            uttt__yield();
    }
}

static struct workload workload_of(const struct search *search)
{
    const struct budget *budget = search->budget;
    double steps = (double)budget->node_limit;

    /*
     * With both limits, a search takes the same course as with its nodes alone, unless it cannot
     * reach them. Clearing the tables for them might then take all its time and more.
     */
    if (budget->node_limit >= NO_NODE_LIMIT / THREAD_LIMIT)
        steps = budget->time_limit * USUAL_STEPS_PER_SECOND;
    else if (budget->time_limit > 0 && steps > budget->time_limit * MOST_STEPS_PER_SECOND)
        steps = budget->time_limit * MOST_STEPS_PER_SECOND;
    return (struct workload){search->worker_count, steps * search->worker_count};
}

/* Spends on a proven draw or loss about what its proof took, if the budget has that much left. */
static const struct node *set_trap(const struct search *search)
{
    struct tree *tree = search->tree;
    const struct node *best = uttt__best_child(uttt__tree_expansion(tree, &tree->root));

    if (search->noise || !is_proven(best->bounds) || best->mean > MEAN_WIN)
        return NULL;

    uint64_t limit = search->budget->node_limit * (uint64_t)search->worker_count;
    uint64_t left = limit > tree->steps ? limit - tree->steps : 0;
    uint64_t wanted = TRAP_STEPS + tree->steps;
    return uttt__best_trap(tree, best, wanted < left ? wanted : left, search->budget);
}

void uttt__search_run(struct search *search, uttt_analysis *found)
{
    struct position image = position_image(search->position, search->symmetry);

    if (search->keeps_tree)
        uttt__tree_follow(search->tree, &image, workload_of(search));
    else
        uttt__tree_plant(search->tree, &image, workload_of(search));
    search->move_count = uttt__tree_expansion(search->tree, &search->tree->root)->count;
    uttt__run_parallel(search->worker_count, work, search);
    sum_up(search, set_trap(search), found);
}
