/* A picture in words, for screen readers. It tells no more than the picture shows. */
#ifndef UTTT_DRAW_DESCRIPTION_H
#define UTTT_DRAW_DESCRIPTION_H

#include "draw/picture.h"
#include "words/speech.h"

/* Whose move it is or who has won, and then all that is on the board. */
void uttt__describe_status(struct speech *speech, const struct picture *picture);
void uttt__describe_board(struct speech *speech, const struct picture *picture);

#endif
