/* A game with its variations, and a place in it. */
#ifndef UTTT_TREE_H
#define UTTT_TREE_H

#include <uttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The node that stands for the start, before any move. */
#define UTTT_TREE_ROOT 0

/* The most nodes that a tree may hold, the root included. */
#define UTTT_TREE_NODE_LIMIT 1000000

/**
 * A game with its variations, comments and marks, and a place in it.
 *
 * A node is the game after some moves, and is known by a number. `UTTT_TREE_ROOT` is the start.
 * Each node's first child goes on with its line, and its other children are variations, so the main
 * line runs from the root through first children. A node keeps its number until it is removed or a
 * text is read into the tree, and the number of a removed node is not given to another. A tree
 * holds at most `UTTT_TREE_NODE_LIMIT` nodes.
 *
 * One node is the current one. Going back loses nothing, and going forward returns along the line
 * that was last followed.
 *
 * Different trees may be used from different threads, and a const tree from many at once.
 *
 * @see uttt_tree_new uttt_tree_play uttt_tree_game uttt_tree_read
 * @since 1.1
 */
typedef struct uttt_tree uttt_tree;

/**
 * Make a tree of a game.
 *
 * The game's moves are the main line, and its last move is the current node. Its start, tags,
 * comments, declared result and language are all copied.
 *
 * @return A tree to release with uttt_tree_free(), or NULL if `game` is NULL or memory is short.
 * @see uttt_tree_read uttt_tree_game
 * @since 1.1
 */
UTTT_API uttt_tree *uttt_tree_new(const uttt_game *game);

/**
 * Copy a tree.
 *
 * The copy has the same numbers for its nodes, and the same place.
 *
 * @return A tree to release with uttt_tree_free(), or NULL if `tree` is NULL or memory is short.
 * @see uttt_tree_new uttt_tree_equal
 * @since 1.1
 */
UTTT_API uttt_tree *uttt_tree_copy(const uttt_tree *tree);

/**
 * Release a tree.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_tree_new
 * @since 1.1
 */
UTTT_API void uttt_tree_free(uttt_tree *tree);

/**
 * Compare two trees.
 *
 * Trees are equal if they have the same start and tags, and the same lines in the same order, with
 * the same comments, marks and declared results. The place, the language and the numbers of the
 * nodes do not matter.
 *
 * @return 1 if they are equal, 0 if not, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` or `other` is NULL.
 * @see uttt_game_equal
 * @since 1.1
 */
UTTT_API int uttt_tree_equal(const uttt_tree *tree, const uttt_tree *other);

/**
 * Count the nodes of a tree.
 *
 * The root is one of them.
 *
 * @return How many there are, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL.
 * @see uttt_tree_child
 * @since 1.1
 */
UTTT_API int uttt_tree_count(const uttt_tree *tree);

/**
 * Get the game at a node.
 *
 * The line from the root to `node` replaces all that `game` held. It has the tree's tags and
 * language, the comments along the line, and the result that is declared at `node`.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_tree_go
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_tree_current uttt_tree_line_end
 * @since 1.1
 */
UTTT_API int uttt_tree_game(const uttt_tree *tree, int node, uttt_game *game);

/**
 * Get a node's parent.
 *
 * This is the node before its move.
 *
 * @return The parent, or an error.
 * @errors uttt_tree_go
 * @error UTTT_ERROR_NO_MOVES `node` is the root.
 * @see uttt_tree_child uttt_tree_move
 * @since 1.1
 */
UTTT_API int uttt_tree_parent(const uttt_tree *tree, int node);

/**
 * Count a node's children.
 *
 * There is one for each move that has been tried there.
 *
 * @return How many there are, or an error.
 * @errors uttt_tree_go
 * @see uttt_tree_child
 * @since 1.1
 */
UTTT_API int uttt_tree_child_count(const uttt_tree *tree, int node);

/**
 * Get one of a node's children.
 *
 * Child 0 goes on with the line of `node`, and the others are variations.
 *
 * @return The child, or an error.
 * @errors uttt_tree_go
 * @error UTTT_ERROR_NOT_FOUND `index` is out of range.
 * @see uttt_tree_child_count uttt_tree_add
 * @since 1.1
 */
UTTT_API int uttt_tree_child(const uttt_tree *tree, int node, int index);

/**
 * Get the move that leads to a node.
 *
 * uttt_tree_game() gives all the moves from the start.
 *
 * @return The move, or an error.
 * @errors uttt_tree_parent
 * @see uttt_tree_ply
 * @since 1.1
 */
UTTT_API uttt_move uttt_tree_move(const uttt_tree *tree, int node);

/**
 * Count the moves that lead to a node.
 *
 * The root has none.
 *
 * @return How many there are, or an error.
 * @errors uttt_tree_go
 * @see uttt_tree_move
 * @since 1.1
 */
