#include "text/reader.h"

#include "base/memory.h"

static void init_reader(uttt_reader *reader, uttt_format format, uttt_rules rules,
                        uttt_read_fn read, void *context)
{
    memset(reader, 0, offsetof(uttt_reader, parser));
    reader->format = uttt__format(format);
    uttt__parser_init(&reader->parser, rules, read, context);
    if (reader->format)
        reader->parser.notation = reader->format->notation;
}

/* A fault of the text itself explains whatever the parser made of it. */
static int refuse_fault(struct parser *parser)
{
    return uttt__parser_refuse_fault(parser, parser->source.fault, parser->source.fault_spot);
}

/* Gets past notes and headings that were too long, judging each line by its start. */
static void skip_headings(struct parser *parser)
{
    struct source *source = &parser->source;

    for (bool is_heading = true; is_heading;) {
        uttt__skip_gap(source);

        struct glance glance = uttt__glance_begin(source);
        is_heading = uttt__source_glance(source, uttt__is_ruling) ||
                     uttt__heading_read(&parser->headings, source, parser->notation);
        uttt__glance_end(source, glance);
        if (is_heading)
            source_skip_line(source);
    }
}

static void skip_refused(uttt_reader *reader)
{
    struct source *source = &reader->parser.source;

    uttt__source_rewind(source, source->mark);
    source->is_skipping = true;
    reader->skip(&reader->parser);
    if (source->spot.offset == source->mark.offset)
        source_skip_line(source);
    source->is_skipping = false;
    reader->skip = NULL;
}

/* Moves to the first character of the next game, or to the end of the text. */
static void seek_game(uttt_reader *reader)
{
    struct parser *parser = &reader->parser;
    struct source *source = &parser->source;

    if (reader->has_sought)
        return;
    if (reader->skip)
        skip_refused(reader);
    uttt__source_mark(source);
    uttt__headings_read(&parser->headings, source, parser->notation);
    if (source->fault == UTTT_ERROR_ENCODING) {
        parser->headings.unread = parser->headings.unread_rules =
            (struct unread){MESSAGE_READING_NOT_TEXT, source->fault_spot};
        source->fault = UTTT_OK;
    }
    reader->has_sought = true;
}

/* Returns 1 at the first character of a game, 0 at the end, or an error. */
static int find_game(uttt_reader *reader)
{
    struct parser *parser = &reader->parser;

    seek_game(reader);
    reader->has_sought = parser->has_own_rules = parser->lacks_target = false;
    if (parser->source.fault) {
        reader->skip = skip_headings;
        return refuse_fault(parser);
    }
    uttt__source_mark(&parser->source);
    if (parser->source.plain != END_OF_TEXT)
        return 1;
    if (reader->count > 0)
        return 0;

    int error = uttt__check_unread(parser);
    if (!error && parser->headings.start.line)
        return REFUSE_SYNTAX(parser, parser->headings.start, MESSAGE_READING_ONLY_TITLE);
    return error;
}

/* They could go on from the position, or be a game of their own. */
static int refuse_moves_after_position(struct parser *parser)
{
    struct spot start = parser->source.spot;
    int error = uttt__record_format.read(parser);

    if (error == UTTT_ERROR_MEMORY || (error == UTTT_ERROR_SYNTAX && parser->game.ply_count == 0))
        return error;
    return REFUSE_SYNTAX(parser, start, MESSAGE_READING_MOVES_AFTER_POSITION);
}

/* A result below a position or a code is its own, unless it heads the paragraph of another game. */
static void take_result_below(struct parser *parser)
{
    struct source *source = &parser->source;
    struct glance glance = uttt__glance_begin(source);
    bool is_apart = uttt__skip_gap(source);
    struct statement statement = uttt__statement_ahead(source);

    if (statement.subject)
        source_skip_line(source);

    struct spot end = source->spot;
    bool is_its_own = statement.subject == SUBJECT_RESULT &&
                      (!is_apart || uttt__skip_gap(source) || source->plain == END_OF_TEXT);
    uttt__glance_end(source, glance);
    if (is_its_own) {
        uttt__headings_add(&parser->headings, statement);
        uttt__source_rewind(source, end);
    }
}

