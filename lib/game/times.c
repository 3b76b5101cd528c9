#include "game/times.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

enum { SIXTY = 60 };

bool uttt__time_from_seconds(double seconds, int64_t *time)
{
    double longest = time_in_seconds(LONGEST_TIME);

    if (!(seconds >= -longest && seconds <= longest))
        return false;
    *time = (int64_t)(seconds * (double)MICROSECONDS + (seconds < 0 ? -0.5 : 0.5));
    return true;
}

static void write_fraction(struct sink *sink, int64_t time)
{
    int64_t rest = time % MICROSECONDS;

    if (rest)
        sink_char(sink, '.');
    for (; rest; rest = rest * 10 % MICROSECONDS)
        sink_char(sink, (char)('0' + rest * 10 / MICROSECONDS));
}

void uttt__time_write_seconds(struct sink *sink, int64_t time)
{
    int64_t size = time < 0 ? -time : time;

    uttt__sink_format(sink, "%s%" PRId64, time < 0 ? "-" : "", size / MICROSECONDS);
    write_fraction(sink, size);
}

void uttt__time_write_clock(struct sink *sink, int64_t time)
{
    int64_t minutes = time / MICROSECONDS / SIXTY;

    uttt__sink_format(sink, "%" PRId64 ":%02d:%02d", minutes / SIXTY, (int)(minutes % SIXTY),
                      (int)(time / MICROSECONDS % SIXTY));
    write_fraction(sink, time);
}

const char *uttt__time_read(const char *text, int64_t *time)
{
    const int64_t most = 2 * LONGEST_TIME / MICROSECONDS; /* between the two furthest times */
    int64_t seconds = 0;

    for (;; text++) {
        int64_t part = 0;
        if (!is_digit(*text))
            return NULL;
        for (; is_digit(*text) && part <= most; text++)
            part = 10 * part + (*text - '0');
        seconds = SIXTY * seconds + part;
        if (seconds > most)
            return NULL;
        if (*text != ':')
            break;
    }
    *time = seconds * MICROSECONDS;
    if (*text == '.' && is_digit(text[1]))
        for (int64_t unit = MICROSECONDS / 10; is_digit(*++text); unit /= 10)
            *time += unit * (*text - '0');
    return text;
}

bool uttt__time_noted(const uttt_game *game, int ply, const char *command, int64_t *time)
{
    const char *comment;

    for (int i = 0; (comment = uttt_game_comment(game, ply, i)); i++) {
        int64_t noted;
        const char *found = strstr(comment, command);
        const char *rest = found ? uttt__time_read(found + strlen(command), &noted) : NULL;
        if (rest && *rest == ']') {
            *time = noted;
            return true;
        }
    }
    return false;
}

double uttt_game_move_time(const uttt_game *game, int ply)
{
    int64_t time;

    if (!game || ply < 1 || ply > game->ply_count)
        return UTTT_ERROR_ARGUMENT;
    if (!uttt__time_noted(game, ply, TIME_TAKEN_COMMAND, &time))
        return UTTT_ERROR_NOT_FOUND;
    return time_in_seconds(time);
}
