#include "solver/search.h"

#include "base/memory.h"
#include "base/processor.h"
#include "solver/tactics.h"

/* The children of every node on a path: no more than its empty squares, and a move fills one. */
#define PATH_CHILDREN(squares) ((size_t)(squares) * ((squares) + 1U) / 2)

/* Below this cost, a node is not worth sharing between threads. */
enum { SHARED_COST = 1000 * NODE_COST };

/* Below this one it goes to the tactics, if its other cost is some times higher. */
enum { TACTICAL_COST = 20 * NODE_COST, TACTICAL_ODDS = 2 };

/* The tactics give up after these nodes, and four times the cost. */
enum { TACTICAL_NODES = 20 };

/* A result that took less work is found again sooner than the table would give it. */
enum { LEAST_STORED_WORK = 5 };

_Static_assert(UTTT_SQUARES + TACTICAL_NODES + 4 * TACTICAL_COST / NODE_COST <= PAUSE_DELAY,
               "a visit makes one try of the tactics and one expansion before it can pause");

/* A status: another thread has settled a node on this one's path. */
enum { OVERTAKEN = SEARCH_PAUSED + 1 };

/* A node of the search, with the move that leads to it. */
struct branch {
    struct proof_node node;
    struct knowledge known;
    const struct branch *parent;
    uint32_t hash;
    struct shapes shapes;
    uint8_t move;
};

_Static_assert(PATH_CHILDREN(UTTT_SQUARES) * sizeof(struct branch) <= PATH_BYTES, "any path fits");

/* A node's children, on a stack where their own children follow them. */
struct children {
    struct branch *first;
    struct branch *end;
};

/* What the children add up to. */
struct summary {
    struct cost cost;
    struct branch *best;
    uint64_t runner_up; /* the cost of success by way of the next best child */
};

