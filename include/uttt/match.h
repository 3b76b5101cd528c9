/* A match: a game between two players, with turns, clocks and offers. */
#ifndef UTTT_MATCH_H
#define UTTT_MATCH_H

#include <uttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A game between two players, with turns, clocks and offers.
 *
 * The library reads no clock. The caller gives `now`, in seconds from any origin, and at most 1e12
 * from it. Times are kept to the microsecond. A `now` that is earlier than one before counts as
 * that one, so it gives nobody time.
 *
 * Every call that takes `now` first checks whether the player to move has run out of time, which
 * ends the match. Apart from that, a call that is refused changes nothing. A result stays decided.
 *
 * @see uttt_match_new uttt_match_play uttt_match_write
 * @since 1.2
 */
typedef struct uttt_match uttt_match;

/**
 * Start a match.
 *
 * It goes on from a copy of `game`, with its rules, moves, tags and language. Each player has
 * `time` seconds, or no clock if that is 0, and gains `increment` with each move. The first move of
 * a game is free: it takes no time, gains none, and starts the other clock. If `game` has moves,
 * the clock starts at the first time that a call such as uttt_match_play() is given.
 *
 * Release the match with uttt_match_free().
 *
 * @return The match. It is NULL if `game` is NULL, `time` or `increment` is not from 0 to 1e9,
 * there is an increment without a time, or memory is short.
 * @see uttt_match_play uttt_match_game uttt_match_read
 * @since 1.2
 */
UTTT_API uttt_match *uttt_match_new(const uttt_game *game, double time, double increment);

/**
 * Release a match.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_match_new
 * @since 1.2
 */
UTTT_API void uttt_match_free(uttt_match *match);

/**
 * Get the game of a match.
 *
 * Ask it for the turn, the board and the result. It has the reason for the result, the time of each
 * move, and with clocks the tag TimeControl. It belongs to the match and changes with it, so copy
 * it to keep it or to play on it.
 *
 * @return The game, or NULL if `match` is NULL.
 * @see uttt_game_copy uttt_game_termination uttt_game_move_time
 * @since 1.2
 */
UTTT_API const uttt_game *uttt_match_game(const uttt_match *match);

/**
 * Let time pass in a match.
 *
 * A player whose clock reaches 0 loses. A match that is over stays as it is.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `match` is NULL, or `now` is out of range.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_match_time_left uttt_match_running_clock
 * @since 1.2
 */
UTTT_API int uttt_match_update(uttt_match *match, double now);

/**
 * Get the time that a player has left.
 *
 * This first does uttt_match_update().
 *
 * @return The time in seconds; infinity if there are no clocks; or an error.
 * @errors uttt_match_update
 * @error UTTT_ERROR_ARGUMENT `player` is not X or O.
 * @see uttt_match_running_clock uttt_match_time
 * @since 1.2
 */
UTTT_API double uttt_match_time_left(uttt_match *match, uttt_player player, double now);

/**
 * Play a player's move in a match.
 *
 * The move stops that player's clock, adds the increment and starts the other clock. It declines a
 * draw that the opponent has offered.
 *
 * @return `UTTT_OK`, or why the move is refused. An illegal move gets its own error, as from
 * uttt_game_check().
 * @errors uttt_match_resign
 * @error UTTT_ERROR_PAUSED The match is paused.
 * @error UTTT_ERROR_OUT_OF_TURN It is the other player's move.
 * @see uttt_match_explain uttt_game_move_time
 * @since 1.2
 */
UTTT_API int uttt_match_play(uttt_match *match, uttt_player player, uttt_move move, double now);

/**
 * Say why a match refuses a move.
 *
 * This is uttt_game_explain(), which also tells of a pause and of a move out of turn: "It is X's
 * turn, so O must wait."
 *
 * @return The length of the whole sentence, or an error.
 * @error UTTT_ERROR_ARGUMENT `match` is NULL, `player` is not X or O, or `buffer` is NULL and
 * `size` is not 0.
 * @see uttt_match_play
 * @since 1.2
 */
UTTT_API int uttt_match_explain(const uttt_match *match, uttt_player player, uttt_move move,
                                char *buffer, size_t size);

/**
 * Resign a match.
 *
 * Either player may do so at any time, also during a pause.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_match_time_left
 * @error UTTT_ERROR_GAME_OVER The match has ended, perhaps just now on time.
 * @see uttt_match_forfeit uttt_match_offer_draw uttt_game_termination
 * @since 1.2
 */
UTTT_API int uttt_match_resign(uttt_match *match, uttt_player player, double now);

