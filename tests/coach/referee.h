/* The rules and the themes once more, as plainly as possible, sharing no code with the library. */
#ifndef UTTT_TESTS_COACH_REFEREE_H
#define UTTT_TESTS_COACH_REFEREE_H

#include <stdbool.h>

#include <uttt/coach.h>

/* Marks are 'X', 'O' or '.'. A board or a result may also be 'C', for a tie or a draw. */
struct table {
    char cells[9][9];
    char boards[9];
    char turn;
    char result;
    int target; /* -1 if the move is free */
    uttt_rules rules;
};

static inline char referee_other(char player)
{
    return player == 'X' ? 'O' : 'X';
}

static inline int referee_board(uttt_move move)
{
    return move / 27 * 3 + move % 9 / 3;
}

static inline int referee_cell(uttt_move move)
{
    return move / 9 % 3 * 3 + move % 3;
}

/* As a sentence names it. */
static inline const char *referee_place(int place)
{
    return place == 1 ? "top middle" : place == 7 ? "bottom middle" : uttt_place_words(place);
}

/* Replays a game that starts on an empty board. The result is '?' if one of its moves is illegal.
 */
struct table referee_replay(const uttt_game *game);

bool referee_is_legal(const struct table *table, uttt_move move);
struct table referee_play(struct table table, uttt_move move);

/* Whether a player's mark in an empty cell would win an undecided board. */
bool referee_wins_board(const struct table *table, int board, int cell, char player);

int referee_themes(const struct table *before, uttt_move move);

/* Whether `player` wins within so many plies, against any defence. */
bool referee_wins_within(const struct table *table, char player, int plies);

#endif
