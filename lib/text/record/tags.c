/* The tags of a record, five of which describe the game itself. */
#include "base/memory.h"
#include "text/formats.h"
#include "text/record/read.h"

static int refuse_twice(struct parser *parser, const struct token *tag)
{
    return REFUSE_SYNTAX(parser, tag->spot, MESSAGE_READING_TAG_TWICE, WITH_WORD(&tag->word));
}

static int check_format(struct parser *parser, const struct word *value)
{
    struct word name = *value;
    const char *version = value->text + strlen("uttt ");

    if (uttt__same_word(value->text, "uttt 1"))
        return UTTT_OK;
    if (uttt__same_word(value->text, "uttt 2")) {
        if (!parser->takes_tree)
            return REFUSE(parser, UTTT_ERROR_VERSION, value->spot, MESSAGE_READING_TREE);
        parser->source.limit = UTTT_TREE_RECORD_LIMIT;
        return UTTT_OK;
    }
    name.text[strlen("uttt ")] = '\0';
    if (uttt__same_word(name.text, "uttt ") && *version >= '1' && *version <= '9')
        return REFUSE(parser, UTTT_ERROR_VERSION, value->spot, MESSAGE_READING_LATER_RECORD,
                      WITH_WORD(value));
    return uttt__parser_refuse_word(parser, value, MESSAGE_READING_NOT_A_FORMAT);
}

/* Returns the value as a number, or an error. */
static int parse_reserved(struct parser *parser, enum reserved_tag tag, const struct word *value)
{
    static const struct {
        int (*named)(const char *text);
        message_ref refusal;
    } kinds[TAG_ORDINARY] = {
        [TAG_RULES] = {uttt__rules_named, MESSAGE_READING_NOT_RULES},
        [TAG_FIRST] = {uttt__side_named, MESSAGE_READING_NOT_A_PLAYER},
        [TAG_RESULT] = {uttt__result_named, MESSAGE_READING_NOT_A_RESULT},
    };
    int number = kinds[tag].named ? kinds[tag].named(value->text) : 0;

    if (number == NOT_A_NAME)
        return uttt__parser_refuse_word(parser, value, kinds[tag].refusal);
    return tag == TAG_FORMAT ? check_format(parser, value) : number;
}

static int add_reserved(struct record *record, const struct token *token, const char *text)
{
    struct parser *parser = record->parser;
    enum reserved_tag tag = uttt__tag_reserved(token->word.text);
    struct given *known = &record->tags[tag];
    struct word value;

    uttt__word_from_text(&value, text, strlen(text));
    value.spot = token->text_spot;

    int number = parse_reserved(parser, tag, &value);
    if (number < 0)
        return number;
    if (known->is_given &&
        (known->value != number ||
         (tag == TAG_POSITION && strcmp(value.text, record->position.text) != 0)))
        return refuse_twice(parser, token);
    *known = (struct given){true, number, value.spot};
    parser->has_own_rules |= tag == TAG_RULES;
    if (tag == TAG_POSITION)
        record->position = value;
    return UTTT_OK;
}

static int add_ordinary(struct parser *parser, const struct token *token, const char *text)
{
    const char *known = uttt_game_tag(&parser->game, token->word.text);

    if (known)
        return strcmp(known, text) == 0 ? UTTT_OK : refuse_twice(parser, token);

    int error = uttt_game_set_tag(&parser->game, token->word.text, text);
    return error ? uttt__refuse_plainly(&parser->refusal, error, token->spot) : UTTT_OK;
}

int uttt__record_add_tag(struct record *record, const struct token *tag)
{
    struct parser *parser = record->parser;
    char *text = uttt__token_text(tag, &parser->source);

    if (!text)
        return uttt__refuse_plainly(&parser->refusal, UTTT_ERROR_MEMORY, NO_SPOT);

    int error = uttt__tag_reserved(tag->word.text) == TAG_ORDINARY
                    ? add_ordinary(parser, tag, text)
                    : add_reserved(record, tag, text);
    uttt__release(text);
    return error;
}

static int read_position_tag(const struct word *value, struct parser *parser,
                             struct position *start)
{
    struct memory_text text = {value->text, strlen(value->text)};
    struct parser inner;

    uttt__parser_init(&inner, start->rules, uttt__read_memory, &text);
    inner.refusal.language = parser->refusal.language;
    uttt__source_mark(&inner.source);

    int error = uttt__position_format.read(&inner);
    if (inner.source.fault == UTTT_ERROR_MEMORY) {
        error = uttt__refuse_plainly(&parser->refusal, UTTT_ERROR_MEMORY, NO_SPOT);
    } else if (error) {
        parser->refusal = inner.refusal;
        parser->refusal.sink.buffer = parser->refusal.text;
        parser->refusal.spot.line = value->spot.line;
        parser->refusal.spot.column += value->spot.column - 1;
    }
    *start = inner.game.start;
    parser->has_own_rules |= inner.has_own_rules;
    uttt__parser_clear(&inner);
    return error;
}

int uttt__record_start_game(struct record *record)
{
    if (record->has_started)
        return UTTT_OK;
    record->has_started = true;

    struct parser *parser = record->parser;
    const struct given *rules = &record->tags[TAG_RULES];
    const struct given *first = &record->tags[TAG_FIRST];
    struct position unsaid = uttt__parser_empty_board(parser);
    struct position start =
        position_empty((uttt_rules)(rules->is_given ? rules->value : unsaid.rules),
                       first->is_given ? first->value : unsaid.turn);
    int error = record->tags[TAG_POSITION].is_given
                    ? read_position_tag(&record->position, parser, &start)
                    : UTTT_OK;

    if (error)
        return error;
    if (rules->is_given && rules->value != start.rules)
        return REFUSE(parser, UTTT_ERROR_POSITION, rules->spot, MESSAGE_READING_RULES_DIFFER,
                      with_text("rules", uttt_rules_name((uttt_rules)rules->value)),
                      with_text("other", uttt_rules_name(start.rules)));
    if (first->is_given && first->value != start.turn)
        return REFUSE(parser, UTTT_ERROR_POSITION, first->spot, MESSAGE_READING_FIRST_DIFFERS,
                      with_player(first->value), with_opponent(start.turn));
    parser->game.now = parser->game.start = start;
    return UTTT_OK;
}
