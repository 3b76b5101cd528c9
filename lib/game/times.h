/* Times in whole microseconds, so that sums are exact and a saved match loses nothing. */
#ifndef UTTT_GAME_TIMES_H
#define UTTT_GAME_TIMES_H

#include "base/sink.h"
#include "game/handle.h"

#define MICROSECONDS INT64_C(1000000)

/* No time is further from 0, which leaves room to add a few. */
#define LONGEST_TIME (INT64_C(1000000000000) * MICROSECONDS)

/* The commands of PGN, in a move's comment, for the time that was left and the time that it took.
 */
#define TIME_LEFT_COMMAND "[%clk "
#define TIME_TAKEN_COMMAND "[%emt "

static inline double time_in_seconds(int64_t time)
{
    return (double)time / (double)MICROSECONDS;
}

/* False if the number is too far from 0, or is none. */
bool uttt__time_from_seconds(double seconds, int64_t *time);

/* As "-75.5". */
void uttt__time_write_seconds(struct sink *sink, int64_t time);

/* As "0:01:15.5". The time must not be negative. */
void uttt__time_write_clock(struct sink *sink, int64_t time);

/* Reads either form, without a sign. Returns the rest of the text, or NULL if it starts with none.
 */
const char *uttt__time_read(const char *text, int64_t *time);

/* Finds a command among the comments after `ply` moves. If there is none, `time` stays as it is. */
bool uttt__time_noted(const uttt_game *game, int ply, const char *command, int64_t *time);

#endif
