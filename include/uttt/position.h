/* A position as a plain value, with all that a search needs. Nothing here allocates. */
#ifndef UTTT_POSITION_H
#define UTTT_POSITION_H

#include <uttt/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The marks on the board, and who must play where.
 *
 * A game is a history, and a position is a value: copy it by assignment to try a move, and keep it
 * anywhere. Its size and its members are fixed for ever, and an evaluation function may read them.
 * In a set of cells or boards, bit n stands for number n. A struct of zeros is not a position:
 * start from uttt_position_init(), uttt_position_from_grid() or uttt_game_position().
 *
 * After changing a member yourself, call uttt_position_complete(). Without that, the calls may give
 * wrong answers, but whatever the struct holds, they return and touch no other memory.
 *
 * @see uttt_position_init uttt_position_legal_moves uttt_position_play uttt_position_result
 * @since 1.1
 */
typedef struct uttt_position {
    uint16_t cells[2][9]; /* the marks in each board; [0] is X and [1] is O */
    uint16_t won[2];      /* the boards that each player has won */
    uint16_t closed;      /* the boards that take no more marks */
    uint16_t tied;        /* the boards that are full without a line */
    uint8_t side;         /* the player to move, as an index: 0 is X and 1 is O */
    uint8_t target;       /* the board to play in, or UTTT_ANY_BOARD if free or finished */
    uint8_t rules;        /* a uttt_rules */
    uint8_t result;       /* a uttt_result */
    uint8_t spare[16];    /* zero, and kept for later rule sets */
} uttt_position;

/**
 * Why some marks are not a position.
 *
 * These are the faults that can be seen at a glance. Marks that have none of them count as a
 * position, even if no game leads there.
 *
 * @see uttt_position_complete
 * @since 1.1
 */
typedef enum uttt_flaw {
    UTTT_FLAW_INVALID = -1,
    UTTT_FLAW_NONE = 0,
    UTTT_FLAW_MEMBER = 1,     /* a member is out of range, or a square holds two marks */
    UTTT_FLAW_COUNTS = 2,     /* one player has two or more marks more than the other */
    UTTT_FLAW_TURN = 3,       /* the player to move has one mark more than the other */
    UTTT_FLAW_TWO_LINES = 4,  /* both have a line in a board that the first line would close */
    UTTT_FLAW_OWNER = 5,      /* both have a line in an open board, and its owner is not given */
    UTTT_FLAW_TWO_WINNERS = 6 /* both have won the game */
} uttt_flaw;

/**
 * Set up the empty board.
 *
 * `first` is to move, and may play anywhere.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` is NULL, `rules` is out of range, or `first` is not X or O.
 * @see uttt_position uttt_position_from_grid uttt_game_position
 * @since 1.1
 */
UTTT_API int uttt_position_init(uttt_position *position, uttt_rules rules, uttt_player first);

/**
 * Build a position from its marks.
 *
 * `grid` is the picture in reading order, so it is indexed by move. `turn` must play in the board
 * `target`, or anywhere if that is `UTTT_ANY_BOARD` or closed. The states of the boards and the
 * result follow from the marks. uttt_position_complete() does the same with more control, and says
 * why it refuses.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT A pointer is NULL, or an argument or a mark is out of range.
 * @error UTTT_ERROR_POSITION The marks have a `uttt_flaw`.
 * @see uttt_position_complete uttt_position_mark
 * @since 1.1
 */
UTTT_API int uttt_position_from_grid(uttt_position *position, uttt_rules rules,
                                     const uttt_player grid[UTTT_SQUARES], uttt_player turn,
                                     int target);

/**
 * Check a position that you have filled in, and work out the rest.
 *
 * Set `cells`, `side`, `target` and `rules`, and this sets the other members. A target that is
 * closed becomes `UTTT_ANY_BOARD`. Under the open-boards rules both players can have a line in one
 * board, and only for such a board is `won` read, to learn whose it is.
 *
 * If `any_counts` is not 0, the numbers of marks need not fit the turn. That suits a diagram that
 * tests an evaluation function. `flaw` may be NULL; otherwise it is set to the reason for a
 * refusal, or to `UTTT_FLAW_NONE`.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` is NULL.
 * @error UTTT_ERROR_POSITION The position has a flaw.
 * @see uttt_flaw uttt_position_from_grid
 * @since 1.1
 */
UTTT_API int uttt_position_complete(uttt_position *position, int any_counts, uttt_flaw *flaw);

/**
 * List the legal moves of a position.
 *
 * They are stored in ascending order. Entries past the last of them may be overwritten.
 *
 * @return How many there are, which is 0 exactly when the game is over, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` or `moves` is NULL.
 * @see uttt_position_play uttt_position_random_move
 * @since 1.1
 */
UTTT_API int uttt_position_legal_moves(const uttt_position *position,
                                       uttt_move moves[UTTT_SQUARES]);

/**
 * Play a move in a position.
 *
 * An illegal move changes nothing, and gets the first reason that applies, in the order below.
 * There is no undo: play in a copy.
 *
 * @return `UTTT_OK`, or why the move is illegal.
 * @error UTTT_ERROR_ARGUMENT `position` is NULL.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @error UTTT_ERROR_GAME_OVER The game has ended.
 * @error UTTT_ERROR_OCCUPIED The square holds a mark.
 * @error UTTT_ERROR_WRONG_BOARD The move is not in the target board.
 * @error UTTT_ERROR_CLOSED_BOARD The move is free, but its board is closed.
 * @see uttt_position_legal_moves uttt_position_result
 * @since 1.1
 */
