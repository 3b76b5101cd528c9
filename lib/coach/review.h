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

/* The player who is clearly ahead at a score of X's, if either is. */
uttt_player uttt__leader(double score);

#endif
