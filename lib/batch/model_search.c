/* The handle of a search for the caller's model: the walks to its leaves, and the answers. */
#include <uttt/learning.h>

#include <math.h>

#include "base/memory.h"
#include "base/processor.h"
#include "base/sized.h"
#include "batch/arrays.h"
#include "batch/forest.h"
#include "rules/random.h"
#include "rules/wins.h"

enum { DEFAULT_SIMULATIONS = 64, DEFAULT_CANDIDATES = 16, USUAL_EDGES = 10, GROUP = 32 };

static const double DEFAULT_EXPLORATION = 1.5;

struct uttt_search {
    uttt_search_options options;
    int tree_count, leaf_count;
    bool use_avx2;
    struct model_tree *trees;
    struct position *leaves;
    int *growing; /* the number of each leaf's tree */

    struct move_edge *slots; /* for states and their edges; the first is never used */
    size_t slots_used, slot_limit;
};

static struct state *state_in(const uttt_search *search, uint32_t slot)
{
    return (struct state *)&search->slots[slot];
}

/* For the side to move in a finished game. */
static float final_value(const struct position *position)
{
    return (float)(has_won(position, position->turn) - has_won(position, !position->turn));
}

/* The start */

static bool take_search_options(uttt_search_options *options, const uttt_search_options *given)
{
    if (!sized_take(options, sizeof *options, given))
        return false;
    if (options->simulations == 0)
        options->simulations = DEFAULT_SIMULATIONS;
    if (options->candidates == 0)
        options->candidates = DEFAULT_CANDIDATES;
    if (options->exploration == 0)
        options->exploration = DEFAULT_EXPLORATION;
    return options->simulations > 0 && options->simulations <= UTTT_SEARCH_MAX_SIMULATIONS &&
           options->candidates > 0 && options->exploration > 0 &&
           isfinite((float)options->exploration * UTTT_SEARCH_MAX_SIMULATIONS) &&
           (options->algorithm == UTTT_ALGORITHM_GUMBEL ||
            options->algorithm == UTTT_ALGORITHM_PUCT);
}

/* Makes room for so many slots in all, unless there is that much. */
static bool reserve_slots(uttt_search *search, uint64_t needed, uint64_t wanted)
{
    if (needed <= search->slot_limit)
        return true;

    size_t limit = (size_t)(wanted < UINT32_MAX ? wanted : UINT32_MAX);
    struct move_edge *slots =
        needed <= limit ? uttt__resize(search->slots, limit, sizeof *slots) : NULL;
    if (!slots)
        return false;
    uttt__advise_scattered_use(slots, limit * sizeof *slots);
    search->slots = slots;
    search->slot_limit = limit;
    return true;
}

uttt_search *uttt_search_new(const uttt_position *positions, int count,
                             const uttt_search_options *options)
{
    uttt_search_options taken;

    if (!positions || count < 1 || !take_search_options(&taken, options))
        return NULL;

    uttt_search *search = uttt__allocate(1, sizeof *search);
    if (!search)
        return NULL;
    *search = (uttt_search){.options = taken,
                            .tree_count = count,
                            .use_avx2 = uttt__use_avx2(),
                            .trees = uttt__resize(NULL, (size_t)count, sizeof *search->trees),
                            .leaves = uttt__resize(NULL, (size_t)count, sizeof *search->leaves),
                            .growing = uttt__resize(NULL, (size_t)count, sizeof *search->growing),
                            .slots_used = 1};

    uint64_t usual = (uint64_t)count * ((taken.simulations + 1U) * USUAL_EDGES + 2 * UTTT_SQUARES);
    if (!search->trees || !search->leaves || !search->growing ||
        !reserve_slots(search, usual, usual)) {
        uttt_search_free(search);
        return NULL;
    }

    uint64_t random = random_mix(taken.seed);
    for (int i = 0; i < count; i++) {
        struct model_tree *tree = &search->trees[i];

        if (!take_position(&tree->position, &positions[i])) {
            uttt_search_free(search);
            return NULL;
        }
        tree->root = 0;
        tree->depth = 0;
        tree->random = random_next(&random);
        if (!position_is_over(&tree->position) && !can_win_at_once(&tree->position)) {
            search->leaves[search->leaf_count] = tree->position;
            search->growing[search->leaf_count++] = i;
        }
    }
    return search;
}

void uttt_search_free(uttt_search *search)
{
    if (search) {
        uttt__release(search->trees);
        uttt__release(search->leaves);
        uttt__release(search->growing);
        uttt__release(search->slots);
    }
    uttt__release(search);
}

