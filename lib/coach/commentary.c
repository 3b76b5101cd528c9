/* A review in words. */
#include "coach/describe.h"
#include "coach/review.h"

static message_ref merit_of(const struct effect *best, uttt_theme merit)
{
    switch (merit) {
    case UTTT_THEME_WINS_BOARD:
        return MESSAGE_BETTER_WINS_BOARD;
    case UTTT_THEME_BLOCKS_GAME:
        return MESSAGE_BETTER_BLOCKS_GAME;
    case UTTT_THEME_BLOCKS_BOARD:
        return MESSAGE_BETTER_BLOCKS_BOARD;
    case UTTT_THEME_DUAL_THREAT:
        return MESSAGE_BETTER_DUAL_THREAT;
    case UTTT_THEME_DUAL_GAME_THREAT:
        return MESSAGE_BETTER_NEEDS_ONE;
    default:
        return uttt__effect_forces_board(best) ? MESSAGE_BETTER_FORCES_BOARD
                                               : MESSAGE_BETTER_FORCES_EITHER;
    }
}

static message_ref concession_avoided(const struct effect *best, uttt_theme concession)
{
    bool is_free = effect_frees_opponent(best);

    if (concession == UTTT_THEME_GIVES_FREE_MOVE)
        return MESSAGE_BETTER_KEEPS_FREE_MOVE;
    if (concession == UTTT_THEME_GIVES_GAME)
        return is_free ? MESSAGE_BETTER_FREE_KEEPS_GAME : MESSAGE_BETTER_KEEPS_GAME;
    return is_free ? MESSAGE_BETTER_FREE_KEEPS_BOARD : MESSAGE_BETTER_KEEPS_BOARD;
}

/* The opponent's marks in the undecided board that a move sends them to, or -1 if there is none. */
static int marks_in_target(const struct effect *effect)
{
    const struct position *after = &effect->after;

    if (after->target == UTTT_ANY_BOARD || grid_has(position_decided(after), after->target))
        return -1;
    return grid_size(after->cells[after->turn][after->target]);
}

static message_ref quiet_advantage(const struct effect *played, const struct effect *best)
{
    bool threatens = effect_adds_only_threat(best) && !effect_adds_threat(played);
    int marks = marks_in_target(best);

    if (effect_frees_opponent(best))
        return threatens ? MESSAGE_BETTER_THREAT_FREE : MESSAGE_BETTER_FREE;
    if (marks < 0 || marks >= marks_in_target(played))
        return threatens ? MESSAGE_BETTER_THREAT_SENDS : MESSAGE_BETTER_SENDS;
    if (marks == 0)
        return threatens ? MESSAGE_BETTER_THREAT_SENDS_NONE : MESSAGE_BETTER_SENDS_NONE;
    return threatens ? MESSAGE_BETTER_THREAT_SENDS_FEWER : MESSAGE_BETTER_SENDS_FEWER;
}

/* What the best move does that the one played does not, short of forcing a win. */
static message_ref advantage_of(const struct effect *played, const struct effect *best)
{
    uttt_theme merit = uttt__effect_merit(best, best->themes & ~played->themes);
    uttt_theme concession = worst_concession(played->themes & ~best->themes);
    uttt_theme shared_merit = uttt__effect_merit(best, best->themes);

    if (position_is_over(&best->after))
        return MESSAGE_BETTER_DRAWS;
    if (merit && concession != UTTT_THEME_GIVES_GAME)
        return merit_of(best, merit);
    if (concession)
        return concession_avoided(best, concession);
    return shared_merit ? merit_of(best, shared_merit) : quiet_advantage(played, best);
}

static message_ref cost_of(const uttt_verdict *verdict)
{
    int side = player_side(verdict->player);
    uttt_player before = uttt__leader(verdict->best_x_score);
    uttt_player after = uttt__leader(verdict->x_score);

    if (verdict->proven && score_for(side, verdict->x_score) > 0)
        return MESSAGE_COST_WIN_TO_DRAW;
    if (verdict->proven)
        return before == verdict->player ? MESSAGE_COST_WIN_TO_LOSS : MESSAGE_COST_DRAW_TO_LOSS;
    if (before == verdict->player)
        return after == before ? MESSAGE_COST_FURTHER_AHEAD : MESSAGE_COST_AHEAD;
    return before == UTTT_PLAYER_NONE && after != before ? MESSAGE_COST_CLOSE
                                                         : MESSAGE_COST_BETTER_CHANCE;
}

