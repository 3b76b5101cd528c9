/* The inside of a match, for the folder that saves it. */
#ifndef UTTT_GAME_MATCH_HANDLE_H
#define UTTT_GAME_MATCH_HANDLE_H

#include <uttt/match.h>

#include "game/times.h"

/* All of a match but its game. It is a value, so a call can try a change before it keeps it. */
struct match_state {
    int64_t time;      /* that each player starts with; 0 if there are no clocks */
    int64_t increment; /* that each move adds */
    int64_t left[2];   /* by side, as of `now` */
    int64_t thinking;  /* how long the move at hand has taken */
    int64_t now;       /* the latest that the caller has given */
    bool has_now;
    bool is_paused;
    uttt_player offer; /* who has offered a draw */
};

struct uttt_match {
    uttt_game game;
    struct match_state state;
};

/* The tags that stand for the state. The game holds only the first, and only if there are clocks.
 */
enum match_tag {
    MATCH_TIME_CONTROL,
    MATCH_X_CLOCK,
    MATCH_O_CLOCK,
    MATCH_THINKING,
    MATCH_NOW,
    MATCH_PAUSED,
    MATCH_DRAW_OFFER,
    MATCH_TAG_COUNT
};

extern const char *const uttt__match_tags[MATCH_TAG_COUNT];

/* Room for any of their values, or for a move's comment. */
enum { MATCH_TEXT_SIZE = 96 };

#define LONGEST_TIME_CONTROL (INT64_C(1000000000) * MICROSECONDS)

static inline bool is_time_control(int64_t time, int64_t increment)
{
    return time >= 0 && time <= LONGEST_TIME_CONTROL && increment >= 0 &&
           increment <= (time ? LONGEST_TIME_CONTROL : 0);
}

/* Gives a game the tag of a state's time control, and takes the others from it. */
int uttt__match_tag_game(uttt_game *game, const struct match_state *state);

#endif
