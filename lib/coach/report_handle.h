/* The inside of a report, for the sheets that draw it. */
#ifndef UTTT_COACH_REPORT_HANDLE_H
#define UTTT_COACH_REPORT_HANDLE_H

#include "coach/causes.h"
#include "game/handle.h"

/* A list that doubles its room as it grows. */
struct growing {
    void *items;
    int count, capacity;
};

struct reported_part {
    uttt_game_report summary;
    uint8_t causes[CAUSE_COUNT];
};

struct reported_player {
    char *name;
    struct growing parts;   /* of struct reported_part */
    struct growing retries; /* of uttt_retry, the earliest first */
};

struct reported_game {
    struct position start;
    uint8_t moves[UTTT_SQUARES];
};

struct uttt_report {
    struct growing players; /* of struct reported_player */
    struct growing games;   /* of struct reported_game */
};

/* Makes `game`, which holds nothing, the one in which an error is about to be made. */
void uttt__report_replay(const uttt_report *report, const uttt_retry *retry, uttt_game *game);

#endif
