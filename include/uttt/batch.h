/* Many games at once: perft, random playouts, arrays for learning agents, and the symmetries. */
#ifndef UTTT_BATCH_H
#define UTTT_BATCH_H

#include <uttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The number of planes in an observation; each holds UTTT_SQUARES values. */
#define UTTT_PLANES 6

/**
 * How a number of games ended.
 *
 * Set `size` to `sizeof(uttt_tally)` before passing it to a call.
 *
 * @see uttt_playouts
 */
typedef struct uttt_tally {
    size_t size;
    uint64_t x;     /* games won by X */
    uint64_t o;     /* games won by O */
    uint64_t draws; /* games won by neither */
} uttt_tally;

/**
 * The planes of an observation, in order.
 *
 * A plane has a 1 or a 0 for each square, in the order of moves. A plane of boards marks all nine
 * squares of each. The mover is the player whose turn it is. With the rule set, the planes hold all
 * that decides how a game can go on.
 *
 * @see uttt_game_observe uttt_batch_observe
 */
typedef enum uttt_plane {
    UTTT_PLANE_INVALID = -1,
    UTTT_PLANE_MOVER_MARKS = 0,
    UTTT_PLANE_OPPONENT_MARKS = 1,
    UTTT_PLANE_MOVER_BOARDS = 2,
    UTTT_PLANE_OPPONENT_BOARDS = 3,
    UTTT_PLANE_TIED_BOARDS = 4,
    UTTT_PLANE_PLAYABLE_BOARDS = 5 /* the target, or every open board if the move is free */
} uttt_plane;

/**
 * Many games that move in step.
 *
 * A game that ends starts again at once from the empty board, with X to move, so every game always
 * has a legal move. Each array that a call takes has one entry for each game, in order. Different
 * batches may be used from different threads, and a const batch from many at once.
 *
 * @see uttt_batch_new uttt_batch_step
 */
typedef struct uttt_batch uttt_batch;

/**
 * Count the move sequences of a given length.
 *
 * Comparing these counts is the usual way to check a move generator. A sequence that ends the game
 * early is not counted. The count is stored in `count`; `progress` may be NULL.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `count` is NULL, or `depth` is negative.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_game_legal_moves
 */
UTTT_API int uttt_game_perft(const uttt_game *game, int depth, uint64_t *count,
                             uttt_progress_fn progress, void *context);

/**
 * Play random games to their end, and count the results.
 *
 * Each of the `count` playouts starts from the game's position and picks every move uniformly from
 * the legal ones. The work is shared among `threads` threads; 0 means 1. In one release, the same
 * position, `count` and `seed` give the same tally on every machine and for any number of threads.
 * Nothing is allocated, and `progress` may be NULL.
 *
 * Hundreds of games are played side by side, so ask for thousands at a time to get the full speed.
 * AVX2 and AVX-512 are used where the processor has them. `UTTT_PORTABLE=1` in the environment
 * turns both off, and `UTTT_NO_AVX512=1` only the second.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `tally` is NULL, `tally` lacks its size, or `threads` is
 * negative.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_tally uttt_batch_random_moves
 */
UTTT_API int uttt_playouts(const uttt_game *game, uint64_t count, uint64_t seed, int threads,
                           uttt_tally *tally, uttt_progress_fn progress, void *context);

/**
 * Mark the legal moves in an array.
 *
 * Entry n becomes 1 if move n is legal, and 0 if not.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or the array is NULL.
 * @see uttt_game_legal_moves uttt_game_observe uttt_batch_legal_mask
 */
UTTT_API int uttt_game_legal_mask(const uttt_game *game, uint8_t mask[UTTT_SQUARES]);

/**
 * Describe the position as the input of a neural network.
 *
 * The planes follow one another as `uttt_plane` lists them, and are seen from the mover's side.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_game_legal_mask
 * @see uttt_plane uttt_game_legal_mask uttt_batch_observe
 */
UTTT_API int uttt_game_observe(const uttt_game *game, int8_t planes[UTTT_PLANES * UTTT_SQUARES]);

/**
 * List the positions of a game.
 *
 * They run from its start to its present position, so there is one more than it has moves.
 * `positions` needs room for that many, and `UTTT_SQUARES` + 1 is always enough.
 *
 * @return How many there are, or an error.
 * @errors uttt_game_legal_mask
 * @see uttt_game_position uttt_positions_observe
 * @since 1.2
 */
