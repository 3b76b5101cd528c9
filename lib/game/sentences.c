/* The state of a game and the faults of a move, in words for a child. */
#include "game/sentences.h"

static message_ref line_ending(const struct position *position, int side)
{
    if (!has_won(position, side))
        return MESSAGE_STATUS_BOTH_LINES;
    return grid_has_line(position->won[side]) ? MESSAGE_STATUS_LINE : MESSAGE_STATUS_LINE_WITH_TIE;
}

static message_ref drawn_ending(const struct position *position)
{
    if (traits_of(position->rules)->first_board_wins)
        return MESSAGE_STATUS_ALL_TIED;
    return traits_of(position->rules)->most_boards_win ? MESSAGE_STATUS_EQUAL_BOARDS
                                                       : MESSAGE_STATUS_CATS_GAME;
}

static void say_ending(struct speech *speech, const struct position *position)
{
    int winner = has_won(position, SIDE_X) ? SIDE_X : SIDE_O;

    switch (uttt__position_ending(position)) {
    case UTTT_ENDING_LINE:
        SAY(speech, line_ending(position, winner), with_player(winner));
        break;
    case UTTT_ENDING_MOST_BOARDS:
        SAY(speech, MESSAGE_STATUS_MOST_BOARDS, with_player(winner),
            with_number("won", grid_size(position->won[winner])),
            with_number("lost", grid_size(position->won[!winner])));
        break;
    case UTTT_ENDING_FIRST_BOARD:
        SAY(speech, MESSAGE_STATUS_FIRST_BOARD, with_player(winner));
        break;
    default:
        SAY(speech, drawn_ending(position), with_number("count", grid_size(position->won[SIDE_X])));
        break;
    }
}

void uttt__say_status(struct speech *speech, const struct position *position)
{
    struct argument player = with_player(position->turn);

    if (position_is_over(position))
        say_ending(speech, position);
    else if (position->target != UTTT_ANY_BOARD)
        SAY(speech, MESSAGE_STATUS_MUST_PLAY, player, with_board(position->target));
    else if (!position->closed)
        SAY(speech, MESSAGE_STATUS_FREE, player);
    else if (traits_of(position->rules)->won_boards_stay_open)
        SAY(speech, MESSAGE_STATUS_FREE_UNLESS_FULL, player);
    else
        SAY(speech, MESSAGE_STATUS_FREE_UNLESS_CLOSED, player);
}

void uttt__say_declared(struct speech *speech, uttt_result result, uttt_termination termination)
{
    static const struct {
        message_ref win, draw;
    } sentences[] = {
        [UTTT_TERMINATION_NONE] = {MESSAGE_STATUS_DECLARED_WIN, MESSAGE_STATUS_DECLARED_DRAW},
        [UTTT_TERMINATION_RESIGNATION] = {MESSAGE_STATUS_RESIGNED, MESSAGE_STATUS_BOTH_RESIGNED},
        [UTTT_TERMINATION_TIME] = {MESSAGE_STATUS_OUT_OF_TIME, MESSAGE_STATUS_TIME_DRAW},
        [UTTT_TERMINATION_AGREEMENT] = {MESSAGE_STATUS_AGREED_WIN, MESSAGE_STATUS_AGREED_DRAW},
        [UTTT_TERMINATION_FORFEIT] = {MESSAGE_STATUS_FORFEITED, MESSAGE_STATUS_BOTH_FORFEITED},
    };
    int winner = result == UTTT_RESULT_X_WINS ? SIDE_X : SIDE_O;

    SAY(speech,
        result == UTTT_RESULT_DRAW ? sentences[termination].draw : sentences[termination].win,
        with_player(winner), with_opponent(!winner));
}

void uttt__say_outcome(struct speech *speech, const uttt_game *game)
{
    if (game->declared == UTTT_RESULT_ONGOING)
        uttt__say_status(speech, &game->now);
    else
        uttt__say_declared(speech, game->declared, uttt_game_termination(game));
}

static void say_wrong_board(struct speech *speech, const uttt_game *game)
{
    const struct position *now = &game->now;

    /* A set-up position has a target, but no last mark to point at. */
    if (game->ply_count == 0)
        uttt__say_status(speech, now);
    else
        SAY(speech, MESSAGE_ILLEGAL_WRONG_BOARD, with_player(now->turn), with_opponent(!now->turn),
            with_cell(now->target), with_board(now->target));
}

static void say_occupied(struct speech *speech, const struct position *now, uttt_move move)
{
    SAY(speech, MESSAGE_ILLEGAL_OCCUPIED, with_player(player_side(position_mark(now, move))));
    if (now->target == UTTT_ANY_BOARD)
        SAY(speech, MESSAGE_ILLEGAL_PICK_EMPTY, with_player(now->turn));
    else
        SAY(speech, MESSAGE_ILLEGAL_PICK_EMPTY_IN_BOARD, with_player(now->turn),
            with_board(now->target));
}

/* The board must be won. */
void uttt__say_illegal(struct speech *speech, const uttt_game *game, uttt_move move)
{
    const struct position *now = &game->now;

    switch (game_check(game, move)) {
    case UTTT_ERROR_OFF_BOARD:
        SAY(speech, MESSAGE_ILLEGAL_OFF_BOARD);
        break;
    case UTTT_ERROR_GAME_OVER:
        SAY(speech, MESSAGE_ILLEGAL_GAME_OVER);
        uttt__say_outcome(speech, game);
        break;
    case UTTT_ERROR_OCCUPIED:
        say_occupied(speech, now, move);
        break;
    case UTTT_ERROR_WRONG_BOARD:
        say_wrong_board(speech, game);
        break;
    case UTTT_ERROR_CLOSED_BOARD: /* a tied board has no empty cell, so this one is won */
        SAY(speech, MESSAGE_ILLEGAL_CLOSED_BOARD, with_player(owner_of(now, move_board(move))),
            with_board(move_board(move)));
        uttt__say_status(speech, now);
        break;
    default:
        break;
    }
}

int uttt_game_explain(const uttt_game *game, uttt_move move, char *buffer, size_t size)
{
    struct sink sink;

    if (!game || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    struct speech speech = speech_into(&sink, game->language);
    uttt__say_illegal(&speech, game, move);
    return uttt__sink_close(&sink);
}

int uttt_game_status(const uttt_game *game, char *buffer, size_t size)
{
    struct sink sink;

    if (!game || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    struct speech speech = speech_into(&sink, game->language);
    uttt__say_outcome(&speech, game);
    return uttt__sink_close(&sink);
}

int uttt_game_outcome_text(const uttt_game *game, char *buffer, size_t size)
{
    return uttt_game_status(game, buffer, size);
}
