/* The coach: what a move does, hints, and the review of a game. */
#ifndef UTTT_COACH_H
#define UTTT_COACH_H

#include <uttt/puzzle.h>
#include <uttt/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Something that a move does.
 *
 * Each theme is one bit, and a set of themes is an `int`. A theme is a fact about the position
 * after the move, not a verdict: the best move may give a board away. Later releases may add
 * themes.
 *
 * A cell is blocked if the opponent's mark in it would have won, wherever the opponent had to
 * play. A dual threat is two or more cells that would win the move's board, where there were fewer.
 * A dual game threat is two or more undecided boards, each still winnable, that would complete the
 * mover's line, where there were fewer.
 *
 * @see uttt_coach_themes uttt_theme_name
 */
typedef enum uttt_theme {
    UTTT_THEME_INVALID = -1,
    UTTT_THEME_NONE = 0,
    UTTT_THEME_WINS_GAME = 0x001,        /* the mover has won the game */
    UTTT_THEME_WINS_BOARD = 0x002,       /* the mover has newly won this board */
    UTTT_THEME_BLOCKS_GAME = 0x004,      /* the cell would have won the opponent the game */
    UTTT_THEME_BLOCKS_BOARD = 0x008,     /* the cell would have won the opponent this board */
    UTTT_THEME_DUAL_GAME_THREAT = 0x010, /* two boards would now complete the mover's line */
    UTTT_THEME_DUAL_THREAT = 0x020,      /* two cells would now win the mover this board */
    UTTT_THEME_FORCING = 0x040,          /* every reply lets the mover win a board or the game */
    UTTT_THEME_GIVES_GAME = 0x080,       /* the opponent can win the game at once */
    UTTT_THEME_GIVES_BOARD = 0x100,      /* the opponent can win a board at once */
    UTTT_THEME_GIVES_FREE_MOVE = 0x200   /* the game goes on, and the reply is free */
} uttt_theme;

/**
 * How hard the coach thinks.
 *
 * Set `size` to `sizeof(uttt_coach_options)` and the other members to 0 for their defaults. The
 * limit is on work and not on time, so the advice is the same on every machine. With `nodes` at 0,
 * the coach also uses the opening book.
 *
 * @see uttt_coach_suggest uttt_coach_review
 */
typedef struct uttt_coach_options {
    size_t size;
    uint64_t nodes; /* the most work of the engine on one position; by default 40000 */
} uttt_coach_options;

/**
 * The review of a game.
 *
 * It holds a verdict on each move, and speaks the language that the game had. It never changes and
 * does not refer to the game, so it may be read from many threads.
 *
 * @see uttt_coach_review uttt_review_verdict uttt_review_summary
 */
typedef struct uttt_review uttt_review;

/**
 * How good a move was.
 *
 * A grade follows from how much of the mover's expected score the move gave up, where a win scores
 * 1 and a draw a half. Missing a win in one, or needlessly allowing one, is at least an inaccuracy.
 *
 * @see uttt_verdict uttt_grade_name
 */
typedef enum uttt_grade {
    UTTT_GRADE_INVALID = -1,
    UTTT_GRADE_FORCED = 0, /* the only legal move */
    UTTT_GRADE_BEST = 1,   /* the coach found nothing better */
    UTTT_GRADE_GOOD = 2,
    UTTT_GRADE_INACCURACY = 3,
    UTTT_GRADE_MISTAKE = 4,
    UTTT_GRADE_BLUNDER = 5
} uttt_grade;

/**
 * Why an error is one.
 *
 * A cause is something that holds of the move played and not of the best move, and that can be seen
 * within three moves. The first that fits is taken, in this order. If none does, the cause is
 * `UTTT_CAUSE_DEEP`. Later releases may add causes.
 *
 * @see uttt_verdict uttt_cause_name uttt_theme
 * @since 1.2
 */
typedef enum uttt_cause {
    UTTT_CAUSE_INVALID = -1,
    UTTT_CAUSE_NONE = 0,                 /* the move is no error */
    UTTT_CAUSE_MISSED_WIN = 1,           /* the best wins the game in three moves or fewer */
    UTTT_CAUSE_ALLOWED_WIN = 2,          /* the opponent now wins it in two or fewer */
    UTTT_CAUSE_MISSED_BOARD = 3,         /* the best wins a board */
    UTTT_CAUSE_GAVE_FREE_MOVE = 4,       /* the opponent may choose among the boards */
    UTTT_CAUSE_GAVE_BOARD = 5,           /* the opponent can win a board at once */
    UTTT_CAUSE_MISSED_BLOCK = 6,         /* the best blocks a board or the game */
    UTTT_CAUSE_MISSED_DUAL_THREAT = 7,   /* the best makes one, for a board or the game */
    UTTT_CAUSE_MISSED_FORCING = 8,       /* the best is a forcing move */
    UTTT_CAUSE_ALLOWED_FORCING = 9,      /* the opponent now has a forcing move */
    UTTT_CAUSE_ALLOWED_DUAL_THREAT = 10, /* the opponent can now make one */
    UTTT_CAUSE_DEEP = 11                 /* only a deep search explains it */
} uttt_cause;

