#include "text/statement.h"

static const unsigned kinds_of_value[SUBJECTS] = {
    [SUBJECT_RULES] = TERM_RULE_SET,
    [SUBJECT_FIRST] = TERM_PLAYER,
    [SUBJECT_TURN] = TERM_PLAYER,
    [SUBJECT_RESULT] = TERM_RESULT,
};

/* Colons, quotes and Markdown's marks; after a label, also whatever else may stand for a colon. */
static const char *after_ornament(const char *text, const struct term *term)
{
    for (;; utf8_take(&text)) {
        int32_t sign = utf8_first(text);
        bool is_joint = is_cell_border(sign) || is_one_of(sign, "=-");
        if (!is_one_of(sign, " :*_`'") && !is_quote(sign) && sign != LEFT_GUILLEMET &&
            !(is_joint && term->kind == TERM_LABEL))
            return text;
    }
}

struct statement uttt__take_statement(const char **at)
{
    const unsigned naming = TERM_LABEL | TERM_VERB;
    const char *text = *at;
    const struct term *first = take_term(&text, naming | TERM_RULE_SET | TERM_PLAYER);

    if (!first)
        return (struct statement){0};
    text = after_ornament(text, first);

    bool is_value = !(first->kind & naming);
    const struct term *second = take_term(&text, is_value ? naming : kinds_of_value[first->value]);
    const struct term *name = is_value ? second : first;
    const struct term *value = is_value ? first : second;
    if (!second || value->kind != kinds_of_value[name->value])
        return (struct statement){0};
    *at = text;
    return (struct statement){.subject = (enum subject)name->value, .value = value->value};
}

static void skip_signs(struct source *source)
{
    while (!source_at_line_end(source) && !starts_word(source->plain) &&
           !is_one_of(source->plain, "[{"))
        source_advance(source);
}

/* A label and a colon make a statement, whatever follows them. */
static struct statement statement_of_label(const char *text)
{
    const struct term *label = take_term(&text, TERM_LABEL);

    if (!label || !memchr(text, ':', (size_t)(after_ornament(text, label) - text)))
        return (struct statement){0};

    struct statement statement = {.subject = (enum subject)label->value, .value = NOT_A_NAME};
    if (statement.subject == SUBJECT_RESULT && !text[strspn(text, " :*,;\"")])
        statement.value = UTTT_RESULT_ONGOING;
    else if (statement.subject == SUBJECT_RULES)
        statement.value = uttt__rules_named(after_ornament(text, label)); /* "standard rules" */
    return statement;
}

struct statement uttt__statement_ahead(struct source *source)
{
    struct glance glance = uttt__glance_begin(source);
    struct word line;
    const char *at = line.text;

    skip_signs(source);
    uttt__phrase_ahead(&line, source);

    struct statement statement = uttt__take_statement(&at);
    if (statement.subject) {
        uttt__phrase_pass(&line, (size_t)(at - line.text), source);
        skip_signs(source);
    }
    /* Whose turn it is belongs to a position, so no tag corresponds to it. */
    if (!statement.subject || statement.subject == SUBJECT_TURN || !source_at_line_end(source))
        statement = statement_of_label(line.text);
    statement.spot = line.spot;
    uttt__glance_end(source, glance);
    return statement;
}

message_ref uttt__unknown_value(enum subject subject)
{
    if (subject == SUBJECT_RULES)
        return MESSAGE_READING_HEADING_UNKNOWN_RULES;
    return subject == SUBJECT_FIRST ? MESSAGE_READING_HEADING_UNKNOWN_FIRST
                                    : MESSAGE_READING_HEADING_UNKNOWN_RESULT;
}

bool uttt__names_a_game(struct source *source)
{
    struct word word;
    const char *at = word.text;

    while (is_one_of(source->plain, " #*-=_\"|"))
        source_advance(source);
    uttt__word_read(&word, source, "#:0123456789");
    while (is_one_of(source->plain, " #:"))
        source_advance(source);
    if (!is_digit(source->plain) || !take_term(&at, TERM_GAME) || *at)
        return false;
    while (is_digit(source->plain))
        source_advance(source);
    return true;
}

bool uttt__skip_gap(struct source *source)
{
    bool line_is_empty = source->spot.column == 1;
    bool passed_blank_line = false;

    for (;;) {
        for (; source->plain == ' ' || (source->plain == '>' && line_is_empty);
             source_advance(source))
            source->indenting_tabs += source->character == '\t';
        if (line_is_empty && is_at_note(source)) {
            source_skip_line(source);
            line_is_empty = false;
        }
        if (!source_accept(source, '\n'))
            return passed_blank_line;
        passed_blank_line |= line_is_empty;
        line_is_empty = true;
        source->indenting_tabs = 0;
    }
}
