/* The reader and the writer of each format. */
#ifndef UTTT_TEXT_FORMATS_H
#define UTTT_TEXT_FORMATS_H

#include "text/parser.h"

struct format {
    const char *name;

    /* Whether the text at the cursor is meant as this format, at a glance. Or NULL. */
    bool (*detect)(struct source *source);

    /* Reads one game, from its first character, into parser->game. */
    int (*read)(struct parser *parser);

    /* From the first character of a refused game, moves the cursor past its end. */
    void (*skip)(struct source *source);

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

/* NULL for UTTT_FORMAT_AUTO and for anything out of range. */
const struct format *uttt__format(uttt_format format);

/* The format of the text at the cursor, which stays where it is. A record if it is nothing else. */
const struct format *uttt__format_detect(struct source *source);

/* If the line at the cursor is a title, skips it and returns true. */
bool uttt__skip_title(struct source *source);

/* Whether the text starts as a title does, with a word that is no part of a move. */
bool uttt__is_ordinary_word(const char *text);

/* A record's Position tag holds the same text as the position format. */
void uttt__position_write(struct sink *sink, const struct position *position);

int uttt__record_read(struct parser *parser);
void uttt__record_skip(struct source *source);

#endif
