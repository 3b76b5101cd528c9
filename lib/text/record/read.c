/* The grammar of a record: tags, then moves, then a result, with comments anywhere. */
#include "text/record/read.h"

#include "base/memory.h"
#include "text/formats.h"

static int take_comment(struct record *record, const struct token *token)
{
    if (token->opener != '{' && token->text_end == token->text_spot.offset)
        return UTTT_OK; /* an empty cell */

    char *text = uttt__token_text(token, &record->parser->source);
    int error = text ? uttt__record_add_comment(record, text) : UTTT_ERROR_MEMORY;

    uttt__release(text);
    return error ? uttt__refuse_plainly(&record->parser->refusal, error, token->spot) : UTTT_OK;
}

/* A first move in O's column, or after "1...", is O's, though nothing else may say so. */
static bool is_shown_as_second(const struct record *record, const struct scan *before)
{
    const struct parser *parser = record->parser;

    if (parser->game.ply_count > 0 || record->depth > 0 || uttt__game_is_set_up(&parser->game))
        return false;
    return record->follows_ellipsis || has_column(parser->headings.columns.o_moves, before->cell);
}

static int take_move(struct record *record, const struct token *token, const struct scan *before)
{
    struct parser *parser = record->parser;
    struct line *line = &record->line;
    int number = line->number;
    int error = uttt__record_start_game(record);

    if (!error)
        error = uttt__record_prepare_move(record, token);
    if (!error && !record->side.is_given && is_shown_as_second(record, before))
        record->side = (struct given){true, SIDE_O, token->spot};
    if (!error && record->side.is_given)
        error = uttt__parser_expect_side(parser, record->side.value, record->side.spot, number);
    record->side.is_given = false;
    record->half = (struct given){strcmp(token->word.text, "1/2") == 0, 0, token->spot};
    line->number = line->has_used_number ? NO_NUMBER : number;
    line->has_used_number = true;
    if (!error)
        error = uttt__parser_play(parser, token->value, &token->word, number);
    record->scan.is_over = position_is_over(&parser->game.now);
    return error ? error : uttt__record_add_move(record, token);
}

static message_ref advice_for(const struct record *record, const struct word *word)
{
    enum notation notation = record->scan.notation;
    size_t before_dash = strcspn(word->text, "-");

    if (notation != NOTATION_PLACES)
        return notation == NOTATION_A1 ? MESSAGE_READING_ADVICE_IN_A1
                                       : MESSAGE_READING_ADVICE_IN_NUMBERS;
    if (word_is_numbers(word))
        return MESSAGE_READING_ADVICE_NUMBERS;
    if (uttt__a1_named(word->text) != NOT_A_NAME)
        return MESSAGE_READING_ADVICE_A1;
    if (before_dash <= strlen("NW") && uttt__place_named(word->text, before_dash) != NOT_A_NAME)
        return MESSAGE_READING_ADVICE_MOVE; /* half of a move, which must not be turned into a note
                                             */
    if (record->depth > 0 && !record->line.has_moves && !strchr(word->text, '/'))
        return MESSAGE_READING_ADVICE_REMARK;
    if (record->side.is_given && !record->has_started && uttt__is_ordinary_word(word->text))
        return MESSAGE_READING_ADVICE_NAME;
    if (uttt__side_named(word->text) != NOT_A_NAME)
        return MESSAGE_READING_ADVICE_COLON;
    if (strchr(word->text, '\\'))
        return MESSAGE_READING_ADVICE_RICH_TEXT;
    if (strspn(word->text, ".XO_-") >= (size_t)word->length / 2 + 1)
        return MESSAGE_READING_ADVICE_ROWS;
    if (record->scan.gap.starts_line && !strchr(word->text, '/') &&
        (!record->has_started || uttt__is_ordinary_word(word->text)))
        return MESSAGE_READING_ADVICE_NOTE;
    return record->line.has_moves && uttt__is_ordinary_word(word->text) && !strchr(word->text, '/')
               ? MESSAGE_READING_ADVICE_BRACES
               : MESSAGE_READING_ADVICE_MOVE;
}

static int refuse_word(const struct record *record, const struct word *word)
{
    struct parser *parser = record->parser;

    if (record->scan.notation == NOTATION_PLACES)
        return uttt__refuse_move(&parser->refusal, word, advice_for(record, word));
    uttt__parser_refuse_word(parser, word, MESSAGE_READING_NOT_A_MOVE);
    return uttt__advise(&parser->refusal, advice_for(record, word));
}

/* Where a number could also be a move, it must count up from the first move, with moves between. */
static bool is_in_sequence(const struct record *record, const struct token *token,
                           const struct scan *before)
{
    bool is_next = before->last_number == NO_NUMBER ? token->value <= 1 && before->move_count == 0
                                                    : token->value == before->last_number + 1 ||
                                                          token->value == before->last_number;

    if (!is_next || record->depth > 0)
        return false;
    if (record->has_bare_numbers && record->scan.gap.starts_line && token->is_bare)
        return true; /* perhaps an empty row of a scoresheet */

    enum token_kind next = uttt__scan_peek(&record->scan);
    return next == TOKEN_MOVE || next == TOKEN_SIDE || next == TOKEN_FAULT ||
           (next == TOKEN_WORD && !is_numeric(record->scan.notation));
}

