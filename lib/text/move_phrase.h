/* Places and moves in words. Each call reads from the start of a text, and stores a length. */
#ifndef UTTT_TEXT_MOVE_PHRASE_H
#define UTTT_TEXT_MOVE_PHRASE_H

#include "text/spelling.h"

/* In bytes: room for a move in words, and for a look at what follows it. */
enum { LONGEST_PHRASE = 128 };

/* "top left" or "arriba a la izquierda", but not compass letters. */
int uttt__place_phrase(const char *text, size_t *length);

/* "centre cell of the top left board" */
uttt_move uttt__move_described(const char *text, size_t *length);

/* That, perhaps after an article, or any other way to name a move: "top left / centre". */
uttt_move uttt__move_phrase(const char *text, size_t *length);

/* The English for a translated word about the rules or about who starts; or NULL. */
const char *uttt__heading_term(const char *text, size_t *length);

/* Copies as much of the line as a phrase can take. The cursor stays. */
void uttt__phrase_ahead(struct word *phrase, struct source *source);

/* Moves the cursor over the first bytes of that copy. */
void uttt__phrase_pass(const struct word *phrase, size_t length, struct source *source);

#endif
