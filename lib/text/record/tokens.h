/* Splits a record into tokens, and finds where it ends. Reading and skipping share all of this. */
#ifndef UTTT_TEXT_RECORD_TOKENS_H
#define UTTT_TEXT_RECORD_TOKENS_H

#include "text/parser.h"

/* In a bare list, a line with this many moves is a game of its own. */
enum { SHORTEST_WHOLE_LINE = 3 };

enum token_kind {
    TOKEN_NONE, /* yet */
    TOKEN_TAG,
    TOKEN_COMMENT,
    TOKEN_NUMBER, /* of a move; NO_NUMBER for an ellipsis alone */
    TOKEN_SIDE,   /* "X:" */
    TOKEN_RESULT,
    TOKEN_MOVE,
    TOKEN_MARK,
    TOKEN_OPEN, /* a variation */
    TOKEN_CLOSE,
    TOKEN_LIST_OPEN,
    TOKEN_LIST_CLOSE,
    TOKEN_NOTICE, /* CodinGame's "-1 -1" */
    TOKEN_WORD,   /* any other */
    TOKEN_FAULT,
};

struct token {
    enum token_kind kind;
    struct spot spot;
    struct word word; /* a tag's name, or the word itself */
    int value;        /* the number, side, result or move */
    bool is_bare; /* a number without its dot, a side without its colon, a result with no label */
    bool has_ellipsis; /* a number, which then stands before the second player's move */
    message_ref fault;
    struct statement statement; /* which is a fault among the moves, unless it is the result */

    /* A tag's value or a comment, still escaped. */
    struct spot text_spot;
    uint64_t text_end;
    int32_t opener; /* 0 for a cell of a table that has no quotes */
    char escape;
};

/* What lay between the last token and the cursor. */
struct gap {
    bool starts_line;
    bool has_blank_line;
    bool names_a_game; /* in a note, such as "# Game 2" */
    struct spot line_start;
};

/* A record as far as it has been split. */
struct scan {
    struct parser *parser;
    struct source *source;
    enum notation notation;
    const struct headings *headings;
    bool is_over; /* on the board, which only a reader can tell */

    struct gap gap;
    long cell; /* of the cursor's line, as in a table */
    enum token_kind last_kind;
    long last_line;
    long depth; /* of variations */
    long list_depth;
    bool has_closed_list;

    /* Of the main line. */
    long move_count;
    long first_move_line;
    long moves_on_line;
    bool has_result;
    int first_number;
    int last_number;
};

/* The cursor is at the first character of a record. */
static inline struct scan scan_from(struct parser *parser)
{
    return (struct scan){.parser = parser,
                         .source = &parser->source,
                         .notation = parser->notation,
                         .headings = &parser->headings,
                         .cell = parser->source.indenting_tabs,
                         .first_number = NO_NUMBER,
                         .last_number = NO_NUMBER};
}

static inline bool scan_has_play(const struct scan *scan)
{
    return scan->move_count > 0 || scan->has_result || scan->has_closed_list;
}

static inline bool is_in_comment_cell(const struct scan *scan)
{
    return has_column(scan->headings->columns.comments, scan->cell);
}

/* Moves the cursor to the next token or the end of the text. */
void uttt__scan_seek(struct scan *scan);

/* Whether the cursor, after uttt__scan_seek(), is past the end of the record. */
bool uttt__scan_has_ended(struct scan *scan);

/* Goes back to the margin, where the next game may have signs of its own. */
void uttt__scan_leave(struct scan *scan);

/* Reads the token at the cursor, which must not be at the end of the text. */
void uttt__scan_read(struct scan *scan, struct token *token);

/* The kind of the next token, wherever it is; TOKEN_NONE if there is none. The cursor stays. */
enum token_kind uttt__scan_peek(const struct scan *scan);

/* Whether the line starts like `[Name "`, as a test for a glance. */
bool uttt__starts_tag(struct source *source);

void uttt__token_read_tag(struct token *token, struct source *source);
void uttt__token_read_comment(struct token *token, struct source *source);
void uttt__token_read_cell(struct token *token, const struct scan *scan);

static inline void token_fault(struct token *token, struct spot spot, message_ref fault)
{
    token->kind = TOKEN_FAULT;
    token->spot = spot;
    token->fault = fault;
}

/* The text of a tag or a comment, newly allocated; or NULL. */
char *uttt__token_text(const struct token *token, const struct source *source);

#endif
