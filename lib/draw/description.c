#include "draw/description.h"

#include <math.h>

#include "game/sentences.h"

static void say_square(struct speech *speech, message_ref message, uttt_move square)
{
    SAY(speech, message, with_cell(move_cell(square)), with_board(move_board(square)));
}

void uttt__describe_status(struct speech *speech, const struct picture *picture)
{
    const struct position *now = &picture->game->now;
    uttt_move last = uttt_game_last_move(picture->game);

    SAY(speech, MESSAGE_PICTURE_BOARD);
    if (last >= 0 && !picture_has(picture, UTTT_DRAW_NO_LAST_MOVE))
        SAY(speech, MESSAGE_PICTURE_LAST_MARK, with_player(!now->turn), with_cell(move_cell(last)),
            with_board(move_board(last)));
    if (game_is_over(picture->game) || !picture_has(picture, UTTT_DRAW_NO_PLAYABLE))
        uttt__say_outcome(speech, picture->game);
}

static void say_board(struct speech *speech, const struct position *now, int board)
{
    static const message_ref states[] = {
        [UTTT_BOARD_UNDECIDED] = MESSAGE_PICTURE_UNDECIDED,
        [UTTT_BOARD_X] = MESSAGE_PICTURE_WON,
        [UTTT_BOARD_O] = MESSAGE_PICTURE_WON,
        [UTTT_BOARD_TIED] = MESSAGE_PICTURE_TIED,
    };
    uttt_board_state state = position_board_state(now, board);
    bool is_empty = position_empty_cells(now, board) == GRID_FULL;

    SAY(speech, is_empty ? MESSAGE_PICTURE_EMPTY : states[state], with_board(board),
        with_player(state == UTTT_BOARD_X ? SIDE_X : SIDE_O));
    for (int side = SIDE_X; side <= SIDE_O; side++)
        if (now->cells[side][board])
            SAY(speech, MESSAGE_PICTURE_MARKS, with_player(side),
                with_places("cells", uttt__place_words, now->cells[side][board],
                            MESSAGE_JOINT_COMMA));
}

static void say_heat(struct speech *speech, const double *heat)
{
    uttt_move highest = NO_MOVE;

    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        if (isfinite(heat[square]) && (highest == NO_MOVE || heat[square] > heat[highest]))
            highest = square;
    if (highest != NO_MOVE)
        say_square(speech, MESSAGE_PICTURE_HOTTEST, highest);
}

static void say_moves(struct speech *speech, const uttt_game *game)
{
    for (int i = 0; i < game->ply_count; i++)
        SAY(speech, MESSAGE_PICTURE_MOVE, with_number("number", i + 1),
            with_move("move", game->plies[i].move));
}

/* A screen reader takes the picture as one image, and skips the text in it. */
static void say_caption(struct speech *speech, const uttt_game *game)
{
    const char *text;

    for (int side = SIDE_X; side <= SIDE_O; side++)
        if ((text = uttt_game_tag(game, side == SIDE_X ? "X" : "O")))
            SAY(speech, MESSAGE_PICTURE_NAME, with_player(side), with_text("name", text));
    for (int i = 0; (text = uttt_game_comment(game, game->ply_count, i)); i++)
        if (!uttt__comment_is_for_programs(text))
            SAY(speech, MESSAGE_PICTURE_COMMENT, with_text("comment", text));
}

void uttt__describe_board(struct speech *speech, const struct picture *picture)
{
    const uttt_svg_options *options = picture->options;

    for (int board = 0; board < UTTT_BOARDS; board++)
        say_board(speech, &picture->game->now, board);
    FOR_EACH_BIT (board, options->starred_boards)
        SAY(speech, MESSAGE_PICTURE_STARRED_BOARD, with_board(board));
    for (size_t i = 0; i < options->star_count; i++)
        say_square(speech, MESSAGE_PICTURE_STAR, options->stars[i]);
    if (options->heat)
        say_heat(speech, options->heat);
    if (picture_has(picture, UTTT_DRAW_NUMBERS))
        say_moves(speech, picture->game);
    if (picture_has(picture, UTTT_DRAW_CAPTION))
        say_caption(speech, picture->game);
}
