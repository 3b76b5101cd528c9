/* The inside of a review. */
#ifndef UTTT_COACH_REVIEW_H
#define UTTT_COACH_REVIEW_H

#include "coach/adviser.h"

/* Position n is the one after n moves. A value is that of the position under best play. */
struct uttt_review {
    int count;
    uttt_result declared;
    uttt_termination termination;
    const uttt_language *language; /* the game's */
    struct position positions[UTTT_SQUARES + 1];
    struct value values[UTTT_SQUARES + 1];
    uttt_verdict verdicts[UTTT_SQUARES];
};

static inline bool is_reviewed(const uttt_review *review, int index)
{
    return review && index >= 0 && index < review->count;
}

static inline bool is_error_grade(uttt_grade grade)
{
    return grade >= UTTT_GRADE_INACCURACY;
}

static inline double gain(int side, struct value from, struct value to)
{
    return score_for(side, to.score) - score_for(side, from.score);
}

/* A move that is weighed against another gets this part of the adviser's nodes. */
enum { RIVAL_DIVISOR = 4 };

/* Whether a legal move is proven to be worth as much as the best, or else is no error beside it. */
bool uttt__is_as_good(struct adviser *adviser, const struct position *position, uttt_move move,
                      struct opinion best);

/* The player who is clearly ahead at a score of X's, if either is. */
uttt_player uttt__leader(double score);

#endif
