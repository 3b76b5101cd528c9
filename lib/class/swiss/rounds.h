/* The inside of a Swiss tournament. */
#ifndef UTTT_CLASS_ROUNDS_H
#define UTTT_CLASS_ROUNDS_H

#include <stdbool.h>

#include <uttt/swiss.h>

enum { MOST_PLAYERS = UTTT_SWISS_MAX_PLAYERS, NOBODY = -1 };

struct swiss_round {
    int table_count;
    uttt_pairing tables[MOST_PLAYERS / 2];
};

struct uttt_swiss {
    uint64_t seed;
    int player_count;
    char *names[MOST_PLAYERS];
    bool has_left[MOST_PLAYERS];
    int round_count;
    struct swiss_round *rounds;
};

/* Works out each player's line of the standings, but not their rank. */
void uttt__swiss_tally(const uttt_swiss *swiss, uttt_standing by_player[MOST_PLAYERS]);

#endif
