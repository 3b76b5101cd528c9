/*
 * Where a record ends. Going too far joins two games, and stopping short passes the rest of one off
 * as another. docs/formats.md gives the rules.
 */
#include "text/formats.h"
#include "text/record/tokens.h"

enum opening_kind {
    OPENS_ANEW,    /* with the first number, a tag, or another format */
    OPENS_ONWARD,  /* with what can only go on with a game: a later number, a result, a mark */
    OPENS_MOVES,   /* with a move that has no number */
    OPENS_NOTHING, /* that could be a game */
    OPENS_NO_MORE, /* as the text ends below its headings */
};

/* What a line holds, with any headings and comments that lead up to it. */
struct opening {
    enum opening_kind kind;
    bool has_heading;
    bool is_numbered;
    long move_count;
};

static bool next_token(struct scan *ahead, struct token *token)
{
    uttt__scan_seek(ahead);
    if (ahead->source->plain == END_OF_TEXT)
        return false;
    uttt__scan_read(ahead, token);
    return true;
}

static enum opening_kind opening_of_number(const struct scan *scan, struct scan *ahead,
                                           struct token *token)
{
    bool is_first = token->value == 1 || (token->value == 0 && scan->first_number == 0);

    /* After a row that is numbered 0, or in "1. X: C/C" and "1. O: C/NW", a 1 goes on. */
    if (!is_first || token->has_ellipsis || (token->value == 1 && scan->last_number == 0) ||
        !next_token(ahead, token))
        return OPENS_ONWARD;
    if (token->kind == TOKEN_SIDE && token->value == SIDE_O && scan->move_count == 1)
        return OPENS_ONWARD;
    return token->kind == TOKEN_RESULT || token->kind == TOKEN_NUMBER ? OPENS_ONWARD : OPENS_ANEW;
}

static bool only_goes_on(enum token_kind kind)
{
    return kind == TOKEN_RESULT || kind == TOKEN_MARK || kind == TOKEN_OPEN || kind == TOKEN_CLOSE;
}

/* A game that has its result stated above it leaves one below a blank line to the next game. */
static bool goes_on(const struct scan *scan, const struct scan *ahead)
{
    if (uttt__statement_ahead(scan->source).subject != SUBJECT_RESULT)
        return only_goes_on(uttt__scan_peek(ahead));
    return !scan->gap.has_blank_line || !scan->headings->stated[SUBJECT_RESULT].is_given;
}

static void read_opening(const struct scan *scan, struct opening *opening)
{
    struct source *source = scan->source;
    struct scan ahead = scan_from(scan->parser);
    struct headings headings = {.columns = scan->headings->columns};
    struct token token = {.kind = TOKEN_NONE};

    if (goes_on(scan, &ahead)) {
        opening->kind = OPENS_ONWARD;
        return;
    }
    uttt__headings_read(&headings, source, scan->notation);
    opening->has_heading = headings.start.line;
    ahead.headings = &headings;
    ahead.cell = source->indenting_tabs;
    if (source->plain == END_OF_TEXT && !source_at_horizon(source)) {
        opening->kind = OPENS_NO_MORE;
        return;
    }
    if (source->plain == '[' || (scan->notation == NOTATION_PLACES &&
                                 uttt__format_detect(source) != &uttt__record_format)) {
        if (scan->notation == NOTATION_PLACES || uttt__scan_peek(&ahead) != TOKEN_MOVE) {
            opening->kind = OPENS_ANEW;
            return;
        }
    }

    bool has_comment = source->plain == '{';
    while (next_token(&ahead, &token) && !(has_comment && ahead.gap.has_blank_line) &&
           token.kind == TOKEN_COMMENT)
        has_comment = true;
    if (has_comment && (ahead.gap.has_blank_line ||
                        (ahead.last_kind != TOKEN_MOVE && ahead.last_kind != TOKEN_NUMBER))) {
        opening->kind = opening->has_heading ? OPENS_ANEW : OPENS_ONWARD; /* a closing remark */
    } else if (ahead.last_kind == TOKEN_NUMBER) {
        opening->kind = opening_of_number(scan, &ahead, &token);
        opening->is_numbered = true;
    } else if (ahead.last_kind == TOKEN_NOTICE) {
        opening->kind = OPENS_ANEW;
    } else if (ahead.last_kind == TOKEN_MOVE || ahead.last_kind == TOKEN_SIDE) {
        opening->kind = OPENS_MOVES;
        while (ahead.move_count < SHORTEST_WHOLE_LINE && next_token(&ahead, &token) &&
               !ahead.gap.starts_line)
            opening->move_count = ahead.move_count;
    }
}

static struct opening peek_opening(const struct scan *scan)
{
    struct opening opening = {.kind = OPENS_NOTHING};
    struct spot start = scan->source->spot;

    uttt__source_step_back(scan->source, scan->gap.line_start);
    scan->source->indenting_tabs = 0;

    struct glance glance = uttt__glance_begin(scan->source);
    read_opening(scan, &opening);
    uttt__glance_end(scan->source, glance);
    uttt__source_rewind(scan->source, start);
    return opening;
}

/* A bare list on one line has no other way to end. */
static bool ends_with_line(const struct scan *scan, const struct opening *next, bool is_done)
{
    bool is_one_line = scan->first_move_line == scan->last_line;

    if (scan->notation == NOTATION_PLACES || scan->first_number != NO_NUMBER)
        return is_done && is_one_line && next->move_count > 1;
    return (is_one_line && scan->move_count >= SHORTEST_WHOLE_LINE) ||
           next->move_count >= SHORTEST_WHOLE_LINE;
}

static bool ends_before_line(const struct scan *scan)
{
    bool is_done = scan->depth == 0 && (scan->is_over || scan->has_result);
    bool is_apart = scan->gap.has_blank_line;
    bool is_named =
        scan->gap.names_a_game ||
        (!is_digit(scan->source->plain) && uttt__source_glance(scan->source, uttt__names_a_game));

    if (!is_done && !is_apart && !is_named &&
        (scan->notation == NOTATION_PLACES || scan->depth > 0))
        return false;

    struct opening next = peek_opening(scan);
    bool is_headed = is_named || (next.has_heading && (is_apart || is_done));
    switch (next.kind) {
    case OPENS_ANEW:
        if (is_apart || is_headed || (!next.is_numbered && !next.has_heading))
            return true;
        return is_done && (scan->has_result || scan->last_number != 1); /* unless all are "1." */
    case OPENS_MOVES:
        return is_headed || (is_apart && (is_done || scan->last_kind == TOKEN_RESULT)) ||
               (!next.has_heading && ends_with_line(scan, &next, is_done));
    case OPENS_NO_MORE:
        return is_headed;
    case OPENS_NOTHING:
        return is_apart && is_done;
    default:
        return false;
    }
}

bool uttt__scan_has_ended(struct scan *scan)
{
    struct source *source = scan->source;

    if (source->plain == END_OF_TEXT || (scan->has_result && scan->gap.has_blank_line))
        return true;
    if (!scan_has_play(scan) || scan->list_depth > 0)
        return false;
    if (source->plain == '[' && (scan->notation == NOTATION_PLACES || scan->has_closed_list))
        return true;
    return scan->gap.starts_line && (scan->has_closed_list || ends_before_line(scan));
}
