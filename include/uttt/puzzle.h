/* Puzzles, made from a seed or from a teacher's own position. */
#ifndef UTTT_PUZZLE_H
#define UTTT_PUZZLE_H

#include <uttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A puzzle: a position, a question and its answer.
 *
 * Only its language can change, so once that is set it may be read from many threads.
 *
 * @see uttt_puzzle_new uttt_puzzle_question uttt_puzzle_is_right_square
 */
typedef struct uttt_puzzle uttt_puzzle;

/**
 * What a puzzle asks.
 *
 * The answer to `UTTT_PUZZLE_TARGET` is a board, so its picture must show the last move and must
 * not highlight the playable boards. The answer to every other kind is a move.
 *
 * @see uttt_puzzle_new uttt_puzzle_kind_name
 */
typedef enum uttt_puzzle_kind {
    UTTT_PUZZLE_INVALID = -1,
    UTTT_PUZZLE_TARGET = 0,      /* in which board must the next player go? */
    UTTT_PUZZLE_WIN_BOARD = 1,   /* win a small board */
    UTTT_PUZZLE_BLOCK = 2,       /* block two in a row */
    UTTT_PUZZLE_DUAL_THREAT = 3, /* make two ways to win a small board */
    UTTT_PUZZLE_WIN_IN_1 = 4,    /* win the game */
    UTTT_PUZZLE_WIN_IN_2 = 5,    /* win the game in two moves, against any defence */
    UTTT_PUZZLE_WIN_IN_3 = 6,    /* win the game in three moves, against any defence */
    UTTT_PUZZLE_FORCING = 7,     /* win a board next move, against any defence; since 1.1 */
    UTTT_PUZZLE_SAFE_MOVE = 8    /* send the opponent to no board that they can win; since 1.1 */
} uttt_puzzle_kind;

/**
 * How hard a puzzle is, among those of its kind.
 *
 * Three things make a puzzle harder: an answer that is hard to see, such as a diagonal; a wrong
 * move that looks tempting; and a free move, with many cells to choose from. An easy puzzle has
 * none of them, a medium one has one of the first two, and a hard one has both or a free move. A
 * `UTTT_PUZZLE_TARGET` puzzle gets harder as the picture fills up.
 *
 * @see uttt_puzzle_new uttt_difficulty_name
 */
typedef enum uttt_difficulty {
    UTTT_DIFFICULTY_INVALID = -1,
    UTTT_DIFFICULTY_EASY = 0,
    UTTT_DIFFICULTY_MEDIUM = 1,
    UTTT_DIFFICULTY_HARD = 2
} uttt_difficulty;

/**
 * Make a puzzle.
 *
 * Every kind exists at every difficulty under every rule set. The same arguments give the same
 * puzzle on every machine and in every release. Most take under a millisecond, and the rarest a few
 * tens.
 *
 * @return A puzzle to release with uttt_puzzle_free(), or NULL if an argument is out of range or
 * memory is short.
 * @see uttt_puzzle_game uttt_puzzle_question uttt_puzzle_is_right_square uttt_puzzle_answer
 */
UTTT_API uttt_puzzle *uttt_puzzle_new(uttt_puzzle_kind kind, uttt_difficulty difficulty,
                                      uttt_rules rules, uint64_t seed);

/**
 * Say why a position is no puzzle.
 *
 * The sentence is for the teacher who set it up: it says that there is no answer, names two
 * answers, or explains why `answer` is wrong. It is empty if uttt_coach_own_puzzle() would accept
 * the same arguments. Text is written as by snprintf(3), in the game's language.
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, `kind` or `answer` is out of range, or `buffer` is
 * NULL and `size` is not 0.
 * @see uttt_coach_own_puzzle
 * @since 1.1
 */
UTTT_API int uttt_coach_objection(const uttt_game *game, uttt_puzzle_kind kind, int answer,
                                  char *buffer, size_t size);