/* A simulation */

static int choose_edge(const uttt_search *search, struct model_tree *tree,
                       const struct state *state)
{
    const uttt_search_options *options = &search->options;

    if (options->algorithm == UTTT_ALGORITHM_PUCT)
        return uttt__puct_choose(state, (float)options->exploration);
    return tree->depth == 0 ? uttt__gumbel_choose_at_root(tree, state, options->simulations)
                            : uttt__gumbel_choose(state);
}

/* `value` is for the side to move at the leaf. */
static void back_up(const uttt_search *search, const struct model_tree *tree, float value)
{
    for (int depth = tree->depth - 1; depth >= 0; depth--) {
        struct state *state = state_in(search, tree->path[depth]);
        struct move_edge *edge = &state->edges[state->turn];

        value = -value;
        edge->visits++;
        edge->value += (value - edge->value) / (float)edge->visits;
        state->visits++;
    }
}

/* False if the tree has had all its simulations. */
static bool begin_simulation(const uttt_search *search, struct model_tree *tree)
{
    tree->leaf = tree->position;
    tree->depth = 0;
    tree->next = tree->root;
    return state_in(search, tree->root)->visits < (uint32_t)search->options.simulations;
}

/* Goes one move further. False once there is a leaf for the model, or the tree has finished. */
static bool step_down(const uttt_search *search, struct model_tree *tree)
{
    struct state *state = state_in(search, tree->next);

    if (state->visits == 0 && tree->depth > 0) {
        uttt__state_soften(state);
        uttt__state_line_up(state);
    }
    state->turn = (uint8_t)choose_edge(search, tree, state);

    const struct move_edge *edge = &state->edges[state->turn];
    tree->path[tree->depth++] = tree->next;
    tree->next = edge->child;
    position_play_move(&tree->leaf, (uttt_move)edge->move);
    if (tree->next) {
        prefetch(state_in(search, tree->next));
        prefetch((const char *)state_in(search, tree->next) + CACHE_LINE);
        return true;
    }
    if (state->turn == state->tried) {
        state->tried++;
        /* The root of a Gumbel search has been put in order already. */
        if (tree->depth > 1 || search->options.algorithm != UTTT_ALGORITHM_GUMBEL)
            uttt__state_line_up(state);
    }
    if (!position_is_over(&tree->leaf))
        return false;
    back_up(search, tree, final_value(&tree->leaf));
    return begin_simulation(search, tree);
}

/* The trees take turns at stepping down, so that each one's memory is fetched while others work. */
static void find_leaves(const uttt_search *search, struct model_tree **trees, int count)
{
    while (count > 0) {
        int going = 0;

        for (int i = 0; i < count; i++) {
            trees[going] = trees[i];
            going += step_down(search, trees[i]) ? 1 : 0;
        }
        count = going;
    }
}

int uttt_search_leaves(const uttt_search *search, int8_t *planes, uint8_t *masks)
{
    if (!search || !planes || !masks)
        return UTTT_ERROR_ARGUMENT;
    uttt__write_planes(search->leaves, search->leaf_count, search->use_avx2, planes);
    uttt__write_masks(search->leaves, search->leaf_count, masks);
    return search->leaf_count;
}

/* The answers */

/* Makes a leaf's state, which no tree holds yet. False if the answer is no good. */
static bool write_state(struct state *state, const struct position *leaf, const float *logits,
                        float value)
{
    struct move_edge *edge = state->edges;
    float most = -INFINITY;
    int not_numbers = isnan(logits[UTTT_SQUARES - 1]);

    /* Without the last, the count is one that compilers vectorize. */
    for (int move = 0; move < UTTT_SQUARES - 1; move++)
        not_numbers |= isnan(logits[move]) ? -1 : 0;
    FOR_EACH_BIT (board, position_playable(leaf)) {
        FOR_EACH_BIT (cell, position_empty_cells(leaf, board)) {
            unsigned move = (unsigned)move_at(board, cell);

            *edge++ = (struct move_edge){.prior = logits[move], .visits = 0, .move = move & 255};
            most = logits[move] > most ? logits[move] : most;
        }
    }
    state->value = value;
    state->untried = 1;
    state->visits = 0;
    state->count = (uint8_t)(edge - state->edges);
    state->tried = 0;
    return !not_numbers && isfinite(most) && value >= -1 && value <= 1;
}

