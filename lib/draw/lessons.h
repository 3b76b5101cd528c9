/* What the rule sheet says and shows under each rule set. */
#ifndef UTTT_DRAW_LESSONS_H
#define UTTT_DRAW_LESSONS_H

#include <uttt/draw.h>

#include "words/messages.h"

enum { LESSON_COUNT = 6 };

struct lesson {
    enum message heading;
    enum message text;
    const char *moves; /* that lead to its picture: pairs of a board and a cell, each 1-9 */
    unsigned flags;    /* of the picture */
};

const struct lesson *uttt__lesson(uttt_rules rules, int index);

/* Sets up the lesson's game in memory that holds none. Returns UTTT_OK unless a move is illegal. */
int uttt__lesson_play(const struct lesson *lesson, uttt_rules rules, uttt_game *game);

#endif