UTTT_API int uttt_tree_ply(const uttt_tree *tree, int node);

/**
 * Find where a node's line ends.
 *
 * This follows first children, so from the root it gives the end of the main line.
 *
 * @return The last node of the line, or an error.
 * @errors uttt_tree_go
 * @see uttt_tree_game uttt_tree_promote
 * @since 1.1
 */
UTTT_API int uttt_tree_line_end(const uttt_tree *tree, int node);

/**
 * Add a move to a node.
 *
 * If `node` has a child for the move, nothing changes. Otherwise the new child comes after the
 * others. The current node stays as it is.
 *
 * @return The child, new or not; why the move is illegal, as from uttt_game_check(); or one of the
 * errors below.
 * @errors uttt_tree_go
 * @error UTTT_ERROR_TOO_LARGE The tree is full.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_tree_play uttt_tree_remove
 * @since 1.1
 */
UTTT_API int uttt_tree_add(uttt_tree *tree, int node, uttt_move move);

/**
 * Remove a node and all that follows it.
 *
 * If the current node goes with it, the parent of `node` becomes the current one.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_tree_parent
 * @see uttt_tree_add
 * @since 1.1
 */
UTTT_API int uttt_tree_remove(uttt_tree *tree, int node);

/**
 * Promote a variation.
 *
 * The innermost variation that holds `node` takes the place of the line that it leaves, which
 * becomes the first variation there. Repeat this until it gives 0 to make a line the main one.
 *
 * @return 1; 0 if `node` is on the main line already; or an error.
 * @errors uttt_tree_go
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_tree_child uttt_tree_line_end
 * @since 1.1
 */
UTTT_API int uttt_tree_promote(uttt_tree *tree, int node);

/**
 * Get the current node.
 *
 * This is the place that a board would show.
 *
 * @return The node, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL.
 * @see uttt_tree_go uttt_tree_game
 * @since 1.1
 */
UTTT_API int uttt_tree_current(const uttt_tree *tree);

/**
 * Make a node the current one.
 *
 * The line to it becomes the one that was last followed.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL.
 * @error UTTT_ERROR_NOT_FOUND The tree has no such node.
 * @see uttt_tree_back uttt_tree_forward uttt_tree_play
 * @since 1.1
 */
UTTT_API int uttt_tree_go(uttt_tree *tree, int node);

/**
 * Go back by one move.
 *
 * Nothing is lost, and uttt_tree_forward() returns.
 *
 * @return 1; 0 at the root; or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL.
 * @see uttt_tree_forward uttt_tree_go
 * @since 1.1
 */
UTTT_API int uttt_tree_back(uttt_tree *tree);

/**
 * Go forward by one move.
 *
 * This takes the child that was last followed, or else the first.
 *
 * @return 1; 0 at the end of a line; or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL.
 * @see uttt_tree_back uttt_tree_go
 * @since 1.1
 */
UTTT_API int uttt_tree_forward(uttt_tree *tree);

/**
 * Play a move from the current node.
 *
 * This adds the move as uttt_tree_add() does, and goes to it. Any line that went on from there is
 * kept.
 *
 * @return The new current node, or an error of uttt_tree_add().
 * @see uttt_tree_add uttt_tree_back
 * @since 1.1
 */
UTTT_API int uttt_tree_play(uttt_tree *tree, uttt_move move);

/**
 * Describe the place in a tree.
 *
 * A record does not hold the place, so keep this short ASCII text beside it. It names the current
 * node and the line that lies ahead by their moves, so it suits any tree that has those moves, in
 * this release or a later one. Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL, or `buffer` is NULL and `size` is not 0.
 * @see uttt_tree_go_to_bookmark uttt_tree_write
 * @since 1.1
 */
UTTT_API int uttt_tree_bookmark(const uttt_tree *tree, char *buffer, size_t size);

/**
 * Return to a place in a tree.
 *
 * `bookmark` comes from uttt_tree_bookmark().
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` or `bookmark` is NULL.
 * @error UTTT_ERROR_NOT_FOUND The text names no place in this tree.
 * @see uttt_tree_bookmark uttt_tree_read
 * @since 1.1
 */
UTTT_API int uttt_tree_go_to_bookmark(uttt_tree *tree, const char *bookmark);

/**
 * Add a comment to a node.
 *
 * It stands after the node's move, and after any comments that are already there. `text` is any
 * UTF-8 text, and is copied.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_tree_go
 * @error UTTT_ERROR_ARGUMENT `text` is NULL.
 * @error UTTT_ERROR_ENCODING `text` is not UTF-8.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_tree_comment uttt_tree_clear_comments
 * @since 1.1
 */
UTTT_API int uttt_tree_add_comment(uttt_tree *tree, int node, const char *text);

