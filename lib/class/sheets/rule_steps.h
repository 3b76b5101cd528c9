/* What the rule sheet says and shows under each rule set. */
#ifndef UTTT_CLASS_RULE_STEPS_H
#define UTTT_CLASS_RULE_STEPS_H

#include <uttt/draw.h>

#include "words/messages.h"

enum { STEP_COUNT = 6 };

struct rule_step {
    message_ref heading;
    message_ref text;
    const char *moves; /* that lead to its picture: pairs of a board and a cell, each 1-9 */
    unsigned flags;    /* of the picture */
};

const struct rule_step *uttt__rule_step(uttt_rules rules, int index);

/* Sets up the step's game in memory that holds none. Returns UTTT_OK unless a move is illegal. */
int uttt__rule_step_play(const struct rule_step *step, uttt_rules rules, uttt_game *game);

#endif
