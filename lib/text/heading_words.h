/* The words of a line that may be a heading, each with what it looks like. */
#ifndef UTTT_TEXT_HEADING_WORDS_H
#define UTTT_TEXT_HEADING_WORDS_H

#include "text/spelling.h"

enum { PART_LIMIT = 48 };

enum part_kind {
    PART_PROSE,
    PART_SHORT,  /* prose of two letters, which a slip of a move could also be */
    PART_DATE,   /* or a year */
    PART_NUMBER, /* of one or two digits */
    PART_PLACE,
    PART_SQUARE, /* a move as others write it: "CNW" or "e5" */
    PART_SIDE,
    PART_OTHER,
};

struct part {
    enum part_kind kind;
    struct spot spot;
    long cell;      /* which of the line, as in a table */
    bool has_colon; /* after it */
    bool has_stop;
    char text[24]; /* empty if it is longer */
};

/* A long line is read in several stretches. The part after the last is empty. */
struct stretch {
    int count;
    long cell;
    bool has_dot;
    bool has_brace;
    struct part parts[PART_LIMIT + 1];
};

/* Reads on in a line. Returns false at once if it meets a move, a game or the end of a tag. */
bool uttt__stretch_read(struct stretch *stretch, struct source *source);

#endif
