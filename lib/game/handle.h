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

static inline bool game_is_over(const uttt_game *game)
{
    return game->declared != UTTT_RESULT_ONGOING || position_is_over(&game->now);
}

/* The reason for one result is not that for the next. */
static inline void game_declare(uttt_game *game, uttt_result result)
{
    if (game->declared != UTTT_RESULT_ONGOING && game->declared != result)
        uttt__tags_remove(&game->tags, TERMINATION_TAG);
    game->declared = result;
}

/* The boards that the next move may be in. */
static inline unsigned game_playable(const uttt_game *game)
{
    return game->declared == UTTT_RESULT_ONGOING ? position_playable(&game->now) : 0;
}

/* As uttt_game_check(). */
static inline int game_check(const uttt_game *game, uttt_move move)
{
    if (game->declared != UTTT_RESULT_ONGOING && is_square(move))
        return UTTT_ERROR_GAME_OVER;
    return uttt__position_check(&game->now, move);
}

/* The same for analysis, which looks at the board alone. `game` may be NULL. */
static inline int game_check_on_board(const uttt_game *game, uttt_move move)
{
    return game ? uttt__position_check(&game->now, move) : UTTT_ERROR_ARGUMENT;
}

/* As in the tag Termination; NULL for no reason. */
const char *uttt__termination_name(uttt_termination termination);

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
