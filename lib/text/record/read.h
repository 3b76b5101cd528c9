/* A record while it is read. */
#ifndef UTTT_TEXT_RECORD_READ_H
#define UTTT_TEXT_RECORD_READ_H

#include "text/record/tokens.h"

/* The main line, or a variation, as far as it has come. */
struct line {
    int node;             /* once there is a tree */
    int number;           /* the writer's for the next move, or NO_NUMBER */
    bool has_used_number; /* for one of its two moves */
    bool has_moves;
    bool has_result;   /* of a variation */
    struct spot start; /* likewise */
};

struct record {
    struct parser *parser;
    struct scan scan;
    struct given tags[TAG_ORDINARY];
    struct word position; /* kept as text until the last tag, which may give its rules */
    bool has_content;     /* besides any moves: a tag, or a list */
    bool has_started;     /* the tags are over, and the game is set up */
    struct given side;    /* an "X:" that waits for its move */
    struct given result;  /* the word after the moves */
    struct given half;    /* the last move, if it was spelt "1/2" */
    struct spot list;     /* where a [ opened one */
    bool has_bare_numbers;
    bool follows_ellipsis;

    struct line line;
    struct line *outer_lines; /* which the open variations leave; or NULL */
    int depth;
    struct comments early_comments; /* that wait for a variation's first move */
};

int uttt__record_add_tag(struct record *record, const struct token *tag);

/* Gives parser->game the rules and the start that the tags describe, unless it has them. */
int uttt__record_start_game(struct record *record);

/*
 * A record is read into parser->game. At its first mark or variation that becomes parser->tree, and
 * from then on the game holds only the moves of the line at hand.
 */

/* Takes a mark, or either end of a variation, or the result of one. */
int uttt__record_take_tree_token(struct record *record, const struct token *token);

int uttt__record_add_comment(struct record *record, const char *text);

/* Before a move: a variation's first one replaces the last move of the line that it leaves. */
int uttt__record_prepare_move(struct record *record, const struct token *token);

/* After the game has taken it. */
int uttt__record_add_move(struct record *record, const struct token *token);

/* Returns to the main line from any variations that are still open. */
void uttt__record_close_variations(struct record *record);

/* Gives the tree the game's declared result, and makes the main line its current one. */
void uttt__record_finish_tree(struct record *record);

#endif