UTTT_API int uttt_position_play(uttt_position *position, uttt_move move);

/**
 * Get the result of a position.
 *
 * The winner need not have made the last move: that is not so under the most-boards and shared-ties
 * rules. A win has the same number as the winner's `uttt_player`.
 *
 * @return The result, or `UTTT_RESULT_INVALID` if `position` is NULL.
 * @see uttt_position_turn uttt_position_playout
 * @since 1.1
 */
UTTT_API uttt_result uttt_position_result(const uttt_position *position);

/**
 * Get the player to move in a position.
 *
 * In a finished game, this is the player who would have moved.
 *
 * @return X or O, or `UTTT_PLAYER_INVALID` if `position` is NULL.
 * @see uttt_position uttt_position_result
 * @since 1.1
 */
UTTT_API uttt_player uttt_position_turn(const uttt_position *position);

/**
 * Get the mark in a square of a position.
 *
 * A won board keeps the marks that were played in it.
 *
 * @return X, O or `UTTT_PLAYER_NONE`; `UTTT_PLAYER_INVALID` if `position` is NULL or `square` is
 * not 0-80.
 * @see uttt_position_board_state uttt_position_from_grid
 * @since 1.1
 */
UTTT_API uttt_player uttt_position_mark(const uttt_position *position, uttt_move square);

/**
 * Get the state of a small board in a position.
 *
 * A board is won by three in a row, and tied when it is full without one.
 *
 * @return The state, or `UTTT_BOARD_INVALID` if `position` is NULL or `board` is not 0-8.
 * @see uttt_position_mark uttt_position_winning_cells
 * @since 1.1
 */
UTTT_API uttt_board_state uttt_position_board_state(const uttt_position *position, int board);

/**
 * Get the cells with which a player would win a small board.
 *
 * It does not matter whose turn it is, or where they must play. A board that is won or tied has no
 * such cells.
 *
 * @return A set in which bit n stands for cell n, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` is NULL, `board` is not 0-8, or `player` is not X or O.
 * @see uttt_position_board_state uttt_move_from_board_cell
 * @since 1.1
 */
UTTT_API int uttt_position_winning_cells(const uttt_position *position, int board,
                                         uttt_player player);

/**
 * Draw a legal move at random.
 *
 * Each is as likely. `*random` is the state of a generator: start it at any number, and pass it to
 * each call in turn. A state gives the same moves on every machine.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` or `random` is NULL.
 * @error UTTT_ERROR_GAME_OVER The game has ended.
 * @see uttt_position_playout uttt_position_legal_moves
 * @since 1.1
 */
UTTT_API uttt_move uttt_position_random_move(const uttt_position *position, uint64_t *random);

/**
 * Play one random game from a position to its end.
 *
 * The moves are those that uttt_position_random_move() would draw, and `*random` moves on in the
 * same way. The position is not changed, and a finished one gives its own result. For thousands of
 * games from one position, uttt_playouts() is many times faster.
 *
 * @return The result, or `UTTT_RESULT_INVALID` if `position` or `random` is NULL.
 * @see uttt_position_random_move uttt_playouts
 * @since 1.1
 */
UTTT_API uttt_result uttt_position_playout(const uttt_position *position, uint64_t *random);

/**
 * Hash a position.
 *
 * This is the number that uttt_game_position_hash() gives. It is the same on every machine and in
 * every release, and any of its bits may index a transposition table.
 *
 * @return The hash, or 0 if `position` is NULL.
 * @see uttt_position_equal uttt_position_canonical_symmetry
 * @since 1.1
 */
UTTT_API uint64_t uttt_position_hash(const uttt_position *position);

/**
 * Compare two positions.
 *
 * They are equal if they have the same rules, marks, states of the boards, turn and target.
 *
 * @return 1 if they are equal, 0 if not, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` or `other` is NULL.
 * @see uttt_position_hash
 * @since 1.1
 */
UTTT_API int uttt_position_equal(const uttt_position *position, const uttt_position *other);

/**
 * Turn or mirror a position.
 *
 * Symmetries 0-3 are quarter turns clockwise, and 4-7 mirror left and right first.
 * uttt_move_transform() takes a move along.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` is NULL, or `symmetry` is not 0-7.
 * @see uttt_position_canonical_symmetry uttt_move_transform uttt_inverse_symmetry
 * @since 1.1
 */
UTTT_API int uttt_position_transform(uttt_position *position, int symmetry);

/**
 * Find the symmetry that gives a position's canonical form.
 *
 * Positions that are images of one another are equal once each is transformed by its own canonical
 * symmetry. The form is that of uttt_game_canonical_symmetry().
 *
 * @return The symmetry, 0-7, or an error.
 * @error UTTT_ERROR_ARGUMENT `position` is NULL.
 * @see uttt_position_transform uttt_position_hash
 * @since 1.1
 */
UTTT_API int uttt_position_canonical_symmetry(const uttt_position *position);

#ifdef __cplusplus
}
#endif

#endif
