/* Reads a text game by game. */
#ifndef UTTT_TEXT_READER_H
#define UTTT_TEXT_READER_H

#include "text/formats.h"

struct uttt_reader {
    const struct format *format; /* NULL to detect it for each game */
    long count;                  /* of the games begun */
    bool follows_position;
    bool has_failed;                     /* for good */
    void (*skip)(struct source *source); /* gets past what was last refused; or NULL */
    void (*close)(void *context);        /* or NULL */
    struct parser parser;                /* last, as it is large and sets itself up */
};

/* As uttt_game_read(), from any source. */
int uttt__game_read_from(uttt_game *game, uttt_format format, uttt_read_fn read, void *context,
                         uttt_diagnostic *diagnostic);

#endif
