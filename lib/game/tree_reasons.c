/*
 * The reasons for a tree's results. The tag Termination has that of the last one on the main line,
 * and a comment on its node has that of any other.
 */
#include <string.h>

#include "base/memory.h"
#include "game/tree_handle.h"

static const char reason_command[] = "[%termination ";

enum { REASON_START = sizeof reason_command - 1 };

/* The last such comment from `first` on, or -1. */
static int find_reason(const struct comments *comments, int first)
{
    for (int i = comments->count - 1; i >= first; i--) {
        const char *text = comments->items[i].text;
        if (strncmp(text, reason_command, REASON_START) == 0 && text[strlen(text) - 1] == ']')
            return i;
    }
    return -1;
}

static void remove_reason(struct comments *comments, int index)
{
    struct comment *item = &comments->items[index];

    uttt__release(item->text);
    memmove(item, item + 1, (size_t)(--comments->count - index) * sizeof *item);
}

bool uttt__reason_to_tag(uttt_game *game, struct comments *comments, int first)
{
    int index = find_reason(comments, first);

    if (index < 0)
        return true;

    char *end = strrchr(comments->items[index].text, ']');
    *end = '\0';
    bool is_set = uttt_game_set_tag(game, TERMINATION_TAG,
                                    comments->items[index].text + REASON_START) == UTTT_OK;
    *end = ']';
    if (is_set)
        remove_reason(comments, index);
    return is_set;
}

int uttt__tree_terminated(const uttt_tree *tree)
{
    int node = UTTT_TREE_ROOT;
    int last = -1;

    do {
        if (tree->nodes[node].declared)
            last = node;
    } while ((node = first_child(tree, node)) != NO_NODE);
    return last;
}

bool uttt__tree_note_reason(uttt_tree *tree, int terminated)
{
    const char *reason = uttt_game_tag(&tree->head, TERMINATION_TAG);

    if (terminated < 0 || !reason)
        return true;

    size_t length = strlen(reason);
    char *text = uttt__allocate(REASON_START + length + sizeof "]", 1);
    if (!text)
        return false;
    memcpy(text, reason_command, REASON_START);
    memcpy(text + REASON_START, reason, length + 1);
    text[REASON_START + length] = ']';

    bool is_noted = uttt__comments_add(&tree->nodes[terminated].comments, 0, text);
    uttt__release(text);
    return is_noted;
}

void uttt__tree_drop_reason(struct tree_node *node)
{
    for (int index; (index = find_reason(&node->comments, node->comments_before)) >= 0;)
        remove_reason(&node->comments, index);
}

void uttt__tree_settle_reasons(uttt_tree *tree, int before)
{
    int after = uttt__tree_terminated(tree);
    struct tree_node *node = &tree->nodes[after < 0 ? UTTT_TREE_ROOT : after];

    if (after >= 0 && after == before && uttt_game_tag(&tree->head, TERMINATION_TAG) &&
        find_reason(&node->comments, node->comments_before) >= 0) {
        uttt__tree_drop_reason(node);
        return;
    }
    if (before >= 0)
        uttt__tags_remove(&tree->head.tags, TERMINATION_TAG);
    if (after >= 0) /* If memory is short, the comment goes on serving. */
        uttt__reason_to_tag(&tree->head, &node->comments, node->comments_before);
}
