/* What a square holds and where it leads, for a screen reader. */
#include "game/sentences.h"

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
