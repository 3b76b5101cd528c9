#include "text/record_header.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "text/formats.h"

static int refuse_twice(struct parser *parser, const struct token *tag)
{
    return REFUSE_SYNTAX(parser, tag->spot, "The tag %s is given twice, with different values.",
                         uttt__word_quote(&tag->word).text);
}

static int refuse_value(struct parser *parser, const struct word *value, const char *expected)
{
    return REFUSE_SYNTAX(parser, value->spot, "%s is not %s.", uttt__word_quote(value).text,
                         expected);
}

static int check_format(struct parser *parser, const struct word *value)
{
    struct word name = *value;
    const char *version = value->text + strlen("uttt ");

    if (uttt__same_word(value->text, "uttt 1"))
        return UTTT_OK;
    name.text[strlen("uttt ")] = '\0';
    if (uttt__same_word(name.text, "uttt ") && *version >= '1' && *version <= '9')
        return REFUSE(parser, UTTT_ERROR_VERSION, value->spot,
                      "This record is in a later version of the format, %s. This libuttt reads "
                      "\"uttt 1\": update it.",
                      uttt__word_quote(value).text);
    return refuse_value(parser, value, "the format of a libuttt record, \"uttt 1\"");
}

/* Returns the value as a number, or an error. */
static int parse_reserved(struct parser *parser, enum reserved_tag tag, const struct word *value)
{
    int number;

    switch (tag) {
    case TAG_FORMAT:
        return check_format(parser, value);
    case TAG_RULES:
        number = uttt_rules_from_name(value->text);
        return number >= 0 ? number : refuse_value(parser, value, RULES_EXPECTED);
    case TAG_FIRST:
        number = uttt__side_named(value->text);
        return number >= 0 ? number : refuse_value(parser, value, "a player, X or O");
    case TAG_RESULT:
        number = uttt__result_named(value->text);
        return number >= 0 ? number
                           : refuse_value(parser, value, "a result: 1-0, 0-1, 1/2-1/2 or *");
    default:
        return 0;
    }
}

static int add_reserved(struct header *header, struct parser *parser, const struct token *token,
                        const char *text)
{
    enum reserved_tag tag = uttt__tag_reserved(token->word.text);
    struct given *known = &header->tags[tag];
    struct word value;

    uttt__word_from_text(&value, text, strlen(text));
    value.spot = token->text_spot;

    int number = parse_reserved(parser, tag, &value);
    if (number < 0)
        return number;
    if (known->is_given &&
        (known->value != number ||
         (tag == TAG_POSITION && strcmp(value.text, header->position.text) != 0)))
        return refuse_twice(parser, token);
    *known = (struct given){true, number, value.spot};
    if (tag == TAG_POSITION)
        header->position = value;
    return UTTT_OK;
}

static int add_ordinary(struct parser *parser, const struct token *token, const char *text)
{
    const char *known = uttt_game_tag(&parser->game, token->word.text);

    if (known)
        return strcmp(known, text) == 0 ? UTTT_OK : refuse_twice(parser, token);

    int error = uttt_game_set_tag(&parser->game, token->word.text, text);
    return error ? REFUSE(parser, error, token->spot, "%s", uttt_strerror(error)) : UTTT_OK;
}

int uttt__header_add(struct header *header, struct parser *parser, const struct token *tag)
{
    char *text = uttt__token_text(tag, &parser->source);

    if (!text)
        return uttt__refuse_plainly(&parser->refusal, UTTT_ERROR_MEMORY);

    int error = uttt__tag_reserved(tag->word.text) == TAG_ORDINARY
                    ? add_ordinary(parser, tag, text)
                    : add_reserved(header, parser, tag, text);
    uttt__release(text);
    return error;
}

static int read_position_tag(const struct word *value, struct parser *parser,
                             struct position *start)
{
    struct memory_text text = {value->text, strlen(value->text)};
    struct parser inner;

    uttt__parser_init(&inner, start->rules, uttt__read_memory, &text);
    uttt__source_mark(&inner.source);

    int error = uttt__position_format.read(&inner);
    if (inner.source.fault == UTTT_ERROR_MEMORY) {
        error = uttt__refuse_plainly(&parser->refusal, UTTT_ERROR_MEMORY);
    } else if (error) {
        parser->refusal = inner.refusal;
        parser->refusal.line = value->spot.line;
        parser->refusal.column += value->spot.column - 1;
    }
    *start = inner.game.start;
    uttt__parser_clear(&inner);
    return error;
}

int uttt__header_start_game(const struct header *header, struct parser *parser)
{
    const struct given *rules = &header->tags[TAG_RULES];
    const struct given *first = &header->tags[TAG_FIRST];
    struct position start =
        position_empty(rules->is_given ? (uttt_rules)rules->value : parser->rules,
                       first->is_given ? first->value : SIDE_X);
    int error = header->tags[TAG_POSITION].is_given
                    ? read_position_tag(&header->position, parser, &start)
                    : UTTT_OK;

    if (error)
        return error;
    if (rules->is_given && rules->value != start.rules)
        return REFUSE(parser, UTTT_ERROR_POSITION, rules->spot,
                      "The Rules tag says %s, but the Position tag says %s.",
                      uttt_rules_name((uttt_rules)rules->value), uttt_rules_name(start.rules));
    if (first->is_given && first->value != start.turn)
        return REFUSE(parser, UTTT_ERROR_POSITION, first->spot,
                      "The First tag says %c, but the Position tag has %c to move.",
                      side_letter(first->value), side_letter(start.turn));
    parser->game.now = parser->game.start = start;
    return UTTT_OK;
}
