#include "coach/adviser.h"

#include <uttt/solver.h>

#include "base/sized.h"
#include "coach/themes.h"
#include "engine/book.h"
#include "engine/open_boards.h"
#include "game/handle.h"
#include "solver/proof.h"

enum {
    DEFAULT_NODES = 40000,
    SOLVER_NODES_PER_NODE = 25, /* the solver's are far cheaper, and a proof is worth a wait */
    THRIFTY_NODES_PER_NODE = 10,
};

int uttt__adviser_open(struct adviser *adviser, const uttt_coach_options *options,
                       uttt_progress_fn progress, void *context)
{
    uttt_coach_options ours;

    if (!sized_take(&ours, sizeof ours, options))
        return UTTT_ERROR_ARGUMENT;
    *adviser = (struct adviser){
        .engine = uttt_engine_new(NULL),
        .nodes = ours.nodes ? ours.nodes : DEFAULT_NODES,
        .uses_book = ours.nodes == 0,
        .progress = progress,
        .context = context,
    };
    return adviser->engine ? UTTT_OK : UTTT_ERROR_MEMORY;
}

int uttt__adviser_close(struct adviser *adviser)
{
    uttt_engine_free(adviser->engine);
    return adviser->error;
}

void uttt__adviser_report(struct adviser *adviser, double done)
{
    if (!adviser->error && adviser->progress && adviser->progress(adviser->context, done))
        adviser->error = UTTT_ERROR_STOPPED;
}

static int follow_engine(void *context, double done)
{
    struct adviser *adviser = context;

    uttt__adviser_report(adviser, adviser->done + adviser->share * done);
    return adviser->error;
}

/* Nobody knows how far a proof has got. */
static int follow_solver(void *context, double done)
{
    (void)done;
    return follow_engine(context, 0);
}

static struct opinion proven(uttt_result result, uttt_move move)
{
    double score = result == UTTT_RESULT_DRAW ? 0.5 : result == UTTT_RESULT_X_WINS;

    return (struct opinion){{score, true}, move};
}

static struct opinion ask_solver(struct adviser *adviser, const struct position *position)
{
    uint64_t factor = adviser->is_thrifty ? THRIFTY_NODES_PER_NODE : SOLVER_NODES_PER_NODE;
    bool is_unlimited = adviser->nodes > UINT64_MAX / factor;
    uttt_solve_limits limits = {
        .size = sizeof limits,
        .nodes = is_unlimited ? 0 : adviser->nodes * factor,
    };
    uttt_solution solution = {.size = sizeof solution};
    uttt_game game;

    uttt__game_init(&game, position);
    if (!adviser->error && adviser->is_thrifty)
        adviser->error = uttt__solve_thriftily(&game, &limits, &solution, follow_solver, adviser);
    else if (!adviser->error)
        adviser->error = uttt_solve(&game, &limits, &solution, follow_solver, adviser);
    if (solution.result == UTTT_RESULT_ONGOING)
        return (struct opinion){.move = NO_MOVE};
    return proven(solution.result, solution.move);
}

static struct opinion opinion_in(const uttt_analysis *analysis, int mover,
                                 double scores[UTTT_SQUARES])
{
    for (uttt_move move = 0; scores && move < UTTT_SQUARES; move++)
        scores[move] = analysis->proofs[move] == UTTT_RESULT_INVALID ? -1 : analysis->scores[move];
    if (analysis->proof != UTTT_RESULT_ONGOING)
        return proven(analysis->proof, analysis->move);
    return (struct opinion){{score_for(mover, analysis->score), false}, analysis->move};
}

static struct opinion ask_engine(struct adviser *adviser, const struct position *position,
                                 uint64_t nodes, double scores[UTTT_SQUARES])
{
    uttt_search_limits limits = {.size = sizeof limits, .nodes = nodes ? nodes : 1};
    uttt_analysis analysis = {.size = sizeof analysis};
    uttt_game game;

    uttt__game_init(&game, position);
    if (!adviser->error)
        uttt_engine_best_move(adviser->engine, &game, &limits, &analysis, follow_engine, adviser);
    return opinion_in(&analysis, position->turn, scores);
}

static uttt_move quickest_win(const struct position *position)
{
    uttt_move move = NO_MOVE;

    for (int moves = 1; moves <= SHORT_WIN && move == NO_MOVE; moves++)
        move = uttt__forced_win(position, 2 * moves - 1);
    return move;
}