/**
 * The verdict on one move.
 *
 * Set `size` to `sizeof(uttt_verdict)` before asking for one. Both scores are what X can expect,
 * whoever moved: 1 is a win for X, 0.5 a draw and 0 a win for O.
 *
 * @see uttt_review_verdict uttt_review_verdict_text
 */
typedef struct uttt_verdict {
    size_t size;
    uttt_player player; /* who moved */
    uttt_move move;     /* the move played */
    uttt_move best;     /* the better move, or `move` if the coach found none */
    uttt_grade grade;
    int themes;          /* of `move` */
    int best_themes;     /* of `best` */
    int proven;          /* 1 if both scores are exact results of perfect play, or else 0 */
    double x_score;      /* after `move` */
    double best_x_score; /* after `best`, and so before the move */
    uttt_cause cause;    /* since 1.2: of an inaccuracy, a mistake or a blunder */
} uttt_verdict;

/**
 * Get the name of a theme.
 *
 * Names such as "dual-threat" never change, so an app can look its own translations up by them.
 * Themes take the bits from the lowest up, without gaps.
 *
 * @return A static string, or NULL if `theme` is not exactly one theme.
 * @see uttt_theme uttt_coach_themes
 */
UTTT_API const char *uttt_theme_name(uttt_theme theme);

/**
 * Find what a move would do.
 *
 * The move is not played. This looks at most three moves ahead, and needs no engine.
 *
 * @return A set of `uttt_theme` bits, which may be empty, or why the move is illegal.
 * @errors uttt_game_check
 * @see uttt_theme uttt_coach_describe
 */
UTTT_API int uttt_coach_themes(const uttt_game *game, uttt_move move);

/**
 * Say what a move would do.
 *
 * One or two sentences that a child can follow give the most important of its themes: "X wins the
 * centre board. But now O can win the top left board." Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `buffer` is NULL and `size` is not 0.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @error UTTT_ERROR_GAME_OVER The game has ended.
 * @error UTTT_ERROR_OCCUPIED The square holds a mark.
 * @error UTTT_ERROR_WRONG_BOARD The move is not in the target board.
 * @error UTTT_ERROR_CLOSED_BOARD The move is free, but its board is closed.
 * @see uttt_coach_themes uttt_coach_hint
 */
UTTT_API int uttt_coach_describe(const uttt_game *game, uttt_move move, char *buffer, size_t size);

/**
 * Choose a move to give hints about.
 *
 * This is a win in up to three moves, the quickest first; or else the solver's move; or else the
 * engine's. Of proven wins it takes the easiest to explain. Of proven draws or losses it takes the
 * one that gives the opponent most chances to go wrong, and does not lose soon. `options` and
 * `progress` may be NULL.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `options` is not valid.
 * @error UTTT_ERROR_GAME_OVER The game has ended.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_coach_hint uttt_coach_review
 */
UTTT_API uttt_move uttt_coach_suggest(const uttt_game *game, const uttt_coach_options *options,
                                      uttt_progress_fn progress, void *context);

/**
 * Get the idea behind a move.
 *
 * This is the first step of a hint as a code, for an app that has its own words. It is the most
 * important theme that the move has in its favour. If there is none, it is the worst of the "gives"
 * themes that this move avoids and another does not.
 *
 * @return One theme; `UTTT_THEME_NONE` for a quiet move; or `UTTT_THEME_INVALID` if `game` is NULL
 * or the move is illegal.
 * @see uttt_coach_hint uttt_theme_name
 */
UTTT_API uttt_theme uttt_coach_idea(const uttt_game *game, uttt_move move);

/**
 * Give one step of a hint.
 *
 * The hint leads the player to `move`, which usually comes from uttt_coach_suggest(). A puzzle has
 * uttt_puzzle_hint(). When only one board can be played in, the second step also names the row.
 * Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error. A `step` out of range is a bad argument.
 * @errors uttt_coach_describe
 * @see uttt_hint_step uttt_coach_suggest uttt_coach_idea
 */
UTTT_API int uttt_coach_hint(const uttt_game *game, uttt_move move, uttt_hint_step step,
                             char *buffer, size_t size);

/**
 * Review a game.
 *
 * Each move is graded against the engine's best, and by proof where the solver reaches. The game
 * need not be finished. A review to release with uttt_review_free() is stored in `review`.
 * `options` and `progress` may be NULL.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `review` is NULL, or `options` is not valid.
 * @error UTTT_ERROR_NO_MOVES The game has no moves.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_review_verdict uttt_review_verdict_text uttt_review_turning_point uttt_review_summary
 */
UTTT_API int uttt_coach_review(const uttt_game *game, const uttt_coach_options *options,
                               uttt_review **review, uttt_progress_fn progress, void *context);

/**
 * Release a review.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_coach_review
 */
UTTT_API void uttt_review_free(uttt_review *review);

