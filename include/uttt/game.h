/* The game handle: playing, asking, and the notes that travel with a game. */
#ifndef UTTT_GAME_H
#define UTTT_GAME_H

#include <uttt/language.h>
#include <uttt/position.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A game: its rules, start, moves, tags and comments.
 *
 * Different games may be used from different threads, and a const game from many at once.
 * Playing, undoing and querying never allocate.
 *
 * @see uttt_game_new uttt_game_play libuttt(7)
 */
typedef struct uttt_game uttt_game;

/**
 * Start a game.
 *
 * The board is empty and X moves first; uttt_game_reset() lets O start instead.
 *
 * @return A game to release with uttt_game_free(), or NULL if `rules` is out of range or memory
 * is short.
 * @see uttt_game_copy uttt_game_play uttt-rules(7)
 */
UTTT_API uttt_game *uttt_game_new(uttt_rules rules);

/**
 * Copy a game.
 *
 * The copy has its own history, tags and comments.
 *
 * @return A game to release with uttt_game_free(), or NULL if `game` is NULL or memory is short.
 * @see uttt_game_new uttt_game_equal
 */
UTTT_API uttt_game *uttt_game_copy(const uttt_game *game);

/**
 * Release a game.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_game_new
 */
UTTT_API void uttt_game_free(uttt_game *game);

/**
 * Start again on an empty board.
 *
 * The game becomes a new one under `rules` in which `first` moves first. Its moves, tags and
 * comments are dropped.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, `rules` is out of range, or `first` is not X or O.
 * @see uttt_game_new uttt_game_undo
 */
UTTT_API int uttt_game_reset(uttt_game *game, uttt_rules rules, uttt_player first);

/**
 * Check a move without playing it.
 *
 * An illegal move gets the first reason that applies, in the order below.
 *
 * @return `UTTT_OK` if the move is legal, or why it is not.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @error UTTT_ERROR_GAME_OVER The game has ended.
 * @error UTTT_ERROR_OCCUPIED The square holds a mark.
 * @error UTTT_ERROR_WRONG_BOARD The move is not in the target board.
 * @error UTTT_ERROR_CLOSED_BOARD The move is free, but its board is closed.
 * @see uttt_game_explain uttt_game_play uttt_game_legal_moves
 */
UTTT_API int uttt_game_check(const uttt_game *game, uttt_move move);

/**
 * Play a move.
 *
 * The move is made for the player whose turn it is, and added to the history. An illegal move
 * changes nothing, and uttt_game_explain() puts its fault in words.
 *
 * @return `UTTT_OK`, or why the move is illegal.
 * @errors uttt_game_check
 * @see uttt_game_check uttt_game_undo uttt_game_legal_moves uttt_game_result
 */
UTTT_API int uttt_game_play(uttt_game *game, uttt_move move);

/**
 * Take back the last move.
 *
 * The comments on that move go with it, and so do a declared result and its reason.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @error UTTT_ERROR_NO_MOVES The game is at its start.
 * @see uttt_game_play uttt_game_last_move
 */
UTTT_API int uttt_game_undo(uttt_game *game);

/**
 * List the legal moves.
 *
 * They are stored in ascending order. Entries past the last of them may be overwritten.
 *
 * @return How many there are, which is 0 exactly when the game is over, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `moves` is NULL.
 * @see uttt_game_check uttt_game_playable_boards
 */
UTTT_API int uttt_game_legal_moves(const uttt_game *game, uttt_move moves[UTTT_SQUARES]);

/**
 * Say why a move is illegal.
 *
 * The sentence is one that a child can act on: "O's last mark was in a top left cell, so X must
 * play in the top left board." It is empty for a legal move. Text is written as by snprintf(3):
 * at most `size` bytes, the closing NUL included, and `buffer` may be NULL if `size` is 0.
 *
 * @return The length of the whole sentence, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `buffer` is NULL and `size` is not 0.
 * @see uttt_game_check uttt_game_status
 */
UTTT_API int uttt_game_explain(const uttt_game *game, uttt_move move, char *buffer, size_t size);

