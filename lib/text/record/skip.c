/*
 * Finds the end of a refused record. It ends wherever a good one would; but its board is not known,
 * and its damage may hide a result or a tag, so there are further signs to go by.
 */
#include "text/formats.h"
#include "text/record/tokens.h"

/* Under any rules but first-board, which a refused game is unlikely to have. */
enum { SHORTEST_GAME = 17 };

struct skip {
    struct scan scan;
    bool has_junk;       /* which may be a mistyped move, or a mistyped tag */
    bool may_have_ended; /* the last word may be a mistyped result */
    long title_line;     /* if it starts with prose, which the game below belongs to */
    uttt_move last_move;
    bool is_marked[UTTT_SQUARES];
    struct word first_tag;
};

static bool repeats_first_tag(const struct skip *skip, struct source *source)
{
    struct spot start = source->spot;
    const char *letter = skip->first_tag.text;

    source_advance(source);
    for (; *letter && ascii_lower(*letter) == ascii_lower(source->plain); letter++)
        source_advance(source);

    bool is_same = skip->first_tag.length > 0 && !*letter && source->plain == ' ';
    uttt__source_rewind(source, start);
    return is_same;
}

/* No game marks a square twice, and few of its moves are free. */
static bool starts_other_moves(const struct skip *skip)
{
    struct source *source = skip->scan.source;
    struct glance glance = uttt__glance_begin(source);
    struct scan ahead = scan_from(skip->scan.parser);
    struct token token;
    bool follows_on = true;
    int repeats = 0;

    for (; source->plain != END_OF_TEXT && !ahead.gap.has_blank_line; uttt__scan_seek(&ahead)) {
        uttt__scan_read(&ahead, &token);
        if (token.kind != TOKEN_MOVE || ahead.depth > 0)
            continue;
        repeats += skip->is_marked[token.value];
        if (ahead.move_count == 1)
            follows_on = move_board(token.value) == move_cell(skip->last_move);
    }
    uttt__glance_end(source, glance);
    return ahead.first_number <= 1 &&
           (repeats > 1 || (!follows_on && skip->scan.move_count >= SHORTEST_GAME));
}

static bool starts_with_heading(const struct scan *scan)
{
    struct glance glance = uttt__glance_begin(scan->source);
    struct headings headings = {0};
    bool is_heading = uttt__heading_read(&headings, scan->source, scan->notation);

    uttt__glance_end(scan->source, glance);
    return is_heading;
}

static bool is_at_next_game(struct skip *skip)
{
    struct scan *scan = &skip->scan;
    struct source *source = scan->source;
    bool is_apart = scan->gap.has_blank_line;
    bool is_record = scan->notation == NOTATION_PLACES;

    if (source->plain == END_OF_TEXT)
        return true;
    if (scan->last_kind == TOKEN_NONE)
        return false;
    if (scan->gap.starts_line && is_record && uttt__format_detect(source) != &uttt__record_format)
        return true;
    if (scan->gap.starts_line && skip->title_line == scan->last_line) {
        *skip = (struct skip){.scan = scan_from(scan->parser)};
        return false;
    }
    if (uttt__scan_has_ended(scan))
        return true;
    if (source->plain == '[' && is_record)
        return skip->has_junk && (is_apart || repeats_first_tag(skip, source));
    if (!is_apart || !skip->has_junk)
        return false;
    if (skip->may_have_ended || scan->list_depth > 0)
        return true;
    return scan->move_count > 0 ? scan->depth == 0 && starts_other_moves(skip)
                                : starts_with_heading(scan);
}

static void note_skipped(struct skip *skip, const struct token *token, bool is_first)
{
    if (token->kind == TOKEN_TAG && skip->first_tag.length == 0)
        skip->first_tag = token->word;
    if (token->kind == TOKEN_TAG || token->kind == TOKEN_COMMENT)
        return;
    if (is_first && token->kind == TOKEN_WORD && uttt__is_ordinary_word(token->word.text) &&
        !strchr(token->word.text, '/'))
        skip->title_line = token->spot.line;
    if (token->kind == TOKEN_MOVE && skip->scan.depth == 0) {
        skip->is_marked[token->value] = true;
        skip->last_move = token->value;
    }
    skip->has_junk = true;
    skip->may_have_ended =
        (token->kind == TOKEN_WORD || (token->kind == TOKEN_NUMBER && token->is_bare)) &&
        strpbrk(token->word.text, "0*");
}

void uttt__record_skip(struct parser *parser)
{
    struct skip skip = {.scan = scan_from(parser)};
    struct token token;

    for (uttt__scan_seek(&skip.scan); !is_at_next_game(&skip); uttt__scan_seek(&skip.scan)) {
        bool is_first = skip.scan.last_kind == TOKEN_NONE;
        uttt__scan_read(&skip.scan, &token);
        note_skipped(&skip, &token, is_first);
        if (token.statement.subject == SUBJECT_RULES) /* which holds for the games below */
            uttt__headings_add(&parser->headings, token.statement);
    }
    uttt__scan_leave(&skip.scan);
}