static void attach(const uttt_search *search, struct model_tree *tree, uint32_t slot)
{
    const uttt_search_options *options = &search->options;
    struct state *state = state_in(search, slot);

    if (tree->root) {
        struct state *parent = state_in(search, tree->path[tree->depth - 1]);

        parent->edges[parent->turn].child = slot;
        back_up(search, tree, state->value);
        return;
    }
    tree->root = slot;
    if (options->algorithm == UTTT_ALGORITHM_PUCT)
        uttt__puct_start(tree, state, !options->without_noise);
    else
        uttt__gumbel_start(tree, state, options->candidates, !options->without_noise);
}

/* Gives some trees the states that wait for them, and lists the leaves that they come to next. */
static void grow_group(uttt_search *search, const int *numbers, int count)
{
    struct model_tree *trees[GROUP] = {0};
    int going = 0;

    for (int i = 0; i < count; i++) {
        const struct model_tree *tree = &search->trees[numbers[i]];

        for (int depth = 0; depth < tree->depth; depth++)
            prefetch(state_in(search, tree->path[depth]));
    }
    for (int i = 0; i < count; i++) {
        uint32_t slot = (uint32_t)search->slots_used;

        search->slots_used += 1U + state_in(search, slot)->count;
        trees[going] = &search->trees[numbers[i]];
        attach(search, trees[going], slot);
        going += begin_simulation(search, trees[going]) ? 1 : 0;
    }
    find_leaves(search, trees, going);
    for (int i = 0; i < count; i++) {
        if (!search->trees[numbers[i]].next) {
            search->leaves[search->leaf_count] = search->trees[numbers[i]].leaf;
            search->growing[search->leaf_count++] = numbers[i];
        }
    }
}

int uttt_search_answer(uttt_search *search, const float *logits, const float *values, int *culprit)
{
    if (!search || !logits || !values)
        return UTTT_ERROR_ARGUMENT;

    int count = search->leaf_count;
    uint64_t needed = search->slots_used + (uint64_t)count * (1 + UTTT_SQUARES);
    if (!reserve_slots(search, needed, needed + needed / 2))
        return UTTT_ERROR_MEMORY;

    /* No tree is touched until all the answers have passed. */
    uint32_t slot = (uint32_t)search->slots_used;
    for (int i = 0; i < count; i++, logits += UTTT_SQUARES) {
        if (!write_state(state_in(search, slot), &search->leaves[i], logits, values[i])) {
            if (culprit)
                *culprit = i;
            return UTTT_ERROR_ARGUMENT;
        }
        slot += 1U + state_in(search, slot)->count;
    }

    search->leaf_count = 0;
    for (int first = 0; first < count; first += GROUP)
        grow_group(search, &search->growing[first], count - first < GROUP ? count - first : GROUP);
    return UTTT_OK;
}

/* The results */

static uttt_move share_among_wins(const struct position *position, float policy[UTTT_SQUARES])
{
    uttt_move moves[UTTT_SQUARES];
    int count = uttt__position_moves(position, moves);
    int wins = 0;

    for (int i = 0; i < count; i++) {
        struct position after = position_after(position, moves[i]);

        if (has_won(&after, position->turn))
            moves[wins++] = moves[i];
    }
    for (int i = 0; i < wins; i++)
        policy[moves[i]] = 1 / (float)wins;
    return wins ? moves[0] : NO_MOVE;
}

static uttt_move sum_up_tree(const uttt_search *search, const struct model_tree *tree,
                             float policy[UTTT_SQUARES], float *value)
{
    memset(policy, 0, UTTT_SQUARES * sizeof *policy);
    if (!tree->root) {
        *value = position_is_over(&tree->position) ? final_value(&tree->position) : 1;
        return share_among_wins(&tree->position, policy);
    }

    const struct state *root = state_in(search, tree->root);
    float total = root->value;
    for (int i = 0; i < root->tried; i++)
        total += root->edges[i].value * (float)root->edges[i].visits;
    *value = total / ((float)root->visits + 1);
    return search->options.algorithm == UTTT_ALGORITHM_PUCT
               ? uttt__puct_sum_up(root, policy)
               : uttt__gumbel_sum_up(tree, root, policy);
}

int uttt_search_results(const uttt_search *search, uttt_move *moves, float *policies, float *values)
{
    if (!search || search->leaf_count > 0)
        return UTTT_ERROR_ARGUMENT;
    for (size_t i = 0; i < (size_t)search->tree_count; i++) {
        float unwanted[UTTT_SQUARES];
        float *policy = policies ? &policies[i * UTTT_SQUARES] : unwanted;
        float value;
        uttt_move move = sum_up_tree(search, &search->trees[i], policy, &value);

        if (moves)
            moves[i] = move;
        if (values)
            values[i] = value;
    }
    return UTTT_OK;
}