UTTT_API int uttt_game_positions(const uttt_game *game, uttt_position *positions);

/**
 * Mark the legal moves of many positions.
 *
 * `masks` takes `UTTT_SQUARES` entries for each, as from uttt_game_legal_mask().
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT An array is NULL, or `count` is negative.
 * @see uttt_positions_observe uttt_game_positions
 * @since 1.2
 */
UTTT_API int uttt_positions_legal_mask(const uttt_position *positions, int count, uint8_t *masks);

/**
 * Describe many positions as the input of a neural network.
 *
 * `planes` takes `UTTT_PLANES * UTTT_SQUARES` entries for each, as from uttt_game_observe().
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_positions_legal_mask
 * @see uttt_plane uttt_positions_legal_mask uttt_game_positions
 * @since 1.2
 */
UTTT_API int uttt_positions_observe(const uttt_position *positions, int count, int8_t *planes);

/**
 * Start a batch of games.
 *
 * All `count` games are on the empty board with X to move. `seed` decides the moves of
 * uttt_batch_random_moves().
 *
 * @return A batch to release with uttt_batch_free(), or NULL if `count` is less than 1, `rules`
 * is out of range, or memory is short.
 * @see uttt_batch uttt_batch_step uttt_batch_copy
 */
UTTT_API uttt_batch *uttt_batch_new(int count, uttt_rules rules, uint64_t seed);

/**
 * Copy a batch.
 *
 * The copy has the same games, and will draw the same random moves.
 *
 * @return A batch to release with uttt_batch_free(), or NULL if `batch` is NULL or memory is short.
 * @see uttt_batch_new
 */
UTTT_API uttt_batch *uttt_batch_copy(const uttt_batch *batch);

/**
 * Release a batch.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_batch_new
 */
UTTT_API void uttt_batch_free(uttt_batch *batch);

/**
 * Start every game of a batch again.
 *
 * The batch becomes as uttt_batch_new() would make it with this `seed`.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `batch` is NULL.
 * @see uttt_batch_new uttt_batch_set_game
 */
UTTT_API int uttt_batch_reset(uttt_batch *batch, uint64_t seed);

/**
 * Get the seed from which a batch's random moves go on.
 *
 * It changes with each uttt_batch_random_moves(). To save a batch, keep this and its games; to
 * restore it, pass the seed to uttt_batch_new() and put the games back.
 *
 * @return The seed, or 0 if `batch` is NULL.
 * @see uttt_batch_get_game uttt_batch_set_game uttt_batch_reset
 */
UTTT_API uint64_t uttt_batch_seed(const uttt_batch *batch);

/**
 * Get the number of games in a batch.
 *
 * It never changes.
 *
 * @return The number, or an error.
 * @errors uttt_batch_reset
 * @see uttt_batch_new
 */
UTTT_API int uttt_batch_count(const uttt_batch *batch);

/**
 * Mark the legal moves of every game.
 *
 * `masks` takes `UTTT_SQUARES` entries for each game, as from uttt_game_legal_mask().
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `batch` or the array is NULL.
 * @see uttt_batch_observe uttt_batch_step
 */
UTTT_API int uttt_batch_legal_mask(const uttt_batch *batch, uint8_t *masks);

/**
 * Describe every game as the input of a neural network.
 *
 * `planes` takes `UTTT_PLANES * UTTT_SQUARES` entries for each game, as from uttt_game_observe().
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_batch_legal_mask
 * @see uttt_plane uttt_batch_legal_mask uttt_batch_turns
 */
UTTT_API int uttt_batch_observe(const uttt_batch *batch, int8_t *planes);

/**
 * Get the position of every game.
 *
 * `positions` takes one for each game. None of them is finished.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_batch_legal_mask
 * @see uttt_search_new uttt_engine_best_moves
 * @since 1.2
 */
UTTT_API int uttt_batch_positions(const uttt_batch *batch, uttt_position *positions);

/**
 * Get the player to move in every game.
 *
 * Each entry of `players` becomes `UTTT_PLAYER_X` or `UTTT_PLAYER_O`. They differ from game to game
 * once some have started again.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_batch_legal_mask
 * @see uttt_batch_observe uttt_batch_step
 */
UTTT_API int uttt_batch_turns(const uttt_batch *batch, int8_t *players);

/**
 * Pick a random legal move for every game.
 *
 * Each legal move is equally likely. The moves are stored in `moves`, not played.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_batch_legal_mask
 * @see uttt_batch_step uttt_playouts
 */