/**
 * Say who must play where, or how the game ended.
 *
 * For example "O must play in the bottom right board.", "X wins with three boards in a row." or
 * "O resigned, so X wins." Text is written as by snprintf(3).
 *
 * @return The length of the whole sentence, or an error.
 * @errors uttt_game_explain
 * @see uttt_game_explain uttt_game_result uttt_game_target
 */
UTTT_API int uttt_game_status(const uttt_game *game, char *buffer, size_t size);

/**
 * Say how a game stands.
 *
 * This is another name for uttt_game_status().
 *
 * @return The length of the whole sentence, or an error.
 * @errors uttt_game_explain
 * @see uttt_game_outcome uttt_game_status
 * @since 1.1
 */
UTTT_API int uttt_game_outcome_text(const uttt_game *game, char *buffer, size_t size);

/**
 * Label a square for a screen reader.
 *
 * The label says where the square is and what it holds: "centre board, top left cell: empty". If
 * `with_destination` is not 0 and the square can be played, it goes on to say where that would send
 * the opponent. Text is written as by snprintf(3).
 *
 * @return The length of the whole label, or an error.
 * @errors uttt_game_explain
 * @error UTTT_ERROR_OFF_BOARD `square` is not 0-80.
 * @see uttt_game_target_after uttt_draw_svg
 * @since 1.1
 */
UTTT_API int uttt_game_square_label(const uttt_game *game, uttt_move square, int with_destination,
                                    char *buffer, size_t size);

/**
 * Choose the language of a game's sentences.
 *
 * Its status, explanations, hints, reviews and pictures follow it, and so do the refusals of a text
 * that is read into it. `language` may be NULL for English. The game keeps it alive.
 *
 * A copy has the same language, and resetting a game or reading into it keeps it. The language is
 * no part of a record, and does not affect uttt_game_equal().
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @see uttt_game_language uttt_language_find
 * @since 1.1
 */
UTTT_API int uttt_game_set_language(uttt_game *game, const uttt_language *language);

/**
 * Get the language of a game's sentences.
 *
 * It is English until uttt_game_set_language() chooses another.
 *
 * @return The language, or NULL if `game` is NULL.
 * @see uttt_game_set_language uttt_language_code
 * @since 1.1
 */
UTTT_API const uttt_language *uttt_game_language(const uttt_game *game);

/**
 * Get the rule set of a game.
 *
 * Reading a text that names its own rules changes it, and so does uttt_game_reset().
 *
 * @return The rule set, or `UTTT_RULES_INVALID` if `game` is NULL.
 * @see uttt_rules_name uttt-rules(7)
 */
UTTT_API uttt_rules uttt_game_rules(const uttt_game *game);

/**
 * Get the player who moves first.
 *
 * In a game that starts from a set-up position, this is the player to move in that position.
 *
 * @return X or O, or `UTTT_PLAYER_INVALID` if `game` is NULL.
 * @see uttt_game_reset uttt_game_turn
 */
UTTT_API uttt_player uttt_game_first(const uttt_game *game);

/**
 * Get the player to move.
 *
 * In a finished game, this is the player who would have moved.
 *
 * @return X or O, or `UTTT_PLAYER_INVALID` if `game` is NULL.
 * @see uttt_game_target uttt_game_status
 */
UTTT_API uttt_player uttt_game_turn(const uttt_game *game);

/**
 * Get the board that the next move must be in.
 *
 * A closed board is never the target: the move is then free.
 *
 * @return The board, 0-8; `UTTT_ANY_BOARD` if the move is free or the game is over; or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @see uttt_game_playable_boards uttt_game_target_after
 */
UTTT_API int uttt_game_target(const uttt_game *game);

/**
 * Get the board that a move would send the opponent to.
 *
 * This is what uttt_game_target() would give after the move, so it allows for a move that closes
 * the very board it names.
 *
 * @return The board, 0-8; `UTTT_ANY_BOARD` if the reply would be free or the game over; or why
 * the move is illegal.
 * @errors uttt_game_check
 * @see uttt_game_target
 */