static void say_better(struct speech *speech, const struct effect *played,
                       const uttt_verdict *verdict)
{
    struct effect best = uttt__effect(&played->before, verdict->best);
    int moves_to_win = uttt__moves_to_win(&best.before, best.move);

    uttt__say_about(speech, MESSAGE_BETTER_MOVE, &best);
    if (moves_to_win) {
        SAY(speech, moves_to_win == 1 ? MESSAGE_BETTER_WINS_GAME : MESSAGE_BETTER_WIN_IN,
            with_player(best.side), with_opponent(!best.side),
            uttt__with_count("count", moves_to_win));
        return;
    }
    uttt__say_about(speech, advantage_of(played, &best), &best);
    if (!verdict->proven || verdict->x_score != verdict->best_x_score)
        uttt__say_about(speech, cost_of(verdict), &best);
}

/* Without this, a best move would sound like a good one. */
static bool is_hopeless(const uttt_verdict *verdict)
{
    return verdict->grade != UTTT_GRADE_FORCED && verdict->proven &&
           score_for(player_side(verdict->player), verdict->best_x_score) == 0;
}

int uttt_review_verdict_text(const uttt_review *review, int index, char *buffer, size_t size)
{
    struct sink sink;

    if (!is_reviewed(review, index) || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const uttt_verdict *verdict = &review->verdicts[index];
    struct speech speech = speech_into(&sink, review->language);
    struct effect played = uttt__effect(&review->positions[index], verdict->move);
    uttt__say_effect(&speech, &played);
    if (is_error_grade(verdict->grade))
        say_better(&speech, &played, verdict);
    else if (is_hopeless(verdict))
        SAY(&speech, MESSAGE_COST_ALL_LOSE, with_player(played.side));
    return uttt__sink_close(&sink);
}

static void say_standing(struct speech *speech, const uttt_review *review)
{
    struct value value = review->values[review->count];
    uttt_player leader = uttt__leader(value.score);

    if (review->declared == UTTT_RESULT_ONGOING)
        SAY(speech, MESSAGE_SUMMARY_NOT_OVER);
    else
        uttt__say_declared(speech, review->declared, review->termination);

    if (leader == UTTT_PLAYER_NONE)
        SAY(speech, value.is_proven ? MESSAGE_SUMMARY_PROVEN_DRAW : MESSAGE_SUMMARY_LEVEL);
    else
        SAY(speech, value.is_proven ? MESSAGE_SUMMARY_PROVEN_WIN : MESSAGE_SUMMARY_AHEAD,
            with_player(player_side(leader)));
}

/* This explains why none of the loser's later moves is called an error. */
static void say_when_settled(struct speech *speech, const uttt_review *review)
{
    struct value last = review->values[review->count];
    uttt_player winner = uttt__leader(last.score);
    int first = review->count;

    while (first > 0 && review->values[first - 1].is_proven &&
           review->values[first - 1].score == last.score)
        first--;
    if (winner != UTTT_PLAYER_NONE && review->count - first >= 2 * SHORT_WIN)
        SAY(speech, MESSAGE_SUMMARY_SETTLED, with_number("number", first + 1),
            with_player(player_side(winner)));
}

int uttt_review_summary(const uttt_review *review, char *buffer, size_t size)
{
    struct sink sink;

    if (!review || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const struct position *last = &review->positions[review->count];
    struct speech speech = speech_into(&sink, review->language);
    if (position_is_over(last))
        uttt__say_status(&speech, last);
    else
        say_standing(&speech, review);

    int turning_point = uttt_review_turning_point(review);
    if (turning_point >= 0) {
        const uttt_verdict *verdict = &review->verdicts[turning_point];
        SAY(&speech, MESSAGE_SUMMARY_TURNING_POINT, with_number("number", turning_point + 1),
            with_player(player_side(verdict->player)), with_cell(move_cell(verdict->move)),
            with_board(move_board(verdict->move)),
            with_message("better_cell", uttt__cell_words[move_cell(verdict->best)]),
            with_message("better_board", uttt__board_words[move_board(verdict->best)]));
    }
    say_when_settled(&speech, review);
    return uttt__sink_close(&sink);
}