/**
 * Get a comment on a node.
 *
 * Comments are numbered from 0: count `index` up until NULL to list them. The text belongs to the
 * tree, and lasts until the comment is removed.
 *
 * @return The comment, or NULL if there is none, no such node or no tree.
 * @see uttt_tree_add_comment uttt_escape_controls
 * @since 1.1
 */
UTTT_API const char *uttt_tree_comment(const uttt_tree *tree, int node, int index);

/**
 * Remove the comments on a node.
 *
 * Its mark stays.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_tree_go
 * @see uttt_tree_add_comment
 * @since 1.1
 */
UTTT_API int uttt_tree_clear_comments(uttt_tree *tree, int node);

/**
 * Mark a move as good or bad.
 *
 * `mark` is "!", "?", "!!", "??", "!?" or "?!"; a numbered mark of PGN from "$1" to "$255", of
 * which those are the first six; one of its symbols for who is ahead, such as "=" or "+-", which
 * is kept as its number; or several of them with spaces between. It replaces the mark that the move
 * had, and an empty text removes that.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_tree_parent
 * @error UTTT_ERROR_ARGUMENT `mark` is NULL.
 * @error UTTT_ERROR_SYNTAX `mark` is none of these.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_tree_mark uttt_tree_add_comment
 * @since 1.1
 */
UTTT_API int uttt_tree_set_mark(uttt_tree *tree, int node, const char *mark);

/**
 * Get the mark of a move.
 *
 * Several marks come in the order of their numbers, and the first six as signs: "! $14". The text
 * belongs to the tree, and lasts until the mark changes.
 *
 * @return The mark, which is empty if there is none; or NULL if there is no such node or no tree.
 * @see uttt_tree_set_mark
 * @since 1.1
 */
UTTT_API const char *uttt_tree_mark(const uttt_tree *tree, int node);

/**
 * Declare a result at a node.
 *
 * This is uttt_game_declare_result() for the game at `node`. The result stays with that node even
 * if moves are added after it, and `UTTT_RESULT_ONGOING` removes it. The tree's tag Termination
 * gives the reason for the last result on the main line. Any other keeps its reason in a comment,
 * such as "[%termination resignation]".
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_tree_go
 * @error UTTT_ERROR_ARGUMENT `result` is out of range.
 * @error UTTT_ERROR_RESULT The game has ended there with another result.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_tree_declared_result
 * @since 1.1
 */
UTTT_API int uttt_tree_declare_result(uttt_tree *tree, int node, uttt_result result);

/**
 * Get the result that was declared at a node.
 *
 * It comes from uttt_tree_declare_result(), from a game or from a record.
 *
 * @return The result; `UTTT_RESULT_ONGOING` if none is declared; or `UTTT_RESULT_INVALID` if there
 * is no such node or no tree.
 * @see uttt_tree_declare_result
 * @since 1.1
 */
UTTT_API uttt_result uttt_tree_declared_result(const uttt_tree *tree, int node);

/**
 * Set or remove a tag of a tree.
 *
 * This is uttt_game_set_tag() for a tree, all of whose lines share its tags.
 *
 * @return `UTTT_OK`, or an error of uttt_game_set_tag().
 * @see uttt_tree_tag uttt_game_set_tag
 * @since 1.1
 */
UTTT_API int uttt_tree_set_tag(uttt_tree *tree, const char *name, const char *value);

/**
 * Get the value of a tree's tag.
 *
 * This is uttt_game_tag() for a tree.
 *
 * @return The value, or NULL if there is no such tag or an argument is NULL.
 * @see uttt_tree_set_tag uttt_tree_tag_name
 * @since 1.1
 */
UTTT_API const char *uttt_tree_tag(const uttt_tree *tree, const char *name);

/**
 * Get the name of a tree's tag by its number.
 *
 * This is uttt_game_tag_name() for a tree.
 *
 * @return The name, or NULL if `tree` is NULL or `index` is out of range.
 * @see uttt_tree_tag
 * @since 1.1
 */
UTTT_API const char *uttt_tree_tag_name(const uttt_tree *tree, int index);

/**
 * Choose the language of a tree.
 *
 * The games that come from the tree have it, and the refusals of a text that is read into it. As
 * for uttt_game_set_language(), `language` may be NULL for English, and is not copied.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL.
 * @see uttt_tree_language
 * @since 1.1
 */
UTTT_API int uttt_tree_set_language(uttt_tree *tree, const uttt_language *language);

/**
 * Get the language of a tree.
 *
 * At first it is that of the game that the tree was made of.
 *
 * @return The language, or NULL if `tree` is NULL.
 * @see uttt_tree_set_language
 * @since 1.1
 */
UTTT_API const uttt_language *uttt_tree_language(const uttt_tree *tree);

#ifdef __cplusplus
}
#endif

#endif
