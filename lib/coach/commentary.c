/* A review in words. */
#include "coach/describe.h"
#include "coach/review.h"

/* "sends O to the top board, and does not let O win a board next" */
static void say_gift_avoided(struct sink *sink, const struct effect *best, uttt_theme gift)
{
    uttt__say_sending(sink, best);
    if (gift == UTTT_THEME_GIVES_FREE_MOVE)
        uttt__sink_text(sink, " instead of giving a free move");
    else
        uttt__sink_format(sink, ", and does not let %c win %s next", side_letter(!best->side),
                          gift == UTTT_THEME_GIVES_GAME ? "the game" : "a board");
}

/* The opponent's marks in the undecided board that a move sends them to, or -1 if there is none. */
static int marks_in_target(const struct effect *effect)
{
    const struct position *after = &effect->after;

    if (after->target == UTTT_ANY_BOARD || grid_has(position_decided(after), after->target))
        return -1;
    return grid_size(after->cells[after->turn][after->target]);
}

static void say_quiet_advantage(struct sink *sink, const struct effect *played,
                                const struct effect *best)
{
    int marks = marks_in_target(best);

    if (effect_adds_threat(best) && effect_threats(best) == 1 && !effect_adds_threat(played))
        uttt__sink_format(sink, "leaves %c one mark away from winning that board, and ",
                          side_letter(best->side));
    uttt__say_sending(sink, best);
    if (marks >= 0 && marks < marks_in_target(played))
        uttt__sink_format(sink, ", where %c has %s", side_letter(!best->side),
                          marks ? "fewer marks" : "no marks yet");
}

/* What the best move does that the one played does not, to follow "It ". */
static void say_advantage(struct sink *sink, const struct effect *played, const struct effect *best)
{
    int moves_to_win = uttt__moves_to_win(&best->before, best->move);
    uttt_theme merit = uttt__effect_merit(best, best->themes & ~played->themes);
    uttt_theme gift = worst_gift(played->themes & ~best->themes);
    char mover = side_letter(best->side);

    if (moves_to_win > 1) {
        uttt__sink_format(sink, "lets %c win the game in %s moves, whatever %c does", mover,
                          uttt__number_word(moves_to_win), side_letter(!best->side));
    } else if (position_is_over(&best->after)) {
        uttt__sink_text(sink, moves_to_win ? "wins the game at once" : "ends the game in a draw");
    } else if (merit && gift != UTTT_THEME_GIVES_GAME) {
        uttt__say_merit(sink, best, merit);
    } else if (gift) {
        say_gift_avoided(sink, best, gift);
    } else if (uttt__effect_merit(best, best->themes)) {
        uttt__say_merit(sink, best, uttt__effect_merit(best, best->themes));
    } else {
        say_quiet_advantage(sink, played, best);
    }
}

static void say_proven_cost(struct sink *sink, int side, double before, double after)
{
    char mover = side_letter(side);

    if (before == after)
        return;
    if (after > 0)
        uttt__sink_format(sink, " With best play %c would have won, but now it is a draw.", mover);
    else
        uttt__sink_format(sink, " With best play %c would have %s, but now %c wins.", mover,
                          before == 1 ? "won" : "got a draw", side_letter(!side));
}

static void say_cost(struct sink *sink, const uttt_verdict *verdict)
{
    int side = player_side(verdict->player);
    uttt_player before = uttt__leader(verdict->best_x_score);
    uttt_player after = uttt__leader(verdict->x_score);
    char mover = side_letter(side);

    if (verdict->proven)
        say_proven_cost(sink, side, score_for(side, verdict->best_x_score),
                        score_for(side, verdict->x_score));
    else if (before == verdict->player)
        uttt__sink_format(sink, " %c would have been %s.", mover,
                          after == before ? "further ahead" : "ahead");
    else if (before == UTTT_PLAYER_NONE && after != before)
        uttt__sink_text(sink, " The game would have been close.");
    else
        uttt__sink_format(sink, " %c would have had a better chance.", mover);
}

int uttt_review_verdict_text(const uttt_review *review, int index, char *buffer, size_t size)
{
    struct sink sink;

    if (!is_reviewed(review, index) || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const uttt_verdict *verdict = &review->verdicts[index];
    struct effect played = uttt__effect(&review->positions[index], verdict->move);
    uttt__say_effect(&sink, &played);
    if (is_error_grade(verdict->grade)) {
        struct effect best = uttt__effect(&played.before, verdict->best);
        uttt__sink_text(&sink, " A better move was ");
        uttt__say_square(&sink, best.move);
        uttt__sink_text(&sink, ". It ");
        say_advantage(&sink, &played, &best);
        sink_char(&sink, '.');
        if (!uttt__moves_to_win(&best.before, best.move))
            say_cost(&sink, verdict);
    }
    return uttt__sink_close(&sink);
}

static void say_standing(struct sink *sink, const uttt_review *review)
{
    struct value value = review->values[review->count];
    uttt_player leader = uttt__leader(value.score);

    if (review->declared == UTTT_RESULT_ONGOING)
        uttt__sink_text(sink, "The game is not over. ");
    else if (review->declared == UTTT_RESULT_DRAW)
        uttt__sink_text(sink, "The game was stopped as a draw. ");
    else
        uttt__sink_format(sink, "The game was stopped as a win for %c. ",
                          side_letter(review->declared == UTTT_RESULT_X_WINS ? SIDE_X : SIDE_O));

    if (leader == UTTT_PLAYER_NONE)
        uttt__sink_text(sink, value.is_proven ? "With best play it is a draw."
                                              : "Nobody is clearly ahead.");
    else
        uttt__sink_format(sink, value.is_proven ? "With best play %c wins." : "%c is ahead.",
                          side_letter(player_side(leader)));
}

/* This explains why none of the loser's later moves is called an error. */
static void say_when_settled(struct sink *sink, const uttt_review *review)
{
    struct value last = review->values[review->count];
    uttt_player winner = uttt__leader(last.score);
    int first = review->count;

    while (first > 0 && review->values[first - 1].is_proven &&
           review->values[first - 1].score == last.score)
        first--;
    if (winner != UTTT_PLAYER_NONE && review->count - first >= 2 * SHORT_WIN)
        uttt__sink_format(sink, " From move %d on, %c could win against any defence.", first + 1,
                          side_letter(player_side(winner)));
}

int uttt_review_summary(const uttt_review *review, char *buffer, size_t size)
{
    struct sink sink;

    if (!review || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const struct position *last = &review->positions[review->count];
    if (position_is_over(last))
        uttt__say_status(&sink, last);
    else
        say_standing(&sink, review);

    int turning_point = uttt_review_turning_point(review);
    if (turning_point >= 0) {
        const uttt_verdict *verdict = &review->verdicts[turning_point];
        uttt__sink_format(&sink, " The game turned at move %d, when %c played %s instead of %s.",
                          turning_point + 1, side_letter(player_side(verdict->player)),
                          uttt_move_name(verdict->move), uttt_move_name(verdict->best));
    }
    say_when_settled(&sink, review);
    return uttt__sink_close(&sink);
}
