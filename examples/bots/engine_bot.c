/*
 * The engine as a bot that speaks CodinGame's protocol.
 *
 *     cc engine_bot.c $(pkg-config --cflags --libs libuttt) -o engine_bot
 *
 * Each turn it reads the opponent's "row column" ("-1 -1" if the bot opens), a count, and that many
 * legal moves, and writes its own "row column". A tournament can set UTTT_RULES, UTTT_TIME (the
 * seconds that a turn may take) and UTTT_SEED; without them the bot expects CodinGame's terms.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <uttt.h>

/* The rest of a turn is left for the pipes. */
#define SHARE_OF_TURN 0.85

static const char *setting(const char *name, const char *fallback)
{
    const char *value = getenv(name);

    return value && *value ? value : fallback;
}

static bool read_number(int *number)
{
    char word[5];
    char *end = NULL;

    if (scanf("%4s", word) != 1)
        return false;
    *number = (int)strtol(word, &end, 10);
    return *end == '\0';
}

/* Reads the rest of a turn after the opponent's row, and returns the reply or an error. */
static uttt_move take_turn(uttt_engine *engine, uttt_game *game, double seconds, int row)
{
    int column = 0;
    int count = 0;

    if (!read_number(&column) || !read_number(&count) || count < 1)
        return UTTT_ERROR_SYNTAX;
    if (row != -1 || column != -1) {
        int error = uttt_game_play(game, uttt_move_from_row_column(row, column));
        if (error)
            return error;
    }
    for (int i = 0; i < count; i++)
        if (!read_number(&row) || !read_number(&column))
            return UTTT_ERROR_SYNTAX;

    /* A referee can set an opening by offering a single move. */
    uttt_search_limits limits = {.size = sizeof limits, .time = seconds};
    uttt_move move = count == 1 ? uttt_move_from_row_column(row, column)
                                : uttt_engine_best_move(engine, game, &limits, NULL, NULL, NULL);
    int error = move < 0 ? move : uttt_game_play(game, move);
    return error ? error : move;
}

static int play(uttt_engine *engine, uttt_game *game, double seconds)
{
    int row = 0;

    while (read_number(&row)) {
        uttt_move move = take_turn(engine, game, seconds, row);
        if (move < 0)
            return move;
        printf("%d %d\n", uttt_move_row(move), uttt_move_column(move));
        if (fflush(stdout) != 0)
            return UTTT_ERROR_IO;
    }
    return feof(stdin) ? UTTT_OK : UTTT_ERROR_SYNTAX;
}

int main(void)
{
    uttt_rules rules = uttt_rules_from_name(setting("UTTT_RULES", "most-boards"));
    double seconds = strtod(setting("UTTT_TIME", "0.1"), NULL);
    uttt_engine_options options = {.size = sizeof options,
                                   .seed = strtoull(setting("UTTT_SEED", "0"), NULL, 10)};

    if (rules == UTTT_RULES_INVALID || !(seconds > 0)) {
        (void)fputs("engine_bot: UTTT_RULES must name a rule set, and UTTT_TIME be above 0\n",
                    stderr);
        return 2;
    }

    uttt_game *game = uttt_game_new(rules);
    uttt_engine *engine = uttt_engine_new(&options);
    int error = game && engine ? play(engine, game, SHARE_OF_TURN * seconds) : UTTT_ERROR_MEMORY;

    if (error)
        (void)fprintf(stderr, "engine_bot: %s\n", uttt_strerror(error));
    uttt_engine_free(engine);
    uttt_game_free(game);
    return error ? 1 : 0;
}
