/* The inside of a game handle. Other folders may read it, and change it through calls. */
#ifndef UTTT_GAME_HANDLE_H
#define UTTT_GAME_HANDLE_H

#include <uttt/game.h>

#include "game/comments.h"
#include "game/tags.h"
#include "rules/undo.h"

struct uttt_game {
    struct position now;
    struct position start;
    int ply_count;
    uttt_result declared;
    const uttt_language *language; /* NULL for English; held, or on the stack only borrowed */
    struct tags tags;
    struct comments comments;
    struct ply plies[UTTT_SQUARES];
};

/*
 * Sets up a game with no moves or notes in memory that holds none. A game on the stack needs
 * uttt__game_clear() only if it was given tags or comments.
 */
void uttt__game_init(uttt_game *game, const struct position *start);

/* Releases the tags and comments. */
void uttt__game_clear(uttt_game *game);

/* Starts a game again, with no moves or notes, in the language that it has. */
void uttt__game_restart(uttt_game *game, const struct position *start);

/* Gives `game` all that `source` holds but its language, and leaves `source` without notes. */
void uttt__game_take(uttt_game *game, uttt_game *source);

/* Whether the game starts from anything but an empty board with a free move. */
bool uttt__game_is_set_up(const uttt_game *game);

#endif
