/* cc minimal.c $(pkg-config --cflags --libs libuttt) */
#include <stdio.h>
#include <uttt.h>

int main(void)
{
    char text[1024];
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    if (!game)
        return 1;

    /* X takes the top left cell of the centre board. */
    uttt_game_play(game, uttt_move_from_board_cell(4, 0));

    /* O tries to stay in the centre board, and is told why not. */
    uttt_move move = uttt_move_from_board_cell(4, 4);
    if (uttt_game_play(game, move) != UTTT_OK) {
        uttt_game_explain(game, move, text, sizeof text);
        puts(text);
    }

    /* Both play their first legal move until the game ends. */
    uttt_move moves[UTTT_SQUARES];
    while (uttt_game_legal_moves(game, moves) > 0)
        uttt_game_play(game, moves[0]);
    uttt_game_status(game, text, sizeof text);
    puts(text);

    /* The game goes out as a record, and comes back whole. */
    int length = uttt_game_write(game, UTTT_FORMAT_RECORD, text, sizeof text);
    int error = uttt_game_read(game, UTTT_FORMAT_AUTO, text, (size_t)length, NULL);
    fputs(text, stdout);

    uttt_game_free(game);
    return error != UTTT_OK;
}
