/* The current node of a tree, and the line that was last followed. */
#include <string.h>

#include "base/sink.h"
#include "game/tree_handle.h"

/* A bookmark lists the moves of that line, with this where the current node is. */
static const char here[] = "|";

int uttt_tree_current(const uttt_tree *tree)
{
    return tree ? tree->current : UTTT_ERROR_ARGUMENT;
}

int uttt_tree_go(uttt_tree *tree, int node)
{
    int error = tree_check(tree, node);

    if (error)
        return error;
    tree->current = node;
    for (; node != UTTT_TREE_ROOT; node = tree->nodes[node].parent)
        tree->nodes[tree->nodes[node].parent].followed = node;
    return UTTT_OK;
}

static int node_ahead(const uttt_tree *tree, int node)
{
    const struct tree_node *from = &tree->nodes[node];

    return from->followed != NO_NODE ? from->followed : from->first_child;
}

int uttt_tree_back(uttt_tree *tree)
{
    if (!tree)
        return UTTT_ERROR_ARGUMENT;
    if (tree->current == UTTT_TREE_ROOT)
        return 0;
    tree->current = tree->nodes[tree->current].parent;
    return 1;
}

int uttt_tree_forward(uttt_tree *tree)
{
    if (!tree)
        return UTTT_ERROR_ARGUMENT;

    int node = node_ahead(tree, tree->current);
    if (node == NO_NODE)
        return 0;
    uttt_tree_go(tree, node);
    return 1;
}

int uttt_tree_play(uttt_tree *tree, uttt_move move)
{
    int node = uttt_tree_add(tree, uttt_tree_current(tree), move);

    if (node >= 0)
        uttt_tree_go(tree, node);
    return node;
}

int uttt_tree_bookmark(const uttt_tree *tree, char *buffer, size_t size)
{
    struct sink sink;

    if (!tree || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    if (tree->current == UTTT_TREE_ROOT)
        uttt__sink_text(&sink, here);
    for (int node = UTTT_TREE_ROOT; (node = node_ahead(tree, node)) != NO_NODE;) {
        uttt__sink_format(&sink, "%s%s", sink.length ? " " : "",
                          uttt_move_name(tree->nodes[node].move));
        if (node == tree->current)
            uttt__sink_format(&sink, " %s", here);
    }
    return uttt__sink_close(&sink);
}

static bool is_word(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && memcmp(text, word, length) == 0;
}

static int child_named(const uttt_tree *tree, int node, const char *text, size_t length)
{
    for (int child = first_child(tree, node); child; child = next_sibling(tree, child))
        if (is_word(text, length, uttt_move_name(tree->nodes[child].move)))
            return child;
    return UTTT_ERROR_NOT_FOUND;
}

int uttt_tree_go_to_bookmark(uttt_tree *tree, const char *bookmark)
{
    int node = UTTT_TREE_ROOT;
    int current = UTTT_ERROR_NOT_FOUND;

    if (!tree || !bookmark)
        return UTTT_ERROR_ARGUMENT;
    for (size_t length; node >= 0 && *(bookmark += strspn(bookmark, " ")); bookmark += length) {
        length = strcspn(bookmark, " ");
        if (current < 0 && is_word(bookmark, length, here))
            current = node;
        else
            node = child_named(tree, node, bookmark, length);
    }
    if (node < 0 || current < 0)
        return UTTT_ERROR_NOT_FOUND;
    uttt_tree_go(tree, node);
    tree->current = current;
    return UTTT_OK;
}
