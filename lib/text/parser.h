/* What the readers of all formats share: the text, the game being built, and refusals. */
#ifndef UTTT_TEXT_PARSER_H
#define UTTT_TEXT_PARSER_H

#include "game/tree_handle.h"
#include "text/heading.h"
#include "text/refusal.h"

struct parser {
    struct source source;
    enum notation notation;
    struct headings headings;
    uttt_rules rules;   /* the caller's, for a text that names none */
    uttt_game game;     /* starts as uttt__parser_empty_board() */
    bool has_own_rules; /* so no heading can change them */
    bool lacks_target;  /* as a position may */

    /* If the caller takes a tree, a reader may leave one here in place of the game. */
    bool takes_tree;
    uttt_tree *tree;

    bool has_warning; /* which is then in `refusal` */
    struct refusal refusal;
};

void uttt__parser_init(struct parser *parser, uttt_rules rules, uttt_read_fn read, void *context);
void uttt__parser_clear(struct parser *parser);

/* REFUSE(parser, error, spot, message, argument...) */
#define REFUSE(parser, error, spot, ...) \
    uttt__refuse(&(parser)->refusal, error, spot, MESSAGE_AND_ARGUMENTS(__VA_ARGS__, {0}))
#define REFUSE_SYNTAX(parser, spot, ...) REFUSE(parser, UTTT_ERROR_SYNTAX, spot, __VA_ARGS__)

/* Refuses a word with a message that shows it. */
int uttt__parser_refuse_word(struct parser *parser, const struct word *word, message_ref cause);

/* The start of a game whose text says no more than its headings do. */
struct position uttt__parser_empty_board(const struct parser *parser);

/* For a move that the writer did not number. */
enum { NO_NUMBER = -1 };

/* Plays a move, or refuses it in the writer's terms, with the sentence that a player would get. */
int uttt__parser_play(struct parser *parser, uttt_move move, const struct word *typed, int number);

/* Refuses the next move if the text gives it to the wrong side. */
int uttt__parser_expect_side(struct parser *parser, int side, struct spot spot, int number);

/* Refuses for a fault of the text itself, such as its size. */
int uttt__parser_refuse_fault(struct parser *parser, int fault, struct spot spot);

/* Refuses a result that the finished board contradicts. */
int uttt__parser_refuse_result(struct parser *parser, uttt_result result, struct spot spot);

/* Gives the game a result that the text declares, unless it is refused. */
int uttt__parser_declare(struct parser *parser, const struct given *result);

/* Refuses any further word on the line. */
int uttt__parser_expect_line_end(struct parser *parser, message_ref cause);

#endif
