/*
 * A program for test_amalgamation.py, in C and C++. Each line of input is a rule set,
 * then moves, then -1. It prints the count of legal moves at each turn, the result and the hash.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef MINI
#include "uttt_mini.h"
#else
#include "uttt.h"
#endif

int main(void)
{
    char line[512];

    while (fgets(line, sizeof line, stdin)) {
        char *rest = line;
        uttt_position position;
        uttt_move moves[UTTT_SQUARES];

        uttt_position_init(&position, (uttt_rules)strtol(rest, &rest, 10), UTTT_PLAYER_X);
        do
            printf("%d ", uttt_position_legal_moves(&position, moves));
        while (uttt_position_play(&position, (uttt_move)strtol(rest, &rest, 10)) == UTTT_OK);
        printf("%d %" PRIu64 "\n", uttt_position_result(&position), uttt_position_hash(&position));
    }
    return 0;
}
