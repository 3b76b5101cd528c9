/*
 * Prices rise until an edge costs just what its ends are priced at, and only such edges are used.
 * A tree of them grows from one unmatched vertex until it reaches another. An odd cycle on the way,
 * a blossom, is shrunk into one node, and opened again once its own price has fallen to 0.
 */
#include "class/swiss/matching.h"

enum { MOST_NODES = MOST_PLAYERS * 3 / 2 }; /* the vertices, and then the blossoms */

/* The sign of a label is the way that the node's price goes. */
enum label { INNER = -1, OUTSIDE = 0, OUTER = 1 };

struct edge {
    int from, to; /* vertices */
};

struct matched_node {
    int parent; /* the blossom that holds it */
    int base;   /* its one vertex that is not matched within it */
    int first;  /* a blossom's child that has the base; NOBODY if the blossom is not in use */
    int next, previous;
    struct edge link;  /* to the next child of its parent */
    struct edge entry; /* by which an inner node was reached */
    enum label label;
    int64_t price; /* a vertex's includes those of the blossoms around it */
};

struct matching {
    const struct meetings *meetings;
    int *mate;
    int top[MOST_PLAYERS]; /* the outermost node around each vertex */
    struct matched_node nodes[MOST_NODES];
};

static struct edge reversed(struct edge edge)
{
    return (struct edge){edge.to, edge.from};
}

static int child_with(const struct matching *matching, int blossom, int vertex)
{
    while (matching->nodes[vertex].parent != blossom)
        vertex = matching->nodes[vertex].parent;
    return vertex;
}

static void find_tops(struct matching *matching)
{
    for (int vertex = 0; vertex < matching->meetings->count; vertex++)
        matching->top[vertex] = child_with(matching, NOBODY, vertex);
}

/* Whether the even way round from a child to the first is forwards. It starts on a matched edge. */
static bool is_even_forwards(const struct matching *matching, int blossom, int child)
{
    bool is_even = true;

    for (; child != matching->nodes[blossom].first; child = matching->nodes[child].next)
        is_even = !is_even;
    return is_even;
}

/* Goes to a child's neighbour, and returns the edge that leads there. */
static struct edge step_round(const struct matching *matching, int *child, bool is_forwards)
{
    const struct matched_node *from = &matching->nodes[*child];

    *child = is_forwards ? from->next : from->previous;
    return is_forwards ? from->link : reversed(matching->nodes[*child].link);
}

static void match_edge(struct matching *matching, struct edge edge)
{
    matching->mate[edge.from] = edge.to;
    matching->mate[edge.to] = edge.from;
}

/* Matches the inside of a node again, so that `vertex` is the one left over. */
static void move_base(struct matching *matching, int node, int vertex)
{
    if (node == vertex)
        return;

    int holder = child_with(matching, node, vertex);
    bool is_forwards = is_even_forwards(matching, node, holder);
    move_base(matching, holder, vertex);
    for (int child = holder; child != matching->nodes[node].first;) {
        step_round(matching, &child, is_forwards);

        int before = child;
        struct edge edge = step_round(matching, &child, is_forwards);
        move_base(matching, before, edge.from);
        move_base(matching, child, edge.to);
        match_edge(matching, edge);
    }
    matching->nodes[node].first = holder;
    matching->nodes[node].base = vertex;
}

/* The edge from a node of the tree towards the root. From the root it leads to NOBODY. */
static struct edge way_up(const struct matching *matching, int node)
{
    const struct matched_node *own = &matching->nodes[node];

    return own->label == INNER ? reversed(own->entry)
                               : (struct edge){own->base, matching->mate[own->base]};
}

static int node_above(const struct matching *matching, int node)
{
    int vertex = way_up(matching, node).to;

    return vertex == NOBODY ? NOBODY : matching->top[vertex];
}

/* Flips the path from the root over an edge that ends in an unmatched node. */
static void augment(struct matching *matching, struct edge edge)
{
    for (;;) {
        int above = node_above(matching, matching->top[edge.from]);

        move_base(matching, matching->top[edge.from], edge.from);
        move_base(matching, matching->top[edge.to], edge.to);
        match_edge(matching, edge);
        if (above == NOBODY)
            return;
        edge = matching->nodes[above].entry;
    }
}

static void join(struct matching *matching, int blossom, struct edge link)
{
    int from = matching->top[link.from];
    int to = matching->top[link.to];

    matching->nodes[from].parent = blossom;
    matching->nodes[from].link = link;
    matching->nodes[from].next = to;
    matching->nodes[to].previous = from;
}

/* The edge joins two outer nodes. */
static void shrink_blossom(struct matching *matching, struct edge edge)
{
    bool is_above[MOST_NODES] = {0};
    int fork = matching->top[edge.to];
    int blossom = MOST_PLAYERS;

    for (int node = matching->top[edge.from]; node != NOBODY; node = node_above(matching, node))
        is_above[node] = true;
    while (!is_above[fork])
        fork = node_above(matching, fork);
    while (matching->nodes[blossom].first != NOBODY)
        blossom++;

    for (int node = matching->top[edge.from]; node != fork; node = node_above(matching, node))
        join(matching, blossom, reversed(way_up(matching, node)));
    for (int node = matching->top[edge.to]; node != fork; node = node_above(matching, node))
        join(matching, blossom, way_up(matching, node));
    join(matching, blossom, edge);
    matching->nodes[blossom] = (struct matched_node){
        .parent = NOBODY, .base = matching->nodes[fork].base, .first = fork, .label = OUTER};
    find_tops(matching);
}

