/* What the readers of all formats share: the text, the game being built, and refusals. */
#ifndef UTTT_TEXT_PARSER_H
#define UTTT_TEXT_PARSER_H

#include "base/sink.h"
#include "game/handle.h"
#include "text/words.h"

struct parser {
    struct source source;
    uttt_rules rules; /* for a text that names none */
    uttt_game game;   /* starts as an empty board under those rules */
    uttt_diagnostic refusal;
};

void uttt__parser_init(struct parser *parser, uttt_rules rules, uttt_read_fn read, void *context);
void uttt__parser_clear(struct parser *parser);

/* Notes the cause of a refusal, and returns `error`. */
int uttt__refuse(uttt_diagnostic *refusal, int error, struct spot spot, const char *format, ...)
    PRINTF_LIKE(4, 5);

#define REFUSE(parser, error, spot, ...) uttt__refuse(&(parser)->refusal, error, spot, __VA_ARGS__)
#define REFUSE_SYNTAX(parser, spot, ...) REFUSE(parser, UTTT_ERROR_SYNTAX, spot, __VA_ARGS__)

/* Refuses with the error's general sentence. */
int uttt__refuse_plainly(uttt_diagnostic *refusal, int error);

/* Refuses a word that should have been a move. `advice`, unless it is NULL, replaces the usual. */
int uttt__refuse_move(uttt_diagnostic *refusal, const struct word *word, const char *advice);

/* Plays a move, or refuses it with the sentence that a player would get. */
int uttt__parser_play(struct parser *parser, uttt_move move, struct spot spot);

/* Refuses the next move if the text gives it to the wrong side. */
int uttt__parser_expect_side(struct parser *parser, int side, struct spot spot);

/* Refuses anything more on the line. */
int uttt__parser_expect_line_end(struct parser *parser, const char *after);

/* Passes an outcome on to the caller, whose diagnostic may be NULL. Returns the outcome. */
int uttt__diagnose(uttt_diagnostic *diagnostic, const uttt_diagnostic *refusal, int outcome);

#endif
