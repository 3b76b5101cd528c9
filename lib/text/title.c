/* A title above a game is skipped, so nothing that might be a mistyped move may pass for one. */
#include <string.h>

#include "base/unicode.h"
#include "text/formats.h"

enum { SHORTEST_WORD = 3, EM_DASH = 0x2014 };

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

/* Such as "C/NW", "centr/top", "C-NW", and "Ann-5-1". */
static bool is_move_or_half(const char *text)
{
    for (const char *joint = text + 1; *text && *joint; joint++) {
        if ((*joint != '/' && *joint != '-') || !joint[1])
            continue;
        int places = is_place_name(text, (size_t)(joint - text)) +
                     is_place_name(joint + 1, strlen(joint + 1));
        if (places == 2 || (places == 1 && *joint == '/'))
            return true;
        if (!is_digit(joint[-1]) && uttt__move_named(joint + 1) != NOT_A_NAME)
            return true;
    }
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

/* Takes what could be one move, with a slash that has space around it closed up. */
static void read_title_word(struct word *word, struct source *source)
{
    word_start(word, source->spot);
    while (uttt__tag_name_takes(source->plain) || source->plain == '/' ||
           source->plain == EM_DASH) {
        bool is_slash = source->plain == '/';
        uttt__word_append(word, source->plain == EM_DASH ? '-' : source->plain);
        uttt__source_advance(source);
        if (source->plain == ' ' && is_place_name(word->text, (size_t)(word->length - is_slash))) {
            source_skip_spaces(source);
            if (!is_slash && source->plain != '/')
                return;
        }
    }
}

/* A tag in a title, whole or not, could name the rules. */
static bool line_is_prose(struct source *source)
{
    bool has_plain_word = false;
    bool is_about_rules = false;

    while (!source_at_line_end(source)) {
        struct word word;
        read_title_word(&word, source);
        if (is_move_or_half(word.text) ||
            (is_about_rules && uttt_rules_from_name(word.text) != UTTT_RULES_INVALID))
            return false;
        if (word.length > 0) {
            has_plain_word |= !resembles_move(&word);
            is_about_rules = uttt__same_word(word.text, "rules");
            continue;
        }

        bool ends_value = is_quote(source->plain);
        uttt__source_advance(source);
        if (ends_value && source->plain == ']')
            return false;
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
