/* The inside of a tree. Other folders may read it, and change it through calls. */
#ifndef UTTT_GAME_TREE_HANDLE_H
#define UTTT_GAME_TREE_HANDLE_H

#include <uttt/tree.h>

#include "game/handle.h"

/* The root is nobody's child or sibling, so its number stands for none in those links. */
enum { NO_NODE = UTTT_TREE_ROOT };

struct tree_node {
    int parent;
    int first_child;
    int next_sibling;
    int followed; /* the child that was last gone through */
    uint8_t move;
    uint8_t ply;
    uint8_t declared; /* a uttt_result */
    bool is_removed;
    int comments_before;      /* how many of its comments opened its variation, before the move */
    char *mark;               /* or NULL */
    struct comments comments; /* all at ply 0 */
};

struct uttt_tree {
    uttt_game head; /* the start, the tags and the language; no moves or comments */
    struct tree_node *nodes;
    int used; /* a removed node keeps its slot, so that its number never means another */
    int capacity;
    int count;
    int current;
};

/* UTTT_OK, or the error for a tree or a node that is not there. */
static inline int tree_check(const uttt_tree *tree, int node)
{
    if (!tree)
        return UTTT_ERROR_ARGUMENT;
    return node >= 0 && node < tree->used && !tree->nodes[node].is_removed ? UTTT_OK
                                                                           : UTTT_ERROR_NOT_FOUND;
}

/* The same, for a node that must have a move. */
static inline int tree_check_move(const uttt_tree *tree, int node)
{
    return tree && node == UTTT_TREE_ROOT ? UTTT_ERROR_NO_MOVES : tree_check(tree, node);
}

static inline int first_child(const uttt_tree *tree, int node)
{
    return tree->nodes[node].first_child;
}

static inline int next_sibling(const uttt_tree *tree, int node)
{
    return tree->nodes[node].next_sibling;
}

/* The node whose result the tag Termination explains: the last one on the main line; or -1. */
int uttt__tree_terminated(const uttt_tree *tree);

/* Before a change that may take that tag from its node, copies it there. False if memory is short.
 */
bool uttt__tree_note_reason(uttt_tree *tree, int terminated);

/* After a change, gives the tag to the node that now earns it. `before` had it. */
void uttt__tree_settle_reasons(uttt_tree *tree, int before);

void uttt__tree_drop_reason(struct tree_node *node);

/* Makes a game's tag of any reason among the comments from `first` on. False if memory is short. */
bool uttt__reason_to_tag(uttt_game *game, struct comments *comments, int first);

/* Makes `line` the game at a node, with no notes. What it held is not released. */
void uttt__tree_replay(const uttt_tree *tree, int node, uttt_game *line);

/* As uttt_tree_add(), for a move that is known to be legal. */
int uttt__tree_add_legal(uttt_tree *tree, int node, uttt_move move);

/* As uttt_tree_promote() and uttt_tree_declare_result(), for a reader: they leave the tags alone.
 */
bool uttt__tree_promote(uttt_tree *tree, int node);
int uttt__tree_declare(uttt_tree *tree, int node, uttt_result result);

/* Releases a node's mark and comments. */
void uttt__tree_clear_notes(struct tree_node *node);

/* Adds to the marks that a move has. Returns as uttt_tree_set_mark(). */
int uttt__tree_add_mark(uttt_tree *tree, int node, const char *mark);

/* Whether uttt_tree_set_mark() would take the text. */
bool uttt__is_mark(const char *text);

/* Gives `tree` all that `source` holds but its language, and releases `source`. */
void uttt__tree_take(uttt_tree *tree, uttt_tree *source);

#endif
