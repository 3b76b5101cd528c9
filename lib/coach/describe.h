/* What a move does, in words for a child. Hints, reviews and answer keys share these phrases. */
#ifndef UTTT_COACH_DESCRIBE_H
#define UTTT_COACH_DESCRIBE_H

#include "coach/themes.h"
#include "base/sink.h"

/* "two", for 0-9. */
const char *uttt__number_word(int number);

/* "top left, centre or right", for a set of boards or cells. */
void uttt__say_places(struct sink *sink, unsigned places);

/* "the top left cell of the centre board (C/NW)" */
void uttt__say_square(struct sink *sink, uttt_move move);

/* The sentence of uttt_game_status(). */
void uttt__say_status(struct sink *sink, const struct position *position);

/* "wins the centre board": one theme in the move's favour, to follow a subject. */
void uttt__say_merit(struct sink *sink, const struct effect *effect, uttt_theme merit);

/* "sends O to the top board" or "gives O a free move". The game must go on. */
void uttt__say_sending(struct sink *sink, const struct effect *effect);

/* The text of uttt_coach_describe(). */
void uttt__say_effect(struct sink *sink, const struct effect *effect);

#endif
