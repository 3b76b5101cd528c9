/* The grammar of a record: tags, then moves, then a result, with comments anywhere. */
#include "base/memory.h"
#include "text/formats.h"
#include "text/record_header.h"

struct record {
    struct parser *parser;
    struct header header;
    bool has_tags;
    bool has_started;    /* the tags are over, and the game is set up */
    struct given side;   /* an "X:" that waits for its move */
    struct given result; /* the word after the moves */
    struct given half;   /* the last move, if it was spelt "1/2" */
    long last_line;      /* of the previous token */
};

static int start_game(struct record *record)
{
    if (record->has_started)
        return UTTT_OK;
    record->has_started = true;
    return uttt__header_start_game(&record->header, record->parser);
}

static int take_comment(struct parser *parser, const struct token *token)
{
    char *text = uttt__token_text(token, &parser->source);
    int error = text ? uttt_game_add_comment(&parser->game, text, parser->game.ply_count)
                     : UTTT_ERROR_MEMORY;

    uttt__release(text);
    return error ? uttt__refuse_plainly(&parser->refusal, error, token->spot) : UTTT_OK;
}

static int take_move(struct record *record, const struct token *token)
{
    int error = start_game(record);

    if (!error && record->side.is_given)
        error = uttt__parser_expect_side(record->parser, record->side.value, record->side.spot);
    record->side.is_given = false;
    record->half = (struct given){strcmp(token->word.text, "1/2") == 0, 0, token->spot};
    return error ? error : uttt__parser_play(record->parser, token->value, token->spot);
}

static enum message advice_for(const struct record *record, const struct word *word)
{
    bool starts_line = word->spot.line > record->last_line;
    size_t before_dash = strcspn(word->text, "-");

    if (word_is_numbers(word))
        return MESSAGE_READING_ADVICE_NUMBERS;
    if (before_dash <= strlen("NW") && uttt__place_named(word->text, before_dash) != NOT_A_NAME)
        return MESSAGE_READING_ADVICE_MOVE; /* half of a move, which must not be turned into a note
                                             */
    if (record->side.is_given && !record->has_started && uttt__is_ordinary_word(word->text))
        return MESSAGE_READING_ADVICE_NAME;
    if (uttt__side_named(word->text) != NOT_A_NAME)
        return MESSAGE_READING_ADVICE_COLON;
    if (strchr(word->text, '\\'))
        return MESSAGE_READING_ADVICE_RICH_TEXT;
    if (strspn(word->text, ".XO_-") >= (size_t)word->length / 2 + 1)
        return MESSAGE_READING_ADVICE_ROWS;
    if (starts_line && !strchr(word->text, '/') &&
        (!record->has_started || uttt__is_ordinary_word(word->text)))
        return MESSAGE_READING_ADVICE_NOTE;
    return MESSAGE_READING_ADVICE_MOVE;
}

static int refuse_lone_side(const struct record *record)
{
    return REFUSE_SYNTAX(record->parser, record->side.spot, MESSAGE_READING_LONE_PLAYER,
                         with_player(record->side.value));
}

static int take_token(struct record *record, const struct token *token)
{
    struct parser *parser = record->parser;

    if (token->kind == TOKEN_FAULT)
        return REFUSE_SYNTAX(parser, token->spot, token->fault);
    if (token->kind == TOKEN_COMMENT)
        return take_comment(parser, token);
    if (record->result.is_given)
        return REFUSE_SYNTAX(
            parser, token->spot, MESSAGE_READING_AFTER_RESULT,
            with_text("result", uttt__result_word((uttt_result)record->result.value)));
    if (token->kind == TOKEN_MOVE)
        return take_move(record, token);
    if (token->kind == TOKEN_WORD)
        return uttt__refuse_move(&parser->refusal, &token->word, advice_for(record, &token->word));
    if (record->side.is_given)
        return refuse_lone_side(record);
    if (token->kind == TOKEN_TAG) {
        record->has_tags = true;
        return uttt__header_add(&record->header, parser, token);
    }

    struct given given = {true, token->value, token->spot};
    if (token->kind == TOKEN_SIDE) {
        record->side = given;
        return UTTT_OK;
    }
    record->result = given;
    record->half.is_given = false;
    return start_game(record);
}

static int refuse_half(const struct record *record)
{
    return REFUSE_SYNTAX(record->parser, record->half.spot, MESSAGE_READING_HALF);
}

static int declare(struct parser *parser, const struct given *result)
{
    if (!result->is_given || !uttt_game_declare_result(&parser->game, (uttt_result)result->value))
        return UTTT_OK;
    REFUSE(parser, UTTT_ERROR_RESULT, result->spot, MESSAGE_READING_WRONG_RESULT,
           with_text("result", uttt__result_word((uttt_result)result->value)));

    struct speech speech = refusal_speech(&parser->refusal);
    uttt__say_status(&speech, &parser->game.now);
    return UTTT_ERROR_RESULT;
}

static int finish(struct record *record, struct spot start)
{
    struct parser *parser = record->parser;
    const struct given *tag = &record->header.tags[TAG_RESULT];
    const struct given *word = &record->result;

    if (record->side.is_given)
        return refuse_lone_side(record);
    if (record->half.is_given)
        return refuse_half(record);
    if (!record->has_tags && parser->game.ply_count == 0)
        return REFUSE_SYNTAX(parser, start, MESSAGE_READING_NO_GAME);

    int error = start_game(record);
    if (error)
        return error;
    if (tag->is_given && word->is_given && tag->value != word->value &&
        !position_is_over(&parser->game.now))
        return REFUSE(parser, UTTT_ERROR_RESULT, word->spot, MESSAGE_READING_RESULTS_DIFFER,
                      with_text("result", uttt__result_word((uttt_result)tag->value)),
                      with_text("other", uttt__result_word((uttt_result)word->value)));
    error = declare(parser, tag);
    return error ? error : declare(parser, word);
}

/* Moves to the next token, and returns false if that belongs to another record or there is none. */
static bool seek_in_record(struct source *source, bool has_moves, bool has_result)
{
    return !record_has_ended(source, uttt__token_seek(source), has_moves, has_result);
}

static bool only_comments_follow(struct source *source)
{
    struct token token;

    while (seek_in_record(source, true, false))
        if (!uttt__token_read(&token, source) || token.kind != TOKEN_COMMENT)
            return false;
    return true;
}

int uttt__record_read(struct parser *parser)
{
    struct source *source = &parser->source;
    struct spot start = source->spot;
    struct record record = {.parser = parser};
    struct token token;

    while (seek_in_record(source, record.has_started, record.result.is_given)) {
        if (!uttt__token_read(&token, source))
            continue;

        if (source->spot.offset - start.offset > UTTT_RECORD_LIMIT)
            return uttt__refuse_plainly(&parser->refusal, UTTT_ERROR_TOO_LARGE, start);

        int error = take_token(&record, &token);
        if (error && token.kind == TOKEN_MOVE && record.half.is_given &&
            only_comments_follow(source))
            return refuse_half(&record); /* it was more likely meant as a draw */
        if (error)
            return error;
        record.last_line = source->spot.line;
    }
    return finish(&record, start);
}
