/*
 * The lines above a game. One that could hold a move is never skipped. What one says of the rules,
 * or of who starts, either counts or must be true of the game.
 */
#ifndef UTTT_TEXT_HEADING_H
#define UTTT_TEXT_HEADING_H

#include "rules/position.h"
#include "text/spelling.h"
#include "words/catalogue.h"

/* What the headings of one game say. All zero is nothing. */
struct headings {
    struct given rules; /* from a line such as "Rules: most boards" */
    struct given first;

    /* Where each is mentioned; line 0 if it is not. */
    struct spot names_rules[RULES_COUNT];
    struct spot names_first[2];

    struct given puzzling; /* a line on those two that is not understood; its value is a message */
    struct given o_column; /* of a table */
    bool has_number_column;
    bool has_brace;
};

/* If the line at the cursor is a heading, notes what it says, skips it and returns true. */
bool uttt__heading_read(struct headings *headings, struct source *source, enum notation notation);

/* Whether the line starts like "Game 2". It moves the cursor, as a test for a glance. */
bool uttt__names_a_game(struct source *source);

/* Whether the line is only a rule, a fence or empty cells. Likewise. */
bool uttt__is_ruling(struct source *source);

/* Skips spaces, blank lines, notes, rulings and headings. Returns where the first heading was. */
struct spot uttt__headings_read(struct headings *headings, struct source *source,
                                enum notation notation);

#endif
