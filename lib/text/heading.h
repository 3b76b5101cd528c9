/* The lines above a game. Each is a statement, a line of moves or a title: see docs/formats.md. */
#ifndef UTTT_TEXT_HEADING_H
#define UTTT_TEXT_HEADING_H

#include "rules/position.h"
#include "text/statement.h"
#include "text/table.h"

/* Why a line cannot be read. */
struct unread {
    message_ref cause; /* NULL if it can */
    struct spot spot;
};

/* What the headings of one game say. All zero is nothing. */
struct headings {
    struct spot start; /* line 0 if there are none */
    struct given stated[SUBJECTS];
    struct spot mentions[SUBJECTS][RULES_COUNT]; /* by value; line 0 if there is none */
    struct columns columns;

    struct unread unread;
    struct unread unread_rules; /* of a line that may have stated the rules */
};

void uttt__headings_add(struct headings *headings, struct statement statement);

/* If the line at the cursor is a heading, notes what it says, skips it and returns true. */
bool uttt__heading_read(struct headings *headings, struct source *source, enum notation notation);

/* Skips blank lines, notes, rulings and headings. Of earlier ones, it keeps what still holds. */
void uttt__headings_read(struct headings *headings, struct source *source, enum notation notation);

/* Whether the line is only a rule, a fence or empty cells. It moves the cursor. */
bool uttt__is_ruling(struct source *source);

#endif
