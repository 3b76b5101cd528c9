/* The state of a game, and the faults of a move, in words for a child. */
#include "game/handle.h"
#include "base/sink.h"

static void say_ending(struct sink *sink, const uttt_game *game)
{
    const struct position *now = &game->now;
    int winner = now->result == UTTT_RESULT_X_WINS ? SIDE_X : SIDE_O;
    char letter = side_letter(winner);

    switch (uttt_game_ending(game)) {
    case UTTT_ENDING_LINE:
        if (now->result == UTTT_RESULT_DRAW)
            uttt__sink_text(sink, "It is a draw: X and O both have three boards in a row.");
        else
            uttt__sink_format(sink, "%c wins with three boards in a row.", letter);
        break;
    case UTTT_ENDING_MOST_BOARDS:
        uttt__sink_format(sink, "%c wins with more boards, %d to %d.", letter,
                          grid_size(now->won[winner]), grid_size(now->won[!winner]));
        break;
    case UTTT_ENDING_FIRST_BOARD:
        uttt__sink_format(sink, "%c wins by taking the first board.", letter);
        break;
    default:
        uttt__sink_text(sink, "It is a draw, a cat's game: nobody has three boards in a row.");
        break;
    }
}

static void say_where_to_play(struct sink *sink, const struct position *now)
{
    char mover = side_letter(now->turn);

    if (now->target != UTTT_ANY_BOARD)
        uttt__sink_format(sink, "%c must play in the %s board.", mover,
                          uttt_place_words(now->target));
    else if (!now->closed)
        uttt__sink_format(sink, "%c may play in any board.", mover);
    else
        uttt__sink_format(sink, "%c may play in any board that is not %s.", mover,
                          traits_of(now->rules)->won_boards_stay_open ? "full" : "won or full");
}

static void say_wrong_board(struct sink *sink, const uttt_game *game)
{
    /* A set-up position has a target, but no last mark to point at. */
    if (game->ply_count > 0)
        uttt__sink_format(sink, "%c's last mark was in a %s cell, so ",
                          side_letter(!game->now.turn), uttt_place_words(game->now.target));
    say_where_to_play(sink, &game->now);
}

static void say_occupied(struct sink *sink, const struct position *now, uttt_move move)
{
    uttt__sink_format(sink, "That cell already has an %c in it. ",
                      side_letter(player_side(position_mark(now, move))));
    if (now->target == UTTT_ANY_BOARD)
        uttt__sink_format(sink, "%c must pick an empty cell.", side_letter(now->turn));
    else
        uttt__sink_format(sink, "%c must pick an empty cell in the %s board.",
                          side_letter(now->turn), uttt_place_words(now->target));
}

/* A tied board has no empty cell, so this one is won. */
static void say_closed_board(struct sink *sink, const struct position *now, int board)
{
    uttt__sink_format(sink, "%c has already won the %s board, so it is closed. ",
                      side_letter(grid_has(now->won[SIDE_X], board) ? SIDE_X : SIDE_O),
                      uttt_place_words(board));
    say_where_to_play(sink, now);
}

int uttt_game_explain(const uttt_game *game, uttt_move move, char *buffer, size_t size)
{
    struct sink sink;

    if (!game || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    switch (uttt__position_check(&game->now, move)) {
    case UTTT_ERROR_OFF_BOARD:
        uttt__sink_text(&sink,
                        "That square is not on the board. Pick one of the 81 squares, 0 to 80.");
        break;
    case UTTT_ERROR_GAME_OVER:
        uttt__sink_text(&sink, "The game is over. ");
        say_ending(&sink, game);
        break;
    case UTTT_ERROR_OCCUPIED:
        say_occupied(&sink, &game->now, move);
        break;
    case UTTT_ERROR_WRONG_BOARD:
        say_wrong_board(&sink, game);
        break;
    case UTTT_ERROR_CLOSED_BOARD:
        say_closed_board(&sink, &game->now, move_board(move));
        break;
    default:
        break;
    }
    return uttt__sink_close(&sink);
}

int uttt_game_status(const uttt_game *game, char *buffer, size_t size)
{
    struct sink sink;

    if (!game || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    if (position_is_over(&game->now))
        say_ending(&sink, game);
    else
        say_where_to_play(&sink, &game->now);
    return uttt__sink_close(&sink);
}
