#include "draw/draft.h"

#include "base/memory.h"

void uttt__draft_open(struct draft *draft)
{
    *draft = (struct draft){.text = draft->first_room, .size = sizeof draft->first_room};
}

static void release_room(struct draft *draft)
{
    if (draft->text != draft->first_room)
        uttt__release(draft->text);
}

int uttt__draft_close(struct draft *draft, int outcome)
{
    release_room(draft);
    return draft->lacked_memory ? UTTT_ERROR_MEMORY : outcome;
}

bool uttt__draft_grows(struct draft *draft, int length)
{
    if (length < 0 || (size_t)length < draft->size)
        return false;

    char *room = uttt__allocate((size_t)length + 1, 1);
    if (room) {
        release_room(draft);
        draft->text = room;
        draft->size = (size_t)length + 1;
    }
    draft->lacked_memory |= !room;
    return room != NULL;
}

const char *uttt__draft_say(struct draft *draft, const uttt_language *language, message_ref message,
                            const struct argument *arguments)
{
    struct sink sink;

    do {
        struct speech speech = speech_into(&sink, language);
        sink_open(&sink, draft->text, draft->size);
        uttt__say(&speech, message, arguments);
    } while (uttt__draft_grows(draft, uttt__sink_close(&sink)));
    return draft->text;
}

const char *uttt__draft_outcome(struct draft *draft, const uttt_language *language,
                                const uttt_game *game)
{
    struct sink sink;

    do {
        struct speech speech = speech_into(&sink, language);
        sink_open(&sink, draft->text, draft->size);
        uttt__say_outcome(&speech, game);
    } while (uttt__draft_grows(draft, uttt__sink_close(&sink)));
    return draft->text;
}
