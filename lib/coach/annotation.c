/* A review as marks, comments and variations in a tree. */
#include "base/memory.h"
#include "base/sized.h"
#include "coach/review.h"
#include "game/tree_handle.h"

/* The better move, the reply, and the move that shows its point. */
enum { VARIATION_LENGTH = 3, SUMMARY = -1 };

struct annotator {
    const uttt_review *review;
    uttt_tree *tree;
    const uttt_coach_options *options;
    uttt_progress_fn progress;
    void *context;
    int index; /* of the move at hand */
};

static int report_annotating(void *context, double done)
{
    const struct annotator *annotator = context;

    (void)done; /* of one search among many */
    return annotator->progress(annotator->context,
                               (double)annotator->index / annotator->review->count);
}

static int write_text(const uttt_review *review, int index, char *buffer, size_t size)
{
    return index == SUMMARY ? uttt_review_summary(review, buffer, size)
                            : uttt_review_verdict_text(review, index, buffer, size);
}

static bool has_comment(const uttt_tree *tree, int node, const char *text)
{
    const char *comment;

    for (int i = 0; (comment = uttt_tree_comment(tree, node, i)); i++)
        if (strcmp(comment, text) == 0)
            return true;
    return false;
}

static int add_comment(const struct annotator *annotator, int node, int index)
{
    size_t size = (size_t)write_text(annotator->review, index, NULL, 0) + 1;
    char *text = uttt__allocate(size, 1);
    int error = UTTT_OK;

    if (!text)
        return UTTT_ERROR_MEMORY;
    write_text(annotator->review, index, text, size);
    if (!has_comment(annotator->tree, node, text))
        error = uttt_tree_add_comment(annotator->tree, node, text);
    uttt__release(text);
    return error;
}

static int add_variation(struct annotator *annotator, int node, uttt_move move)
{
    for (int length = 1; move >= 0; length++) {
        uttt_game line;
        node = uttt_tree_add(annotator->tree, node, move);
        if (node < 0)
            return node;
        uttt__tree_replay(annotator->tree, node, &line);
        if (length == VARIATION_LENGTH || position_is_over(&line.now))
            return UTTT_OK;
        move = uttt_coach_suggest(&line, annotator->options,
                                  annotator->progress ? report_annotating : NULL, annotator);
    }
    return move;
}

static int annotate_error(struct annotator *annotator, int node)
{
    static const char *const marks[] = {
        [UTTT_GRADE_INACCURACY] = "?!", [UTTT_GRADE_MISTAKE] = "?", [UTTT_GRADE_BLUNDER] = "??"};
    const uttt_verdict *verdict = &annotator->review->verdicts[annotator->index];
    uttt_tree *tree = annotator->tree;
    int error = add_comment(annotator, node, annotator->index);

    if (!error && !*uttt_tree_mark(tree, node))
        error = uttt_tree_set_mark(tree, node, marks[verdict->grade]);
    return error ? error : add_variation(annotator, uttt_tree_parent(tree, node), verdict->best);
}

static int annotate(struct annotator *annotator)
{
    const uttt_review *review = annotator->review;
    int node = UTTT_TREE_ROOT;

    for (; annotator->index < review->count; annotator->index++) {
        const uttt_verdict *verdict = &review->verdicts[annotator->index];
        node = uttt_tree_add(annotator->tree, node, verdict->move);
        if (node < 0)
            return node;

        int error = is_error_grade(verdict->grade) ? annotate_error(annotator, node) : UTTT_OK;
        if (error)
            return error;
    }
    if (review->declared != UTTT_RESULT_ONGOING)
        uttt_tree_declare_result(annotator->tree, node, review->declared);
    return add_comment(annotator, node, SUMMARY);
}

int uttt_review_annotate(const uttt_review *review, uttt_tree *tree,
                         const uttt_coach_options *options, uttt_progress_fn progress,
                         void *context)
{
    uttt_coach_options ours;

    if (!review || !tree || !sized_take(&ours, sizeof ours, options) ||
        !uttt__position_equal(&review->positions[0], &tree->head.start))
        return UTTT_ERROR_ARGUMENT;

    /* A failure changes nothing, so the work is done in a copy. */
    struct annotator annotator = {review, uttt_tree_copy(tree), options, progress, context, 0};
    int error = annotator.tree ? annotate(&annotator) : UTTT_ERROR_MEMORY;
    if (error)
        uttt_tree_free(annotator.tree);
    else
        uttt__tree_take(tree, annotator.tree);
    return error;
}
