/* What the solver's estimator learns from: nodes like those of a proof, labelled by looking ahead.
 */
#include <math.h>

#include "rules/random.h"
#include "sample.h"
#include "solver/estimator.h"

enum { SUCCESS, FAILURE, OUTCOMES };

/* Earlier positions are out of reach, unless the first board wins. Later ones are met on the way.
 */
enum { FIRST_PLY = 18, LAST_PLY = 44 };

/* The most children of one node that are labelled. The search has to choose between them. */
enum { FAMILY_LIMIT = 5 };

/* solver.py has the same members. */
struct costed_node {
    int32_t boards[UTTT_BOARDS];
    int32_t line_bias;
    int32_t context[CONTEXT_LIMIT]; /* filled up with FEATURE_ROWS */
    int32_t attacker_moves;
    int32_t family;
    float log_costs[OUTCOMES];
};

struct sampler {
    struct estimator estimator;
    uint64_t random;
    int lookahead; /* about how many nodes a label may take; 0 for only the node's children */
    const struct sample *starts;
    int start_count;
};

static const float EXPANSION = 2;  /* in nodes, besides the children */
static const float UNTRUE = 256;   /* how much dearer it is to try to prove what is not so */
static const float OVERLAP = 0.2F; /* the share of a proof that its siblings have already done */

struct state {
    struct proof_node node;
    struct shapes shapes;
    struct features features;
    float cost[OUTCOMES];
};

struct children {
    int tried;
    int count; /* of those that are open */
    bool one_fails;
    struct state states[UTTT_SQUARES];
};

/* Between 0 and 1, and neither of them. */
static float random_share(uint64_t *random)
{
    return ((float)random_below(random, 1 << 20) + 0.5F) / (1 << 20);
}

static void estimate(const struct sampler *sampler, struct state *state)
{
    uttt__features_find(&state->features, &state->node, &state->shapes);

    struct log_cost cost = uttt__estimate(&sampler->estimator, &state->features);
    state->cost[SUCCESS] = exp2f(fminf((float)cost.success / LOG_UNIT, 50));
    state->cost[FAILURE] = exp2f(fminf((float)cost.failure / LOG_UNIT, 50));
}

static void expand(const struct sampler *sampler, const struct state *parent,
                   struct children *children)
{
    children->tried = children->count = 0;
    children->one_fails = false;
    FOR_EACH_BIT (board, position_playable(&parent->node.position)) {
        FOR_EACH_BIT (cell, uttt__node_choices(&parent->node, board)) {
            struct state *child = &children->states[children->count];

            uttt__node_play(&child->node, &parent->node, board, cell);
            children->tried++;
            if (child->node.outlook == OUTLOOK_FAILS) {
                children->one_fails = true;
                return;
            }
            uttt__node_identify(&child->node, &parent->node, board);
            child->shapes = parent->shapes;
            uttt__shapes_update(&child->shapes, &child->node, board);
            children->count += child->node.outlook == OUTLOOK_OPEN;
        }
    }
    for (int i = 0; i < children->count; i++)
        estimate(sampler, &children->states[i]);
}

static struct state *likeliest_to_fail(struct children *children)
{
    struct state *best = children->states;

    for (int i = 1; i < children->count; i++)
        if (children->states[i].cost[FAILURE] < best->cost[FAILURE])
            best = &children->states[i];
    return best;
}

static float cost_of_all(const struct children *children)
{
    float total = 0;
    float largest = 0;

    for (int i = 0; i < children->count; i++) {
        total += children->states[i].cost[SUCCESS];
        largest = fmaxf(largest, children->states[i].cost[SUCCESS]);
    }
    return total - OVERLAP * (total - largest);
}

static void back_up(const struct sampler *sampler, struct state *state, float nodes);