UTTT_API int uttt_game_target_after(const uttt_game *game, uttt_move move);

/**
 * Get the boards that the next move may be in.
 *
 * These are the boards to highlight. There are none once the game is over.
 *
 * @return A set in which bit n stands for board n, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @see uttt_game_target uttt_game_legal_moves
 */
UTTT_API int uttt_game_playable_boards(const uttt_game *game);

/**
 * Get the mark in a square.
 *
 * A won board keeps the marks that were played in it.
 *
 * @return X, O or `UTTT_PLAYER_NONE`; `UTTT_PLAYER_INVALID` if `game` is NULL or `square` is not
 * 0-80.
 * @see uttt_game_board_state
 */
UTTT_API uttt_player uttt_game_mark(const uttt_game *game, uttt_move square);

/**
 * Get the state of a small board.
 *
 * A board is won by three in a row, and tied when it is full without one.
 *
 * @return The state, or `UTTT_BOARD_INVALID` if `game` is NULL or `board` is not 0-8.
 * @see uttt_game_board_line uttt_game_mark
 */
UTTT_API uttt_board_state uttt_game_board_state(const uttt_game *game, int board);

/**
 * Get the result.
 *
 * It is that on the board, or else the one that was declared. The board's own is in
 * uttt_game_position().
 *
 * @return The result, or `UTTT_RESULT_INVALID` if `game` is NULL.
 * @see uttt_game_ending uttt_game_line uttt_game_status
 */
UTTT_API uttt_result uttt_game_result(const uttt_game *game);

/**
 * Get the result that counts.
 *
 * This is another name for uttt_game_result().
 *
 * @return The result, or `UTTT_RESULT_INVALID` if `game` is NULL.
 * @see uttt_game_outcome_text uttt_game_result uttt_game_declare_result
 * @since 1.1
 */
UTTT_API uttt_result uttt_game_outcome(const uttt_game *game);

/**
 * Get the reason for the result.
 *
 * It is `UTTT_ENDING_NONE` while the game goes on, and `UTTT_ENDING_DECLARED` after a declared
 * result.
 *
 * @return The ending, or `UTTT_ENDING_INVALID` if `game` is NULL.
 * @see uttt_game_result uttt_game_status
 */
UTTT_API uttt_ending uttt_game_ending(const uttt_game *game);

/**
 * Get a player's three boards in a row.
 *
 * Of several lines it gives one: rows come first, then columns, then diagonals. Under the
 * shared-ties rules a line may hold tied boards, and both players may have one.
 *
 * @return A set in which bit n stands for board n; 0 if the player has no line; or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `player` is not X or O.
 * @see uttt_game_board_line uttt_game_line_possible
 */
UTTT_API int uttt_game_line(const uttt_game *game, uttt_player player);

/**
 * Get the three cells in a row that won a small board.
 *
 * If the board's owner has several lines it gives one, chosen as by uttt_game_line().
 *
 * @return A set in which bit n stands for cell n; 0 if the board is not won; or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `board` is not 0-8.
 * @see uttt_game_board_state uttt_game_board_line_possible
 */
UTTT_API int uttt_game_board_line(const uttt_game *game, int board);

/**
 * Ask whether a player has, or could still get, a line that wins the game.
 *
 * This looks at the marks alone, not at whose turn it is or where players will be sent. Under the
 * first-board rules the line is one in any small board. In a finished game, only a line that is
 * already there counts.
 *
 * @return 1 or 0, or an error.
 * @errors uttt_game_line
 * @see uttt_game_line uttt_game_board_line_possible
 */
UTTT_API int uttt_game_line_possible(const uttt_game *game, uttt_player player);

/**
 * Ask whether a player has won, or could still win, a small board.
 *
 * An undecided board can be won while one of its lines holds none of the opponent's marks.
 *
 * @return 1 or 0, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, `board` is not 0-8, or `player` is not X or O.
 * @see uttt_game_board_line uttt_game_line_possible
 */
UTTT_API int uttt_game_board_line_possible(const uttt_game *game, int board, uttt_player player);

