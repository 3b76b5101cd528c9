/* The shape of a tree: finding, adding, ordering and removing its nodes. */
#include <limits.h>

#include "base/memory.h"
#include "game/tree_handle.h"

int uttt_tree_count(const uttt_tree *tree)
{
    return tree ? tree->count : UTTT_ERROR_ARGUMENT;
}

int uttt_tree_parent(const uttt_tree *tree, int node)
{
    int error = tree_check_move(tree, node);

    return error ? error : tree->nodes[node].parent;
}

uttt_move uttt_tree_move(const uttt_tree *tree, int node)
{
    int error = tree_check_move(tree, node);

    return error ? error : tree->nodes[node].move;
}

int uttt_tree_ply(const uttt_tree *tree, int node)
{
    int error = tree_check(tree, node);

    return error ? error : tree->nodes[node].ply;
}

int uttt_tree_child_count(const uttt_tree *tree, int node)
{
    int error = tree_check(tree, node);
    int count = 0;

    if (error)
        return error;
    for (int child = first_child(tree, node); child; child = next_sibling(tree, child))
        count++;
    return count;
}

int uttt_tree_child(const uttt_tree *tree, int node, int index)
{
    int error = tree_check(tree, node);
    int count = 0;

    if (error)
        return error;
    for (int child = first_child(tree, node); child; child = next_sibling(tree, child))
        if (count++ == index)
            return child;
    return UTTT_ERROR_NOT_FOUND;
}

int uttt_tree_line_end(const uttt_tree *tree, int node)
{
    int error = tree_check(tree, node);

    if (error)
        return error;
    while (tree->nodes[node].first_child != NO_NODE)
        node = tree->nodes[node].first_child;
    return node;
}

/* The child for a move, or NO_NODE. */
static int find_child(const uttt_tree *tree, int node, uttt_move move)
{
    for (int child = first_child(tree, node); child; child = next_sibling(tree, child))
        if (tree->nodes[child].move == move)
            return child;
    return NO_NODE;
}

/* The link that leads to one of a parent's children; for NO_NODE, the one after the last. */
static int *link_to(uttt_tree *tree, int parent, int child)
{
    int *link = &tree->nodes[parent].first_child;

    while (*link != child)
        link = &tree->nodes[*link].next_sibling;
    return link;
}

static int make_room_for_node(uttt_tree *tree)
{
    if (tree->count == UTTT_TREE_NODE_LIMIT || tree->used > INT_MAX / 2)
        return UTTT_ERROR_TOO_LARGE;
    if (tree->used < tree->capacity)
        return UTTT_OK;

    struct tree_node *nodes = uttt__resize(tree->nodes, 2 * (size_t)tree->capacity, sizeof *nodes);
    if (!nodes)
        return UTTT_ERROR_MEMORY;
    tree->nodes = nodes;
    tree->capacity *= 2;
    return UTTT_OK;
}

int uttt__tree_add_legal(uttt_tree *tree, int node, uttt_move move)
{
    int child = find_child(tree, node, move);

    if (child != NO_NODE)
        return child;

    int error = make_room_for_node(tree);
    if (error)
        return error;
    child = tree->used++;
    tree->count++;
    tree->nodes[child] = (struct tree_node){
        .parent = node, .move = (uint8_t)move, .ply = (uint8_t)(tree->nodes[node].ply + 1)};
    *link_to(tree, node, NO_NODE) = child;
    return child;
}

int uttt_tree_add(uttt_tree *tree, int node, uttt_move move)
{
    int error = tree_check(tree, node);
    uttt_game line;

    if (error)
        return error;
    uttt__tree_replay(tree, node, &line);
    error = game_check_on_board(&line, move);
    return error ? error : uttt__tree_add_legal(tree, node, move);
}

static void remove_branch(uttt_tree *tree, int node)
{
    for (int child = first_child(tree, node); child; child = next_sibling(tree, child))
        remove_branch(tree, child);
    uttt__tree_clear_notes(&tree->nodes[node]);
    tree->nodes[node].is_removed = true;
    tree->count--;
}

int uttt_tree_remove(uttt_tree *tree, int node)
{
    int parent = uttt_tree_parent(tree, node);

    if (parent < 0)
        return parent;

    int terminated = uttt__tree_terminated(tree);
    *link_to(tree, parent, node) = tree->nodes[node].next_sibling;
    remove_branch(tree, node);
    if (tree->nodes[parent].followed == node)
        tree->nodes[parent].followed = NO_NODE;
    if (tree->nodes[tree->current].is_removed)
        tree->current = parent;
    if (uttt__tree_terminated(tree) != terminated)
        uttt__tree_settle_reasons(tree, terminated);
    return UTTT_OK;
}

bool uttt__tree_promote(uttt_tree *tree, int node)
{
    for (; node != UTTT_TREE_ROOT; node = tree->nodes[node].parent) {
        int parent = tree->nodes[node].parent;
        if (tree->nodes[parent].first_child != node) {
            *link_to(tree, parent, node) = tree->nodes[node].next_sibling;
            tree->nodes[node].next_sibling = tree->nodes[parent].first_child;
            tree->nodes[parent].first_child = node;
            return true;
        }
    }
    return false;
}

int uttt_tree_promote(uttt_tree *tree, int node)
{
    int error = tree_check(tree, node);

    if (error)
        return error;

    int terminated = uttt__tree_terminated(tree);
    if (!uttt__tree_note_reason(tree, terminated))
        return UTTT_ERROR_MEMORY;

    bool has_moved = uttt__tree_promote(tree, node);
    uttt__tree_settle_reasons(tree, terminated);
    return has_moved;
}
