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
    char *title; /* or NULL */
    int player_count;
    char *names[MOST_PLAYERS];
    bool has_left[MOST_PLAYERS];
    int round_count;
    struct swiss_round *rounds;
};

static inline bool is_played(const uttt_pairing *pairing)
{
    return pairing->o != NOBODY && pairing->result != UTTT_RESULT_ONGOING &&
           pairing->result != UTTT_RESULT_UNPLAYED;
}

/* A bye is none. */
bool uttt__round_has_result(const struct swiss_round *round);

bool uttt__swiss_has_played(const uttt_swiss *swiss, int player);

/* Takes a player who has not played out of every round, and numbers the later ones down. */
void uttt__swiss_unseat(uttt_swiss *swiss, int player);

/* Works out each player's line of the standings, but not their rank. */
void uttt__swiss_tally(const uttt_swiss *swiss, uttt_standing by_player[MOST_PLAYERS]);

#endif
