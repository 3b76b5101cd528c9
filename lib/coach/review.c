/*
 * A game is reviewed from its last move to its first. So the value of each move played is known,
 * with hindsight, by the time that the coach looks for a better one, and proofs carry backwards.
 */
#include "coach/review.h"

#include "base/memory.h"
#include "base/sized.h"
#include "coach/causes.h"
#include "coach/themes.h"
#include "engine/open_boards.h"
#include "game/handle.h"
#include "words/catalogue.h"

enum {
    RIVALS = 3,       /* the most moves that get a search of their own, at one turn */
    SOLVER_MISSES = 2 /* after so many in a row, earlier positions are out of its reach */
};

/* The search of a position only names the rivals. Their own searches give the scores. */
enum { SURVEY_DIVISOR = 20 };

/* The expected score that a move must give up to get a grade. */
static const double least_loss[] = {
    [UTTT_GRADE_GOOD] = 0.02,
    [UTTT_GRADE_INACCURACY] = 0.07,
    [UTTT_GRADE_MISTAKE] = 0.14,
    [UTTT_GRADE_BLUNDER] = 0.28,
};

static const double clear_lead = 0.65;

static const char *const grade_names[] = {
    [UTTT_GRADE_FORCED] = "forced",   [UTTT_GRADE_BEST] = "best",
    [UTTT_GRADE_GOOD] = "good",       [UTTT_GRADE_INACCURACY] = "inaccuracy",
    [UTTT_GRADE_MISTAKE] = "mistake", [UTTT_GRADE_BLUNDER] = "blunder",
};

const char *uttt_grade_name(uttt_grade grade)
{
    return (unsigned)grade <= UTTT_GRADE_BLUNDER ? grade_names[grade] : NULL;
}

uttt_player uttt__leader(double score)
{
    if (score >= clear_lead)
        return UTTT_PLAYER_X;
    return 1 - score >= clear_lead ? UTTT_PLAYER_O : UTTT_PLAYER_NONE;
}

/*
 * At the edge of the solver's reach, one move is proven to win or lose and another is only thought
 * to. The gap between their scores then says more about the coach than about the player.
 */
static bool differs_only_in_proof(const struct position *position, struct opinion played,
                                  struct opinion best)
{
    struct position after = position_after(position, played.move);
    uttt_player leader = uttt__leader(played.value.score);

    if (played.value.is_proven == best.value.is_proven || leader == UTTT_PLAYER_NONE ||
        leader != uttt__leader(best.value.score))
        return false;
    return !position_is_over(&after) && !uttt__moves_to_win(position, best.move) &&
           uttt__forced_win(&after, 2 * SHORT_WIN - 1) == NO_MOVE;
}

static uttt_move highest(const double scores[UTTT_SQUARES])
{
    uttt_move best = 0;

    for (uttt_move move = 1; move < UTTT_SQUARES; move++)
        if (scores[move] > scores[best])
            best = move;
    return best;
}

/*
 * The solver has failed on the position, so it is likely to reach a rival only if it reached the
 * move that was played. And a proof changes little if the same player leads after both.
 */
static bool is_worth_proving(double rival_score, struct value played)
{
    uttt_player leader = uttt__leader(played.score);

    return played.is_proven && (leader == UTTT_PLAYER_NONE || leader != uttt__leader(rival_score));
}

/*
 * Hindsight may have shown a danger that the search did not see, and that the other moves share.
 * So a rival is believed only after a search of its own.
 */
