/* The header of a table of moves, such as "Move,X,O,Comment". */
#ifndef UTTT_TEXT_TABLE_H
#define UTTT_TEXT_TABLE_H

#include "text/spelling.h"

enum { COLUMN_LIMIT = 32 };

/* A set of columns has a bit for each. All zero is no table. */
struct columns {
    uint32_t o_moves;
    uint32_t comments;
    bool has_numbers; /* of the moves, in the first */
    bool is_transposed;
    int32_t border; /* the character between its cells */
    long last;
};

static inline bool has_column(uint32_t columns, long cell)
{
    return columns && cell < COLUMN_LIMIT && (columns >> cell & 1);
}

static inline bool is_at_border(const struct source *source)
{
    return is_cell_border(source->plain) || source->character == '\t';
}

/* If the line at the cursor is a header, stores what it says and returns true. The cursor stays. */
bool uttt__header_ahead(struct columns *columns, struct source *source);

#endif
