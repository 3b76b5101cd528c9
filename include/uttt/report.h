/* The progress of each player of a class, over any number of reviewed games. */
#ifndef UTTT_REPORT_H
#define UTTT_REPORT_H

#include <uttt/coach.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Room for a count of each cause, and of those that later releases may add. */
#define UTTT_CAUSE_LIMIT 32

/**
 * Reviewed games, summed up by player.
 *
 * Players are known by the tags X and O, and are numbered from 0 as they first appear. A side
 * without its tag is the player "X" or "O". One whose tag XType or OType is "program" is left out.
 * Games are taken to be added in the order of play.
 *
 * @see uttt_report_new uttt_report_add uttt_report_player
 * @since 1.2
 */
typedef struct uttt_report uttt_report;

/**
 * An idea to learn.
 *
 * Each is a step of the classroom app's Learn, and the last three have lesson plans.
 *
 * @see uttt_player_report uttt_sheet
 * @since 1.2
 */
typedef enum uttt_lesson {
    UTTT_LESSON_INVALID = -1,
    UTTT_LESSON_SEND = 0, /* every move sends the opponent somewhere */
    UTTT_LESSON_WIN_BOARD = 1,
    UTTT_LESSON_FREE_MOVE = 2,
    UTTT_LESSON_WIN_GAME = 3,
    UTTT_LESSON_BLOCK = 4,
    UTTT_LESSON_DUAL_THREAT = 5,
    UTTT_LESSON_FORCING = 6
} uttt_lesson;

/**
 * How one player is getting on.
 *
 * Set `size` to the size of the struct before asking for one. An error is an inaccuracy, a mistake
 * or a blunder. What to do next follows from the commonest cause in the player's last ten games,
 * leaving aside the deep errors.
 *
 * @see uttt_report_player uttt_cause
 * @since 1.2
 */
typedef struct uttt_player_report {
    size_t size;
    double earlier_error_rate; /* errors for each move, in the first half of their games */
    double later_error_rate;   /* and in the second; with one game, both are that game's */
    int games;
    int wins;
    int draws;
    int losses; /* the rest are unfinished */
    int moves;
    int errors;
    int causes[UTTT_CAUSE_LIMIT]; /* how many errors had each */
    int retries;                  /* their mistakes and blunders that were not deep */
    uttt_lesson lesson;           /* to do next */
    uttt_puzzle_kind puzzle_kind; /* likewise */
    uttt_cause main_cause;        /* which those two practise; or none */
} uttt_player_report;

/**
 * One player's part in one game.
 *
 * Set `size` to the size of the struct before asking for one.
 *
 * @see uttt_report_game
 * @since 1.2
 */
typedef struct uttt_game_report {
    size_t size;
    int game; /* which of those that were added, from 0 */
    uttt_player side;
    uttt_result result;
    int moves; /* their own */
    int errors;
} uttt_game_report;

/**
 * An error that is worth trying again.
 *
 * Set `size` to the size of the struct before asking for one.
 *
 * @see uttt_report_retry uttt_coach_retry_puzzle
 * @since 1.2
 */
typedef struct uttt_retry {
    size_t size;
    int game; /* which of those that were added, from 0 */
    int ply;  /* how many moves had been played before it */
    uttt_move move;
    uttt_move best;
} uttt_retry;

/**
 * Start a report.
 *
 * It has no games yet.
 *
 * @return A report to release with uttt_report_free(), or NULL if memory is short.
 * @see uttt_report_add
 * @since 1.2
 */
UTTT_API uttt_report *uttt_report_new(void);

/**
 * Release a report.
 *
 * NULL is allowed, and does nothing.
 *
 * @see uttt_report_new
 * @since 1.2
 */
UTTT_API void uttt_report_free(uttt_report *report);

/**
 * Add a game to a report.
 *
 * `review` is that of the game, or NULL if it has no moves. Neither is kept. Reviewing is nearly
 * all the work, and different games may be reviewed on different threads.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `report` or `game` is NULL, or `review` is not of that game.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_coach_review uttt_report_player
 * @since 1.2
 */
UTTT_API int uttt_report_add(uttt_report *report, const uttt_game *game, const uttt_review *review);

/**
 * Get the name of a player of a report.
 *
 * It is the tag without any spaces around it. Count `player` up until NULL to list them. The text
 * lasts as long as the report.
 *
 * @return The name, or NULL if `report` is NULL or `player` is out of range.
 * @see uttt_report_player uttt_escape_controls
 * @since 1.2
 */
UTTT_API const char *uttt_report_name(const uttt_report *report, int player);

/**
 * Sum up one player's games.
 *
 * A game against oneself counts twice, once for each side.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `report` or `summary` is NULL, `player` is out of range, or the size
 * of `summary` is not set.
 * @see uttt_player_report uttt_report_game uttt_draw_page
 * @since 1.2
 */
UTTT_API int uttt_report_player(const uttt_report *report, int player, uttt_player_report *summary);

/**
 * Get a player's part in one of their games.
 *
 * `index` counts their games from 0, the earliest.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `report` or `part` is NULL, `player` or `index` is out of range, or
 * the size of `part` is not set.
 * @see uttt_game_report uttt_report_player
 * @since 1.2
 */
UTTT_API int uttt_report_game(const uttt_report *report, int player, int index,
                              uttt_game_report *part);

/**
 * Get one of a player's errors that is worth trying again.
 *
 * These are the mistakes and blunders whose cause is not deep. `index` counts from 0, the latest.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `report` or `retry` is NULL, `player` or `index` is out of range, or
 * the size of `retry` is not set.
 * @see uttt_retry uttt_coach_retry_puzzle
 * @since 1.2
 */
UTTT_API int uttt_report_retry(const uttt_report *report, int player, int index, uttt_retry *retry);

#ifdef __cplusplus
}
#endif

#endif