static int take_number(struct record *record, const struct token *token, const struct scan *before)
{
    struct parser *parser = record->parser;
    bool is_list = is_numeric(record->scan.notation);

    record->follows_ellipsis = token->has_ellipsis;
    if (token->value == NO_NUMBER)
        return UTTT_OK;
    if (record->depth == 0 && token->value == 1 && before->first_number == 1 &&
        before->last_number > 1 && !token->has_ellipsis &&
        uttt__scan_peek(&record->scan) != TOKEN_NONE)
        return REFUSE_SYNTAX(parser, token->spot, MESSAGE_READING_NUMBERING_RESTARTS);
    if ((token->is_bare || is_list) && !is_in_sequence(record, token, before))
        return record->scan.notation == NOTATION_PLACES
                   ? refuse_word(record, &token->word)
                   : uttt__parser_refuse_word(parser, &token->word, MESSAGE_READING_STRAY_NUMBER);
    record->has_bare_numbers |= token->is_bare;
    record->line.number = token->value;
    record->line.has_used_number = token->has_ellipsis;
    return UTTT_OK;
}

static bool has_next_line(struct source *source)
{
    source_skip_line(source);
    uttt__skip_gap(source);
    return source->plain != END_OF_TEXT;
}

/* A player without a colon is a column of a table, which has a number or more than one row. */
static int take_side(struct record *record, const struct token *token, const struct scan *before)
{
    if (token->is_bare && before->last_kind == TOKEN_NONE && token->spot.line == 1 &&
        !uttt__source_glance(record->scan.source, has_next_line))
        return refuse_word(record, &token->word);
    record->side = (struct given){true, token->value, token->spot};
    return UTTT_OK;
}

static int take_result(struct record *record, const struct token *token)
{
    if (record->depth > 0)
        return uttt__record_take_tree_token(record, token);
    record->result = (struct given){true, token->value, token->spot};
    return uttt__record_start_game(record);
}

static int refuse_lone_side(const struct record *record)
{
    return REFUSE_SYNTAX(record->parser, record->side.spot, MESSAGE_READING_LONE_PLAYER,
                         with_player(record->side.value));
}

static int refuse_half(const struct record *record)
{
    return REFUSE_SYNTAX(record->parser, record->half.spot, MESSAGE_READING_HALF);
}

static int take_structure(struct record *record, const struct token *token,
                          const struct scan *before)
{
    int error;

    switch (token->kind) {
    case TOKEN_TAG:
        if (record->has_started)
            return refuse_word(record, &token->word);
        record->has_content = true;
        return uttt__record_add_tag(record, token);
    case TOKEN_SIDE:
        return take_side(record, token, before);
    case TOKEN_RESULT:
        return take_result(record, token);
    case TOKEN_LIST_OPEN:
        if (before->list_depth > 0 || before->move_count > 0)
            return REFUSE_SYNTAX(record->parser, token->spot, MESSAGE_READING_NESTED_LIST);
        record->list = token->spot;
        return UTTT_OK;
    case TOKEN_LIST_CLOSE:
    case TOKEN_NOTICE:
        record->has_content = true;
        return UTTT_OK;
    default:
        error = uttt__record_start_game(record);
        if (!error)
            error = uttt__record_take_tree_token(record, token);
        record->scan.is_over = position_is_over(&record->parser->game.now);
        return error;
    }
}

/* `before` is the scan as it was before the token. */
static int take_token(struct record *record, const struct token *token, const struct scan *before)
{
    struct parser *parser = record->parser;

    if (token->kind == TOKEN_FAULT)
        return REFUSE_SYNTAX(parser, token->spot, token->fault, WITH_WORD(&token->word));
    if (token->kind == TOKEN_COMMENT)
        return take_comment(record, token);
    if (token->kind == TOKEN_NUMBER && (!token->is_bare || !record->result.is_given))
        return take_number(record, token, before);
    if (record->result.is_given)
        return REFUSE_SYNTAX(
            parser, token->spot, MESSAGE_READING_AFTER_RESULT,
            with_text("result", uttt__result_word((uttt_result)record->result.value)));
    if (record->line.has_result && token->kind != TOKEN_CLOSE)
        return REFUSE_SYNTAX(parser, token->spot, MESSAGE_READING_VARIATION_AFTER_RESULT);
    if (token->kind == TOKEN_MOVE && !before->has_closed_list)
        return take_move(record, token, before);
    if (token->kind == TOKEN_WORD || token->kind == TOKEN_MOVE)
        return refuse_word(record, &token->word);
    if (record->side.is_given)
        return refuse_lone_side(record);
    if (token->kind == TOKEN_CLOSE && record->half.is_given)
        return refuse_half(record);
    if (token->kind == TOKEN_MARK && before->last_kind == TOKEN_NUMBER)
        return refuse_word(record, &token->word); /* it stands for a move that is not known */
    record->half.is_given = false;
    return take_structure(record, token, before);
}

