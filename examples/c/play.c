/*
 * Ultimate Tic-Tac-Toe in a terminal, for two players or against the engine.
 *
 *     cc play.c -o play $(pkg-config --cflags --libs libuttt)
 */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include <uttt.h>

static const char usage[] = "usage: play [--rules RULES] [--first X|O] [--level 1-8] [FILE]\n";

static const char help[] =
    "Type a move as its board, then its cell: C/NW is the top left cell of the centre board.\n"
    "Stars mark where you may play.\n"
    "  undo        take back a move\n"
    "  level N     let the computer take the other side, at level 1 to 8; level 0 sends it away\n"
    "  save FILE   save the game\n"
    "  load FILE   go on with a saved game\n"
    "  new         start again\n"
    "  quit        stop\n";

static const char spaces[] = " \t\r\n,;";

struct table {
    uttt_game *game;
    uttt_engine *engine; /* NULL when two people play */
    uttt_player engine_side;
};

static uttt_player other(uttt_player player)
{
    return player == UTTT_PLAYER_X ? UTTT_PLAYER_O : UTTT_PLAYER_X;
}

static void show(const uttt_game *game)
{
    char text[2048];

    uttt_draw_text(game, 0, text, sizeof text);
    printf("\n%s", text);
    uttt_game_status(game, text, sizeof text);
    puts(text);
}

static bool is_engines_turn(const struct table *table)
{
    return table->engine && uttt_game_turn(table->game) == table->engine_side &&
           uttt_game_result(table->game) == UTTT_RESULT_ONGOING;
}

static void let_engine_reply(struct table *table)
{
    if (!is_engines_turn(table))
        return;

    uttt_move move = uttt_engine_best_move(table->engine, table->game, NULL, NULL, NULL, NULL);
    if (uttt_game_play(table->game, move) == UTTT_OK)
        printf("The computer plays %s.\n", uttt_move_name(move));
}

static bool set_level(struct table *table, const char *level)
{
    if (strlen(level) != 1 || *level < '0' || *level > '0' + UTTT_ENGINE_LEVELS) {
        printf("The level is a number from 1 to %d, or 0 for no computer.\n", UTTT_ENGINE_LEVELS);
        return false;
    }

    uttt_engine_options options = {
        .size = sizeof options, .level = *level - '0', .seed = (uint64_t)time(NULL)};
    uttt_engine *engine = options.level ? uttt_engine_new(&options) : NULL;
    if (options.level && !engine) {
        puts(uttt_strerror(UTTT_ERROR_MEMORY));
        return false;
    }
    uttt_engine_free(table->engine);
    table->engine = engine;
    table->engine_side = other(uttt_game_turn(table->game));
    return true;
}

static bool play_move(struct table *table, const char *word)
{
    uttt_diagnostic why = {.size = sizeof why};
    uttt_move move = uttt_move_read(word, strlen(word), &why);

    if (move < 0) {
        printf("%s Type help for the commands.\n", why.message);
        return false;
    }
    if (uttt_game_play(table->game, move) != UTTT_OK) {
        uttt_game_explain(table->game, move, why.message, sizeof why.message);
        printf("You cannot play %s. %s\n", uttt_move_name(move), why.message);
        return false;
    }
    let_engine_reply(table);
    return true;
}

static bool undo(struct table *table)
{
    int error = uttt_game_undo(table->game);

    if (error)
        puts(uttt_strerror(error));
    else if (is_engines_turn(table))
        uttt_game_undo(table->game); /* that was its reply: take back the person's move too */
    return !error;
}

static void save(const struct table *table, const char *path)
{
    int error = uttt_game_save(table->game, UTTT_FORMAT_RECORD, path);

    if (error)
        printf("Cannot save %s: %s\n", path,
               error == UTTT_ERROR_IO ? strerror(errno) : uttt_strerror(error));
    else
        printf("Saved %s.\n", path);
}

