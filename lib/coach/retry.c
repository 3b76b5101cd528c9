/* A player's own error as a puzzle. */
#include "base/memory.h"
#include "coach/causes.h"
#include "coach/compose.h"
#include "coach/review.h"

static void judge_answers(uttt_puzzle *puzzle, struct adviser *adviser)
{
    const struct position *now = &puzzle->game.now;
    struct position after = position_after(now, puzzle->answer);
    struct effort effort = {.uses_solver = true, .divisor = RIVAL_DIVISOR};
    struct opinion best = {uttt__adviser_judge(adviser, &after, effort, NULL).value,
                           puzzle->answer};
    uttt_move moves[UTTT_SQUARES];
    int count = uttt__position_moves(now, moves);

    for (int i = 0; i < count && !adviser->error; i++) {
        puzzle->is_right[moves[i]] =
            moves[i] == best.move ||
            (moves[i] != puzzle->error && uttt__is_as_good(adviser, now, moves[i], best));
        adviser->done = (double)(i + 1) / count;
        uttt__adviser_report(adviser, adviser->done);
    }
}

static uttt_puzzle_kind kind_of_retry(const struct position *now, uttt_move move, uttt_move best)
{
    uttt_cause cause = uttt__cause(now, move, best);

    if (cause == UTTT_CAUSE_MISSED_WIN)
        return (uttt_puzzle_kind)(UTTT_PUZZLE_WIN_IN_1 + uttt__moves_to_win(now, best) - 1);
    /* Where the best move only prevents something, it is the safe one. */
    bool is_deed = cause == UTTT_CAUSE_MISSED_BOARD || cause == UTTT_CAUSE_MISSED_BLOCK ||
                   cause == UTTT_CAUSE_MISSED_DUAL_THREAT || cause == UTTT_CAUSE_MISSED_FORCING;
    return is_deed ? uttt__remedy(cause)->puzzle_kind : UTTT_PUZZLE_SAFE_MOVE;
}

int uttt_coach_retry_puzzle(const uttt_game *game, uttt_move move, uttt_move best,
                            const uttt_coach_options *options, uttt_puzzle **puzzle,
                            uttt_progress_fn progress, void *context)
{
    struct adviser adviser;
    int error = puzzle && move != best ? game_check_on_board(game, move) : UTTT_ERROR_ARGUMENT;

    if (error || (error = game_check_on_board(game, best)) ||
        (error = uttt__adviser_open(&adviser, options, progress, context)))
        return error;

    uttt_puzzle *made = uttt__allocate(1, sizeof *made);
    if (made) {
        uttt__puzzle_set_game(made, game);
        made->kind = kind_of_retry(&game->now, move, best);
        made->answer = best;
        made->difficulty = uttt__puzzle_rate(made);
        made->is_retry = true;
        made->error = move;
        adviser.is_thrifty = true;
        judge_answers(made, &adviser);
    }
    error = uttt__adviser_close(&adviser);
    if (error || !made) {
        uttt_puzzle_free(made);
        return error ? error : UTTT_ERROR_MEMORY;
    }
    *puzzle = made;
    return UTTT_OK;
}