/**
 * Make a puzzle of your own position.
 *
 * The position must have exactly one answer of that kind. `answer` is a square that the library
 * checks, or -1 to have it found. The puzzle has the game's moves and language, and none of its
 * tags or comments. One to release with uttt_puzzle_free() is stored in `puzzle`.
 *
 * If `kind` is `UTTT_PUZZLE_INVALID`, the first kind that fits is taken, in this order: a win in
 * one, two or three, winning a board, a block, a dual threat, a forcing move and a safe move. If
 * there is any way to win the game or a board, no later kind is taken.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `puzzle` is NULL, or `kind` or `answer` is out of range.
 * @error UTTT_ERROR_NOT_FOUND It is no such puzzle: uttt_coach_objection() says why.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_coach_objection uttt_puzzle_new uttt_puzzle_kind_of
 * @since 1.1
 */
UTTT_API int uttt_coach_own_puzzle(const uttt_game *game, uttt_puzzle_kind kind, int answer,
                                   uttt_puzzle **puzzle);

/**
 * Play out a win in two or three.
 *
 * After the right move in `square`, the opponent makes the defence that holds out longest. The
 * position then is the next puzzle, with fewer moves left, whose game ends in those two moves. It
 * may have more than one right answer. One to release with uttt_puzzle_free() is stored in `next`.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `puzzle` or `next` is NULL, or `square` is not a right answer.
 * @error UTTT_ERROR_NOT_FOUND That move completes the puzzle.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_puzzle_is_right_square uttt_puzzle_line
 * @since 1.1
 */
UTTT_API int uttt_puzzle_after(const uttt_puzzle *puzzle, uttt_move square, uttt_puzzle **next);

/**
 * Release a puzzle.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_puzzle_new
 */
UTTT_API void uttt_puzzle_free(uttt_puzzle *puzzle);

/**
 * Choose the language of a puzzle.
 *
 * The question, the answer and the puzzle's game follow it. `language` may be NULL for English.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `puzzle` is NULL.
 * @see uttt_puzzle_question uttt_language_find
 * @since 1.1
 */
UTTT_API int uttt_puzzle_set_language(uttt_puzzle *puzzle, const uttt_language *language);

/**
 * Get the position of a puzzle.
 *
 * The game holds the moves that lead there. It belongs to the puzzle:
 * to play on, copy it with uttt_game_copy().
 *
 * @return The game, or NULL if `puzzle` is NULL.
 * @see uttt_puzzle_question
 */
UTTT_API const uttt_game *uttt_puzzle_game(const uttt_puzzle *puzzle);

/**
 * Get the question of a puzzle.
 *
 * It says whose turn it is and where they may play, unless that is what it asks. Under any rules
 * but the standard ones, it first says how they differ. Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `puzzle` is NULL, or `buffer` is NULL and `size` is not 0.
 * @see uttt_puzzle_answer uttt_puzzle_is_right_square
 */
UTTT_API int uttt_puzzle_question(const uttt_puzzle *puzzle, char *buffer, size_t size);

/**
 * Get the answer to a puzzle in words.
 *
 * This is the entry for an answer key: the answer, and why it is right. Text is written as by
 * snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @errors uttt_puzzle_question
 * @see uttt_puzzle_move uttt_puzzle_board
 */
UTTT_API int uttt_puzzle_answer(const uttt_puzzle *puzzle, char *buffer, size_t size);

/**
 * Get the move that answers a puzzle.
 *
 * For a win in two or three, this is the first move.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_ARGUMENT `puzzle` is NULL.
 * @error UTTT_ERROR_NOT_FOUND The puzzle asks for a board: see uttt_puzzle_board().
 * @see uttt_puzzle_is_right_square uttt_coach_hint
 */
UTTT_API uttt_move uttt_puzzle_move(const uttt_puzzle *puzzle);

/**
 * Get the board that answers a puzzle, or that its answer is in.
 *
 * It is always one board, never `UTTT_ANY_BOARD`.
 *
 * @return The board, 0-8, or an error.
 * @error UTTT_ERROR_ARGUMENT `puzzle` is NULL.
 * @see uttt_puzzle_move uttt_puzzle_is_right_square
 */
UTTT_API int uttt_puzzle_board(const uttt_puzzle *puzzle);

/**
 * Ask whether a square answers a puzzle.
 *
 * `square` is the one that the player pointed at. If the puzzle asks for a board, any square of
 * that board is right; to judge the number of a board, compare it with uttt_puzzle_board().
 *
 * @return 1 if it is right, 0 if not, or an error.
 * @error UTTT_ERROR_ARGUMENT `puzzle` is NULL.
 * @error UTTT_ERROR_OFF_BOARD `square` is not 0-80.
 * @see uttt_puzzle_answer uttt_coach_describe
 */