static int read_in_format(uttt_reader *reader)
{
    struct parser *parser = &reader->parser;
    const struct format *format =
        reader->format ? reader->format : uttt__format_detect(&parser->source);
    bool may_go_on =
        reader->follows_position && format == &uttt__record_format && parser->source.plain != '[';

    reader->follows_position = format == &uttt__position_format;
    if ((reader->skip = uttt__refuse_printed_state(parser)))
        return UTTT_ERROR_SYNTAX;

    int error = may_go_on ? refuse_moves_after_position(parser) : format->read(parser);
    if (!error && format->read != uttt__record_read &&
        !parser->headings.stated[SUBJECT_RESULT].is_given)
        take_result_below(parser);
    if (error || parser->source.fault)
        reader->skip = format->skip;
    if (parser->source.fault)
        return refuse_fault(parser);
    if (error == UTTT_ERROR_SYNTAX && parser->game.ply_count == 0 &&
        parser->notation == NOTATION_PLACES) {
        uttt__source_rewind(&parser->source, parser->source.mark);

        skip_fn skip = uttt__refuse_lookalike(parser);
        reader->skip = skip ? skip : reader->skip;
    }
    return error;
}

static int declare_stated_result(struct parser *parser)
{
    const struct given *result = &parser->headings.stated[SUBJECT_RESULT];

    if (!result->is_given || parser->game.declared != UTTT_RESULT_ONGOING)
        return UTTT_OK;
    if (parser->tree)
        uttt__tree_declare(parser->tree, parser->tree->current, (uttt_result)result->value);
    return uttt__parser_declare(parser, result);
}

static int read_game(uttt_reader *reader)
{
    struct parser *parser = &reader->parser;
    struct position start = uttt__parser_empty_board(parser);

    uttt__game_restart(&parser->game, &start);

    int error = read_in_format(reader);
    if (error == UTTT_ERROR_MEMORY || parser->source.fault)
        return error;
    /* A heading may also explain why the game is refused, as other rules do an illegal move. */
    if (uttt__check_unread(parser) ||
        (error && parser->game.ply_count > 0 && uttt__check_mentions(parser, SUBJECT_RULES)))
        return parser->refusal.error;
    if (error || (error = declare_stated_result(parser)) ||
        (error = uttt__check_mentions(parser, SUBJECT_RESULT)))
        return error;

    /* Lines with no game below them can only be about this one, so it waits for them. */
    seek_game(reader);
    return parser->source.plain == END_OF_TEXT && !parser->source.fault
               ? uttt__check_lines_below(parser)
               : UTTT_OK;
}

/* Reads into the parser's game or tree. Returns 1, 0 at the end, or an error. */
static int read_next(uttt_reader *reader, struct destination into)
{
    struct parser *parser = &reader->parser;

    uttt_tree_free(parser->tree);
    parser->tree = NULL;
    parser->takes_tree = into.tree != NULL;
    parser->has_warning = false;
    parser->refusal.language = head_of(into)->language;
    if (reader->has_failed)
        return 0;

    int outcome = find_game(reader);
    if (outcome == 0)
        return 0;
    reader->count++;
    reader->line = outcome < 0 ? parser->refusal.spot.line : parser->source.spot.line;

    int error = outcome < 0 ? outcome : read_game(reader);
    reader->has_failed = error == UTTT_ERROR_IO || error == UTTT_ERROR_MEMORY;
    return error ? error : 1;
}

static int read_to_end(uttt_reader *reader, struct destination into)
{
    struct parser *parser = &reader->parser;
    struct source *source = &parser->source;
    int outcome = read_next(reader, into);
    bool may_be_empty =
        reader->format == &uttt__codingame_format || reader->format == &uttt__openspiel_format;

    if (outcome == 0)
        return may_be_empty ? 1 : REFUSE_SYNTAX(parser, FIRST_SPOT, MESSAGE_READING_EMPTY);
    if (outcome < 0)
        return outcome;

    outcome = find_game(reader);
    if (outcome <= 0)
        return outcome < 0 ? outcome : 1;
    reader->count++;
    return REFUSE_SYNTAX(parser, source->spot, MESSAGE_READING_SECOND_GAME);
}

