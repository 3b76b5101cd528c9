/* The life of a tree, its tags and its language. */
#include "base/memory.h"
#include "game/tree_handle.h"

/* With nodes that are all zero, of which the first is the root. */
static uttt_tree *bare_tree(const uttt_game *game, int capacity)
{
    uttt_tree *tree = uttt__allocate(1, sizeof *tree);

    if (!tree)
        return NULL;
    uttt__game_init(&tree->head, &game->start);
    uttt_game_set_language(&tree->head, game->language);
    tree->nodes = uttt__allocate((size_t)capacity, sizeof *tree->nodes);
    if (!tree->nodes || !uttt__tags_copy(&tree->head.tags, &game->tags)) {
        uttt_tree_free(tree);
        return NULL;
    }
    tree->capacity = capacity;
    tree->used = tree->count = 1;
    return tree;
}

uttt_tree *uttt_tree_new(const uttt_game *game)
{
    uttt_tree *tree = game ? bare_tree(game, game->ply_count + 1) : NULL;

    if (!tree)
        return NULL;
    /* There is room for these, and each node's number is its ply. */
    for (int ply = 0; ply < game->ply_count; ply++)
        tree->current = uttt__tree_add_legal(tree, ply, game->plies[ply].move);
    tree->nodes[tree->current].declared = (uint8_t)game->declared;
    uttt_tree_go(tree, tree->current);

    for (int i = 0; i < game->comments.count; i++) {
        const struct comment *comment = &game->comments.items[i];
        if (!uttt__comments_add(&tree->nodes[comment->ply].comments, 0, comment->text)) {
            uttt_tree_free(tree);
            return NULL;
        }
    }
    return tree;
}

static bool copy_node(struct tree_node *copy, const struct tree_node *node)
{
    *copy = *node;
    copy->comments = (struct comments){0};
    copy->mark = node->mark ? duplicate_text(node->mark) : NULL;
    return !copy->mark == !node->mark && uttt__comments_copy(&copy->comments, &node->comments);
}

uttt_tree *uttt_tree_copy(const uttt_tree *tree)
{
    uttt_tree *copy = tree ? bare_tree(&tree->head, tree->used) : NULL;

    if (!copy)
        return NULL;
    copy->used = tree->used;
    copy->count = tree->count;
    copy->current = tree->current;
    for (int node = 0; node < tree->used; node++) {
        if (!copy_node(&copy->nodes[node], &tree->nodes[node])) {
            uttt_tree_free(copy);
            return NULL;
        }
    }
    return copy;
}

static void clear_tree(uttt_tree *tree)
{
    for (int node = 0; node < tree->used; node++)
        uttt__tree_clear_notes(&tree->nodes[node]);
    uttt__release(tree->nodes);
    uttt__game_clear(&tree->head);
}

void uttt_tree_free(uttt_tree *tree)
{
    if (!tree)
        return;
    uttt_game_set_language(&tree->head, NULL);
    clear_tree(tree);
    uttt__release(tree);
}

void uttt__tree_take(uttt_tree *tree, uttt_tree *source)
{
    uttt_game_set_language(&source->head, NULL);
    source->head.language = tree->head.language;
    clear_tree(tree);
    *tree = *source;
    uttt__release(source);
}

/* No line is longer than the board has squares, which bounds the recursion. */
static bool branches_equal(const uttt_tree *a, int from_a, const uttt_tree *b, int from_b)
{
    const struct tree_node *ours = &a->nodes[from_a];
    const struct tree_node *theirs = &b->nodes[from_b];
    int twin = theirs->first_child;

    if (ours->move != theirs->move || ours->declared != theirs->declared ||
        strcmp(uttt_tree_mark(a, from_a), uttt_tree_mark(b, from_b)) != 0 ||
        !uttt__comments_equal(&ours->comments, &theirs->comments))
        return false;
    for (int child = first_child(a, from_a); child; child = next_sibling(a, child)) {
        if (twin == NO_NODE || !branches_equal(a, child, b, twin))
            return false;
        twin = b->nodes[twin].next_sibling;
    }
    return twin == NO_NODE;
}

int uttt_tree_equal(const uttt_tree *tree, const uttt_tree *other)
{
    if (!tree || !other)
        return UTTT_ERROR_ARGUMENT;
    return uttt_game_equal(&tree->head, &other->head) &&
           branches_equal(tree, UTTT_TREE_ROOT, other, UTTT_TREE_ROOT);
}

int uttt_tree_set_tag(uttt_tree *tree, const char *name, const char *value)
{
    return uttt_game_set_tag(tree ? &tree->head : NULL, name, value);
}

const char *uttt_tree_tag(const uttt_tree *tree, const char *name)
{
    return tree ? uttt_game_tag(&tree->head, name) : NULL;
}

const char *uttt_tree_tag_name(const uttt_tree *tree, int index)
{
    return tree ? uttt_game_tag_name(&tree->head, index) : NULL;
}

int uttt_tree_set_language(uttt_tree *tree, const uttt_language *language)
{
    return uttt_game_set_language(tree ? &tree->head : NULL, language);
}

const uttt_language *uttt_tree_language(const uttt_tree *tree)
{
    return tree ? uttt_game_language(&tree->head) : NULL;
}
