/* The reader and the writer of each format. */
#ifndef UTTT_TEXT_FORMATS_H
#define UTTT_TEXT_FORMATS_H

#include "text/parser.h"

/* From the first character of a refused game, moves the cursor past its end. */
typedef void (*skip_fn)(struct parser *parser);

struct format {
    const char *name;
    enum notation notation;

    /* Whether the text at the cursor is meant as this format, at a glance. Or NULL. */
    bool (*detect)(struct source *source);

    /* Reads one game, from its first character, into parser->game. */
    int (*read)(struct parser *parser);

    skip_fn skip;

    /* Writes nothing if it fails. */
    int (*write)(struct sink *sink, const uttt_game *game);
};

extern const struct format uttt__record_format;
extern const struct format uttt__position_format;
extern const struct format uttt__code_format;
extern const struct format uttt__utttai_format;
extern const struct format uttt__ultimattt_format;
extern const struct format uttt__openspiel_format;
extern const struct format uttt__codingame_format;
extern const struct format uttt__squares_format;
extern const struct format uttt__board_cells_format;
extern const struct format uttt__a1_format;

/* NULL for UTTT_FORMAT_AUTO and for anything out of range. */
const struct format *uttt__format(uttt_format format);

/* The format of the text at the cursor, which stays where it is. A record if it is nothing else. */
const struct format *uttt__format_detect(struct source *source);

/*
 * If the text at the cursor is something that another call or program reads, refuses it as that,
 * and returns the way to get past it; otherwise NULL.
 */
skip_fn uttt__refuse_lookalike(struct parser *parser);

/* The same for the one text that would otherwise be misread: a state as OpenSpiel prints it. */
skip_fn uttt__refuse_printed_state(struct parser *parser);

/* Gets past a refused game of one line. */
void uttt__skip_line(struct parser *parser);

/* A record's Position tag holds the same text as the position format. */
void uttt__position_write(struct sink *sink, const struct position *position);

/* These also serve the lists of moves, which are records in another notation. */
int uttt__record_read(struct parser *parser);
void uttt__record_skip(struct parser *parser);

#endif
