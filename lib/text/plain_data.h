/* A game as plain data, a piece at a time: for JSON, and for the Python package's own objects. */
#ifndef UTTT_TEXT_PLAIN_DATA_H
#define UTTT_TEXT_PLAIN_DATA_H

#include <uttt/game.h>

enum { DATA_DEPTH = 3 }; /* the most lists and objects that are open at once */

enum datum_kind {
    DATUM_NULL,
    DATUM_FLAG,
    DATUM_NUMBER, /* from 0 to UTTT_SQUARES */
    DATUM_TEXT,
    DATUM_STATUS, /* the text of uttt_game_status(), which may have any length */
    DATUM_LIST,   /* of `number` items */
    DATUM_OBJECT,
    DATUM_END /* of the innermost list or object */
};

struct datum {
    enum datum_kind kind;
    int number;
    const char *key; /* only inside an object */
    const char *text;
};

/* Starts a struct that holds what `take` needs. */
struct data_writer {
    void (*take)(struct data_writer *writer, const struct datum *datum);
    const uttt_game *game;
};

void uttt__game_data(struct data_writer *writer);

#endif
