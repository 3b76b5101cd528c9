/* Lines that have a fixed form: statements such as "O goes first", notes, and "Game 2". */
#ifndef UTTT_TEXT_STATEMENT_H
#define UTTT_TEXT_STATEMENT_H

#include "text/spelling.h"
#include "words/catalogue.h"

struct statement {
    enum subject subject; /* SUBJECT_NONE if there is no statement */
    int value;            /* NOT_A_NAME if a label has one that is not known */
    struct spot spot;
};

/* Takes a label or a verb and its value, in either order. */
struct statement uttt__take_statement(const char **at);

/* What the rest of the line states, if that is all it does. The cursor stays. */
struct statement uttt__statement_ahead(struct source *source);

/* The refusal of a label whose value is not known. */
message_ref uttt__unknown_value(enum subject subject);

/* Whether the line starts like "Game 2". It moves the cursor, as a test for a glance. */
bool uttt__names_a_game(struct source *source);

/* Whether the cursor is at a # that starts a note, and not a statement. */
static inline bool is_at_note(struct source *source)
{
    return source->plain == '#' && !uttt__statement_ahead(source).subject;
}

/* Skips spaces, line ends, notes and the > of mail. Returns whether it passed a blank line. */
bool uttt__skip_gap(struct source *source);

#endif
