#include "text/parser.h"

#include <stdio.h>

#include "base/sized.h"

void uttt__parser_init(struct parser *parser, uttt_rules rules, uttt_read_fn read, void *context)
{
    struct position start = position_empty(rules, SIDE_X);

    uttt__source_init(&parser->source, read, context);
    uttt__game_init(&parser->game, &start);
    parser->rules = rules;
    parser->refusal = (uttt_diagnostic){0};
}

void uttt__parser_clear(struct parser *parser)
{
    uttt__source_clear(&parser->source);
    uttt__game_clear(&parser->game);
}

int uttt__refuse(uttt_diagnostic *refusal, int error, struct spot spot, const char *format, ...)
{
    va_list arguments;

    *refusal = (uttt_diagnostic){.error = error, .line = spot.line, .column = spot.column};
    va_start(arguments, format);
    vsnprintf(refusal->message, sizeof refusal->message, format, arguments);
    va_end(arguments);
    return error;
}

int uttt__refuse_plainly(uttt_diagnostic *refusal, int error)
{
    return uttt__refuse(refusal, error, (struct spot){0}, "%s", uttt_strerror(error));
}

int uttt__refuse_move(uttt_diagnostic *refusal, const struct word *word, const char *advice)
{
    struct quoted quoted = uttt__word_quote(word);

    if (!advice)
        advice = "Write the board, then the cell, like C/NW, 5-1 or centre/top-left.";
    if (word_is_numbers(word))
        return uttt__refuse(refusal, UTTT_ERROR_SYNTAX, word->spot,
                            "%s is ambiguous: bare numbers mean different squares in different "
                            "programs. %s",
                            quoted.text, advice);
    return uttt__refuse(refusal, UTTT_ERROR_SYNTAX, word->spot, "%s is not a move. %s", quoted.text,
                        advice);
}

int uttt__parser_play(struct parser *parser, uttt_move move, struct spot spot)
{
    int error = uttt_game_play(&parser->game, move);

    if (error) {
        int number = parser->game.ply_count + 1;
        char why[160];
        uttt_game_explain(&parser->game, move, why, sizeof why);
        REFUSE(parser, error, spot, "Move %d (%s) is illegal. %s", number,
               is_square(move) ? uttt_move_name(move) : "off the board", why);
        parser->refusal.move_number = number;
    }
    return error;
}

int uttt__parser_expect_side(struct parser *parser, int side, struct spot spot)
{
    const uttt_game *game = &parser->game;

    if (side == game->now.turn || position_is_over(&game->now))
        return UTTT_OK;

    bool could_start = game->ply_count == 0 && side == SIDE_O;
    REFUSE_SYNTAX(parser, spot, "Move %d is marked as %c's, but it is %c's turn.%s",
                  game->ply_count + 1, side_letter(side), side_letter(!side),
                  could_start ? " A record in which O starts needs the tag [First \"O\"]." : "");
    parser->refusal.move_number = game->ply_count + 1;
    return UTTT_ERROR_SYNTAX;
}

int uttt__parser_expect_line_end(struct parser *parser, const char *after)
{
    struct word word;

    source_skip_spaces(&parser->source);
    uttt__word_read(&word, &parser->source, "");
    if (word.length == 0)
        return UTTT_OK;
    return REFUSE_SYNTAX(parser, word.spot, "%s does not belong after %s.",
                         uttt__word_quote(&word).text, after);
}

int uttt__diagnose(uttt_diagnostic *diagnostic, const uttt_diagnostic *refusal, int outcome)
{
    static const uttt_diagnostic none = {0};

    if (sized_is_valid(diagnostic))
        sized_give(diagnostic, outcome < 0 ? refusal : &none, sizeof *refusal);
    return outcome;
}
