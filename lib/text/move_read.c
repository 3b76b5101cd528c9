/* One move, as a person types it. */
#include "text/reader.h"

/* A move that stands alone may have spaces around its slash, and within "top left". */
static uttt_move spaced_move_named(const struct word *word)
{
    struct word closed;

    if (!strchr(word->text, '/'))
        return uttt__move_named(word->text);
    word_start(&closed, word->spot);
    for (const char *at = word->text; *at; at++)
        if (*at != ' ' || (at[-1] != '/' && at[1] != '/'))
            uttt__word_append(&closed, *at == ' ' ? '-' : (unsigned char)*at);
    return uttt__move_named(closed.text);
}

uttt_move uttt_move_read(const char *text, size_t length, uttt_diagnostic *diagnostic)
{
    uttt_diagnostic refusal;
    struct word word;

    if (!text || !diagnostic_is_usable(diagnostic))
        return uttt__diagnose_plainly(diagnostic, UTTT_ERROR_ARGUMENT);
    uttt__word_from_text(&word, text, length);

    uttt_move move = spaced_move_named(&word);
    if (move == NOT_A_NAME)
        move = uttt__refuse_move(&refusal, &word, NULL);
    return uttt__diagnose(diagnostic, &refusal, move);
}
