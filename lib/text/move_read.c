/* One move, as a person types it. */
#include "text/refusal.h"

static uttt_move read_move(const uttt_language *language, const char *text, size_t length,
                           uttt_diagnostic *diagnostic)
{
    struct refusal refusal;
    struct word word;

    if (!text || !diagnostic_is_usable(diagnostic))
        return uttt__diagnose_plainly(diagnostic, language, UTTT_ERROR_ARGUMENT);
    uttt__word_from_text(&word, text, length);

    size_t used;
    uttt_move move = uttt__move_phrase(word.text, &used);
    refusal.language = language;
    if (move == NOT_A_NAME || word.text[used])
        move = uttt__refuse_move(&refusal, &word, MESSAGE_READING_ADVICE_MOVE);
    uttt__diagnose(diagnostic, move < 0 ? &refusal : NULL);
    return move;
}

uttt_move uttt_move_read(const char *text, size_t length, uttt_diagnostic *diagnostic)
{
    return read_move(NULL, text, length, diagnostic);
}

uttt_move uttt_game_read_move(const uttt_game *game, const char *text, size_t length,
                              uttt_diagnostic *diagnostic)
{
    if (!game)
        return uttt__diagnose_plainly(diagnostic, NULL, UTTT_ERROR_ARGUMENT);
    return read_move(game->language, text, length, diagnostic);
}