UTTT_API int uttt_batch_random_moves(uttt_batch *batch, uttt_move *moves);

/**
 * Play one move in every game.
 *
 * A game's entry in `rewards` is for the player who moved: 1 for a win, -1 for a loss and otherwise
 * 0. A move can lose under the most-boards and shared-ties rules. Its entry in `ended` is 1 if the
 * move ended the game, which has then started again, and otherwise 0.
 *
 * If any move is illegal, none is played, and `culprit` gets the number of the first game with such
 * a move. `rewards`, `ended` and `culprit` may each be NULL.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `batch` or `moves` is NULL.
 * @error UTTT_ERROR_OFF_BOARD A move is not 0-80.
 * @error UTTT_ERROR_OCCUPIED A move's square holds a mark.
 * @error UTTT_ERROR_WRONG_BOARD A move is not in the target board.
 * @error UTTT_ERROR_CLOSED_BOARD A move is free, but its board is closed.
 * @see uttt_batch_legal_mask uttt_batch_random_moves uttt_batch_get_game
 */
UTTT_API int uttt_batch_step(uttt_batch *batch, const uttt_move *moves, float *rewards,
                             uint8_t *ended, int *culprit);

/**
 * Copy one game out of a batch.
 *
 * `game` gets the rules, start and moves of game number `index`, counted from 0. Its own moves,
 * tags and comments are dropped.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `batch` or `game` is NULL, or `index` is out of range.
 * @see uttt_batch_set_game
 */
UTTT_API int uttt_batch_get_game(const uttt_batch *batch, int index, uttt_game *game);

/**
 * Copy a game into a batch.
 *
 * Game number `index` gets the start and moves of `game`. When it ends, it starts again from the
 * empty board like any other.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `batch` or `game` is NULL, `index` is out of range, or the game's
 * rules are not the batch's.
 * @error UTTT_ERROR_GAME_OVER The game has ended.
 * @see uttt_batch_get_game uttt_batch_reset
 */
UTTT_API int uttt_batch_set_game(uttt_batch *batch, int index, const uttt_game *game);

/**
 * Turn or mirror a move.
 *
 * Symmetries 0-3 turn the picture clockwise by that many quarter turns. Symmetries 4-7 swap left
 * and right first, and then turn it by 0-3 quarter turns.
 *
 * @return The move's image, or an error.
 * @error UTTT_ERROR_ARGUMENT `symmetry` is not 0-7.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @see uttt_inverse_symmetry uttt_game_transform uttt_transform_array
 */
UTTT_API uttt_move uttt_move_transform(uttt_move move, int symmetry);

/**
 * Get the symmetry that undoes another.
 *
 * Use it to bring a move that was chosen in a transformed game back to the original.
 *
 * @return The symmetry, 0-7, or an error.
 * @error UTTT_ERROR_ARGUMENT `symmetry` is not 0-7.
 * @see uttt_move_transform uttt_game_canonical_symmetry
 */
UTTT_API int uttt_inverse_symmetry(int symmetry);

/**
 * Turn or mirror arrays that have a value for each square.
 *
 * `values` holds `count` arrays, one after another, of `UTTT_SQUARES` values of `value_size` bytes:
 * policies, masks or planes. Each value goes, in place, where uttt_move_transform() sends its
 * square.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `values` is NULL, `value_size` is 0, the arrays could not fit in
 * memory, or `symmetry` is not 0-7.
 * @see uttt_move_transform uttt_game_transform
 */
UTTT_API int uttt_transform_array(void *values, size_t value_size, size_t count, int symmetry);

/**
 * Turn or mirror a game.
 *
 * Its start and all its moves are transformed as by uttt_move_transform(). Tags, comments and a
 * declared result stay as they are.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `symmetry` is not 0-7.
 * @see uttt_game_canonical_symmetry uttt_transform_array
 */
UTTT_API int uttt_game_transform(uttt_game *game, int symmetry);

/**
 * Find the symmetry that brings a position to its canonical form.
 *
 * Positions that are images of one another have the same canonical form, so after
 * uttt_game_transform() they have the same uttt_game_position_hash(). The form is the same on every
 * machine and in every release. Of several symmetries that lead to it, the lowest is given.
 *
 * @return The symmetry, 0-7, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @see uttt_game_transform uttt_inverse_symmetry
 */
UTTT_API int uttt_game_canonical_symmetry(const uttt_game *game);

#ifdef __cplusplus
}
#endif

#endif
