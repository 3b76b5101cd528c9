#include "text/parser.h"

void uttt__parser_init(struct parser *parser, uttt_rules rules, uttt_read_fn read, void *context)
{
    struct position start = position_empty(rules, SIDE_X);

    uttt__source_init(&parser->source, read, context);
    uttt__game_init(&parser->game, &start);
    parser->notation = NOTATION_PLACES;
    parser->headings = (struct headings){0};
    parser->rules = rules;
    parser->takes_tree = parser->has_warning = parser->has_own_rules = false;
    parser->tree = NULL;
    parser->refusal.language = NULL;
}

void uttt__parser_clear(struct parser *parser)
{
    uttt__source_clear(&parser->source);
    uttt__game_clear(&parser->game);
    uttt_tree_free(parser->tree);
}

int uttt__parser_refuse_word(struct parser *parser, const struct word *word, message_ref cause)
{
    return REFUSE_SYNTAX(parser, word->spot, cause, WITH_WORD(word));
}

struct position uttt__parser_empty_board(const struct parser *parser)
{
    const struct given *rules = &parser->headings.stated[SUBJECT_RULES];
    const struct given *first = &parser->headings.stated[SUBJECT_FIRST];

    return position_empty(rules->is_given ? (uttt_rules)rules->value : parser->rules,
                          first->is_given ? first->value : SIDE_X);
}

static struct argument with_move_number(const struct parser *parser, int number)
{
    return with_count("number", number == NO_NUMBER ? parser->game.ply_count + 1 : number);
}

static int note_game_so_far(struct parser *parser)
{
    struct refusal *refusal = &parser->refusal;

    refusal->move_number = parser->game.ply_count + 1;
    uttt_game_write(&parser->game, UTTT_FORMAT_CODE, refusal->code_so_far,
                    sizeof refusal->code_so_far);
    return refusal->error;
}

int uttt__parser_play(struct parser *parser, uttt_move move, const struct word *typed, int number)
{
    int error = uttt_game_play(&parser->game, move);

    if (!error)
        return UTTT_OK;
    REFUSE(parser, error, typed->spot, MESSAGE_READING_ILLEGAL_MOVE,
           with_move_number(parser, number), with_text("move", typed->text));

    struct speech speech = refusal_speech(&parser->refusal);
    uttt__say_illegal(&speech, &parser->game, move);
    parser->refusal.move = move;
    return note_game_so_far(parser);
}

int uttt__parser_expect_side(struct parser *parser, int side, struct spot spot, int number)
{
    const uttt_game *game = &parser->game;

    if (side == game->now.turn || position_is_over(&game->now))
        return UTTT_OK;
    REFUSE_SYNTAX(parser, spot, MESSAGE_READING_WRONG_PLAYER, with_move_number(parser, number),
                  with_player(side), with_opponent(!side));
    if (game->ply_count == 0 && side == SIDE_O)
        uttt__advise(&parser->refusal, MESSAGE_READING_ADVICE_FIRST);
    return note_game_so_far(parser);
}

int uttt__parser_refuse_fault(struct parser *parser, int fault, struct spot spot)
{
    message_ref cause = uttt__error_message(fault);

    if (fault == UTTT_ERROR_ENCODING)
        cause = MESSAGE_READING_NOT_TEXT;
    if (fault == UTTT_ERROR_TOO_LARGE && parser->source.limit > UTTT_RECORD_LIMIT)
        cause = MESSAGE_READING_TREE_TOO_LARGE;
    return REFUSE(parser, fault, spot, cause);
}

int uttt__parser_refuse_result(struct parser *parser, uttt_result result, struct spot spot)
{
    REFUSE(parser, UTTT_ERROR_RESULT, spot, MESSAGE_READING_WRONG_RESULT,
           with_text("result", uttt__result_word(result)));

    struct speech speech = refusal_speech(&parser->refusal);
    uttt__say_status(&speech, &parser->game.now);
    return UTTT_ERROR_RESULT;
}

int uttt__parser_declare(struct parser *parser, const struct given *result)
{
    if (!result->is_given || !uttt_game_declare_result(&parser->game, (uttt_result)result->value))
        return UTTT_OK;
    return uttt__parser_refuse_result(parser, (uttt_result)result->value, result->spot);
}

int uttt__parser_expect_line_end(struct parser *parser, message_ref cause)
{
    struct word word;

    source_skip_spaces(&parser->source);
    uttt__word_read(&word, &parser->source, "");
    return word.length ? uttt__parser_refuse_word(parser, &word, cause) : UTTT_OK;
}
