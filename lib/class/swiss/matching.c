#include "class/swiss/matching.h"

struct matching {
    const struct meetings *meetings;
    const int *partners; /* of those who are out of it */
    int mate[MOST_PLAYERS];

    /* The tree of alternating paths from one unmatched vertex. */
    int parent[MOST_PLAYERS];
    int base[MOST_PLAYERS]; /* of the blossom, an odd cycle, that the vertex has been shrunk into */
    bool is_outer[MOST_PLAYERS];
    int queue[MOST_PLAYERS];
    int queued;
};

static void make_outer(struct matching *matching, int vertex)
{
    if (!matching->is_outer[vertex])
        matching->queue[matching->queued++] = vertex;
    matching->is_outer[vertex] = true;
}

static int common_base(const struct matching *matching, int a, int b)
{
    bool is_above_a[MOST_PLAYERS] = {0};

    for (a = matching->base[a]; matching->mate[a] != NOBODY;
         a = matching->base[matching->parent[matching->mate[a]]])
        is_above_a[a] = true;
    is_above_a[a] = true;
    for (b = matching->base[b]; !is_above_a[b];)
        b = matching->base[matching->parent[matching->mate[b]]];
    return b;
}

/* Marks one side of a blossom, and lets a path go round it the other way. */
static void mark_side(struct matching *matching, int vertex, int across, int base,
                      bool in_blossom[])
{
    while (matching->base[vertex] != base) {
        int mate = matching->mate[vertex];
        in_blossom[matching->base[vertex]] = in_blossom[matching->base[mate]] = true;
        matching->parent[vertex] = across;
        across = mate;
        vertex = matching->parent[mate];
    }
}

static void shrink_blossom(struct matching *matching, int a, int b)
{
    bool in_blossom[MOST_PLAYERS] = {0};
    int base = common_base(matching, a, b);

    mark_side(matching, a, b, base, in_blossom);
    mark_side(matching, b, a, base, in_blossom);
    for (int vertex = 0; vertex < matching->meetings->count; vertex++) {
        if (in_blossom[matching->base[vertex]]) {
            matching->base[vertex] = base;
            make_outer(matching, vertex);
        }
    }
}

static void flip_path(struct matching *matching, int end)
{
    while (end != NOBODY) {
        int parent = matching->parent[end];
        int next = matching->mate[parent];
        matching->mate[end] = parent;
        matching->mate[parent] = end;
        end = next;
    }
}

/* Finds `root` a mate, and keeps all who had one matched. */
static bool augment(struct matching *matching, int root)
{
    int count = matching->meetings->count;

    for (int vertex = 0; vertex < count; vertex++) {
        matching->parent[vertex] = NOBODY;
        matching->base[vertex] = vertex;
        matching->is_outer[vertex] = false;
    }
    matching->queued = 0;
    make_outer(matching, root);
    for (int head = 0; head < matching->queued; head++) {
        int from = matching->queue[head];
        for (int to = 0; to < count; to++) {
            if (!matching->meetings->may_meet[from][to] || matching->partners[to] != NOBODY ||
                matching->base[from] == matching->base[to])
                continue;
            if (matching->is_outer[to]) {
                shrink_blossom(matching, from, to);
            } else if (matching->parent[to] == NOBODY) {
                matching->parent[to] = from;
                if (matching->mate[to] == NOBODY) {
                    flip_path(matching, to);
                    return true;
                }
                make_outer(matching, matching->mate[to]);
            }
        }
    }
    return false;
}

bool uttt__can_all_be_paired(const struct meetings *meetings, const int partners[MOST_PLAYERS])
{
    struct matching matching = {.meetings = meetings, .partners = partners};

    for (int vertex = 0; vertex < MOST_PLAYERS; vertex++)
        matching.mate[vertex] = NOBODY;
    for (int vertex = meetings->count - 1; vertex >= 0; vertex--)
        if (partners[vertex] == NOBODY && matching.mate[vertex] == NOBODY &&
            !augment(&matching, vertex))
            return false;
    return true;
}
