/* Texts that are often tried, and that the library knows but does not read as they stand. */
#include "text/formats.h"

/* An object with a quoted key, or a list of them. */
static bool is_json(struct source *source)
{
    while (source_accept(source, '['))
        uttt__skip_gap(source);
    if (!source_accept(source, '{'))
        return false;
    uttt__skip_gap(source);
    if (!source_accept(source, '"'))
        return false;
    while (!source_at_line_end(source) && !source_accept(source, '"'))
        source_advance(source);
    source_skip_spaces(source);
    return source->plain == ':';
}

/* As chess writes a position: "6X2/9/2O4X1/...". */
static bool has_run_lengths(struct source *source)
{
    struct word word;
    int slashes = 0;

    uttt__word_read(&word, source, "");
    for (const char *at = word.text; *at; at++)
        slashes += *at == '/';
    return slashes == 8 && !word.text[strspn(word.text, "123456789XOxo/")] &&
           strpbrk(word.text, "123456789");
}

/* In brackets, and so not to be mistaken for a broken tag or a variation. */
static bool is_number_list(struct source *source)
{
    bool has_bracket = false;

    for (; source_accept(source, '[') || source_accept(source, '('); has_bracket = true)
        uttt__skip_gap(source);
    if (!has_bracket || !is_digit(source->plain))
        return false;
    while (is_digit(source->plain))
        source_advance(source);
    return source->plain != '.' && source->plain != '-' && source->plain != '/';
}

static bool is_openspiel_file(struct source *source)
{
    return uttt__source_accept_text(source, "[Meta]");
}

static void skip_paragraph(struct parser *parser)
{
    do
        source_skip_line(&parser->source);
    while (!uttt__skip_gap(&parser->source) && parser->source.plain != END_OF_TEXT);
}

skip_fn uttt__refuse_lookalike(struct parser *parser)
{
    static const struct {
        bool (*test)(struct source *source);
        message_ref cause;
    } lookalikes[] = {
        {is_json, MESSAGE_READING_LOOKS_LIKE_JSON},
        {has_run_lengths, MESSAGE_READING_LOOKS_LIKE_RUN_LENGTHS},
        {is_number_list, MESSAGE_READING_LOOKS_LIKE_NUMBERS},
        {is_openspiel_file, MESSAGE_READING_LOOKS_LIKE_OPENSPIEL},
    };

    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (uttt__source_glance(&parser->source, lookalikes[i].test)) {
            REFUSE_SYNTAX(parser, parser->source.spot, lookalikes[i].cause);
            return is_one_of(parser->source.plain, "[{(") ? skip_paragraph : uttt__skip_line;
        }
    }
    return NULL;
}

/* Rows of marks, and then "Current player: 1" and "Forced board: 4". */
static bool is_printed_state(struct source *source)
{
    while (is_one_of(source->plain, ".xo \n"))
        source_advance(source);
    return uttt__source_accept_text(source, "Current player:");
}

static void skip_printed_state(struct parser *parser)
{
    is_printed_state(&parser->source);
    source_skip_line(&parser->source);
    uttt__skip_gap(&parser->source);
    if (uttt__source_accept_text(&parser->source, "Forced board:"))
        source_skip_line(&parser->source);
}

skip_fn uttt__refuse_printed_state(struct parser *parser)
{
    if (!is_one_of(parser->source.plain, ".xo") ||
        !uttt__source_glance(&parser->source, is_printed_state))
        return NULL;
    REFUSE_SYNTAX(parser, parser->source.spot, MESSAGE_READING_LOOKS_LIKE_PRINTED_STATE);
    return skip_printed_state;
}
