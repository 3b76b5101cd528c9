/* Gives a hint, in three steps, for the game in its argument. */
#include <stdio.h>
#include <string.h>

#include <uttt.h>

static int give_hint(uttt_game *game, const char *text)
{
    uttt_diagnostic why = {.size = sizeof why};

    if (uttt_game_read(game, UTTT_FORMAT_AUTO, text, strlen(text), &why) != UTTT_OK) {
        fprintf(stderr, "column %ld: %s\n", why.column, why.message);
        return 1;
    }

    uttt_move move = uttt_coach_suggest(game, NULL, NULL, NULL);
    if (move < 0) {
        fprintf(stderr, "%s\n", uttt_strerror(move));
        return 1;
    }
    for (int step = UTTT_HINT_IDEA; step <= UTTT_HINT_MOVE; step++) {
        char hint[400];
        uttt_coach_hint(game, move, (uttt_hint_step)step, hint, sizeof hint);
        puts(hint);
    }
    return 0;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: hint GAME\n", stderr);
        return 2;
    }

    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    int status = game ? give_hint(game, argv[1]) : 1;
    uttt_game_free(game);
    return status;
}
