/* A tournament of people, in Swiss rounds. */
#ifndef UTTT_SWISS_H
#define UTTT_SWISS_H

#include <uttt/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most players that one tournament takes. */
#define UTTT_SWISS_MAX_PLAYERS 256

/**
 * A tournament of people: its players, rounds and results.
 *
 * Players are numbered from 0 in the order in which they were added. Rounds and their tables are
 * numbered from 0 too. A win scores 1 and a draw a half. A bye scores 1 once its round has a
 * result.
 *
 * @see uttt_swiss_new uttt_swiss_pair uttt_swiss_standing
 * @since 1.1
 */
typedef struct uttt_swiss uttt_swiss;

/**
 * One table of a round.
 *
 * Set `size` to the size of the struct before asking for one. A bye is the last table of its round:
 * its `o` is -1, and its result is a win for X.
 *
 * @see uttt_swiss_pairing
 * @since 1.1
 */
typedef struct uttt_pairing {
    size_t size;
    int x;              /* the player who is X, and moves first */
    int o;              /* the player who is O */
    uttt_result result; /* UTTT_RESULT_ONGOING until one is set */
} uttt_pairing;

/**
 * How one player is doing.
 *
 * Set `size` to the size of the struct before asking for one. Players are ranked by their points,
 * and then by their opponents' points. Those who are level in both share a rank. A bye counts there
 * as the player's own points, or as the average of their opponents' if that is more, to the half
 * point above.
 *
 * @see uttt_swiss_standing
 * @since 1.1
 */
typedef struct uttt_standing {
    size_t size;
    double points;
    double opponents_points; /* of all whom they have played, and their byes, added up */
    int player;
    int rank; /* from 1 */
    int wins; /* not counting byes */
    int draws;
    int losses;
    int byes;
    int first_moves; /* how often they have been X */
    int is_present;
} uttt_standing;

/**
 * Start a tournament.
 *
 * `seed` draws the lots that order players with equal points, so the same seed, players and results
 * give the same pairings on every machine.
 *
 * @return A tournament to release with uttt_swiss_free(), or NULL if memory is short.
 * @see uttt_swiss_add_player uttt_swiss_add_names uttt_swiss_pair
 * @since 1.1
 */
UTTT_API uttt_swiss *uttt_swiss_new(uint64_t seed);

/**
 * Release a tournament.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_swiss_new
 * @since 1.1
 */
UTTT_API void uttt_swiss_free(uttt_swiss *swiss);

/**
 * Add a player.
 *
 * One who arrives late starts with no points, and plays from the next round. `name` is copied. If
 * another player has it already, a number is added, as in "Sam (2)".
 *
 * @return The player's number, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL, or `name` is NULL or empty.
 * @error UTTT_ERROR_ENCODING The name is not UTF-8.
 * @error UTTT_ERROR_TOO_MANY_PLAYERS There would be more than `UTTT_SWISS_MAX_PLAYERS` players.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_swiss_add_names uttt_swiss_name uttt_swiss_set_present
 * @since 1.1
 */
UTTT_API int uttt_swiss_add_player(uttt_swiss *swiss, const char *name);

/**
 * Add the players of a pasted list.
 *
 * Each line of `names` is one player, unless there is only one line: then commas or semicolons part
 * the names, Chinese ones too. Blank lines, bullets and numbers such as "12." are left out, and the
 * cells of a spreadsheet's row are joined by spaces.
 *
 * @return How many were added, or an error.
 * @errors uttt_swiss_add_player
 * @see uttt_swiss_add_player
 * @since 1.1
 */
UTTT_API int uttt_swiss_add_names(uttt_swiss *swiss, const char *names);

/**
 * Get the name of a player.
 *
 * Count `player` up until NULL to list them. The text lasts until they are renamed or removed.
 *
 * @return The name, or NULL if `swiss` is NULL or `player` is out of range.
 * @see uttt_swiss_add_player uttt_escape_controls
 * @since 1.1
 */
UTTT_API const char *uttt_swiss_name(const uttt_swiss *swiss, int player);

/**
 * Rename a player.
 *
 * This may be done at any time. As in uttt_swiss_add_player(), a number is added to a name that
 * another player has.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL, `player` is out of range, or `name` is NULL or empty.
 * @error UTTT_ERROR_ENCODING The name is not UTF-8.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_swiss_name uttt_swiss_remove_player
 * @since 1.2
 */
UTTT_API int uttt_swiss_rename_player(uttt_swiss *swiss, int player, const char *name);

/**
 * Remove a player who has not played.
 *
 * The later players move down by one. Any table at which the player sat is removed, and so is a
 * round that this leaves without a game. An opponent who was waiting takes the bye, or meets the
 * player who had it unless they have met before.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL, or `player` is out of range.
 * @error UTTT_ERROR_HAS_PLAYED The player has won, drawn or lost a game.
 * @see uttt_swiss_set_present uttt_swiss_rename_player
 * @since 1.2
 */