struct opinion uttt__adviser_judge(struct adviser *adviser, const struct position *position,
                                   struct effort effort, double scores[UTTT_SQUARES])
{
    if (position_is_over(position))
        return proven((uttt_result)position->result, NO_MOVE);

    struct known_win known = uttt__open_boards_win(position);
    if (known.result != UTTT_RESULT_ONGOING)
        return proven(known.result, known.move);

    uttt_analysis entry;
    if (adviser->uses_book && uttt__book_analyse(position, NULL, &entry))
        return opinion_in(&entry, position->turn, scores);

    uttt_move win = quickest_win(position);
    if (win != NO_MOVE)
        return proven(side_wins(position->turn), win);

    if (effort.uses_solver) {
        struct opinion opinion = ask_solver(adviser, position);
        if (opinion.value.is_proven)
            return opinion;
    }
    return ask_engine(adviser, position, adviser->nodes / effort.divisor, scores);
}

/* How readily a child would accept a move: it should not lose soon, and a win should be plain. */
static int appeal(const struct position *position, uttt_move move, bool is_win)
{
    struct effect effect = uttt__effect(position, move);
    int moves_safe = 0;

    while (moves_safe < SHORT_WIN && !has_won(&effect.after, !effect.side) &&
           uttt__forced_win(&effect.after, 2 * moves_safe + 1) == NO_MOVE)
        moves_safe++;
    if (!is_win)
        return moves_safe;
    return 16 * moves_safe + (effect.themes & UTTT_THEME_WINS_BOARD ? 8 : 0) +
           (effect.themes & UTTT_THEME_GIVES_BOARD ? 0 : 4) +
           (uttt__effect_merit(&effect, effect.themes) ? 2 : 0) +
           (effect.themes & UTTT_THEME_GIVES_FREE_MOVE ? 0 : 1);
}

static bool keeps_value(struct adviser *adviser, const struct position *position, uttt_move move,
                        struct value value)
{
    if (score_for(position->turn, value.score) == 0)
        return true;

    struct position after = position_after(position, move);
    struct value kept = ask_solver(adviser, &after).value;
    return kept.is_proven && kept.score == value.score;
}

uttt_move uttt__adviser_plainest(struct adviser *adviser, const struct position *position,
                                 struct opinion opinion)
{
    if (!opinion.value.is_proven || uttt__moves_to_win(position, opinion.move))
        return opinion.move;
    /* Another win might be plainer now, but only the strategy's can be followed to its end. */
    if (uttt__open_boards_win(position).result == side_wins(position->turn))
        return opinion.move;

    /* Without a win, the engine knows which move gives the opponent most chances to go wrong. */
    bool is_win = score_for(position->turn, opinion.value.score) == 1;
    struct opinion trap = is_win ? opinion : ask_engine(adviser, position, adviser->nodes, NULL);
    uttt_move plainest = trap.value.is_proven ? trap.move : opinion.move;
    uttt_move moves[UTTT_SQUARES];
    int count = uttt__position_moves(position, moves);
    int most = appeal(position, plainest, is_win);
    for (int i = 0; i < count; i++) {
        int own = appeal(position, moves[i], is_win);
        if (own > most && keeps_value(adviser, position, moves[i], opinion.value)) {
            most = own;
            plainest = moves[i];
        }
    }
    return plainest;
}

uttt_move uttt_coach_suggest(const uttt_game *game, const uttt_coach_options *options,
                             uttt_progress_fn progress, void *context)
{
    struct adviser adviser;

    if (!game)
        return UTTT_ERROR_ARGUMENT;
    if (position_is_over(&game->now))
        return UTTT_ERROR_GAME_OVER;

    int error = uttt__adviser_open(&adviser, options, progress, context);
    if (error)
        return error;
    adviser.share = 1;

    struct opinion opinion = uttt__adviser_judge(&adviser, &game->now, FULL_EFFORT, NULL);
    adviser.done = 1;
    adviser.share = 0;
    uttt_move move = uttt__adviser_plainest(&adviser, &game->now, opinion);
    uttt__adviser_report(&adviser, 1);
    error = uttt__adviser_close(&adviser);
    return error ? error : move;
}
