/* The coach's advice, written into a tree. */
#ifndef UTTT_COACH_TREE_H
#define UTTT_COACH_TREE_H

#include <uttt/coach.h>
#include <uttt/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Write a review into a tree.
 *
 * The tree usually comes from uttt_tree_new() on the game that was reviewed. It must have the same
 * start, and gains the game's moves if it lacks them.
 *
 * Each inaccuracy, mistake and blunder gets the verdict as a comment, the mark "?!", "?" or "??"
 * unless it has a mark, and a variation of up to three moves that starts with the better one. The
 * last move gets the summary. The comments are in the language of the review, and none is added
 * twice. `options`, which bounds the search for the rest of each variation, and `progress` may be
 * NULL.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `review` or `tree` is NULL, the tree has another start, or `options`
 * is not valid.
 * @error UTTT_ERROR_TOO_LARGE The tree is full.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_coach_review uttt_tree_new uttt_tree_write
 * @since 1.1
 */
UTTT_API int uttt_review_annotate(const uttt_review *review, uttt_tree *tree,
                                  const uttt_coach_options *options, uttt_progress_fn progress,
                                  void *context);

#ifdef __cplusplus
}
#endif

#endif
