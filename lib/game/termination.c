/* Results that are declared, and their reasons, which live in the tag Termination. */
#include "base/unicode.h"
#include "game/handle.h"

static const char *const termination_names[] = {
    [UTTT_TERMINATION_RESIGNATION] = "resignation",
    [UTTT_TERMINATION_TIME] = "time",
    [UTTT_TERMINATION_AGREEMENT] = "agreement",
    [UTTT_TERMINATION_FORFEIT] = "forfeit",
};

enum { TERMINATION_COUNT = sizeof termination_names / sizeof *termination_names };

const char *uttt__termination_name(uttt_termination termination)
{
    return termination_names[termination];
}

static bool opens_with_word(const char *text, const char *word)
{
    for (; *word; text++, word++)
        if (ascii_lower((unsigned char)*text) != *word)
            return false;
    return *text == '\0' || *text == ' ' || *text == ':';
}

uttt_termination uttt_game_termination(const uttt_game *game)
{
    if (!game)
        return UTTT_TERMINATION_INVALID;

    const char *tag = game->declared ? uttt_game_tag(game, TERMINATION_TAG) : NULL;
    for (int reason = UTTT_TERMINATION_NONE + 1; tag && reason < TERMINATION_COUNT; reason++)
        if (opens_with_word(tag, termination_names[reason]))
            return (uttt_termination)reason;
    return UTTT_TERMINATION_NONE;
}

int uttt_game_declare_result_by(uttt_game *game, uttt_result result, uttt_termination termination)
{
    if (!game || (unsigned)result > UTTT_RESULT_DRAW ||
        (unsigned)termination >= TERMINATION_COUNT ||
        (result == UTTT_RESULT_ONGOING && termination != UTTT_TERMINATION_NONE))
        return UTTT_ERROR_ARGUMENT;
    if (position_is_over(&game->now))
        return result == UTTT_RESULT_ONGOING || result == game->now.result ? UTTT_OK
                                                                           : UTTT_ERROR_RESULT;
    if (termination == UTTT_TERMINATION_NONE) {
        game_declare(game, result);
        return UTTT_OK;
    }

    int error = uttt_game_set_tag(game, TERMINATION_TAG, termination_names[termination]);
    if (!error)
        game->declared = result;
    return error;
}

int uttt_game_declare_result(uttt_game *game, uttt_result result)
{
    return uttt_game_declare_result_by(game, result, UTTT_TERMINATION_NONE);
}