/**
 * Make a player lose a match by forfeit.
 *
 * This is for a referee, as when a player has left.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_match_resign
 * @see uttt_match_resign
 * @since 1.2
 */
UTTT_API int uttt_match_forfeit(uttt_match *match, uttt_player player, double now);

/**
 * Offer a draw.
 *
 * The offer stands until the opponent accepts it, declines it or moves. If the opponent has offered
 * one already, the draw is agreed.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_match_resign
 * @see uttt_match_accept_draw uttt_match_decline_draw uttt_match_draw_offer
 * @since 1.2
 */
UTTT_API int uttt_match_offer_draw(uttt_match *match, uttt_player player, double now);

/**
 * Accept the opponent's offer of a draw.
 *
 * The match ends by agreement.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_match_resign
 * @error UTTT_ERROR_NO_OFFER The opponent has no offer standing.
 * @see uttt_match_offer_draw
 * @since 1.2
 */
UTTT_API int uttt_match_accept_draw(uttt_match *match, uttt_player player, double now);

/**
 * Decline the opponent's offer of a draw.
 *
 * A move declines it too.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_match_accept_draw
 * @see uttt_match_offer_draw
 * @since 1.2
 */
UTTT_API int uttt_match_decline_draw(uttt_match *match, uttt_player player, double now);

/**
 * Pause a match.
 *
 * The clocks stand, and no move can be made. Pausing again does nothing more.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_match_update
 * @error UTTT_ERROR_GAME_OVER The match has ended, perhaps just now on time.
 * @see uttt_match_resume uttt_match_is_paused
 * @since 1.2
 */
UTTT_API int uttt_match_pause(uttt_match *match, double now);

/**
 * Go on after a pause.
 *
 * The pause counts for neither clock, nor in the time of the move.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_match_pause
 * @see uttt_match_pause
 * @since 1.2
 */
UTTT_API int uttt_match_resume(uttt_match *match, double now);

/**
 * Ask whether a match is paused.
 *
 * One that has ended is not.
 *
 * @return 1 or 0, or an error.
 * @error UTTT_ERROR_ARGUMENT `match` is NULL.
 * @see uttt_match_pause
 * @since 1.2
 */
UTTT_API int uttt_match_is_paused(const uttt_match *match);

/**
 * Get the player whose offer of a draw stands.
 *
 * No offer outlasts the match.
 *
 * @return X, O or `UTTT_PLAYER_NONE`; `UTTT_PLAYER_INVALID` if `match` is NULL.
 * @see uttt_match_offer_draw
 * @since 1.2
 */
UTTT_API uttt_player uttt_match_draw_offer(const uttt_match *match);

/**
 * Get the player whose clock is running.
 *
 * None is before the first move, during a pause, after the end, or without clocks.
 *
 * @return X, O or `UTTT_PLAYER_NONE`; `UTTT_PLAYER_INVALID` if `match` is NULL.
 * @see uttt_match_time_left
 * @since 1.2
 */
UTTT_API uttt_player uttt_match_running_clock(const uttt_match *match);

/**
 * Get the time that each player starts with.
 *
 * It is 0 if there are no clocks.
 *
 * @return The time in seconds, or an error.
 * @error UTTT_ERROR_ARGUMENT `match` is NULL.
 * @see uttt_match_increment uttt_match_time_left
 * @since 1.2
 */
UTTT_API double uttt_match_time(const uttt_match *match);

/**
 * Get the time that a move adds to a clock.
 *
 * It is 0 if there are no clocks.
 *
 * @return The time in seconds, or an error.
 * @error UTTT_ERROR_ARGUMENT `match` is NULL.
 * @see uttt_match_time
 * @since 1.2
 */
UTTT_API double uttt_match_increment(const uttt_match *match);

/**
 * Set or remove a tag of a match.
 *
 * This is uttt_game_set_tag() for its game, as for the players' names.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_game_set_tag
 * @error UTTT_ERROR_RESERVED_TAG `name` is Termination, or one in which a match is saved.
 * @see uttt_match_game uttt-formats(7)
 * @since 1.2
 */
UTTT_API int uttt_match_set_tag(uttt_match *match, const char *name, const char *value);

/**
 * Choose the language of a match's sentences.
 *
 * This is uttt_game_set_language() for its game.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `match` is NULL.
 * @see uttt_match_explain
 * @since 1.2
 */
UTTT_API int uttt_match_set_language(uttt_match *match, const uttt_language *language);

#ifdef __cplusplus
}
#endif

#endif
