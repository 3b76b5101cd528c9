/* A picture in words, for screen readers. It tells no more than the picture shows. */
#include <math.h>
#include <stdio.h>

#include "draw/board.h"
#include "draw/lettering.h"

void uttt__outcome(const uttt_game *game, char sentence[STATUS_SIZE])
{
    if (game->declared == UTTT_RESULT_ONGOING)
        uttt_game_status(game, sentence, STATUS_SIZE);
    else if (game->declared == UTTT_RESULT_DRAW)
        (void)snprintf(sentence, STATUS_SIZE, "The game was declared a draw.");
    else
        (void)snprintf(sentence, STATUS_SIZE, "%c was declared the winner.",
                       game->declared == UTTT_RESULT_X_WINS ? 'X' : 'O');
}

static void say_square(struct sink *sink, const char *subject, uttt_move square)
{
    uttt__sink_format(sink, " %s is in the %s cell of the %s board.", subject,
                      uttt_place_words(move_cell(square)), uttt_place_words(move_board(square)));
}

void uttt__describe_status(const struct picture *picture)
{
    const struct position *now = &picture->game->now;
    uttt_move last = uttt_game_last_move(picture->game);
    char outcome[STATUS_SIZE];

    uttt__sink_text(picture->sink, "Ultimate Tic-Tac-Toe board.");
    if (last >= 0 && !picture_has(picture, UTTT_DRAW_NO_LAST_MOVE))
        say_square(picture->sink, now->turn == SIDE_X ? "O's last mark" : "X's last mark", last);
    if (position_is_over(now) || !picture_has(picture, UTTT_DRAW_NO_PLAYABLE)) {
        uttt__outcome(picture->game, outcome);
        uttt__sink_format(picture->sink, " %s", outcome);
    }
}

static void say_cells(struct sink *sink, int side, unsigned cells)
{
    const char *separator = "";

    if (!cells)
        return;
    uttt__sink_format(sink, " %c has ", side_letter(side));
    FOR_EACH_BIT (cell, cells) {
        uttt__sink_format(sink, "%s%s", separator, uttt_place_words(cell));
        separator = ", ";
    }
    sink_char(sink, '.');
}

static void say_board(struct sink *sink, const uttt_game *game, int board)
{
    static const char *const states[] = {"undecided", "won by X", "won by O", "tied"};
    bool is_empty = position_empty_cells(&game->now, board) == GRID_FULL;

    uttt__sink_format(sink, "%sThe %s board is %s.", board ? " " : "", uttt_place_words(board),
                      is_empty ? "empty" : states[uttt_game_board_state(game, board)]);
    for (int side = SIDE_X; side <= SIDE_O; side++)
        say_cells(sink, side, game->now.cells[side][board]);
}

static void say_heat(struct sink *sink, const double *heat)
{
    uttt_move highest = -1;

    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        if (isfinite(heat[square]) && (highest < 0 || heat[square] > heat[highest]))
            highest = square;
    if (highest >= 0)
        say_square(sink, "The heat map's highest value", highest);
}

static void say_moves(struct sink *sink, const uttt_game *game)
{
    for (int i = 0; i < game->ply_count; i++)
        uttt__sink_format(sink, " Move %d is %s.", i + 1, uttt_move_name(game->plies[i].move));
}

static void say_note(struct sink *sink, const char *label, const char *text)
{
    if (!text)
        return;
    uttt__sink_format(sink, " %s: ", label);
    uttt__svg_escaped(sink, text);
    sink_char(sink, '.');
}

/* A screen reader takes the picture as one image, and skips the text in it. */
static void say_caption(struct sink *sink, const uttt_game *game)
{
    const char *comment;

    say_note(sink, "Playing X", uttt_game_tag(game, "X"));
    say_note(sink, "Playing O", uttt_game_tag(game, "O"));
    for (int i = 0; (comment = uttt_game_comment(game, game->ply_count, i)); i++)
        say_note(sink, "Comment", comment);
}

void uttt__describe_board(const struct picture *picture)
{
    const uttt_svg_options *options = picture->options;

    for (int board = 0; board < UTTT_BOARDS; board++)
        say_board(picture->sink, picture->game, board);
    FOR_EACH_BIT (board, options->starred_boards)
        uttt__sink_format(picture->sink, " A star is on the %s board.", uttt_place_words(board));
    for (size_t i = 0; i < options->star_count; i++)
        say_square(picture->sink, "A star", options->stars[i]);
    if (options->heat)
        say_heat(picture->sink, options->heat);
    if (picture_has(picture, UTTT_DRAW_NUMBERS))
        say_moves(picture->sink, picture->game);
    if (picture_has(picture, UTTT_DRAW_CAPTION))
        say_caption(picture->sink, picture->game);
}
