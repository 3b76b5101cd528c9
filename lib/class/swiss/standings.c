/* Points, the tie-break, and the order that follows from them. */
#include <math.h>
#include <stdlib.h>

#include "base/sized.h"
#include "class/swiss/rounds.h"

static void count_round(const struct swiss_round *round, uttt_standing by_player[])
{
    for (int table = 0; table < round->table_count; table++) {
        const uttt_pairing *pairing = &round->tables[table];
        uttt_standing *x = &by_player[pairing->x];
        if (pairing->o == NOBODY) {
            x->byes += uttt__round_has_result(round);
            continue;
        }

        uttt_standing *o = &by_player[pairing->o];
        x->first_moves += pairing->result != UTTT_RESULT_UNPLAYED;
        x->wins += pairing->result == UTTT_RESULT_X_WINS;
        o->losses += pairing->result == UTTT_RESULT_X_WINS;
        o->wins += pairing->result == UTTT_RESULT_O_WINS;
        x->losses += pairing->result == UTTT_RESULT_O_WINS;
        x->draws += pairing->result == UTTT_RESULT_DRAW;
        o->draws += pairing->result == UTTT_RESULT_DRAW;
    }
}

static void count_opponents(const struct swiss_round *round, uttt_standing by_player[])
{
    for (int table = 0; table < round->table_count; table++) {
        const uttt_pairing *pairing = &round->tables[table];
        if (is_played(pairing)) {
            by_player[pairing->x].opponents_points += by_player[pairing->o].points;
            by_player[pairing->o].opponents_points += by_player[pairing->x].points;
        }
    }
}

/* As an opponent, a bye is the player's equal, and never below their usual one. */
static double worth_of_bye(const uttt_standing *own)
{
    int games = own->wins + own->draws + own->losses;
    double usual = games ? ceil(2 * own->opponents_points / games) / 2 : 0;

    return usual > own->points ? usual : own->points;
}

void uttt__swiss_tally(const uttt_swiss *swiss, uttt_standing by_player[MOST_PLAYERS])
{
    for (int player = 0; player < MOST_PLAYERS; player++)
        by_player[player] =
            (uttt_standing){.player = player, .is_present = !swiss->has_left[player]};
    for (int round = 0; round < swiss->round_count; round++)
        count_round(&swiss->rounds[round], by_player);
    for (uttt_standing *own = by_player; own < by_player + swiss->player_count; own++)
        own->points = own->wins + own->byes + own->draws / 2.0;
    for (int round = 0; round < swiss->round_count; round++)
        count_opponents(&swiss->rounds[round], by_player);
    for (uttt_standing *own = by_player; own < by_player + swiss->player_count; own++)
        own->opponents_points += own->byes * worth_of_bye(own);
}

static int compare_scores(const uttt_standing *a, const uttt_standing *b)
{
    double lead =
        a->points != b->points ? a->points - b->points : a->opponents_points - b->opponents_points;

    return (lead < 0) - (lead > 0);
}

static int compare_standings(const void *a, const void *b)
{
    int order = compare_scores(a, b);

    return order ? order : ((const uttt_standing *)a)->player - ((const uttt_standing *)b)->player;
}

int uttt_swiss_standing(const uttt_swiss *swiss, int index, uttt_standing *standing)
{
    uttt_standing lines[MOST_PLAYERS];

    if (!uttt_swiss_name(swiss, index) || !sized_is_valid(standing))
        return UTTT_ERROR_ARGUMENT;
    uttt__swiss_tally(swiss, lines);
    qsort(lines, (size_t)swiss->player_count, sizeof *lines, compare_standings);

    int first = index;
    while (first > 0 && compare_scores(&lines[first - 1], &lines[index]) == 0)
        first--;
    lines[index].rank = first + 1;
    sized_give(standing, &lines[index], sizeof *lines);
    return UTTT_OK;
}
