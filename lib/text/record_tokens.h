/* Splits a record into tokens. Commas, semicolons, move numbers and # lines yield none. */
#ifndef UTTT_TEXT_RECORD_TOKENS_H
#define UTTT_TEXT_RECORD_TOKENS_H

#include "text/spelling.h"
#include "words/catalogue.h"

enum token_kind {
    TOKEN_TAG,
    TOKEN_COMMENT,
    TOKEN_SIDE, /* "X:" */
    TOKEN_RESULT,
    TOKEN_MOVE,
    TOKEN_WORD, /* any other */
    TOKEN_FAULT,
};

struct token {
    enum token_kind kind;
    struct spot spot;
    struct word word; /* a tag's name, or the word itself */
    int value;        /* the side, result or move */
    enum message fault;

    /* A tag's value or a comment, still escaped. */
    struct spot text_spot;
    uint64_t text_end;
    int32_t opener;
};

/* Moves the cursor to the next token or the end. Returns whether it passed a blank line. */
bool uttt__token_seek(struct source *source);

/* Whether the cursor, after uttt__token_seek(), is past the end of the record. */
static inline bool record_has_ended(const struct source *source, bool passed_blank_line,
                                    bool has_moves, bool has_result)
{
    if (source->plain == END_OF_TEXT || (has_result && passed_blank_line))
        return true;
    return source->plain == '[' && (has_moves || has_result);
}

/* Reads the token at the cursor. Returns false if there was only a move number. */
bool uttt__token_read(struct token *token, struct source *source);

/* The text of a tag or a comment, newly allocated; or NULL. */
char *uttt__token_text(const struct token *token, const struct source *source);

#endif