static uint64_t least_of(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static struct bucket *bucket_of(const struct searcher *searcher, const struct branch *branch)
{
    return transpositions_bucket(&searcher->question->table, branch->hash);
}

static bool look_up(const struct searcher *searcher, const struct branch *branch,
                    struct knowledge *known)
{
    return transpositions_find(&searcher->question->table, bucket_of(searcher, branch),
                               &branch->node.key, known);
}

/*
 * Large proofs are taken to be smaller than the network thinks. Their costs then rise as they are
 * looked into, so that the search tries the alternatives before it commits much work to one.
 */
static struct cost first_guess(const struct estimator *estimator, const struct branch *branch)
{
    struct features features;

    uttt__features_find(&features, &branch->node, &branch->shapes);

    struct log_cost guess = uttt__estimate(estimator, &features);
    int32_t optimism = (guess.success < guess.failure ? guess.success : guess.failure) / 16 * 3;
    return (struct cost){cost_from(guess.success - optimism), cost_from(guess.failure - optimism)};
}

/* Makes the children that the opponent does not win at sight, or only one that it loses at sight.
 */
static struct children make_children(struct searcher *searcher, const struct proof_node *node,
                                     struct branch *room)
{
    struct branch *child = room;

    FOR_EACH_BIT (board, position_playable(&node->position)) {
        FOR_EACH_BIT (cell, uttt__node_choices(node, board)) {
            searcher->status = budget_spend(searcher->budget);
            if (searcher->status != UTTT_OK)
                return (struct children){room, room};
            uttt__node_play(&child->node, node, board, cell);
            child->move = (uint8_t)move_at(board, cell);
            if (child->node.outlook == OUTLOOK_FAILS)
                return (struct children){child, child + 1};
            if (child->node.outlook == OUTLOOK_OPEN) {
                uttt__node_identify(&child->node, node, board);
                child->hash = key_hash(&child->node.key);
                prefetch(bucket_of(searcher, child++));
            }
        }
    }
    return (struct children){room, child};
}

static struct children expand(struct searcher *searcher, const struct branch *parent,
                              struct branch *room)
{
    struct children children = make_children(searcher, &parent->node, room);

    for (struct branch *child = children.first; child < children.end; child++) {
        if (child->node.outlook == OUTLOOK_FAILS) {
            child->known = (struct knowledge){.cost = FAILED};
            break;
        }
        child->parent = parent;
        child->shapes = parent->shapes;
        uttt__shapes_update(&child->shapes, &child->node, move_board(child->move));

        /* Few children are in the table, and the guess is made while their bucket is fetched. */
        child->known =
            (struct knowledge){.cost = first_guess(&searcher->question->estimator, child)};
        if (look_up(searcher, child, &child->known) && child->known.cost.failure == 0)
            return (struct children){child, child + 1};
    }
    return children;
}

/* One child that fails is a success; a failure needs every child to succeed. */
static struct summary summarise(struct children children)
{
    struct summary summary = {.cost = FAILED, .runner_up = COST_INFINITE};

    for (struct branch *child = children.first; child < children.end; child++) {
        uint64_t failure = child->known.cost.failure;
        bool is_best = failure < summary.cost.success;

        summary.runner_up = least_of(summary.runner_up, is_best ? summary.cost.success : failure);
        summary.best = is_best ? child : summary.best;
        summary.cost.success = least_of(summary.cost.success, failure);
        summary.cost.failure += child->known.cost.success;
    }
    summary.cost.failure =
        summary.cost.success == 0 ? COST_INFINITE : least_of(summary.cost.failure, COST_LIMIT);
    return summary;
}

/* Whether every child will probably have to be proven, so that their order hardly matters. */
static bool needs_all(struct cost cost)
{
    return cost.failure <= cost.success;
}

/*
 * How far the best child's costs may rise before another child, or another node, is due. It may
 * overshoot the runner-up, since each change of mind means expanding a node again.
 */
static struct cost child_bound(const struct summary *summary, struct cost bound)
{
    struct cost now = summary->best->known.cost;
    uint64_t slack = least_of(bound.failure - summary->cost.failure, COST_LIMIT);
    uint64_t runner_up = least_of(summary->runner_up, COST_LIMIT);
    uint64_t rival = needs_all(summary->cost) ? runner_up * 16 : runner_up * 3 / 2;

    /* A thread that has turned aside from the best child may be past the bound from the start. */
    uint64_t limit = now.failure < bound.success ? bound.success : 2 * now.failure;

    return (struct cost){.success = now.success + slack, .failure = least_of(rival + 1, limit)};
}

static bool is_worth_sharing(const struct searcher *searcher, const struct branch *branch)
{
    struct cost cost = branch->known.cost;

    return searcher->question->table.is_shared &&
           least_of(cost.success, cost.failure) >= SHARED_COST;
}

/*
 * Takes in what other threads have proven. Their open costs are left: those can be lower than this
 * thread's, and would send it back over the same children again and again.
 */
static void catch_up_children(const struct searcher *searcher, struct children children)
{
    struct knowledge known;

    for (struct branch *child = children.first; child < children.end; child++)
        if (!is_settled(child->known.cost) && look_up(searcher, child, &known) &&
            is_settled(known.cost))
            child->known = known;
}

/* Of children that are all needed, prefers the best that no other thread is at work on. */
static void turn_aside(const struct searcher *searcher, struct children children,
                       struct summary *summary)
{
    struct summary free = {.cost = summary->cost, .runner_up = COST_INFINITE};
    uint64_t least = COST_INFINITE;

    for (struct branch *child = children.first; child < children.end; child++) {
        uint64_t failure = child->known.cost.failure;

        if (failure == COST_INFINITE || shared_load(&bucket_of(searcher, child)->visitors))
            continue;
        free.runner_up = least_of(free.runner_up, failure < least ? least : failure);
        if (failure < least) {
            least = failure;
            free.best = child;
        }
    }
    if (free.best)
        *summary = free;
}

static bool is_overtaken(const struct searcher *searcher, const struct branch *branch)
{
    struct knowledge known;

    for (; branch->parent; branch = branch->parent)
        if (look_up(searcher, branch, &known) && is_settled(known.cost))
            return true;
    return false;
}

static bool should_pause(const struct searcher *searcher, const struct branch *parent,
                         const struct branch *room)
{
    struct question *question = searcher->question;
    size_t needed = (size_t)(room - searcher->path) + parent->node.empty_squares - 1;

    return searcher->budget->nodes >= searcher->pause_at ||
           needed * sizeof *room > searcher->path_bytes ||
           (question->table.is_shared && shared_load(&question->should_pause));
}

static void visit_node(struct searcher *searcher, struct branch *branch, struct cost bound,
                       struct branch *room);

/* Works on the most promising child, again and again, until a cost reaches its bound. */
static struct summary deepen(struct searcher *searcher, const struct branch *parent,
                             struct children children, struct cost bound)
{
    bool is_shared = is_worth_sharing(searcher, parent);

    for (;;) {
        struct summary summary = summarise(children);

        if (searcher->status != UTTT_OK || summary.cost.success >= bound.success ||
            summary.cost.failure >= bound.failure || is_settled(summary.cost))
            return summary;
        if (should_pause(searcher, parent, children.end))
            searcher->status = SEARCH_PAUSED;
        else if (is_shared && is_overtaken(searcher, parent))
            searcher->status = OVERTAKEN;
        if (searcher->status != UTTT_OK)
            return summary;

        if (is_shared && needs_all(summary.cost))
            turn_aside(searcher, children, &summary);
        if (is_shared)
            shared_fetch_add(&bucket_of(searcher, summary.best)->visitors, 1);
        visit_node(searcher, summary.best, child_bound(&summary, bound), children.end);
        if (is_shared) {
            shared_fetch_add(&bucket_of(searcher, summary.best)->visitors, -1U);
            catch_up_children(searcher, children);
        }
    }
}

static void remember(struct searcher *searcher, const struct branch *branch)
{
    struct transposition_table *table = &searcher->question->table;
    bool is_new = uttt__transpositions_store(table, bucket_of(searcher, branch), &branch->node.key,
                                             &branch->known);

    if (table->is_shared) {
        searcher->additions += is_new;
        return;
    }
    table->additions += is_new;
    if (searcher->status == UTTT_OK && transpositions_should_grow(table))
        searcher->status = uttt__transpositions_grow(table, searcher->budget);
}

/* Tries a plain search on a new node whose proof looks both small and sure. */
static void try_tactics(struct searcher *searcher, struct branch *branch)
{
    struct cost *cost = &branch->known.cost;
    uint64_t least = least_of(cost->success, cost->failure);

    if (branch->known.work > 0 || least >= TACTICAL_COST ||
        least * (TACTICAL_ODDS + 1) >= cost->success + cost->failure)
        return;

    int allowed =
        (int)least_of(budget_left(searcher->budget), TACTICAL_NODES + 4 * least / NODE_COST);
    int left = allowed;
    enum outlook outlook = uttt__tactics_outlook(&branch->node, &left);

    searcher->budget->nodes += (uint64_t)(allowed - left);
    if (outlook != OUTLOOK_OPEN)
        *cost = outlook == OUTLOOK_FAILS ? FAILED : SUCCEEDED;
}

static void visit_node(struct searcher *searcher, struct branch *branch, struct cost bound,
                       struct branch *room)
{
    uint64_t start = searcher->budget->nodes;

    try_tactics(searcher, branch);
    if (!is_settled(branch->known.cost))
        branch->known.cost = deepen(searcher, branch, expand(searcher, branch, room), bound).cost;
    branch->known.work += searcher->budget->nodes - start;

    /* After any other status, the cost may rest on only some of the children. */
    if (searcher->status != UTTT_OK && searcher->status != SEARCH_PAUSED &&
        searcher->status != OVERTAKEN)
        return;
    if (branch->known.work >= LEAST_STORED_WORK || !is_settled(branch->known.cost))
        remember(searcher, branch);
}

/* In a lost position, the move whose refutation took most work is the best try. */
static uttt_move most_stubborn(const struct position *position, struct children children)
{
    uttt_move moves[UTTT_SQUARES];
    const struct branch *best = children.first;

    if (children.first == children.end) {
        uttt__position_moves(position, moves);
        return moves[0];
    }
    for (const struct branch *child = children.first; child < children.end; child++)
        if (child->known.work > best->known.work)
            best = child;
    return best->move;
}

static void search_from_root(struct searcher *searcher)
{
    const struct cost unbounded = {COST_INFINITE, COST_INFINITE};
    const struct proof_node *node = &searcher->question->root;
    struct branch root = {.node = *node, .known = {.cost = unbounded}, .shapes = shapes_of(node)};

    searcher->status = UTTT_OK;

    struct children children = expand(searcher, &root, searcher->path);
    struct summary summary = deepen(searcher, &root, children, unbounded);
    bool succeeds = summary.cost.success == 0;

    memset(searcher->refuted, 0, sizeof searcher->refuted);
    for (const struct branch *child = children.first; child < children.end; child++)
        searcher->refuted[move_board(child->move)] |=
            (uint16_t)((child->known.cost.success == 0) << move_cell(child->move));
    searcher->guess = least_of(summary.cost.success, summary.cost.failure) / NODE_COST;
    searcher->verdict = (struct verdict){
        .attacker_wins = succeeds == (node->position.turn == node->attacker),
        .move = succeeds ? summary.best->move : most_stubborn(&node->position, children),
    };
}

void uttt__search_question(struct searcher *searcher)
{
    do
        search_from_root(searcher);
    while (searcher->status == OVERTAKEN);
}

bool uttt__search_allocate_path(struct searcher *searcher)
{
    size_t branches = PATH_CHILDREN(searcher->question->root.empty_squares);

    /* Resized from nothing, because it need not be zeroed. */
    searcher->path = uttt__resize(NULL, branches, sizeof(struct branch));
    searcher->path_bytes = branches * sizeof(struct branch);
    return searcher->path != NULL;
}
