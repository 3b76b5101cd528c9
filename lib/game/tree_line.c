/* The game that leads to a node. */
#include "game/tree_handle.h"

/* Stores the nodes from the root to this one, each at its ply. Returns its ply. */
static int find_path(const uttt_tree *tree, int node, int path[UTTT_SQUARES + 1])
{
    int length = tree->nodes[node].ply;

    for (int ply = length; ply >= 0; ply--, node = tree->nodes[node].parent)
        path[ply] = node;
    return length;
}

void uttt__tree_replay(const uttt_tree *tree, int node, uttt_game *line)
{
    int path[UTTT_SQUARES + 1];
    int length = find_path(tree, node, path);

    uttt__game_init(line, &tree->head.start);
    for (int ply = 1; ply <= length; ply++)
        uttt_game_play(line, tree->nodes[path[ply]].move);
    line->declared = (uttt_result)tree->nodes[node].declared;
    line->language = tree->head.language;
}

int uttt_tree_game(const uttt_tree *tree, int node, uttt_game *game)
{
    int error = game ? tree_check(tree, node) : UTTT_ERROR_ARGUMENT;
    uttt_game line;

    if (error)
        return error;
    uttt__tree_replay(tree, node, &line);

    int path[UTTT_SQUARES + 1];
    int length = find_path(tree, node, path);
    bool is_whole = uttt__tags_copy(&line.tags, &tree->head.tags);
    for (int ply = 0; ply <= length; ply++) {
        const struct comments *comments = &tree->nodes[path[ply]].comments;
        for (int i = 0; is_whole && i < comments->count; i++)
            is_whole = uttt__comments_add(&line.comments, ply, comments->items[i].text);
    }

    const struct tree_node *last = &tree->nodes[node];
    int terminated = uttt__tree_terminated(tree);
    if (node != terminated && (terminated >= 0 || line.declared))
        uttt__tags_remove(&line.tags, TERMINATION_TAG);
    if (is_whole && line.declared)
        is_whole =
            uttt__reason_to_tag(&line, &line.comments, line.comments.count - last->comments.count);
    if (!is_whole) {
        uttt__game_clear(&line);
        return UTTT_ERROR_MEMORY;
    }
    uttt__game_take(game, &line);
    uttt_game_set_language(game, tree->head.language);
    return UTTT_OK;
}
