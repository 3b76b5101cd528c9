/* A puzzle's question and its answer, in words. */
#include "coach/compose.h"
#include "coach/describe.h"

static enum message task_of(const uttt_puzzle *puzzle)
{
    bool is_free = puzzle->game.now.target == UTTT_ANY_BOARD;

    switch (puzzle->kind) {
    case UTTT_PUZZLE_TARGET:
        return MESSAGE_QUESTION_TARGET;
    case UTTT_PUZZLE_WIN_BOARD:
        return is_free ? MESSAGE_QUESTION_WIN_BOARD_FREE : MESSAGE_QUESTION_WIN_BOARD;
    case UTTT_PUZZLE_BLOCK:
        return is_free ? MESSAGE_QUESTION_BLOCK_FREE : MESSAGE_QUESTION_BLOCK;
    case UTTT_PUZZLE_DUAL_THREAT:
        return is_free ? MESSAGE_QUESTION_DUAL_THREAT_FREE : MESSAGE_QUESTION_DUAL_THREAT;
    case UTTT_PUZZLE_WIN_IN_1:
        return MESSAGE_QUESTION_WIN_IN_ONE;
    default:
        return MESSAGE_QUESTION_WIN_IN;
    }
}

int uttt_puzzle_question(const uttt_puzzle *puzzle, char *buffer, size_t size)
{
    struct sink sink;

    if (!puzzle || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const struct position *now = &puzzle->game.now;
    struct speech speech = speech_into(&sink, puzzle->game.language);
    if (puzzle->kind != UTTT_PUZZLE_TARGET)
        uttt__say_status(&speech, now);
    SAY(&speech, task_of(puzzle), with_player(now->turn), with_opponent(!now->turn),
        uttt__with_count("count", moves_allowed(puzzle->kind)));
    return uttt__sink_close(&sink);
}

/* A reply that holds out for all of the `moves` that the winner has left. */
static uttt_move best_defence(const struct position *position, int moves)
{
    uttt_move replies[UTTT_SQUARES];
    int last = uttt__position_moves(position, replies) - 1;

    for (int i = 0; i < last; i++) {
        struct position next = position_after(position, replies[i]);
        if (!position_is_over(&next) && uttt__forced_win(&next, 2 * moves - 2) == NO_MOVE)
            return replies[i];
    }
    return replies[last];
}

static void say_winning_line(struct speech *speech, const struct effect *key, int moves)
{
    struct position position = key->after;
    uttt_move replies[SHORT_WIN] = {0}; /* both by the moves that the winner has left */
    uttt_move answers[SHORT_WIN] = {0};

    for (int left = moves - 1; left > 0; left--) {
        replies[left] = best_defence(&position, left);
        position_play_move(&position, replies[left]);
        answers[left] = uttt__forced_win(&position, 2 * left - 1);
        position_play_move(&position, answers[left]);
    }
    uttt__say_about(speech,
                    effect_frees_opponent(key) ? MESSAGE_ANSWER_UNSTOPPABLE_FREE
                                               : MESSAGE_ANSWER_UNSTOPPABLE,
                    key);
    SAY(speech, moves == 2 ? MESSAGE_ANSWER_WIN_IN_TWO : MESSAGE_ANSWER_WIN_IN_THREE,
        with_player(key->side), with_opponent(!key->side), with_move("reply", replies[2]),
        with_move("move", answers[2]), with_move("last_reply", replies[1]),
        with_move("win", answers[1]));
}

static void say_answer(struct speech *speech, const uttt_puzzle *puzzle)
{
    struct effect key = uttt__effect(&puzzle->game.now, puzzle->answer);
    unsigned threats = position_winning_cells(&key.after, key.board, key.side);

    uttt__say_about(speech, MESSAGE_ANSWER_MOVE, &key);
    switch (puzzle->kind) {
    case UTTT_PUZZLE_WIN_BOARD:
        uttt__say_about(speech, MESSAGE_ANSWER_WIN_BOARD, &key);
        break;
    case UTTT_PUZZLE_BLOCK:
        uttt__say_about(speech, MESSAGE_ANSWER_BLOCK, &key);
        break;
    case UTTT_PUZZLE_DUAL_THREAT:
        SAY(speech, MESSAGE_ANSWER_DUAL_THREAT, with_player(key.side),
            with_places("cells", uttt__cell_words, threats, MESSAGE_JOINT_OR));
        break;
    case UTTT_PUZZLE_WIN_IN_1:
        uttt__say_effect(speech, &key);
        break;
    default:
        say_winning_line(speech, &key, moves_allowed(puzzle->kind));
        break;
    }
}

int uttt_puzzle_answer(const uttt_puzzle *puzzle, char *buffer, size_t size)
{
    struct sink sink;

    if (!puzzle || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const struct position *now = &puzzle->game.now;
    struct speech speech = speech_into(&sink, puzzle->game.language);
    if (puzzle->kind == UTTT_PUZZLE_TARGET)
        SAY(&speech, MESSAGE_ANSWER_TARGET, with_opponent(!now->turn), with_board(now->target),
            with_cell(now->target));
    else
        say_answer(&speech, puzzle);
    return uttt__sink_close(&sink);
}
