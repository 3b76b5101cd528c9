/* Draws the game in its argument in a way of its own: drawing "C/C C/NW" > board.ppm */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uttt.h>

/* In pixels. Each small board has a margin all round. */
enum { SQUARE = 24, MARGIN = 4, BOARD = 3 * SQUARE + 2 * MARGIN, PICTURE = 3 * BOARD };

static const char *const ink[] = {[UTTT_PLAYER_X] = "20 90 200", [UTTT_PLAYER_O] = "210 80 20"};
static const char *const paper[] = {[UTTT_BOARD_UNDECIDED] = "255 255 255",
                                    [UTTT_BOARD_X] = "190 215 250",
                                    [UTTT_BOARD_O] = "250 205 180",
                                    [UTTT_BOARD_TIED] = "205 205 205"};

/* Whether a mark covers the point that is this far from the middle of its square. */
static int covers(uttt_player mark, int across, int down)
{
    int distance = across * across + down * down;

    if (mark == UTTT_PLAYER_X)
        return abs(abs(across) - abs(down)) <= 1 && distance <= 100;
    return mark == UTTT_PLAYER_O && distance >= 36 && distance <= 72;
}

static const char *colour_at(const uttt_game *game, int x, int y)
{
    int board = y / BOARD * 3 + x / BOARD;
    int left = x % BOARD - MARGIN;
    int top = y % BOARD - MARGIN;

    if (left < 0 || top < 0 || left >= 3 * SQUARE || top >= 3 * SQUARE)
        return uttt_game_playable_boards(game) >> board & 1 ? "250 200 40" : "60 60 60";

    uttt_move square = uttt_move_from_board_cell(board, top / SQUARE * 3 + left / SQUARE);
    uttt_player mark = uttt_game_mark(game, square);
    if (covers(mark, left % SQUARE - SQUARE / 2, top % SQUARE - SQUARE / 2))
        return ink[mark];
    if (left % SQUARE == 0 || top % SQUARE == 0)
        return "170 170 170";
    if (square == uttt_game_last_move(game))
        return "255 240 170";
    return paper[uttt_game_board_state(game, board)];
}

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : "C/C";
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic why = {.size = sizeof why};
    int error = uttt_game_read(game, UTTT_FORMAT_AUTO, text, strlen(text), &why);

    if (error) {
        fprintf(stderr, "%s\n", why.message);
    } else {
        printf("P3 %d %d 255\n", PICTURE, PICTURE);
        for (int y = 0; y < PICTURE; y++)
            for (int x = 0; x < PICTURE; x++)
                puts(colour_at(game, x, y));
    }
    uttt_game_free(game);
    return error != UTTT_OK;
}