static int deliver(uttt_reader *reader, int outcome, struct destination into,
                   uttt_diagnostic *diagnostic)
{
    struct parser *parser = &reader->parser;

    if (outcome > 0 && into.tree && !parser->tree &&
        !(parser->tree = uttt_tree_new(&parser->game))) {
        outcome = uttt__refuse_plainly(&parser->refusal, UTTT_ERROR_MEMORY, NO_SPOT);
        reader->has_failed = true;
    }
    if (outcome > 0 && into.tree) {
        uttt__tree_take(into.tree, parser->tree);
        parser->tree = NULL;
    } else if (outcome > 0) {
        uttt__game_take(into.game, &parser->game);
    }
    parser->refusal.record = reader->count ? reader->count : 1;
    uttt__diagnose(diagnostic, outcome < 0 || parser->has_warning ? &parser->refusal : NULL);
    return outcome;
}

static int refuse_arguments(struct destination into, uttt_diagnostic *diagnostic)
{
    return uttt__diagnose_plainly(diagnostic, uttt_game_language(head_of(into)),
                                  UTTT_ERROR_ARGUMENT);
}

int uttt__read_only_game(struct destination into, uttt_format format, uttt_read_fn read,
                         void *context, uttt_diagnostic *diagnostic)
{
    uttt_reader reader;

    if (!head_of(into) || !read || !uttt_format_name(format) || !diagnostic_is_usable(diagnostic))
        return refuse_arguments(into, diagnostic);
    init_reader(&reader, format, uttt_game_rules(head_of(into)), read, context);

    int outcome = deliver(&reader, read_to_end(&reader, into), into, diagnostic);
    uttt__parser_clear(&reader.parser);
    return outcome < 0 ? outcome : UTTT_OK;
}

static int read_text(struct destination into, uttt_format format, const char *text, size_t length,
                     uttt_diagnostic *diagnostic)
{
    struct memory_text memory = {text, length};

    return uttt__read_only_game(into, format, text ? uttt__read_memory : NULL, &memory, diagnostic);
}

int uttt_game_read(uttt_game *game, uttt_format format, const char *text, size_t length,
                   uttt_diagnostic *diagnostic)
{
    return read_text((struct destination){.game = game}, format, text, length, diagnostic);
}

int uttt_tree_read(uttt_tree *tree, uttt_format format, const char *text, size_t length,
                   uttt_diagnostic *diagnostic)
{
    return read_text((struct destination){.tree = tree}, format, text, length, diagnostic);
}

uttt_reader *uttt_reader_new(uttt_format format, uttt_rules rules, uttt_read_fn read, void *context)
{
    bool is_valid = uttt_format_name(format) && is_rules(rules) && read;
    uttt_reader *reader = is_valid ? uttt__allocate(1, sizeof *reader) : NULL;

    if (reader)
        init_reader(reader, format, rules, read, context);
    return reader;
}

static int deliver_next(uttt_reader *reader, struct destination into, uttt_diagnostic *diagnostic)
{
    if (!reader || !head_of(into) || !diagnostic_is_usable(diagnostic))
        return refuse_arguments(into, diagnostic);
    return deliver(reader, read_next(reader, into), into, diagnostic);
}

int uttt_reader_next(uttt_reader *reader, uttt_game *game, uttt_diagnostic *diagnostic)
{
    return deliver_next(reader, (struct destination){.game = game}, diagnostic);
}

int uttt_reader_next_tree(uttt_reader *reader, uttt_tree *tree, uttt_diagnostic *diagnostic)
{
    return deliver_next(reader, (struct destination){.tree = tree}, diagnostic);
}

long uttt_reader_line(const uttt_reader *reader)
{
    return reader ? reader->line : UTTT_ERROR_ARGUMENT;
}

void uttt_reader_free(uttt_reader *reader)
{
    if (!reader)
        return;
    if (reader->close)
        reader->close(reader->parser.source.decoder.context);
    uttt__parser_clear(&reader->parser);
    uttt__release(reader);
}
