/* Moves in words, as a person types them or as the library says them. */
#ifndef UTTT_TEXT_MOVE_PHRASE_H
#define UTTT_TEXT_MOVE_PHRASE_H

#include "text/spelling.h"

/*
 * The move that starts a text, with its length: "5-1", "top left / centre" or "the centre cell of
 * the top left board".
 */
uttt_move uttt__move_phrase(const char *text, size_t *length);

#endif
