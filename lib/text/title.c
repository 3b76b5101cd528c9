/* A title above a game is skipped, so nothing that might be a mistyped move may pass for one. */
#include <string.h>

#include "game/unicode.h"
#include "text/formats.h"

enum { SHORTEST_WORD = 3 };

/* What sets words apart on a title line; a slash or a dash may be part of a move. */
static const char punctuation[] = ",;:.!?()[]{}\"'";

static bool is_place_name(const char *text, size_t length)
{
    return uttt__place_named(text, length) != NOT_A_NAME;
}

bool uttt__is_ordinary_word(const char *text)
{
    size_t length = 0;
    int letters = 0;
    int32_t character;
    int width;

    while ((width = uttt__utf8_decode(text + length, strlen(text + length), &character)) &&
           uttt__is_letter(character)) {
        length += (size_t)width;
        letters++;
    }

    bool is_marks = strspn(text, "XOxo") >= length;
    return letters >= SHORTEST_WORD && !is_marks && !is_place_name(text, length);
}

/* Such as "C/NW", and "centr/top". */
static bool is_move_or_half(const char *text)
{
    const char *slash = strchr(text, '/');

    if (slash && slash > text && slash[1] &&
        (is_place_name(text, (size_t)(slash - text)) ||
         is_place_name(slash + 1, strlen(slash + 1))))
        return true;
    return uttt__move_named(text) != NOT_A_NAME;
}

/* Such as "CNW", and "centr/centr"; but so are "new" and "Ann/Ben". */
static bool resembles_move(const struct word *word)
{
    for (size_t cut = 1; cut < (size_t)word->length; cut++)
        if (is_place_name(word->text, cut) &&
            is_place_name(word->text + cut, (size_t)word->length - cut))
            return true;
    return strchr(word->text, '/') != NULL;
}

static bool line_is_prose(struct source *source)
{
    bool has_plain_word = false;

    while (!source_at_line_end(source)) {
        struct word word;
        uttt__word_read(&word, source, punctuation);
        if (is_move_or_half(word.text))
            return false;
        has_plain_word |= word.length > 0 && !resembles_move(&word);

        /* A tag that has lost its opening bracket could name the rules. */
        if (source_accept(source, '"')) {
            if (source->plain == ']')
                return false;
        } else if (!source_at_line_end(source)) {
            uttt__source_advance(source);
        }
    }
    return has_plain_word;
}

bool uttt__skip_title(struct source *source)
{
    struct word first;

    uttt__word_read(&first, source, "");
    uttt__source_rewind(source, first.spot);

    bool is_link_or_rows =
        strchr(first.text, '/') != strrchr(first.text, '/') || strchr(first.text, '=');
    if (uttt__is_ordinary_word(first.text) && !is_link_or_rows && line_is_prose(source))
        return true;
    uttt__source_rewind(source, first.spot);
    return false;
}
