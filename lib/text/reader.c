#include "text/reader.h"

#include "base/memory.h"

static void init_reader(uttt_reader *reader, uttt_format format, uttt_rules rules,
                        uttt_read_fn read, void *context)
{
    memset(reader, 0, offsetof(uttt_reader, parser));
    reader->format = uttt__format(format);
    uttt__parser_init(&reader->parser, rules, read, context);
}

/* A fault of the text itself explains whatever the parser made of it. */
static int refuse_fault(uttt_reader *reader)
{
    struct parser *parser = &reader->parser;
    int fault = parser->source.fault;

    return REFUSE(parser, fault, parser->source.fault_spot,
                  fault == UTTT_ERROR_ENCODING ? MESSAGE_READING_NOT_TEXT
                                               : uttt__error_message(fault));
}

static void skip_notes(struct source *source)
{
    uttt__source_skip_gap(source);
}

static void skip_notes_and_title(struct source *source)
{
    uttt__source_skip_gap(source);
    source_skip_line(source);
    uttt__source_skip_gap(source);
}

static void skip_refused(uttt_reader *reader)
{
    struct source *source = &reader->parser.source;

    uttt__source_rewind(source, source->mark);
    source->is_skipping = true;
    reader->skip(source);
    source->is_skipping = false;
    reader->skip = NULL;
}

/* Moves to the first character of the next game, or to the end of the text. */
static int seek_game(uttt_reader *reader)
{
    struct source *source = &reader->parser.source;

    if (reader->skip)
        skip_refused(reader);
    uttt__source_mark(source);
    uttt__source_skip_gap(source);

    bool has_title = reader->count == 0 && uttt__skip_title(source);
    uttt__source_skip_gap(source);
    /* A stray byte in a note harms no game. */
    if (source->fault && source->fault != UTTT_ERROR_ENCODING) {
        reader->skip = has_title ? skip_notes_and_title : skip_notes;
        return refuse_fault(reader);
    }
    if (has_title && source->plain == END_OF_TEXT)
        return REFUSE_SYNTAX(&reader->parser, source->mark, MESSAGE_READING_ONLY_TITLE);
    uttt__source_mark(source);
    return UTTT_OK;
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

static int read_game(uttt_reader *reader)
{
    struct parser *parser = &reader->parser;
    const struct format *format =
        reader->format ? reader->format : uttt__format_detect(&parser->source);

    uttt_game_reset(&parser->game, parser->rules, UTTT_PLAYER_X);

    int error =
        reader->follows_position && format == &uttt__record_format && parser->source.plain != '['
            ? refuse_moves_after_position(parser)
            : format->read(parser);
    reader->follows_position = format == &uttt__position_format;
    if (parser->source.fault)
        error = refuse_fault(reader);
    if (error)
        reader->skip = format->skip;
    return error;
}

/* Reads into parser.game. Returns 1, 0 at the end, or an error. */
static int read_next(uttt_reader *reader)
{
    if (reader->has_failed)
        return 0;

    int error = seek_game(reader);
    if (!error && reader->parser.source.plain == END_OF_TEXT)
        return 0;
    reader->count++;
    if (!error)
        error = read_game(reader);
    reader->has_failed = error == UTTT_ERROR_IO || error == UTTT_ERROR_MEMORY;
    return error ? error : 1;
}

static int read_only_game(uttt_reader *reader)
{
    struct parser *parser = &reader->parser;
    struct source *source = &parser->source;
    int outcome = read_next(reader);

    if (outcome < 0)
        return outcome;
    if (outcome == 0 && reader->format != &uttt__codingame_format)
        return REFUSE_SYNTAX(parser, FIRST_SPOT, MESSAGE_READING_EMPTY);
    if (outcome == 0)
        return UTTT_OK; /* a list of no moves */

    int error = seek_game(reader);
    if (error || source->plain == END_OF_TEXT)
        return error;
    reader->count++;
    return REFUSE_SYNTAX(parser, source->spot, MESSAGE_READING_SECOND_GAME);
}

static int deliver(uttt_reader *reader, int outcome, uttt_diagnostic *diagnostic)
{
    reader->parser.refusal.record = reader->count ? reader->count : 1;
    uttt__diagnose(diagnostic, outcome < 0 ? &reader->parser.refusal : NULL);
    return outcome;
}

int uttt__game_read_from(uttt_game *game, uttt_format format, uttt_read_fn read, void *context,
                         uttt_diagnostic *diagnostic)
{
    uttt_reader reader;

    if (!game || !uttt_format_name(format) || !diagnostic_is_usable(diagnostic))
        return uttt__diagnose_plainly(diagnostic, uttt_game_language(game), UTTT_ERROR_ARGUMENT);
    init_reader(&reader, format, uttt_game_rules(game), read, context);
    reader.parser.refusal.language = game->language;

    int error = deliver(&reader, read_only_game(&reader), diagnostic);
    if (!error)
        uttt__game_take(game, &reader.parser.game);
    uttt__parser_clear(&reader.parser);
    return error;
}

int uttt_game_read(uttt_game *game, uttt_format format, const char *text, size_t length,
                   uttt_diagnostic *diagnostic)
{
    struct memory_text memory = {text, length};

    if (!text)
        return uttt__diagnose_plainly(diagnostic, uttt_game_language(game), UTTT_ERROR_ARGUMENT);
    return uttt__game_read_from(game, format, uttt__read_memory, &memory, diagnostic);
}

uttt_reader *uttt_reader_new(uttt_format format, uttt_rules rules, uttt_read_fn read, void *context)
{
    bool is_valid = uttt_format_name(format) && is_rules(rules) && read;
    uttt_reader *reader = is_valid ? uttt__allocate(1, sizeof *reader) : NULL;

    if (reader)
        init_reader(reader, format, rules, read, context);
    return reader;
}

int uttt_reader_next(uttt_reader *reader, uttt_game *game, uttt_diagnostic *diagnostic)
{
    if (!reader || !game || !diagnostic_is_usable(diagnostic))
        return uttt__diagnose_plainly(diagnostic, uttt_game_language(game), UTTT_ERROR_ARGUMENT);

    reader->parser.refusal.language = game->language;

    int outcome = deliver(reader, read_next(reader), diagnostic);
    if (outcome > 0)
        uttt__game_take(game, &reader->parser.game);
    return outcome;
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
