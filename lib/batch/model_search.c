/* The handle of a search for the caller's model: the walks to its leaves, and the answers. */
#include <uttt/search.h>

#include <math.h>

#include "base/memory.h"
#include "base/processor.h"
#include "base/sized.h"
#include "batch/arrays.h"
#include "batch/forest.h"
#include "rules/random.h"
#include "rules/wins.h"

enum { DEFAULT_SIMULATIONS = 64, DEFAULT_CANDIDATES = 16, USUAL_EDGES = 10 };

static const double DEFAULT_EXPLORATION = 1.5;

struct uttt_search {
    uttt_search_options options;
    int tree_count, leaf_count;
    bool use_avx2;
    struct model_tree *trees;
    struct position *leaves;
    int *growing; /* the number of each leaf's tree */

    struct edge *slots; /* for states and their edges; the first is never used */
    size_t slots_used, slot_limit;
};

static struct state *state_at(const uttt_search *search, uint32_t slot)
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
    struct edge *slots = needed <= limit ? uttt__resize(search->slots, limit, sizeof *slots) : NULL;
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

/* Walks down to a position that has no state. */
static void descend(const uttt_search *search, struct model_tree *tree, struct position *leaf)
{
    bool root_is_in_order = search->options.algorithm == UTTT_ALGORITHM_GUMBEL;

    *leaf = tree->position;
    tree->depth = 0;
    for (uint32_t slot = tree->root; slot; tree->depth++) {
        struct state *state = state_at(search, slot);

        if (state->visits == 0 && tree->depth > 0) {
            uttt__state_soften(state);
            uttt__state_line_up(state);
        }

        int turn = choose_edge(search, tree, state);
        tree->path[tree->depth] = slot;
        tree->turns[tree->depth] = (uint8_t)turn;
        slot = state->edges[turn].child;
        position_play_move(leaf, state->edges[turn].move);
        if (turn == state->tried) {
            state->tried++;
            if (tree->depth > 0 || !root_is_in_order)
                uttt__state_line_up(state);
        }
    }
}

/* `value` is for the side to move at the leaf. */
static void back_up(const uttt_search *search, const struct model_tree *tree, float value)
{
    for (int depth = tree->depth - 1; depth >= 0; depth--) {
        struct state *state = state_at(search, tree->path[depth]);
        struct edge *edge = &state->edges[tree->turns[depth]];

        value = -value;
        edge->total += value;
        edge->visits++;
        state->visits++;
    }
}

/* Simulates until a leaf needs the model. False if the tree has had all its simulations. */
static bool find_leaf(const uttt_search *search, struct model_tree *tree, struct position *leaf)
{
    while (state_at(search, tree->root)->visits < (uint32_t)search->options.simulations) {
        descend(search, tree, leaf);
        if (!position_is_over(leaf))
            return true;
        back_up(search, tree, final_value(leaf));
    }
    return false;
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
    struct edge *edge = state->edges;
    float most = -INFINITY;
    int not_numbers = isnan(logits[UTTT_SQUARES - 1]);

    /* Without the last, the count is one that compilers vectorize. */
    for (int move = 0; move < UTTT_SQUARES - 1; move++)
        not_numbers |= isnan(logits[move]) ? -1 : 0;
    FOR_EACH_BIT (board, position_playable(leaf)) {
        FOR_EACH_BIT (cell, position_empty_cells(leaf, board)) {
            unsigned move = (unsigned)move_at(board, cell);

            *edge++ = (struct edge){.prior = logits[move], .visits = 0, .move = move & 255};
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
    struct state *state = state_at(search, slot);

    if (tree->root) {
        int last = tree->depth - 1;

        state_at(search, tree->path[last])->edges[tree->turns[last]].child = slot;
        back_up(search, tree, state->value);
        return;
    }
    tree->root = slot;
    if (options->algorithm == UTTT_ALGORITHM_PUCT)
        uttt__puct_start(tree, state, !options->without_noise);
    else
        uttt__gumbel_start(tree, state, options->candidates, !options->without_noise);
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
        if (!write_state(state_at(search, slot), &search->leaves[i], logits, values[i])) {
            if (culprit)
                *culprit = i;
            return UTTT_ERROR_ARGUMENT;
        }
        slot += 1U + state_at(search, slot)->count;
    }

    search->leaf_count = 0;
    for (int i = 0; i < count; i++) {
        struct model_tree *tree = &search->trees[search->growing[i]];

        slot = (uint32_t)search->slots_used;
        search->slots_used += 1U + state_at(search, slot)->count;
        attach(search, tree, slot);
        if (find_leaf(search, tree, &search->leaves[search->leaf_count]))
            search->growing[search->leaf_count++] = search->growing[i];
    }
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

    const struct state *root = state_at(search, tree->root);
    float total = root->value;
    for (int i = 0; i < root->tried; i++)
        total += root->edges[i].total;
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
