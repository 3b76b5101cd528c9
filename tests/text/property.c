#include "text/property.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "text/source.h"

static bool survives(const uttt_game *game, uttt_format format)
{
    int length = uttt_game_write(game, format, NULL, 0);

    if (length < 0)
        return length == (format == UTTT_FORMAT_RECORD ? UTTT_ERROR_TOO_LARGE : UTTT_ERROR_FORMAT);

    char *text = malloc((size_t)length + 1);
    uttt_game *back = uttt_game_new(uttt_game_rules(game));
    uttt_game_write(game, format, text, (size_t)length + 1);

    bool is_same = uttt_game_read(back, format, text, (size_t)length, NULL) == UTTT_OK &&
                   uttt_game_same_position(game, back) &&
                   (format != UTTT_FORMAT_RECORD || uttt_game_equal(game, back));
    uttt_game_free(back);
    free(text);
    return is_same;
}

bool tree_survives(const uttt_tree *tree)
{
    int length = uttt_tree_write(tree, NULL, 0);
    char *text = malloc((size_t)length + 1);
    uttt_tree *back = uttt_tree_copy(tree);
    uttt_diagnostic why = {.size = sizeof why};

    uttt_tree_write(tree, text, (size_t)length + 1);

    bool is_same = uttt_tree_read(back, UTTT_FORMAT_AUTO, text, (size_t)length, &why) == UTTT_OK &&
                   !why.cause && uttt_tree_equal(tree, back);
    uttt_tree_free(back);
    free(text);
    return is_same;
}

static const char *outcome_fault(int outcome, const uttt_game *game, const uttt_diagnostic *why)
{
    char shown[sizeof why->message];

    if (outcome >= 0) {
        for (int format = UTTT_FORMAT_RECORD; uttt_format_name((uttt_format)format); format++)
            if (!survives(game, (uttt_format)format))
                return "an accepted game does not survive a round trip";
        return NULL;
    }
    if (why->error != outcome || why->line < 1 || why->column < 1 || !why->message[0])
        return "a refusal lacks its place or its cause";
    uttt_escape_controls(why->message, shown, sizeof shown);
    return strcmp(shown, why->message) == 0 ? NULL : "a message is not safe to print";
}

static const char *stream_fault(uttt_format format, uttt_game *game, const char *bytes,
                                size_t length, const uttt_game *only)
{
    struct memory_text text = {bytes, length};
    uttt_reader *reader = uttt_reader_new(format, uttt_game_rules(game), uttt__read_memory, &text);
    uttt_diagnostic why = {.size = sizeof why};
    const char *fault = NULL;
    int outcome;

    for (size_t count = 1; !fault && (outcome = uttt_reader_next(reader, game, &why)); count++) {
        if (count > length)
            fault = "a reader makes no progress";
        else if (only && (count > 1 || outcome < 0 || !uttt_game_equal(game, only)))
            fault = "a text reads differently as one game and as many";
        else if (!only)
            fault = outcome_fault(outcome, game, &why);
    }
    uttt_reader_free(reader);
    return fault;
}

/* `game` is what the text reads as, or NULL if it is refused as one. */
static const char *tree_fault(uttt_format format, uttt_rules rules, const char *bytes,
                              size_t length, const uttt_game *game)
{
    uttt_game *main_line = uttt_game_new(rules);
    uttt_tree *tree = uttt_tree_new(main_line);
    uttt_diagnostic why = {.size = sizeof why};
    int error = uttt_tree_read(tree, format, bytes, length, &why);
    const char *fault = error ? outcome_fault(error, NULL, &why) : NULL;

    uttt_tree_game(tree, uttt_tree_current(tree), main_line);
    if (game && (error || !uttt_game_equal(game, main_line)))
        fault = "a text reads differently as a game and as a tree";
    if (!error && !tree_survives(tree))
        fault = "an accepted tree does not survive a round trip";
    uttt_tree_free(tree);
    uttt_game_free(main_line);
    return fault;
}

/* Whatever is accepted as a match must come back as it was written. */
static const char *match_fault(const uttt_game *fresh, const char *bytes, size_t length)
{
    static char once[1 << 14];
    static char twice[1 << 14];
    uttt_match *match = uttt_match_new(fresh, 0, 0);
    const char *fault = NULL;

    if (!match)
        return "there is no memory for a match";
    if (uttt_match_read(match, bytes, length, NULL) == UTTT_OK &&
        (unsigned)uttt_match_write(match, once, sizeof once) < sizeof once &&
        (uttt_match_read(match, once, strlen(once), NULL) != UTTT_OK ||
         uttt_match_write(match, twice, sizeof twice) < 0 || strcmp(once, twice) != 0))
        fault = "an accepted match does not survive a round trip";
    if (uttt_match_time_left(match, UTTT_PLAYER_X, 1e12) < 0)
        fault = "an accepted match cannot tell its time";
    uttt_match_free(match);
    return fault;
}

const char *reading_fault(uttt_format format, uttt_rules rules, const char *bytes, size_t length)
{
    uttt_game *game = uttt_game_new(rules);
    uttt_game *fresh = uttt_game_new(rules);
    uttt_diagnostic why = {.size = sizeof why};
    int error = uttt_game_read(game, format, bytes, length, &why);
    const char *fault = outcome_fault(error, game, &why);

    if (!fault && error && !uttt_game_equal(game, fresh))
        fault = "a refusal changes the game";
    if (!fault)
        fault = stream_fault(format, fresh, bytes, length, error ? NULL : game);

    if (!fault)
        fault = tree_fault(format, rules, bytes, length, error ? NULL : game);
    if (!fault && !error && format == UTTT_FORMAT_AUTO)
        fault = match_fault(fresh, bytes, length);

    uttt_move move = uttt_move_read(bytes, length, &why);
    if (!fault && move < 0)
        fault = outcome_fault(move, game, &why);
    uttt_game_free(game);
    uttt_game_free(fresh);
    return fault;
}
