/*
 * Finds the end of a refused record. Going too far would lose the next game without a word, and
 * stopping short would pass the rest of this one off as a game.
 */
#include <string.h>

#include "base/unicode.h"
#include "text/formats.h"
#include "text/record_tokens.h"

struct skip {
    bool has_moves;
    bool has_result;
    bool has_junk;       /* which may be a mistyped move, or a mistyped tag */
    bool may_have_ended; /* the last word may be a mistyped result */
    long last_line;
    struct word first_tag;
};

static bool is_first_move_number(struct source *source)
{
    return source_accept(source, '1') && (source->plain == '.' || source->plain == ')');
}

static bool repeats_first_tag(const struct skip *skip, struct source *source)
{
    struct spot start = source->spot;
    const char *letter = skip->first_tag.text;

    uttt__source_advance(source);
    for (; *letter && ascii_lower(*letter) == ascii_lower(source->plain); letter++)
        uttt__source_advance(source);

    bool is_same = skip->first_tag.length > 0 && !*letter && source->plain == ' ';
    uttt__source_rewind(source, start);
    return is_same;
}

static bool is_at_next_game(const struct skip *skip, struct source *source, bool passed_blank_line)
{
    if (record_has_ended(source, passed_blank_line, skip->has_moves, skip->has_result))
        return true;
    if (source->plain == '[')
        return skip->has_junk && (passed_blank_line || repeats_first_tag(skip, source));
    if (skip->last_line == 0 || source->spot.line == skip->last_line)
        return false;
    if (passed_blank_line &&
        (skip->may_have_ended ||
         (skip->has_moves && uttt__source_glance(source, is_first_move_number))))
        return true;
    return uttt__format_detect(source) != &uttt__record_format;
}

static void note_token(struct skip *skip, const struct token *token)
{
    if (token->kind == TOKEN_TAG && skip->first_tag.length == 0)
        skip->first_tag = token->word;
    if (token->kind == TOKEN_TAG || token->kind == TOKEN_COMMENT)
        return;
    skip->has_moves |= token->kind == TOKEN_MOVE;
    skip->has_result |= token->kind == TOKEN_RESULT;
    skip->has_junk = true;
    skip->may_have_ended = token->kind == TOKEN_WORD && strpbrk(token->word.text, "0*");
}

void uttt__record_skip(struct source *source)
{
    struct skip skip = {0};
    struct token token;

    while (!is_at_next_game(&skip, source, uttt__token_seek(source))) {
        if (uttt__token_read(&token, source))
            note_token(&skip, &token);
        skip.last_line = source->spot.line;
    }
}