UTTT_API int uttt_puzzle_is_right_square(const uttt_puzzle *puzzle, uttt_move square);

/**
 * Say why an answer is wrong.
 *
 * The reason fits the question and the square: "That makes only one way to win the board." If it
 * speaks of a reply, uttt_puzzle_refutation() gives that square to point at. The text is empty for
 * a right answer. Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @errors uttt_puzzle_question
 * @error UTTT_ERROR_OFF_BOARD `square` is not 0-80.
 * @see uttt_puzzle_refutation uttt_puzzle_is_right_square
 * @since 1.1
 */
UTTT_API int uttt_puzzle_explain(const uttt_puzzle *puzzle, uttt_move square, char *buffer,
                                 size_t size);

/**
 * Get the reply that shows an answer to be wrong.
 *
 * This is where the opponent escapes a win or a forcing move, or wins a board after a move that was
 * not safe. It is legal once `square` has been played.
 *
 * @return The reply, or an error.
 * @errors uttt_puzzle_is_right_square
 * @error UTTT_ERROR_NOT_FOUND The answer is right, or it is wrong whatever the reply.
 * @see uttt_puzzle_explain
 * @since 1.1
 */
UTTT_API uttt_move uttt_puzzle_refutation(const uttt_puzzle *puzzle, uttt_move square);

/**
 * Give one step of a puzzle's hint.
 *
 * Unlike uttt_coach_hint(), this follows what the puzzle asks, whatever else its answer does. The
 * last step gives the answer away. Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error. A `step` out of range is a bad argument.
 * @errors uttt_puzzle_question
 * @see uttt_hint_step uttt_puzzle_explain
 * @since 1.1
 */
UTTT_API int uttt_puzzle_hint(const uttt_puzzle *puzzle, uttt_hint_step step, char *buffer,
                              size_t size);

/**
 * List the moves that solve a puzzle.
 *
 * They start with the answer. For a win in two or three they go on, against the best defence, to
 * the end of the game. A puzzle that asks for a board has none.
 *
 * @return How many there are, or an error.
 * @error UTTT_ERROR_ARGUMENT `puzzle` or `moves` is NULL.
 * @see uttt_puzzle_move uttt_puzzle_after
 * @since 1.1
 */
UTTT_API int uttt_puzzle_line(const uttt_puzzle *puzzle, uttt_move moves[UTTT_SQUARES]);

/**
 * Get the kind of a puzzle.
 *
 * This is of use when the library chose it.
 *
 * @return The kind, or `UTTT_PUZZLE_INVALID` if `puzzle` is NULL.
 * @see uttt_coach_own_puzzle uttt_puzzle_after
 * @since 1.1
 */
UTTT_API uttt_puzzle_kind uttt_puzzle_kind_of(const uttt_puzzle *puzzle);

/**
 * Get the difficulty of a puzzle.
 *
 * A position of your own is rated as the library rates the ones that it makes.
 *
 * @return The difficulty, or `UTTT_DIFFICULTY_INVALID` if `puzzle` is NULL.
 * @see uttt_coach_own_puzzle
 * @since 1.1
 */
UTTT_API uttt_difficulty uttt_puzzle_difficulty(const uttt_puzzle *puzzle);

/**
 * Get the name of a kind of puzzle.
 *
 * Kinds are numbered from 0 without gaps, so a menu can count up until it gets NULL.
 *
 * @return A static string such as "win-in-2", or NULL if `kind` is out of range.
 * @see uttt_puzzle_kind
 */
UTTT_API const char *uttt_puzzle_kind_name(uttt_puzzle_kind kind);

/**
 * Get the name of a difficulty.
 *
 * Difficulties are numbered from 0 without gaps.
 *
 * @return "easy", "medium" or "hard", or NULL if `difficulty` is out of range.
 * @see uttt_difficulty
 */
UTTT_API const char *uttt_difficulty_name(uttt_difficulty difficulty);

#ifdef __cplusplus
}
#endif

#endif