UTTT_API int uttt_swiss_remove_player(uttt_swiss *swiss, int player);

/**
 * Name a tournament.
 *
 * `title` is copied, and heads its printed pages. It is empty at first.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` or `title` is NULL.
 * @error UTTT_ERROR_ENCODING The title is not UTF-8.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_swiss_title
 * @since 1.2
 */
UTTT_API int uttt_swiss_set_title(uttt_swiss *swiss, const char *title);

/**
 * Get the name of a tournament.
 *
 * The text lasts until it is set again.
 *
 * @return The title, or NULL if `swiss` is NULL.
 * @see uttt_swiss_set_title uttt_escape_controls
 * @since 1.2
 */
UTTT_API const char *uttt_swiss_title(const uttt_swiss *swiss);

/**
 * Say whether a player is there for the next round.
 *
 * One who has left is not paired, keeps their points, and may come back.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL, or `player` is out of range.
 * @see uttt_swiss_pair
 * @since 1.1
 */
UTTT_API int uttt_swiss_set_present(uttt_swiss *swiss, int player, int is_present);

/**
 * Pair the next round.
 *
 * Nobody meets the same opponent twice, and a round is found whenever there is one. A group of up
 * to ten that stays the same can go on until all have met. If their number is odd, the bye goes to
 * the lowest of those who have had the fewest, and not to a newcomer. Within that, the whole round
 * is chosen at once: first so that the leaders meet, then for the least gaps in points, and last to
 * share out the first move.
 *
 * @return The number of the new round, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL.
 * @error UTTT_ERROR_NEEDS_RESULTS The last round still lacks a result.
 * @error UTTT_ERROR_NO_PAIRING Fewer than two are present, or any round would hold a rematch.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_swiss_pairing uttt_swiss_set_result uttt_swiss_remove_round
 * @since 1.1
 */
UTTT_API int uttt_swiss_pair(uttt_swiss *swiss);

/**
 * Add a round that is paired already.
 *
 * This restores a saved tournament. `players` lists the X and then the O of each table; if
 * `player_count` is odd, the last has the bye. The round has no results yet.
 *
 * @return The number of the new round, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` or `players` is NULL, there are fewer than two players, one is
 * out of range or listed twice, or two have met before.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_swiss_pair uttt_swiss_set_result
 * @since 1.1
 */
UTTT_API int uttt_swiss_add_round(uttt_swiss *swiss, const int *players, size_t player_count);

/**
 * Take back the last round.
 *
 * Use it to pair again when somebody walks in as the round is read out. A round that has a result
 * stays, so that none is lost by a slip.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL.
 * @error UTTT_ERROR_NOT_FOUND There is no round.
 * @error UTTT_ERROR_HAS_RESULTS A game of that round has a result.
 * @see uttt_swiss_pair
 * @since 1.1
 */
UTTT_API int uttt_swiss_remove_round(uttt_swiss *swiss);

/**
 * Count the rounds that have been paired.
 *
 * The last may still be going on.
 *
 * @return How many there are, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL.
 * @see uttt_swiss_table_count
 * @since 1.1
 */
UTTT_API int uttt_swiss_round_count(const uttt_swiss *swiss);

/**
 * Count the tables of a round.
 *
 * A bye counts as one.
 *
 * @return How many there are, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL, or `round` is out of range.
 * @see uttt_swiss_pairing
 * @since 1.1
 */
UTTT_API int uttt_swiss_table_count(const uttt_swiss *swiss, int round);

/**
 * Get who plays at a table, and the result.
 *
 * The leaders are at the first tables.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` or `pairing` is NULL, `round` or `table` is out of range, or
 * the size of `pairing` is not set.
 * @see uttt_pairing uttt_swiss_set_result
 * @since 1.1
 */
UTTT_API int uttt_swiss_pairing(const uttt_swiss *swiss, int round, int table,
                                uttt_pairing *pairing);

/**
 * Set or correct a result.
 *
 * Any round's may be changed: the standings follow, and the rounds that have been paired since stay
 * as they are. `UTTT_RESULT_UNPLAYED` closes a table with no point for either, and
 * `UTTT_RESULT_ONGOING` clears its result.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` is NULL, an argument is out of range, or the table is a bye.
 * @see uttt_swiss_pairing uttt_swiss_standing
 * @since 1.1
 */
UTTT_API int uttt_swiss_set_result(uttt_swiss *swiss, int round, int table, uttt_result result);

/**
 * Get one line of the standings.
 *
 * `index` counts from 0 at the top, and there is a line for each player, present or not.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `swiss` or `standing` is NULL, `index` is out of range, or the size of
 * `standing` is not set.
 * @see uttt_standing uttt_draw_page
 * @since 1.1
 */
UTTT_API int uttt_swiss_standing(const uttt_swiss *swiss, int index, uttt_standing *standing);

#ifdef __cplusplus
}
#endif

#endif
