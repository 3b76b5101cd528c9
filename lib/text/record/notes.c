/* The tokens that hold a user's own text: tags and comments. */
#include "base/memory.h"
#include "game/tags.h"
#include "text/record/tokens.h"

/* Languages differ on which curly quote closes, so any may; a straight one is only for itself. */
static bool can_close(int32_t opener, int32_t character)
{
    if (opener == '{')
        return character == '}';
    return opener == '"' ? character == '"' : is_quote(character);
}

/* Steps over one character of a tag's value or a comment, or over an escape. */
static void step_in_text(struct source *source, int32_t opener)
{
    if (!source_accept(source, '\\') || source->character == '\\' ||
        can_close(opener, source->character))
        source_advance(source);
}

static void start_text(struct token *token, struct source *source)
{
    token->opener = source->character;
    token->escape = '\\';
    source_advance(source);
    token->text_spot = source->spot;
}

static bool read_tag_value(struct token *token, struct source *source)
{
    start_text(token, source);
    /* Only a straight quote can be the library's own, which leaves a CR in a value as it is. */
    while (source->character != '\n' && source->character != END_OF_TEXT &&
           (token->opener == '"' || !source_at_line_end(source))) {
        if (!can_close(token->opener, source->character)) {
            step_in_text(source, token->opener);
            continue;
        }
        token->text_end = source->spot.offset;
        source_advance(source);
        source_skip_spaces(source);
        if (source_accept(source, ']'))
            return true;
        /* A word processor curls inner quotes too, and nobody escapes them there. */
        if (token->opener == '"' || source_at_line_end(source) || source->plain == '[') {
            token_fault(token, source->spot, MESSAGE_READING_TAG_UNCLOSED);
            return false;
        }
    }
    token_fault(token, token->spot, MESSAGE_READING_TAG_UNCLOSED_VALUE);
    return false;
}

void uttt__token_read_tag(struct token *token, struct source *source)
{
    struct word *name = &token->word;

    token->kind = TOKEN_TAG;
    source_advance(source);
    source_skip_spaces(source);
    word_start(name, source->spot);
    for (; uttt__tag_name_takes(source->plain); source_advance(source))
        word_append(name, source->plain);
    source_skip_spaces(source);

    if (name->length == 0 || !is_quote(source->character))
        token_fault(token, source->spot, MESSAGE_READING_TAG_MALFORMED);
    else if (name->length > TAG_NAME_LIMIT)
        token_fault(token, token->spot, MESSAGE_ERROR_TAG_NAME);
    else if (read_tag_value(token, source))
        return;
    source_skip_line(source);
}

bool uttt__starts_tag(struct source *source)
{
    source_skip_spaces(source);
    if (!source_accept(source, '['))
        return false;
    while (uttt__tag_name_takes(source->plain) || source->plain == ' ')
        source_advance(source);
    return is_quote(source->character);
}

/* A comment may span lines, but must not swallow moves or games up to some later comment's end. */
static bool seek_closing_brace(struct source *source)
{
    bool has_line_end = false;

    while (source->character != '}') {
        bool is_line_end =
            source->character == '\n' || (source->plain == '\n' && !source->has_line_feeds);
        if (source->character == END_OF_TEXT || (source->character == '{' && has_line_end))
            return false;
        step_in_text(source, '{');
        has_line_end |= is_line_end;
        if (is_line_end && uttt__source_glance(source, uttt__starts_tag))
            return false;
    }
    return true;
}

void uttt__token_read_comment(struct token *token, struct source *source)
{
    token->kind = TOKEN_COMMENT;
    start_text(token, source);
    if (source->unclosed_comment != token->text_spot.offset && seek_closing_brace(source)) {
        token->text_end = source->spot.offset;
        source_advance(source);
        return;
    }
    if (source->fault != UTTT_ERROR_TOO_LARGE && !source->horizon)
        source->unclosed_comment = token->text_spot.offset;
    token_fault(token, token->spot, MESSAGE_READING_UNCLOSED_COMMENT);
}

/* As a spreadsheet writes it: it may span lines, and a quote inside it is doubled. */
static void read_quoted_cell(struct token *token, struct source *source, int32_t border)
{
    start_text(token, source);
    token->escape = '"';
    while (source->character != END_OF_TEXT) {
        token->text_end = source->spot.offset;
        if (!source_accept(source, '"'))
            source_advance(source);
        else if (source->character == border || source_at_line_end(source))
            return;
        else if (!source_accept(source, '"'))
            break;
    }
    token_fault(token, token->spot, MESSAGE_READING_UNCLOSED_CELL);
}

void uttt__token_read_cell(struct token *token, const struct scan *scan)
{
    const struct columns *columns = &scan->headings->columns;
    struct source *source = scan->source;

    token->kind = TOKEN_COMMENT;
    if (source->character == '"' && columns->border != '|') {
        read_quoted_cell(token, source, columns->border);
        return;
    }
    token->opener = 0;
    token->escape = '\0';
    token->text_spot = source->spot;
    token->text_end = source->spot.offset;
    /* The last column takes the rest of its line, so that a comma there need not be quoted. */
    while (!source_at_line_end(source) &&
           (source->character != columns->border || scan->cell == columns->last)) {
        bool is_padding = source->plain == ' ' || source->character == columns->border;
        source_advance(source);
        token->text_end = is_padding ? token->text_end : source->spot.offset;
    }
}

char *uttt__token_text(const struct token *token, const struct source *source)
{
    const char *escaped = source_text(source, token->text_spot.offset);
    size_t length = (size_t)(token->text_end - token->text_spot.offset);
    char *text = uttt__allocate(length + 1, 1);

    for (size_t from = 0, to = 0; text && from < length; from++) {
        int32_t next = 0;
        if (escaped[from] == token->escape)
            uttt__utf8_decode(escaped + from + 1, length - from - 1, &next);
        /* Any other backslash is just a backslash. */
        from += next == 'n' || next == '\\' || (next && can_close(token->opener, next));
        /* A comment's line breaks belong to the file, so they read alike from any system. */
        bool is_cr = escaped[from] == '\r' && token->kind == TOKEN_COMMENT;
        if (is_cr && from + 1 < length && escaped[from + 1] == '\n')
            continue;
        bool is_line_end = next == 'n' || (is_cr && !source->has_line_feeds);
        text[to++] = (char)(is_line_end ? '\n' : escaped[from]);
    }
    return text;
}
