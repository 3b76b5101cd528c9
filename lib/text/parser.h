/* What the readers of all formats share: the text, the game being built, and refusals. */
#ifndef UTTT_TEXT_PARSER_H
#define UTTT_TEXT_PARSER_H

#include "text/refusal.h"

struct parser {
    struct source source;
    uttt_rules rules; /* for a text that names none */
    uttt_game game;   /* starts as an empty board under those rules */
    struct refusal refusal;
};

void uttt__parser_init(struct parser *parser, uttt_rules rules, uttt_read_fn read, void *context);
void uttt__parser_clear(struct parser *parser);

/* REFUSE(parser, error, spot, message, argument...) */
#define REFUSE(parser, error, spot, ...) \
    uttt__refuse(&(parser)->refusal, error, spot, MESSAGE_AND_ARGUMENTS(__VA_ARGS__, {0}))
#define REFUSE_SYNTAX(parser, spot, ...) REFUSE(parser, UTTT_ERROR_SYNTAX, spot, __VA_ARGS__)

/* Refuses a word with a message that shows it. */
int uttt__parser_refuse_word(struct parser *parser, const struct word *word, enum message cause);

/* Plays a move, or refuses it with the sentence that a player would get. */
int uttt__parser_play(struct parser *parser, uttt_move move, struct spot spot);

/* Refuses the next move if the text gives it to the wrong side. */
int uttt__parser_expect_side(struct parser *parser, int side, struct spot spot);

/* Refuses any further word on the line. */
int uttt__parser_expect_line_end(struct parser *parser, enum message cause);

#endif