/**
 * Count the moves of a review.
 *
 * There is a verdict on every move of the game.
 *
 * @return How many there are, or an error.
 * @error UTTT_ERROR_ARGUMENT `review` is NULL.
 * @see uttt_review_verdict
 */
UTTT_API int uttt_review_count(const uttt_review *review);

/**
 * Get the verdict on a move.
 *
 * `index` counts from 0, as in uttt_game_moves(). For a graph of who was ahead, plot the first
 * verdict's `best_x_score` and then every verdict's `x_score`.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `review` or `verdict` is NULL, `index` is out of range, or the size
 * of `verdict` is not set.
 * @see uttt_verdict uttt_review_verdict_text
 */
UTTT_API int uttt_review_verdict(const uttt_review *review, int index, uttt_verdict *verdict);

/**
 * Put the verdict on a move in words.
 *
 * The text says what the move did. After an inaccuracy or worse, it goes on to name the better
 * move and why it is better. Where every move is proven to lose, it says so. Text is written as by
 * snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `review` is NULL, `index` is out of range, or `buffer` is NULL and
 * `size` is not 0.
 * @see uttt_review_verdict uttt_review_summary
 */
UTTT_API int uttt_review_verdict_text(const uttt_review *review, int index, char *buffer,
                                      size_t size);

/**
 * Find the move on which the game turned.
 *
 * Earlier errors that the opponent handed back do not count. This is the costliest error of the
 * player who ended up behind, from the move on which they fell behind for good. In a game that
 * ends level, it is that of the player who last let a lead go.
 *
 * @return The move's index, from 0, or an error. Sentences call that move number index + 1, which
 * is also the ply after which a comment on it stands.
 * @error UTTT_ERROR_ARGUMENT `review` is NULL.
 * @error UTTT_ERROR_NOT_FOUND No one move turned the game.
 * @see uttt_review_verdict uttt_review_summary
 */
UTTT_API int uttt_review_turning_point(const uttt_review *review);

/**
 * Sum a reviewed game up.
 *
 * The text says how the game ended or who is ahead, and where it turned. It counts the moves of
 * both players, from 1. Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `review` is NULL, or `buffer` is NULL and `size` is not 0.
 * @see uttt_review_turning_point uttt_review_verdict_text
 */
UTTT_API int uttt_review_summary(const uttt_review *review, char *buffer, size_t size);

/**
 * Write a review into a tree.
 *
 * The tree usually comes from uttt_tree_new() on the game that was reviewed. It must have the same
 * start, and gains the game's moves if it lacks them.
 *
 * Each inaccuracy, mistake and blunder gets the verdict as a comment, the mark "?!", "?" or "??"
 * unless it has a mark, and a variation of up to three moves that starts with the better one. The
 * last move gets the summary. The comments are in the language of the review, and none is added
 * twice. `options`, which bounds the search for the rest of each variation, and `progress` may be
 * NULL.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `review` or `tree` is NULL, the tree has another start, or `options`
 * is not valid.
 * @error UTTT_ERROR_TOO_LARGE The tree is full.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_coach_review uttt_tree_new uttt_tree_write
 * @since 1.1
 */
UTTT_API int uttt_review_annotate(const uttt_review *review, uttt_tree *tree,
                                  const uttt_coach_options *options, uttt_progress_fn progress,
                                  void *context);

/**
 * Get the name of a grade.
 *
 * Names such as "blunder" never change. Grades are numbered from 0 without gaps.
 *
 * @return A static string, or NULL if `grade` is out of range.
 * @see uttt_grade
 */
UTTT_API const char *uttt_grade_name(uttt_grade grade);

/**
 * Get the name of a cause.
 *
 * Names such as "missed-block" never change. The message "cause.missed-block" says it for a child.
 * Causes are numbered from 1 without gaps.
 *
 * @return A static string, or NULL if `cause` is none or is out of range.
 * @see uttt_cause uttt_language_text
 * @since 1.2
 */
UTTT_API const char *uttt_cause_name(uttt_cause cause);

/**
 * Make a puzzle of an error, to try again.
 *
 * `move` was played in the position that `game` has reached, and `best` was better, as a verdict
 * says. The puzzle accepts `best`, and every other move but `move` that is not an inaccuracy beside
 * it. Its kind is the one that practises the cause. One to release with uttt_puzzle_free() is
 * stored in `puzzle`. `options` and `progress` may be NULL.
 *
 * @return `UTTT_OK`, or an error. An illegal move gives its own, as from uttt_game_check().
 * @error UTTT_ERROR_ARGUMENT `game` or `puzzle` is NULL, the two moves are the same, or `options`
 * is not valid.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop.
 * @see uttt_report_retry uttt_puzzle_is_right_square
 * @since 1.2
 */
UTTT_API int uttt_coach_retry_puzzle(const uttt_game *game, uttt_move move, uttt_move best,
                                     const uttt_coach_options *options, uttt_puzzle **puzzle,
                                     uttt_progress_fn progress, void *context);

#ifdef __cplusplus
}
#endif

#endif