static bool load(struct table *table, const char *path)
{
    uttt_diagnostic why = {.size = sizeof why};
    int error = uttt_game_load(table->game, UTTT_FORMAT_AUTO, path, &why);

    if (error == UTTT_ERROR_IO)
        printf("Cannot load %s: %s\n", path, strerror(errno));
    else if (error)
        printf("%s:%ld:%ld: %s\n", path, why.line, why.column, why.message);
    else
        table->engine_side = other(uttt_game_turn(table->game));
    return !error;
}

/* Cuts the first word off a line. */
static char *take_word(char **line)
{
    char *word = *line + strspn(*line, spaces);
    char *end = word + strcspn(word, spaces);

    *line = end + strspn(end, spaces);
    *end = '\0';
    return word;
}

/* Obeys a command or a line of moves. Returns whether the board should be shown again. */
static bool obey(struct table *table, char *word, char *rest)
{
    bool has_moved = false;

    if (strcmp(word, "help") == 0 || strcmp(word, "?") == 0)
        fputs(help, stdout);
    else if ((strcmp(word, "save") == 0 || strcmp(word, "load") == 0) && !*rest)
        printf("Name a file, like this: %s game.uttt\n", word);
    else if (strcmp(word, "save") == 0)
        save(table, rest);
    else if (strcmp(word, "load") == 0)
        return load(table, rest);
    else if (strcmp(word, "undo") == 0)
        return undo(table);
    else if (strcmp(word, "level") == 0)
        return set_level(table, take_word(&rest));
    else if (strcmp(word, "new") == 0)
        return !uttt_game_reset(table->game, uttt_game_rules(table->game),
                                uttt_game_first(table->game));
    else
        for (; *word && play_move(table, word); word = take_word(&rest))
            has_moved = true;
    return has_moved;
}

static void converse(struct table *table)
{
    char line[4096];

    puts("Type a move like C/NW (the board, then the cell), or help. Stars mark where you may "
         "play.");
    show(table->game);
    for (;;) {
        printf("%c> ", uttt_game_turn(table->game) == UTTT_PLAYER_X ? 'X' : 'O');
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin))
            break;
        line[strcspn(line, "\r\n")] = '\0';

        char *rest = line;
        char *word = take_word(&rest);
        if (strcmp(word, "quit") == 0)
            return;
        if (obey(table, word, rest)) {
            let_engine_reply(table);
            show(table->game);
        }
    }
    putchar('\n');
}

/* Returns an exit status. */
static int set_up(struct table *table, char **arguments)
{
    uttt_rules rules = UTTT_RULES_STANDARD;
    const char *first = "X";
    const char *level = "0";

    for (; arguments[0] && arguments[1]; arguments += 2) {
        if (strcmp(arguments[0], "--rules") == 0)
            rules = uttt_rules_from_name(arguments[1]);
        else if (strcmp(arguments[0], "--first") == 0)
            first = arguments[1];
        else if (strcmp(arguments[0], "--level") == 0)
            level = arguments[1];
        else
            break;
    }

    const char *path = arguments[0];
    if (rules == UTTT_RULES_INVALID || strlen(first) != 1 || !strchr("XxOo", *first) ||
        (path && (*path == '-' || arguments[1]))) {
        fprintf(stderr, "%sRULES is one of:", usage);
        for (int known = 0; uttt_rules_name((uttt_rules)known); known++)
            fprintf(stderr, " %s", uttt_rules_name((uttt_rules)known));
        fputc('\n', stderr);
        return 2;
    }
    uttt_game_reset(table->game, rules, strchr("Xx", *first) ? UTTT_PLAYER_X : UTTT_PLAYER_O);
    if (path && !load(table, path))
        return 1;
    return set_level(table, level) ? 0 : 2;
}

int main(int argc, char **argv)
{
    struct table table = {.game = uttt_game_new(UTTT_RULES_STANDARD)};
    int status = table.game && argc > 0 ? set_up(&table, argv + 1) : 1;

    if (status == 0)
        converse(&table);
    uttt_engine_free(table.engine);
    uttt_game_free(table.game);
    return status;
}
