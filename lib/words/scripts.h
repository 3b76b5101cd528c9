/* Text in any script: which way it runs, and where its lines may end. */
#ifndef UTTT_WORDS_SCRIPTS_H
#define UTTT_WORDS_SCRIPTS_H

#include <stdbool.h>
#include <stdint.h>

/* What lies between these two reads from the right, and leaves its neighbours in their order. */
enum { RIGHT_TO_LEFT_ISOLATE = 0x2067, END_OF_ISOLATE = 0x2069 };
#define RIGHT_TO_LEFT_ISOLATE_TEXT "\xe2\x81\xa7"
#define END_OF_ISOLATE_TEXT "\xe2\x81\xa9"

/*
 * Whether most of its letters do. The first letter, which is Unicode's test, would not do: it is
 * often that of a move or a player. So the capitals A to Z do not count, nor does an isolate.
 */
bool uttt__is_right_to_left(const char *text);

/* Whether a line may end between two characters: before a space, and almost anywhere in Chinese. */
bool uttt__may_break_between(int32_t before, int32_t after);

#endif