/* Spends the nodes on the children that the parent's cost rests on. */
static void look_further(const struct sampler *sampler, struct children *children, float nodes)
{
    struct state *best = likeliest_to_fail(children);
    float all = cost_of_all(children);

    if (best->cost[FAILURE] < 2 * all) {
        back_up(sampler, best, 0.7F * nodes);
        if (likeliest_to_fail(children) != best)
            back_up(sampler, likeliest_to_fail(children), 0.6F * nodes);
        return;
    }
    for (int i = 0; i < children->count; i++) {
        struct state *child = &children->states[i];
        float share = nodes * child->cost[SUCCESS] / all;

        if (share >= 4 || child == best)
            back_up(sampler, child, share);
    }
}

/* Replaces a state's costs with what its children's add up to. */
static void back_up(const struct sampler *sampler, struct state *state, float nodes)
{
    struct children children;

    expand(sampler, state, &children);

    float own = EXPANSION + (float)children.tried;
    float success = children.one_fails ? own : own * UNTRUE;
    float failure = children.one_fails ? own * UNTRUE : own;
    if (!children.one_fails && children.count > 0) {
        if (nodes > (float)children.tried)
            look_further(sampler, &children, nodes - (float)children.tried);
        success = own + likeliest_to_fail(&children)->cost[FAILURE];
        failure = own + cost_of_all(&children);
    }
    state->cost[SUCCESS] = fminf(success, failure * UNTRUE);
    state->cost[FAILURE] = fminf(failure, success * UNTRUE);
}

/* Draws a child that a proof might spend its time in, and moves it to the front of the rest. */
static void draw(struct sampler *sampler, struct children *children, int first, bool needs_all)
{
    struct state *states = children->states;
    float total = 0;
    int drawn = first;

    for (int i = first; i < children->count; i++) {
        float failure = states[i].cost[FAILURE];
        float weight = needs_all ? states[i].cost[SUCCESS] : 1 / (failure * failure);

        total += weight;
        if (random_share(&sampler->random) * total <= weight)
            drawn = i;
    }

    struct state chosen = states[drawn];
    states[drawn] = states[first];
    states[first] = chosen;
}

static struct costed_node costed(const struct state *state, int family)
{
    const struct features *features = &state->features;
    struct costed_node node = {
        .line_bias = features->line_bias,
        .attacker_moves = features->attacker_moves,
        .family = family,
        .log_costs = {log2f(state->cost[SUCCESS]), log2f(state->cost[FAILURE])}};

    for (int board = 0; board < UTTT_BOARDS; board++)
        node.boards[board] = features->boards[board];
    for (int i = 0; i < CONTEXT_LIMIT; i++)
        node.context[i] = i < features->context_count ? features->context[i] : FEATURE_ROWS;
    return node;
}

static struct state random_start(struct sampler *sampler)
{
    for (;;) {
        const struct position *start =
            &sampler->starts[random_below(&sampler->random, sampler->start_count)].position;
        int ply = UTTT_SQUARES - position_count_empty(start, GRID_FULL);
        struct state state;

        if (ply <= LAST_PLY && (ply >= FIRST_PLY || HAS_TRAIT(start->rules, first_board_wins))) {
            uttt__node_root(&state.node, start, random_below(&sampler->random, 2));
            state.shapes = shapes_of(&state.node);
            return state;
        }
    }
}

/* Fills the nodes by walking from one of the starts to the end of a proof, again and again. */
void gather_costs(const int16_t *weights, const struct sample *starts, int start_count,
                  int lookahead, uint64_t seed, struct costed_node *nodes, int count)
{
    struct sampler sampler = {uttt__estimator_with(weights), seed, lookahead, starts, start_count};
    struct state state = random_start(&sampler);
    struct children children;

    for (int filled = 0, family = 0; filled < count;) {
        expand(&sampler, &state, &children);
        if (children.one_fails || children.count == 0) {
            state = random_start(&sampler);
            continue;
        }

        bool needs_all = cost_of_all(&children) < likeliest_to_fail(&children)->cost[FAILURE];
        int wanted = needs_all ? 2 : FAMILY_LIMIT;
        for (int i = 0; i < wanted && i < children.count && filled < count; i++) {
            draw(&sampler, &children, i, needs_all);
            back_up(&sampler, &children.states[i], (float)lookahead);
            nodes[filled++] = costed(&children.states[i], family);
        }
        family++;
        state = children.states[0];
    }
}