static struct opinion try_rivals(struct adviser *adviser, const struct position *position,
                                 struct opinion played, uttt_move favourite,
                                 double scores[UTTT_SQUARES])
{
    struct opinion best = played;
    double bar = score_for(position->turn, played.value.score) + least_loss[UTTT_GRADE_GOOD];

    scores[played.move] = -1;
    for (int i = 0; i < RIVALS && !adviser->error; i++) {
        uttt_move rival = i == 0 && favourite != played.move ? favourite : highest(scores);
        if (scores[rival] < bar)
            break;

        struct effort effort = {
            .uses_solver = is_worth_proving(score_for(position->turn, scores[rival]), played.value),
            .divisor = RIVAL_DIVISOR};
        scores[rival] = -1;

        struct position after = position_after(position, rival);
        struct value value = uttt__adviser_judge(adviser, &after, effort, NULL).value;
        struct opinion tried = {value, rival};
        bool is_mere_proof = value.is_proven && differs_only_in_proof(position, played, tried);
        if (score_for(position->turn, value.score) >= bar && !is_mere_proof) {
            best = tried;
            bar = score_for(position->turn, value.score) + least_loss[UTTT_GRADE_GOOD];
        }
    }
    /* Other moves were not proven worse, so only a win is exact. */
    best.value.is_proven = best.value.is_proven && score_for(position->turn, best.value.score) == 1;
    return best;
}

/* Wins and losses in one matter to a learner, even where perfect play would not care. */
static bool overlooks_win_in_one(const struct position *position, uttt_move played, uttt_move best)
{
    int differing = uttt__effect(position, played).themes ^ uttt__effect(position, best).themes;
    struct position after = position_after(position, best);

    if (has_won(&after, position->turn))
        return differing & UTTT_THEME_WINS_GAME;
    return (differing & UTTT_THEME_GIVES_GAME) && !position_is_over(&after) &&
           !can_win_at_once(&after);
}

static bool could_overlook_win_in_one(const struct position *position, uttt_move played)
{
    return can_win_at_once(position) ||
           uttt__effect(position, played).themes & UTTT_THEME_GIVES_GAME;
}

static struct opinion find_best(struct adviser *adviser, const struct position *position,
                                struct opinion played, bool uses_solver)
{
    double scores[UTTT_SQUARES];
    bool keeps_win = played.value.is_proven && score_for(position->turn, played.value.score) == 1;

    if (keeps_win && !can_win_at_once(position))
        return played;

    struct effort survey = {.uses_solver = uses_solver, .divisor = SURVEY_DIVISOR};
    struct opinion best = uttt__adviser_judge(adviser, position, survey, scores);
    if (adviser->error)
        return played;
    if (!best.value.is_proven)
        return try_rivals(adviser, position, played, best.move, scores);

    double better_by = gain(position->turn, played.value, best.value);
    /* The moves before a known win rest on its proof, so that is kept. */
    bool is_known = uttt__open_boards_win(position).result != UTTT_RESULT_ONGOING;
    if (better_by < 0 ||
        (better_by > 0 && !is_known && differs_only_in_proof(position, played, best)))
        return played;
    if (better_by == 0 && !could_overlook_win_in_one(position, played.move))
        return (struct opinion){best.value, played.move};
    best.move = uttt__adviser_plainest(adviser, position, best);
    if (better_by == 0 && !overlooks_win_in_one(position, played.move, best.move))
        best.move = played.move;
    return best;
}

/* The known strategy is one way to win, and nothing says that it is the only one. */
static bool only_leaves_strategy(const struct position *position, struct opinion played)
{
    return uttt__open_boards_win(position).result == side_wins(position->turn) &&
           !played.value.is_proven &&
           uttt__leader(played.value.score) != side_player(!position->turn);
}

static uttt_grade grade_move(const struct position *position, struct opinion played,
                             struct opinion best)
{
    double loss = gain(position->turn, played.value, best.value);
    int grade = UTTT_GRADE_BLUNDER;

    if (played.move == best.move)
        return UTTT_GRADE_BEST;
    if (differs_only_in_proof(position, played, best))
        return UTTT_GRADE_GOOD;
    if (only_leaves_strategy(position, played))
        loss = 0;
    while (grade > UTTT_GRADE_GOOD && loss < least_loss[grade])
        grade--;
    if (grade == UTTT_GRADE_GOOD && overlooks_win_in_one(position, played.move, best.move))
        return UTTT_GRADE_INACCURACY;
    return (uttt_grade)grade;
}

