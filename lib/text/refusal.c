#include "text/refusal.h"

int uttt__refuse(struct refusal *refusal, int error, struct spot spot, message_ref cause,
                 const struct argument *arguments)
{
    struct speech speech = speech_into(&refusal->sink, refusal->language);

    refusal->error = error;
    refusal->cause = cause;
    refusal->spot = spot;
    refusal->record = 0;
    refusal->move_number = 0;
    refusal->move = 0;
    memset(refusal->code_so_far, 0, sizeof refusal->code_so_far);
    sink_open(&refusal->sink, refusal->text, sizeof refusal->text);
    uttt__say(&speech, cause, arguments);
    return error;
}

int uttt__advise(struct refusal *refusal, message_ref advice)
{
    struct speech speech = refusal_speech(refusal);

    SAY(&speech, advice);
    return refusal->error;
}

int uttt__refuse_plainly(struct refusal *refusal, int error, struct spot spot)
{
    return uttt__refuse(refusal, error, spot,
                        MESSAGE_AND_ARGUMENTS(uttt__error_message(error), {0}));
}

int uttt__refuse_move(struct refusal *refusal, const struct word *word, message_ref advice)
{
    message_ref cause =
        word_is_numbers(word) ? MESSAGE_READING_BARE_NUMBERS : MESSAGE_READING_NOT_A_MOVE;

    uttt__refuse(refusal, UTTT_ERROR_SYNTAX, word->spot,
                 MESSAGE_AND_ARGUMENTS(cause, WITH_WORD(word), {0}));
    if (advice == MESSAGE_READING_ADVICE_MOVE && uttt__has_foreign_compass(word->text))
        advice = MESSAGE_READING_ADVICE_COMPASS;
    return uttt__advise(refusal, advice);
}

/* Copies as many whole characters as fit into a buffer of zeros. */
static void copy_text(char *buffer, size_t size, const struct refusal *refusal)
{
    size_t length = refusal->sink.length;

    if (length >= size)
        for (length = size - 1; length > 0 && (refusal->text[length] & 0xc0) == 0x80;)
            length--;
    memcpy(buffer, refusal->text, length);
}

void uttt__diagnose(uttt_diagnostic *diagnostic, const struct refusal *refusal)
{
    static const uttt_diagnostic none = {0};

    if (!sized_is_valid(diagnostic))
        return;
    if (!refusal) {
        sized_give(diagnostic, &none, offsetof(uttt_diagnostic, full_message) + 1);
        if (diagnostic->size >= sizeof none)
            diagnostic->move = 0;
        return;
    }

    uttt_diagnostic ours = {
        .record = refusal->record,
        .line = refusal->spot.line,
        .column = refusal->spot.column,
        .error = refusal->error,
        .move_number = refusal->move_number,
        .cause = id_of_message(refusal->cause),
        .move = refusal->move,
    };
    memcpy(ours.code_so_far, refusal->code_so_far, sizeof ours.code_so_far);
    copy_text(ours.message, sizeof ours.message, refusal);
    copy_text(ours.full_message, sizeof ours.full_message, refusal);
    sized_give(diagnostic, &ours, sizeof ours);
}

int uttt__diagnose_plainly(uttt_diagnostic *diagnostic, const uttt_language *language, int error)
{
    struct refusal refusal = {.language = language};

    uttt__refuse_plainly(&refusal, error, NO_SPOT);
    uttt__diagnose(diagnostic, &refusal);
    return error;
}