/**
 * List the moves played so far.
 *
 * They are stored in the order of play. The marks of a set-up position are not moves. `moves` may
 * be NULL, to count them only.
 *
 * @return How many there are, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL.
 * @see uttt_game_last_move uttt_game_undo
 */
UTTT_API int uttt_game_moves(const uttt_game *game, uttt_move moves[UTTT_SQUARES]);

/**
 * Get the last move played.
 *
 * This is the move that uttt_game_undo() would take back.
 *
 * @return The move, or an error.
 * @errors uttt_game_undo
 * @see uttt_game_moves
 */
UTTT_API uttt_move uttt_game_last_move(const uttt_game *game);

/**
 * Hash the position.
 *
 * The hash covers what uttt_game_same_position() compares. It is the same on every machine and in
 * every release, so it may be stored.
 *
 * @return The hash, or 0 if `game` is NULL.
 * @see uttt_game_same_position
 */
UTTT_API uint64_t uttt_game_position_hash(const uttt_game *game);

/**
 * Compare the positions of two games.
 *
 * A position is the rules, the marks, the state of each board, the player to move and the target.
 * How it was reached does not matter.
 *
 * @return 1 if they are the same, 0 if not, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `other` is NULL.
 * @see uttt_game_equal uttt_game_position_hash
 */
UTTT_API int uttt_game_same_position(const uttt_game *game, const uttt_game *other);

/**
 * Compare two games in full.
 *
 * Games are equal if they have the same rules, start, moves, declared result, tags (in any order)
 * and comments.
 *
 * @return 1 if they are equal, 0 if not, or an error.
 * @errors uttt_game_same_position
 * @see uttt_game_same_position uttt_game_copy
 */
UTTT_API int uttt_game_equal(const uttt_game *game, const uttt_game *other);

/**
 * End a game by declaring its result.
 *
 * The game is then over for every query, and has no legal move. The engine, the solver and the
 * coach still analyse its position. An undo or `UTTT_RESULT_ONGOING` reopens it. Declaring the
 * result that a game already has does nothing, and declaring another drops the reason for the last.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `result` is out of range.
 * @error UTTT_ERROR_RESULT The game has ended on the board with another result.
 * @see uttt_game_declare_result_by uttt_game_declared_result uttt_match_new
 */
UTTT_API int uttt_game_declare_result(uttt_game *game, uttt_result result);

/**
 * End a game by declaring its result and the reason.
 *
 * This is uttt_game_declare_result(), which it equals with `UTTT_TERMINATION_NONE`. Any other
 * reason becomes the tag Termination, and uttt_game_status() tells of it. A game that has ended on
 * the board takes no reason.
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_game_declare_result
 * @error UTTT_ERROR_ARGUMENT `termination` is out of range, or is a reason for no result.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_game_termination uttt_match_resign
 * @since 1.2
 */
UTTT_API int uttt_game_declare_result_by(uttt_game *game, uttt_result result,
                                         uttt_termination termination);

/**
 * Get the reason for a declared result.
 *
 * It is the word that starts the tag Termination, in any letter case, so "forfeit: crash" is a
 * forfeit and PGN's "time forfeit" is a loss on time.
 *
 * @return The reason; `UTTT_TERMINATION_NONE` if no result is declared or the tag names none; or
 * `UTTT_TERMINATION_INVALID` if `game` is NULL.
 * @see uttt_game_declare_result_by uttt_game_ending
 * @since 1.2
 */
UTTT_API uttt_termination uttt_game_termination(const uttt_game *game);

/**
 * Get the time that a move took.
 *
 * A match notes it in a comment on the move, as "[%emt 0:00:04.5]". `ply` counts the moves from 1,
 * as for uttt_game_comment().
 *
 * @return The time in seconds, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or has no such move.
 * @error UTTT_ERROR_NOT_FOUND No comment gives the move's time.
 * @see uttt_match_game uttt_match_play
 * @since 1.2
 */
UTTT_API double uttt_game_move_time(const uttt_game *game, int ply);

