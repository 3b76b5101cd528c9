/* The state of a game, the faults of a move and the contents of a square, in words for a child. */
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
static int owner_of(const struct position *position, int board)
{
    return grid_has(position->won[SIDE_X], board) ? SIDE_X : SIDE_O;
}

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

static void say_contents(struct speech *speech, const uttt_game *game, uttt_move square)
{
    static const struct labels {
        message_ref empty, marked, last;
    } undecided = {MESSAGE_SQUARE_EMPTY, MESSAGE_SQUARE_MARKED, MESSAGE_SQUARE_LAST},
      won = {MESSAGE_SQUARE_WON_EMPTY, MESSAGE_SQUARE_WON_MARKED, MESSAGE_SQUARE_WON_LAST},
      tied = {.marked = MESSAGE_SQUARE_TIED_MARKED, .last = MESSAGE_SQUARE_TIED_LAST};
    const struct position *now = &game->now;
    int board = move_board(square);
    uttt_player mark = position_mark(now, square);
    const struct labels *labels = grid_has(position_decided(now), board) ? &won : &undecided;

    if (grid_has(now->tied, board))
        labels = &tied;

    message_ref label = square == uttt_game_last_move(game) ? labels->last : labels->marked;
    SAY(speech, mark == UTTT_PLAYER_NONE ? labels->empty : label, with_board(board),
        with_cell(move_cell(square)), with_player(player_side(mark)),
        with_side("owner", owner_of(now, board)));
}

static void say_destination(struct speech *speech, const struct position *now, uttt_move move)
{
    struct position after = position_after(now, move);

    if (position_is_over(&after))
        SAY(speech, MESSAGE_SQUARE_ENDS_GAME);
    else if (after.target == UTTT_ANY_BOARD)
        SAY(speech, MESSAGE_SQUARE_GIVES_FREE_MOVE);
    else
        SAY(speech, MESSAGE_SQUARE_SENDS, with_board(after.target));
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

int uttt_game_square_label(const uttt_game *game, uttt_move square, int with_destination,
                           char *buffer, size_t size)
{
    struct sink sink;

    if (!game || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    if (!is_square(square))
        return UTTT_ERROR_OFF_BOARD;

    struct speech speech = speech_into(&sink, game->language);
    say_contents(&speech, game, square);
    if (with_destination && game_check(game, square) == UTTT_OK) {
        uttt__say_joint(&speech, MESSAGE_JOINT_LABEL);
        say_destination(&speech, &game->now, square);
    }
    return uttt__sink_close(&sink);
}
