#include "text/parser.h"

void uttt__parser_init(struct parser *parser, uttt_rules rules, uttt_read_fn read, void *context)
{
    struct position start = position_empty(rules, SIDE_X);

    uttt__source_init(&parser->source, read, context);
    uttt__game_init(&parser->game, &start);
    parser->rules = rules;
    parser->refusal.language = NULL;
}

void uttt__parser_clear(struct parser *parser)
{
    uttt__source_clear(&parser->source);
    uttt__game_clear(&parser->game);
}

int uttt__parser_refuse_word(struct parser *parser, const struct word *word, enum message cause)
{
    return REFUSE_SYNTAX(parser, word->spot, cause, WITH_WORD(word));
}

int uttt__parser_play(struct parser *parser, uttt_move move, struct spot spot)
{
    int error = uttt_game_play(&parser->game, move);

    if (error) {
        int number = parser->game.ply_count + 1;
        REFUSE(parser, error, spot,
               is_square(move) ? MESSAGE_READING_ILLEGAL_MOVE : MESSAGE_READING_MOVE_OFF_BOARD,
               with_count("number", number), with_move("move", move));
        struct speech speech = refusal_speech(&parser->refusal);
        uttt__say_illegal(&speech, &parser->game, move);
        parser->refusal.move_number = number;
    }
    return error;
}

int uttt__parser_expect_side(struct parser *parser, int side, struct spot spot)
{
    const uttt_game *game = &parser->game;

    if (side == game->now.turn || position_is_over(&game->now))
        return UTTT_OK;

    REFUSE_SYNTAX(parser, spot, MESSAGE_READING_WRONG_PLAYER,
                  with_count("number", game->ply_count + 1), with_player(side),
                  with_opponent(!side));
    if (game->ply_count == 0 && side == SIDE_O)
        uttt__advise(&parser->refusal, MESSAGE_READING_ADVICE_FIRST);
    parser->refusal.move_number = game->ply_count + 1;
    return UTTT_ERROR_SYNTAX;
}

int uttt__parser_expect_line_end(struct parser *parser, enum message cause)
{
    struct word word;

    source_skip_spaces(&parser->source);
    uttt__word_read(&word, &parser->source, "");
    return word.length ? uttt__parser_refuse_word(parser, &word, cause) : UTTT_OK;
}