/**
 * Get the result that was declared.
 *
 * It comes from uttt_game_declare_result() or from a record.
 *
 * @return The result; `UTTT_RESULT_ONGOING` if none is declared; or `UTTT_RESULT_INVALID` if
 * `game` is NULL.
 * @see uttt_game_declare_result uttt_game_result
 */
UTTT_API uttt_result uttt_game_declared_result(const uttt_game *game);

/**
 * Set or remove a tag.
 *
 * A tag is a named text that is saved with the game, such as the players' names in "X" and "O".
 * `value` is any UTF-8 text, and is copied; NULL removes the tag. A name is 1 to 64 bytes of
 * letters of any script, digits, hyphens and underscores, and the case of A-Z does not matter.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `name` is NULL.
 * @error UTTT_ERROR_TAG_NAME `name` is not a valid name.
 * @error UTTT_ERROR_RESERVED_TAG `name` is Format, Rules, First, Position or Result.
 * @error UTTT_ERROR_ENCODING `value` is not UTF-8.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_game_tag uttt_game_tag_name uttt-formats(7)
 */
UTTT_API int uttt_game_set_tag(uttt_game *game, const char *name, const char *value);

/**
 * Get the value of a tag.
 *
 * The text belongs to the game, and lasts until that tag changes or the game is reset, read into
 * or freed. It may hold anything, control characters included: see uttt_escape_controls().
 *
 * @return The value, or NULL if there is no such tag or an argument is NULL.
 * @see uttt_game_set_tag uttt_game_tag_name
 */
UTTT_API const char *uttt_game_tag(const uttt_game *game, const char *name);

/**
 * Get the name of a tag by its number.
 *
 * Tags are numbered from 0 in the order in which they were added: count up until NULL to list
 * them. The text lasts as long as that of uttt_game_tag().
 *
 * @return The name, or NULL if `game` is NULL or `index` is out of range.
 * @see uttt_game_tag
 */
UTTT_API const char *uttt_game_tag_name(const uttt_game *game, int index);

/**
 * Add a comment.
 *
 * The comment stands after `ply` moves, so 0 is before the first move, and after any comments that
 * are already there. `text` is any UTF-8 text, and is copied.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `text` is NULL, or `ply` is negative or more than the
 * number of moves played.
 * @error UTTT_ERROR_ENCODING `text` is not UTF-8.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_game_comment uttt_game_clear_comments
 */
UTTT_API int uttt_game_add_comment(uttt_game *game, const char *text, int ply);

/**
 * Get a comment.
 *
 * The comments that stand after `ply` moves are numbered from 0: count `index` up until NULL to
 * list them. The text belongs to the game, and lasts until the comment is removed.
 *
 * @return The comment, or NULL if there is none or `game` is NULL.
 * @see uttt_game_add_comment uttt_escape_controls
 */
UTTT_API const char *uttt_game_comment(const uttt_game *game, int ply, int index);

/**
 * Remove the comments on a move.
 *
 * All comments that stand after `ply` moves are removed.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `ply` is negative or more than the number of moves
 * played.
 * @see uttt_game_add_comment
 */
UTTT_API int uttt_game_clear_comments(uttt_game *game, int ply);

/**
 * Get the position that a game has reached.
 *
 * The position is a copy, so it stays as it is when the game goes on. A declared result is no part
 * of it.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `position` is NULL.
 * @see uttt_game_set_position uttt_position
 * @since 1.1
 */
UTTT_API int uttt_game_position(const uttt_game *game, uttt_position *position);

/**
 * Start a game again from a position.
 *
 * This is the way to draw, save, solve or analyse a position. The game takes the position's rules,
 * and its moves, tags and comments are dropped.
 *
 * If `any_counts` is not 0, the numbers of marks need not fit the turn. If they do not, the game
 * can be played, searched and drawn, but no format can hold it.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `position` is NULL.
 * @error UTTT_ERROR_POSITION uttt_position_complete() would refuse or change the position.
 * @see uttt_game_position uttt_position_complete uttt_game_reset
 * @since 1.1
 */
UTTT_API int uttt_game_set_position(uttt_game *game, const uttt_position *position, int any_counts);

#ifdef __cplusplus
}
#endif

#endif
