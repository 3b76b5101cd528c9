/* A teacher's own position as a puzzle. */
#include "base/memory.h"
#include "coach/compose.h"
#include "coach/describe.h"

static bool is_request(const uttt_game *game, uttt_puzzle_kind kind, int answer)
{
    return game && (kind == UTTT_PUZZLE_INVALID || uttt_puzzle_kind_name(kind)) &&
           (answer == NO_MOVE || is_square(answer));
}

/* Whether a child would rightly play something better than what the puzzle asks for. */
static message_ref better_idea(const struct position *now, uttt_puzzle_kind kind)
{
    bool makes_threats = kind == UTTT_PUZZLE_DUAL_THREAT || kind == UTTT_PUZZLE_FORCING;

    if (moves_allowed(kind) > 1 && uttt__forced_win(now, 2 * moves_allowed(kind) - 2) != NO_MOVE)
        return MESSAGE_OWN_QUICKER_WIN;
    if (makes_threats && uttt__boards_in_reach(now, now->turn))
        return MESSAGE_OWN_CAN_WIN_BOARD;
    return NULL;
}

static message_ref objection_to_target(const uttt_game *game)
{
    if (game->ply_count == 0)
        return MESSAGE_OWN_NO_LAST_MOVE;
    return game->now.target == UTTT_ANY_BOARD ? MESSAGE_OWN_FREE_MOVE : NULL;
}

/* Why the position is no puzzle of a kind, or NULL with its answer first in `solutions`.
 */
static message_ref objection_to(const uttt_game *game, uttt_puzzle_kind kind,
                                uttt_move solutions[2])
{
    solutions[0] = solutions[1] = NO_MOVE;
    if (position_is_over(&game->now))
        return MESSAGE_OWN_GAME_OVER;
    if (kind == UTTT_PUZZLE_INVALID)
        return MESSAGE_OWN_NO_KIND;
    if (kind == UTTT_PUZZLE_TARGET)
        return objection_to_target(game);

    int count = uttt__solutions(&game->now, kind, solutions);
    if (count == 0)
        return MESSAGE_OWN_NO_ANSWER;
    return count > 1 ? MESSAGE_OWN_TWO_ANSWERS : better_idea(&game->now, kind);
}

static bool is_answer(const uttt_game *game, uttt_move solution, int answer)
{
    if (answer == NO_MOVE)
        return true;
    return solution == NO_MOVE ? move_board(answer) == game->now.target : answer == solution;
}

static uttt_puzzle_kind fitting_kind(const uttt_game *game, int answer)
{
    static const uttt_puzzle_kind by_urgency[] = {
        UTTT_PUZZLE_WIN_IN_1, UTTT_PUZZLE_WIN_IN_2,    UTTT_PUZZLE_WIN_IN_3, UTTT_PUZZLE_WIN_BOARD,
        UTTT_PUZZLE_BLOCK,    UTTT_PUZZLE_DUAL_THREAT, UTTT_PUZZLE_FORCING,  UTTT_PUZZLE_SAFE_MOVE,
    };
    uttt_move solutions[2];

    for (size_t i = 0; i < sizeof by_urgency / sizeof *by_urgency; i++) {
        uttt_puzzle_kind kind = by_urgency[i];
        bool fits = !objection_to(game, kind, solutions) && is_answer(game, solutions[0], answer);
        /* A lesser puzzle would call a winning move wrong. */
        bool can_win =
            (moves_allowed(kind) || kind == UTTT_PUZZLE_WIN_BOARD) && solutions[0] != NO_MOVE;
        if (fits || can_win)
            return kind;
    }
    return UTTT_PUZZLE_INVALID;
}

static void say_two_answers(struct speech *speech, const uttt_move solutions[2])
{
    SAY(speech, MESSAGE_OWN_TWO_ANSWERS, with_cell(move_cell(solutions[0])),
        with_board(move_board(solutions[0])),
        with_message("other_cell", uttt__cell_words[move_cell(solutions[1])]),
        with_message("other_board", uttt__board_words[move_board(solutions[1])]));
}

int uttt_coach_objection(const uttt_game *game, uttt_puzzle_kind kind, int answer, char *buffer,
                         size_t size)
{
    struct sink sink;
    uttt_move solutions[2];

    if (!is_request(game, kind, answer) || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    if (kind == UTTT_PUZZLE_INVALID)
        kind = fitting_kind(game, answer);
    if (kind == UTTT_PUZZLE_INVALID)
        kind = fitting_kind(game, NO_MOVE); /* to say what is wrong with the answer */

    struct speech speech = speech_into(&sink, game->language);
    message_ref objection = objection_to(game, kind, solutions);
    if (objection == MESSAGE_OWN_TWO_ANSWERS) {
        say_two_answers(&speech, solutions);
    } else if (objection) {
        SAY(&speech, objection, with_player(game->now.turn));
    } else if (!is_answer(game, solutions[0], answer)) {
        SAY(&speech, MESSAGE_OWN_WRONG_ANSWER, with_move("move", answer));
        uttt__say_fault(&speech, game, kind, answer);
    }
    return uttt__sink_close(&sink);
}

int uttt_coach_own_puzzle(const uttt_game *game, uttt_puzzle_kind kind, int answer,
                          uttt_puzzle **puzzle)
{
    uttt_move solutions[2];

    if (!is_request(game, kind, answer) || !puzzle)
        return UTTT_ERROR_ARGUMENT;
    if (kind == UTTT_PUZZLE_INVALID)
        kind = fitting_kind(game, answer);
    if (objection_to(game, kind, solutions) || !is_answer(game, solutions[0], answer))
        return UTTT_ERROR_NOT_FOUND;

    uttt_puzzle *made = uttt__allocate(1, sizeof *made);
    if (!made)
        return UTTT_ERROR_MEMORY;
    uttt__puzzle_set_game(made, game);
    made->kind = kind;
    made->answer = solutions[0];
    made->difficulty = uttt__puzzle_rate(made);
    *puzzle = made;
    return UTTT_OK;
}
