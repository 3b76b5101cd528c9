/* What a move does, in words for a child. Hints, reviews and answer keys share these. */
#ifndef UTTT_COACH_DESCRIBE_H
#define UTTT_COACH_DESCRIBE_H

#include "coach/themes.h"
#include "game/sentences.h"

/* A number that is a word if it is small: "two". */
struct argument uttt__with_count(const char *name, int count);

/* Says a message whose arguments are facts about a move: coach.pot lists them. */
void uttt__say_about(struct speech *speech, message_ref message, const struct effect *effect);

/* What a forcing move leads to, for uttt__say_about(). */
message_ref uttt__forcing_outlook(const struct effect *effect);

/* The text of uttt_coach_describe(). */
void uttt__say_effect(struct speech *speech, const struct effect *effect);

#endif