static void reach_inner(struct matching *matching, int node, struct edge entry)
{
    matching->nodes[node].label = INNER;
    matching->nodes[node].entry = entry;
}

/* Only the even way through an inner blossom stays in the tree. */
static void open_blossom(struct matching *matching, int blossom)
{
    struct matched_node *opened = &matching->nodes[blossom];
    int child = child_with(matching, blossom, opened->entry.to);
    bool is_forwards = is_even_forwards(matching, blossom, child);

    for (struct matched_node *node = matching->nodes; node < matching->nodes + MOST_NODES; node++) {
        if (node->parent == blossom) {
            node->parent = NOBODY;
            node->label = OUTSIDE;
        }
    }
    reach_inner(matching, child, opened->entry);
    while (child != opened->first) {
        step_round(matching, &child, is_forwards);
        matching->nodes[child].label = OUTER;

        struct edge entry = step_round(matching, &child, is_forwards);
        reach_inner(matching, child, entry);
    }
    opened->first = NOBODY;
    find_tops(matching);
}

/* What happens next as the prices change: an edge can be used, or a blossom must open. */
struct event {
    int64_t delay; /* INT64_MAX if nothing ever does */
    struct edge edge;
    int blossom;
};

static bool is_outermost_blossom(const struct matching *matching, int node)
{
    return matching->nodes[node].first != NOBODY && matching->nodes[node].parent == NOBODY;
}

/* Costs count double, which keeps every price whole. */
static void consider_edges(const struct matching *matching, int from, struct event *event)
{
    for (int to = 0; to < matching->meetings->count; to++) {
        int64_t cost = matching->meetings->cost[from][to];
        enum label label = matching->nodes[matching->top[to]].label;
        if (cost == CANNOT_MEET || label == INNER || matching->top[to] == matching->top[from])
            continue;

        int64_t slack = 2 * cost - matching->nodes[from].price - matching->nodes[to].price;
        int64_t delay = label == OUTER ? slack / 2 : slack;
        bool ends_sooner = delay == event->delay && label == OUTSIDE &&
                           matching->mate[to] == NOBODY && matching->mate[event->edge.to] != NOBODY;
        if (delay < event->delay || ends_sooner)
            *event = (struct event){delay, {from, to}, NOBODY};
    }
}

static struct event next_event(const struct matching *matching)
{
    struct event event = {.delay = INT64_MAX};

    for (int from = 0; from < matching->meetings->count; from++)
        if (matching->nodes[matching->top[from]].label == OUTER)
            consider_edges(matching, from, &event);
    for (int node = MOST_PLAYERS; node < MOST_NODES; node++)
        if (is_outermost_blossom(matching, node) && matching->nodes[node].label == INNER &&
            matching->nodes[node].price < event.delay)
            event = (struct event){.delay = matching->nodes[node].price, .blossom = node};
    return event;
}

static void change_prices(struct matching *matching, int64_t delay)
{
    for (int vertex = 0; vertex < matching->meetings->count; vertex++)
        matching->nodes[vertex].price += matching->nodes[matching->top[vertex]].label * delay;
    for (int node = MOST_PLAYERS; node < MOST_NODES; node++)
        if (is_outermost_blossom(matching, node))
            matching->nodes[node].price += matching->nodes[node].label * delay;
}

/* Finds `root` a mate, and keeps all who had one matched. */
static bool grow_from(struct matching *matching, int root)
{
    for (int node = 0; node < MOST_NODES; node++)
        matching->nodes[node].label = node == matching->top[root] ? OUTER : OUTSIDE;
    for (;;) {
        struct event event = next_event(matching);
        if (event.delay == INT64_MAX)
            return false;
        change_prices(matching, event.delay);

        int reached = matching->top[event.edge.to];
        int mate = matching->mate[matching->nodes[reached].base];
        if (event.blossom != NOBODY) {
            open_blossom(matching, event.blossom);
        } else if (matching->nodes[reached].label == OUTER) {
            shrink_blossom(matching, event.edge);
        } else if (mate != NOBODY) {
            reach_inner(matching, reached, event.edge);
            matching->nodes[matching->top[mate]].label = OUTER;
        } else {
            augment(matching, event.edge);
            return true;
        }
    }
}

bool uttt__cheapest_matching(const struct meetings *meetings, int partners[MOST_PLAYERS])
{
    struct matching matching = {.meetings = meetings, .mate = partners};

    for (int node = 0; node < MOST_NODES; node++)
        matching.nodes[node] =
            (struct matched_node){.parent = NOBODY, .base = node, .first = NOBODY};
    for (int vertex = 0; vertex < MOST_PLAYERS; vertex++)
        partners[vertex] = NOBODY;
    find_tops(&matching);
    for (int vertex = 0; vertex < meetings->count; vertex++)
        if (partners[vertex] == NOBODY && !grow_from(&matching, vertex))
            return false;
    return true;
}