/* The library writes a Format tag and ends with a result, so one without the other has lost its
 * end. */
static bool is_cut_short(const struct record *record)
{
    return record->tags[TAG_FORMAT].is_given && !record->result.is_given;
}

static int check_ending(const struct record *record, struct spot start)
{
    struct parser *parser = record->parser;

    if (record->side.is_given)
        return refuse_lone_side(record);
    if (record->half.is_given)
        return refuse_half(record);
    if (record->scan.list_depth > 0)
        return REFUSE_SYNTAX(parser, record->list, MESSAGE_READING_UNCLOSED_LIST);
    if (record->depth > 0 && !is_cut_short(record))
        return REFUSE_SYNTAX(parser, record->line.start, MESSAGE_READING_VARIATION_UNCLOSED);
    if (!record->has_content && record->scan.move_count == 0)
        return REFUSE_SYNTAX(parser, start, MESSAGE_READING_NO_GAME);
    return UTTT_OK;
}

static int finish(struct record *record, struct spot start, struct spot end)
{
    struct parser *parser = record->parser;
    const struct given *tag = &record->tags[TAG_RESULT];
    const struct given *word = &record->result;
    int error = check_ending(record, start);

    if (!error)
        error = uttt__record_start_game(record);
    if (error)
        return error;
    uttt__record_close_variations(record);
    if (tag->is_given && word->is_given && tag->value != word->value &&
        !position_is_over(&parser->game.now))
        return REFUSE(parser, UTTT_ERROR_RESULT, word->spot, MESSAGE_READING_RESULTS_DIFFER,
                      with_text("result", uttt__result_word((uttt_result)tag->value)),
                      with_text("other", uttt__result_word((uttt_result)word->value)));
    error = uttt__parser_declare(parser, tag);
    if (!error)
        error = uttt__parser_declare(parser, word);
    if (error)
        return error;
    uttt__record_finish_tree(record);
    parser->has_warning = is_cut_short(record);
    return parser->has_warning ? REFUSE(parser, UTTT_OK, end, MESSAGE_READING_CUT_SHORT) : UTTT_OK;
}

static bool only_comments_follow(struct scan *scan)
{
    struct token token;

    for (uttt__scan_seek(scan); !uttt__scan_has_ended(scan); uttt__scan_seek(scan)) {
        uttt__scan_read(scan, &token);
        if (token.kind != TOKEN_COMMENT)
            return false;
    }
    return true;
}

/* Between the tags and the moves there may be a line such as "Rules: ..." or the top of a table. */
static bool skip_heading(struct record *record)
{
    struct parser *parser = record->parser;
    struct scan *scan = &record->scan;
    struct source *source = &parser->source;
    struct spot start = source->spot;

    if (record->has_started || !scan->gap.starts_line || source->plain == '[' ||
        scan->last_kind == TOKEN_NONE || scan->last_number != NO_NUMBER || record->side.is_given ||
        (is_digit(source->plain) && uttt__source_peek(source) == '.') ||
        (uttt__scan_peek(scan) == TOKEN_RESULT && !uttt__statement_ahead(source).subject))
        return false;
    uttt__source_rewind(source, scan->gap.line_start);
    source->indenting_tabs = 0;
    uttt__skip_gap(source);
    if (uttt__heading_read(&parser->headings, source, scan->notation))
        return true;
    uttt__source_rewind(source, start);
    return false;
}

static int explain_further(struct record *record, const struct token *token, int error)
{
    if (token->kind == TOKEN_MOVE && record->half.is_given && only_comments_follow(&record->scan))
        return refuse_half(record); /* it was more likely meant as a draw */
    if (is_cut_short(record) && record->parser->source.plain == END_OF_TEXT &&
        error != UTTT_ERROR_MEMORY && error != UTTT_ERROR_VERSION)
        uttt__advise(&record->parser->refusal, MESSAGE_READING_ADVICE_CUT_SHORT);
    return error;
}

static int read_tokens(struct record *record)
{
    struct parser *parser = record->parser;
    struct source *source = &parser->source;
    struct spot start = source->spot;
    struct spot end = start;
    struct token token;

    for (uttt__scan_seek(&record->scan); !uttt__scan_has_ended(&record->scan);
         uttt__scan_seek(&record->scan)) {
        if (skip_heading(record))
            continue;

        struct scan before = record->scan;
        uttt__scan_read(&record->scan, &token);
        end = source->spot;
        if (end.offset - start.offset > source->limit)
            return uttt__parser_refuse_fault(parser, UTTT_ERROR_TOO_LARGE, start);

        int error = take_token(record, &token, &before);
        if (error)
            return explain_further(record, &token, error);
    }
    uttt__scan_leave(&record->scan);
    return finish(record, start, end);
}

int uttt__record_read(struct parser *parser)
{
    struct record record = {.parser = parser, .scan = scan_from(parser), .line.number = NO_NUMBER};
    int error = read_tokens(&record);
    uttt__release(record.outer_lines);
    uttt__comments_clear(&record.early_comments);
    return error;
}
