/* The inside of a game handle. Other folders may read it, and change it through calls. */
#ifndef UTTT_GAME_HANDLE_H
#define UTTT_GAME_HANDLE_H

#include <uttt/game.h>

#include "game/comments.h"
#include "game/tags.h"
#include "rules/position.h"

/* A move, with what an undo cannot work out from the position. */
struct ply {
    uint8_t move;
    uint8_t target_before;
    bool was_decided; /* whether its board already was */
};

struct uttt_game {
    struct position now;
    struct position start;
    int ply_count;
    uttt_result declared;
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

/* Gives `game` all that `source` holds, and leaves `source` without notes. Cannot fail. */
void uttt__game_take(uttt_game *game, uttt_game *source);

/* Whether the game starts from anything but an empty board with a free move. */
bool uttt__game_is_set_up(const uttt_game *game);

static inline uttt_board_state position_board_state(const struct position *position, int board)
{
    if (grid_has(position->won[SIDE_X], board))
        return UTTT_BOARD_X;
    if (grid_has(position->won[SIDE_O], board))
        return UTTT_BOARD_O;
    return grid_has(position->tied, board) ? UTTT_BOARD_TIED : UTTT_BOARD_UNDECIDED;
}

static inline bool is_rules(uttt_rules rules)
{
    return (int)rules >= 0 && (int)rules < RULES_COUNT;
}

static inline bool is_player(uttt_player player)
{
    return player == UTTT_PLAYER_X || player == UTTT_PLAYER_O;
}

static inline bool is_place(int place)
{
    return place >= 0 && place < UTTT_BOARDS;
}

static inline bool is_square(uttt_move move)
{
    return move >= 0 && move < UTTT_SQUARES;
}

#endif