bool uttt__is_as_good(struct adviser *adviser, const struct position *position, uttt_move move,
                      struct opinion best)
{
    struct position after = position_after(position, move);
    struct effort effort = {.uses_solver = best.value.is_proven, .divisor = RIVAL_DIVISOR};
    struct opinion tried = {uttt__adviser_judge(adviser, &after, effort, NULL).value, move};

    if (tried.value.is_proven && best.value.is_proven)
        return gain(position->turn, tried.value, best.value) <= 0;
    return !is_error_grade(grade_move(position, tried, best));
}

static void review_move(uttt_review *review, struct adviser *adviser, int index, uttt_move move,
                        bool uses_solver)
{
    const struct position *position = &review->positions[index];
    uttt_move moves[UTTT_SQUARES];
    bool is_forced = uttt__position_moves(position, moves) == 1;
    struct opinion played = {review->values[index + 1], move};
    struct opinion best = is_forced ? played : find_best(adviser, position, played, uses_solver);

    review->values[index] = best.value;
    review->verdicts[index] = (uttt_verdict){
        .player = side_player(position->turn),
        .move = move,
        .best = best.move,
        .grade = is_forced ? UTTT_GRADE_FORCED : grade_move(position, played, best),
        .themes = uttt__effect(position, move).themes,
        .best_themes = uttt__effect(position, best.move).themes,
        .proven = played.value.is_proven && best.value.is_proven,
        .x_score = played.value.score,
        .best_x_score = best.value.score,
    };
    if (is_error_grade(review->verdicts[index].grade))
        review->verdicts[index].cause = uttt__cause(position, move, best.move);
}

static void review_game(uttt_review *review, struct adviser *adviser, const uttt_game *game)
{
    int count = game->ply_count;
    int misses = 0;

    adviser->is_thrifty = true;
    review->count = count;
    review->declared = game->declared;
    review->termination = uttt_game_termination(game);
    review->language = uttt__language_hold(game->language);
    review->positions[0] = game->start;
    for (int i = 0; i < count; i++)
        review->positions[i + 1] = position_after(&review->positions[i], game->plies[i].move);

    review->values[count] = uttt__adviser_judge(adviser, &game->now, FULL_EFFORT, NULL).value;
    for (int i = count - 1; i >= 0 && !adviser->error; i--) {
        misses = review->values[i + 1].is_proven ? 0 : misses + 1;
        review_move(review, adviser, i, game->plies[i].move, misses < SOLVER_MISSES);
        adviser->done = (double)(count - i) / count;
        uttt__adviser_report(adviser, adviser->done);
    }
}

int uttt_coach_review(const uttt_game *game, const uttt_coach_options *options,
                      uttt_review **review, uttt_progress_fn progress, void *context)
{
    struct adviser adviser;

    if (!game || !review)
        return UTTT_ERROR_ARGUMENT;
    if (game->ply_count == 0)
        return UTTT_ERROR_NO_MOVES;

    int error = uttt__adviser_open(&adviser, options, progress, context);
    if (error)
        return error;

    uttt_review *made = uttt__allocate(1, sizeof *made);
    if (made)
        review_game(made, &adviser, game);
    else
        adviser.error = UTTT_ERROR_MEMORY;
    error = uttt__adviser_close(&adviser);
    if (error)
        uttt_review_free(made);
    else
        *review = made;
    return error;
}

void uttt_review_free(uttt_review *review)
{
    if (review)
        uttt__language_drop(review->language);
    uttt__release(review);
}

int uttt_review_count(const uttt_review *review)
{
    return review ? review->count : UTTT_ERROR_ARGUMENT;
}

int uttt_review_verdict(const uttt_review *review, int index, uttt_verdict *verdict)
{
    if (!is_reviewed(review, index) || !sized_is_valid(verdict))
        return UTTT_ERROR_ARGUMENT;
    sized_give(verdict, &review->verdicts[index], sizeof *verdict);
    return UTTT_OK;
}
