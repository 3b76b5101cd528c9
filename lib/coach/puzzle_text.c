/* A puzzle's question, hints and answer, in words. */
#include "coach/describe.h"
#include "coach/puzzle_handle.h"
#include "words/rule_sets.h"

static message_ref task_of(const uttt_puzzle *puzzle)
{
    bool is_free = puzzle->game.now.target == UTTT_ANY_BOARD;

    if (puzzle->is_retry)
        return MESSAGE_QUESTION_RETRY;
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
    case UTTT_PUZZLE_FORCING:
        return MESSAGE_QUESTION_FORCING;
    case UTTT_PUZZLE_SAFE_MOVE:
        return MESSAGE_QUESTION_SAFE_MOVE;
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
    if (now->rules != UTTT_RULES_STANDARD)
        SAY(&speech, words_for_rules(now->rules)->difference);
    if (puzzle->kind != UTTT_PUZZLE_TARGET)
        uttt__say_status(&speech, now);
    SAY(&speech, task_of(puzzle), with_player(now->turn), with_opponent(!now->turn),
        uttt__with_count("count", moves_allowed(puzzle->kind)), with_move("move", puzzle->error));
    return uttt__sink_close(&sink);
}

static void say_reason(struct speech *speech, const uttt_puzzle *puzzle)
{
    struct effect key = uttt__effect(&puzzle->game.now, puzzle->answer);
    unsigned threats = position_winning_cells(&key.after, key.board, key.side);
    bool is_free = effect_frees_opponent(&key);

    if (puzzle->is_retry) {
        uttt__say_effect(speech, &key);
        return;
    }
    if (puzzle->kind == UTTT_PUZZLE_WIN_BOARD)
        uttt__say_about(speech, MESSAGE_ANSWER_WIN_BOARD, &key);
    else if (puzzle->kind == UTTT_PUZZLE_BLOCK)
        uttt__say_about(speech, MESSAGE_ANSWER_BLOCK, &key);
    else if (puzzle->kind == UTTT_PUZZLE_DUAL_THREAT)
        SAY(speech, MESSAGE_ANSWER_DUAL_THREAT, with_player(key.side),
            with_places("cells", uttt__cell_words, threats, MESSAGE_JOINT_OR));
    else if (position_is_over(&key.after))
        uttt__say_effect(speech, &key);
    else if (puzzle->kind == UTTT_PUZZLE_FORCING)
        uttt__say_about(speech, uttt__forcing_outlook(&key), &key);
    else if (puzzle->kind == UTTT_PUZZLE_SAFE_MOVE)
        uttt__say_about(speech, is_free ? MESSAGE_ANSWER_SAFE_FREE : MESSAGE_ANSWER_SAFE, &key);
    else
        uttt__say_about(
            speech, is_free ? MESSAGE_ANSWER_UNSTOPPABLE_FREE : MESSAGE_ANSWER_UNSTOPPABLE, &key);
}

static void say_answer(struct speech *speech, const uttt_puzzle *puzzle)
{
    const struct position *now = &puzzle->game.now;

    if (puzzle->answer == NO_MOVE) {
        SAY(speech, MESSAGE_ANSWER_TARGET, with_opponent(!now->turn), with_board(now->target),
            with_cell(now->target));
        return;
    }
    SAY(speech, MESSAGE_ANSWER_MOVE, with_board(move_board(puzzle->answer)),
        with_cell(move_cell(puzzle->answer)), with_move("move", puzzle->answer));
    say_reason(speech, puzzle);
}

int uttt_puzzle_answer(const uttt_puzzle *puzzle, char *buffer, size_t size)
{
    struct sink sink;

    if (!puzzle || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    struct speech speech = speech_into(&sink, puzzle->game.language);
    say_answer(&speech, puzzle);
    return uttt__sink_close(&sink);
}

int uttt_puzzle_explain(const uttt_puzzle *puzzle, uttt_move square, char *buffer, size_t size)
{
    struct sink sink;
    int is_right = sink_open(&sink, buffer, size) ? uttt_puzzle_is_right_square(puzzle, square)
                                                  : UTTT_ERROR_ARGUMENT;

    if (is_right < 0)
        return is_right;

    struct speech speech = speech_into(&sink, puzzle->game.language);
    if (!is_right && puzzle->is_retry && uttt_game_check(&puzzle->game, square) == UTTT_OK) {
        struct effect effect = uttt__effect(&puzzle->game.now, square);
        uttt__say_effect(&speech, &effect);
        SAY(&speech, MESSAGE_WRONG_RETRY);
    } else if (!is_right) {
        uttt__say_fault(&speech, &puzzle->game, puzzle->kind, square);
    }
    return uttt__sink_close(&sink);
}

static message_ref idea_of(uttt_puzzle_kind kind)
{
    switch (kind) {
    case UTTT_PUZZLE_TARGET:
        return MESSAGE_HINT_TARGET;
    case UTTT_PUZZLE_WIN_BOARD:
        return MESSAGE_HINT_WINS_BOARD;
    case UTTT_PUZZLE_BLOCK:
        return MESSAGE_HINT_BLOCKS_BOARD;
    case UTTT_PUZZLE_DUAL_THREAT:
        return MESSAGE_HINT_DUAL_THREAT;
    case UTTT_PUZZLE_WIN_IN_1:
        return MESSAGE_HINT_WINS_GAME;
    case UTTT_PUZZLE_FORCING:
        return MESSAGE_HINT_FORCING_BOARD;
    case UTTT_PUZZLE_SAFE_MOVE:
        return MESSAGE_HINT_SAFE_MOVE;
    default:
        return MESSAGE_HINT_FORCED_WIN;
    }
}

int uttt_puzzle_hint(const uttt_puzzle *puzzle, uttt_hint_step step, char *buffer, size_t size)
{
    struct sink sink;

    if (!puzzle || (unsigned)step > UTTT_HINT_MOVE || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const uttt_game *game = &puzzle->game;
    struct speech speech = speech_into(&sink, game->language);
    if (puzzle->is_retry && step != UTTT_HINT_MOVE)
        return uttt_coach_hint(game, puzzle->answer, step, buffer, size);
    if (step == UTTT_HINT_IDEA)
        SAY(&speech, idea_of(puzzle->kind), with_opponent(!game->now.turn));
    else if (step == UTTT_HINT_MOVE)
        say_answer(&speech, puzzle);
    else if (puzzle->answer == NO_MOVE)
        SAY(&speech, MESSAGE_HINT_TARGET_BOARD, with_opponent(!game->now.turn),
            with_board(move_board(uttt_game_last_move(game))));
    else
        return uttt_coach_hint(game, puzzle->answer, step, buffer, size);
    return uttt__sink_close(&sink);
}
