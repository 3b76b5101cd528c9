/* A walk: the choice of a child on the way down, and the bookkeeping on the way up. */
#include "engine/expand.h"
#include "engine/proofs.h"
#include "engine/ring.h"
#include "engine/tree.h"

enum { VISIT_LIMIT = 1 << 30, WALKER_MASK = 31 };

/* The steps taken below a node, and the sum of their worth to the side that moved there. */
struct tally {
    int steps;
    int64_t worth;
};

/*
 * The child with the best sum of its score and a bonus that fades with its visits (PUCT). Walkers
 * below it count against it, so that they part where that costs little. It is never a proven loss,
 * and unless `skipped` is 0, it lacks one of those bounds.
 */
static inline struct node *select_child(struct expansion *expansion, unsigned skipped)
{
    const int32_t crowding = CROWDING * (SCORE_WIN / 16);
    int32_t pull =
        (int32_t)whole_root(((int64_t)expansion->visits + 1) * EXPLORATION * EXPLORATION);
    int64_t best = -1;

    for (int i = 0; i < expansion->count; i++) {
        const struct node *child = &expansion->children[i];
        int32_t bonus =
            (child->prior * pull - child->walkers * crowding) / (int32_t)(child->visits + 1);
        int64_t urge =
            (int64_t)(child->mean >> MEAN_SHIFT) + bonus + (int64_t)WALKER_MASK * crowding;
        bool is_skipped = skipped ? (child->bounds & skipped) == skipped : child->mean < 0;
        /* The index rides along in the key, and a mask skips it, to spare branches. */
        int64_t key = (urge * 128 + i) | -(int64_t)is_skipped;
        best = key > best ? key : best;
    }
    return &expansion->children[best & 127];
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

static inline uint32_t more_visits(uint32_t visits, int steps)
{
    return visits < VISIT_LIMIT ? visits + (uint32_t)steps : visits;
}

/* Later visits look further ahead, so they count for more. These must be counted already. */
static inline void average_in(struct expansion *expansion, struct tally tally)
{
    /* These keep the division within 32 bits, which is several times as fast. */
    enum { ONE = 1 << 26, MEMORY = 1 << 22 };
    uint32_t steps = (uint32_t)tally.steps;
    uint32_t earlier = expansion->visits - steps < MEMORY ? expansion->visits - steps : MEMORY;
    uint32_t rate = RECENCY * (uint32_t)ONE / ((earlier + FIRST_WEIGHT) * 16 + RECENCY * steps);

    expansion->mean += (int32_t)((tally.worth - (int64_t)expansion->mean * steps) * rate / ONE);
    expansion->mean = (int32_t)bounded(expansion->mean, 1, expansion->bounds);
}

static inline void catch_up(struct node *node, const struct expansion *expansion)
{
    node->visits = expansion->visits;
    node->mean = expansion->mean;
    node->bounds = expansion->bounds & PROVEN;
}

static struct tally visit(struct walker *walker, struct node *node, const struct position *before,
                          int steps);

/*
 * Takes up to `steps` steps through an unproven child. The tally is the parent's, whose lock is
 * let go meanwhile.
 */
static inline struct tally visit_child(struct walker *walker, struct expansion *parent,
                                       struct node *child, const struct position *position,
                                       int steps)
{
    struct node visited = *child;
    unsigned bounds = child->bounds;
    bool is_shared = walker->tree->walker_count > 1;

    if (is_shared) {
        child->walkers = (child->walkers + 1U) & WALKER_MASK;
        lock_release(&parent->lock);
    }
    struct tally tally = visit(walker, is_shared ? &visited : child, position, steps);
    if (is_shared) {
        lock_take(&parent->lock);
        unsigned walkers = child->walkers - 1U;
        if (child->bounds == bounds)
            *child = visited;
        child->walkers = walkers & WALKER_MASK;
    }

    parent->visits = more_visits(parent->visits, tally.steps);
    /* A refuted move tells nothing about its parent but that the next best must do. */
    tally.worth = child->bounds != bounds ? (int64_t)settle_expansion(parent) * tally.steps
                                          : (int64_t)MEAN_WIN * tally.steps - tally.worth;
    return tally;
}

/* The expansion must be unproven, and its lock held. */
static inline struct tally visit_children(struct walker *walker, struct expansion *expansion,
                                          const struct position *position, int steps)
{
    struct tally total = {0};

    if (is_ripe(walker, expansion)) {
        uttt__consult_solver(walker, expansion, position);
        if (is_proven(expansion->bounds))
            return (struct tally){1, expansion->mean};
    }
    do {
        /* A side that is sure of a draw has nothing to learn from a move that cannot win. */
        unsigned done = expansion->bounds & AT_MOST_DRAW ? AT_MOST_DRAW : PROVEN;
        /* Such a move needs no work: it takes the credit, and the work goes to its best rival. */
        struct node *choice = select_child(expansion, 0);
        struct node *child =
            (choice->bounds & done) == done ? select_child(expansion, done) : choice;
        struct tally tally =
            visit_child(walker, expansion, child, position, run_length(child, steps - total.steps));

        if (choice != child) {
            choice->visits = more_visits(choice->visits, tally.steps);
            tally.worth = (int64_t)MEAN_DRAW * tally.steps;
        }
        total.steps += tally.steps;
        total.worth += tally.worth;
    } while (total.steps < steps && !is_proven(expansion->bounds) && walker->debt < DEBT_LIMIT &&
             is_within_walk_span(walker->tree, walker->walk_start));
    if (!is_proven(expansion->bounds)) {
        total.worth = bounded(total.worth, total.steps, expansion->bounds);
        average_in(expansion, total);
    }
    return total;
}

static inline struct tally visit_leaf(struct walker *walker, struct node *node,
                                      const struct position *position, uint64_t key)
{
    struct expansion *expansion = expand_node(walker, node, position, key);

    expansion->visits = more_visits(node->visits, 1);
    expansion->mean = node->mean;
    expansion->bounds = node->bounds;

    struct tally tally = {1, settle_expansion(expansion)};
    if (!is_proven(expansion->bounds))
        average_in(expansion, tally);
    catch_up(node, expansion);
    uttt__index_add(walker->tree, node);
    return tally;
}

/* A leaf that finds its position in the tree has learnt enough for one step. */
static inline struct tally visit_position(struct walker *walker, struct node *node,
                                          const struct position *position, int steps)
{
    struct tree *tree = walker->tree;
    bool was_linked = node->is_linked;
    struct expansion *expansion = NULL;

    if (was_linked && is_young(tree, node->link)) {
        expansion = expansion_at(tree, node->link);
    } else {
        uint64_t key = uttt__expansion_key(position);

        /* It is probably a leaf, so the network gets ready while the index is fetched. */
        prefetch(entry_for(tree, key));
        face_position(walker, position);
        expansion = uttt__ring_find(walker, node, key);
        if (!expansion)
            return visit_leaf(walker, node, position, key);
    }

    enter(tree, &expansion->lock);
    /* The solver may have found a bound while it worked on the position before. */
    if (node->bounds & ~expansion->bounds) {
        expansion->bounds |= node->bounds;
        settle_expansion(expansion);
    }
    struct tally tally = was_linked && !is_proven(expansion->bounds)
                             ? visit_children(walker, expansion, position, steps)
                             : (struct tally){1, expansion->mean};
    catch_up(node, expansion);
    leave(tree, &expansion->lock);
    return tally;
}

static struct tally visit(struct walker *walker, struct node *node, const struct position *before,
                          int steps)
{
    struct position position = *before;
    uint32_t earlier_visits = node->visits;
    unsigned earlier_bounds = node->bounds;

    if (node->is_linked)
        prefetch_expansion(walker->tree, node->link);
    position_play(&position, node_board(node), node_cell(node));
    struct tally tally = visit_position(walker, node, &position, steps);

    if (node->bounds != earlier_bounds && node->visits >= INFORM_VISITS)
        uttt__inform_solver(walker, node, &position);
    /* A node has news for the corrections each time that its visits double. */
    if ((earlier_visits ^ node->visits) > earlier_visits) {
        struct position_traits traits = traits_after_move(&position, node_board(node));
        correct(&walker->corrections, &traits, node->impression * IMPRESSION_UNIT,
                SCORE_WIN - mean_score(node->mean));
    }
    return tally;
}

/* The root */

/* The ring must not run away from a walker that is held up. */
static bool must_wait(const struct tree *tree)
{
    for (int i = 0; i < tree->walker_count; i++)
        if (tree->walkers[i].is_walking && !is_within_walk_span(tree, tree->walkers[i].walk_start))
            return true;
    return tree->is_paused;
}

/* Returns the root's expansion, or NULL if the walker must wait. */
static struct expansion *start_walk(struct walker *walker)
{
    struct tree *tree = walker->tree;
    struct expansion *root = NULL;

    enter(tree, &tree->lock);
    if (!must_wait(tree)) {
        walker->is_walking = true;
        walker->walk_start = shared_load(&tree->head);
        if (!is_within_walk_span(tree, walker->free))
            walker->free_slots = 0;
        root = expansion_at(tree, tree->root.link);
        if (!is_young(tree, tree->root.link))
            root = uttt__ring_find(walker, &tree->root, root->key);
    }
    leave(tree, &tree->lock);
    return root;
}

static int visit_branch(struct walker *walker, struct expansion *root, int branch, int steps)
{
    const struct position *position = &walker->tree->position;

    if (branch == ANY_BRANCH)
        return is_proven(root->bounds) ? 0 : visit_children(walker, root, position, steps).steps;

    struct node *child = &root->children[branch];
    return is_proven(child->bounds) ? 0 : visit_child(walker, root, child, position, steps).steps;
}

int uttt__walker_grow(struct walker *walker, int branch, int steps)
{
    struct tree *tree = walker->tree;
    struct expansion *root = start_walk(walker);

    if (!root)
        return 0;

    int taken = pay_debt(walker, steps);
    enter(tree, &root->lock);
    if (taken < steps)
        taken += visit_branch(walker, root, branch, steps - taken);
    leave(tree, &root->lock);

    enter(tree, &tree->lock);
    walker->is_walking = false;
    tree->steps += (uint64_t)taken;
    leave(tree, &tree->lock);
    return taken;
}
