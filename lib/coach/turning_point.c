/* Which of a reviewed game's errors decided it. */
#include "coach/review.h"

/* Whether a player had the edge in a position, and had not just handed some of it back. */
static bool was_already_gaining(const uttt_review *review, int index, uttt_player player)
{
    const uttt_verdict *last = &review->verdicts[index - 1];

    return score_for(player_side(player), review->values[index].score) > 0.5 &&
           !(last->player == player && is_error_grade(last->grade));
}

int uttt_review_turning_point(const uttt_review *review)
{
    if (!review)
        return UTTT_ERROR_ARGUMENT;

    /* Go back to where the lead was last taken or lost, and on to where it began to grow. */
    uttt_player leader = uttt__leader(review->values[review->count].score);
    int first = review->count - 1;
    while (first > 0 && uttt__leader(review->values[first].score) == leader)
        first--;
    while (first > 0 && leader && was_already_gaining(review, first, leader))
        first--;

    /* Whoever fell behind, or else whoever let the lead go. Nobody, if the game stayed level. */
    uttt_player culprit =
        leader ? side_player(!player_side(leader)) : uttt__leader(review->values[first].score);
    int worst = UTTT_ERROR_NOT_FOUND;
    double worst_loss = 0;
    for (int i = first; i < review->count; i++) {
        const uttt_verdict *verdict = &review->verdicts[i];
        double loss = gain(review->positions[i].turn, review->values[i + 1], review->values[i]);
        if (verdict->player == culprit && is_error_grade(verdict->grade) && loss > worst_loss) {
            worst = i;
            worst_loss = loss;
        }
    }
    return worst;
}
