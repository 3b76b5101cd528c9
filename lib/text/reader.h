/* Reads a text game by game. */
#ifndef UTTT_TEXT_READER_H
#define UTTT_TEXT_READER_H

#include "text/formats.h"

struct uttt_reader {
    const struct format *format; /* NULL to detect it for each game */
    long count;                  /* of the games begun */
    long line;                   /* on which the last of them began */
    bool has_sought;             /* the cursor is below the next game's headings */
    bool follows_position;
    bool has_failed;              /* for good */
    skip_fn skip;                 /* past what was refused; or NULL */
    void (*close)(void *context); /* or NULL */
    struct parser parser;         /* last, as it is large and sets itself up */
};

/* What a text is read into: a game, or else a tree. */
struct destination {
    uttt_game *game;
    uttt_tree *tree;
};

/* The game that has the destination's rules and language; NULL if the caller gave neither. */
static inline const uttt_game *head_of(struct destination into)
{
    return into.tree ? &into.tree->head : into.game;
}

/* As uttt_game_read() or uttt_tree_read(), from any source. */
int uttt__read_only_game(struct destination into, uttt_format format, uttt_read_fn read,
                         void *context, uttt_diagnostic *diagnostic);

/* Each of these refuses the game that has been read, or returns UTTT_OK. */

/* For a heading that could not be read. */
int uttt__check_unread(struct parser *parser);

/* For a heading that would change it, on any subject up to `last`. */
int uttt__check_mentions(struct parser *parser, enum subject last);

/* For the lines between it and the end of the text, which are now the parser's headings. */
int uttt__check_lines_below(struct parser *parser);

#endif
