/* The rounds that have been paired, their results, and the standings that follow. */
#include "class/swiss/rounds.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/sized.h"

int uttt_swiss_round_count(const uttt_swiss *swiss)
{
    return swiss ? swiss->round_count : UTTT_ERROR_ARGUMENT;
}

int uttt_swiss_table_count(const uttt_swiss *swiss, int round)
{
    return round >= 0 && round < uttt_swiss_round_count(swiss) ? swiss->rounds[round].table_count
                                                               : UTTT_ERROR_ARGUMENT;
}

static uttt_pairing *find_table(const uttt_swiss *swiss, int round, int table)
{
    bool exists = table >= 0 && table < uttt_swiss_table_count(swiss, round);

    return exists ? &swiss->rounds[round].tables[table] : NULL;
}

int uttt_swiss_pairing(const uttt_swiss *swiss, int round, int table, uttt_pairing *pairing)
{
    const uttt_pairing *found = find_table(swiss, round, table);

    if (!found || !sized_is_valid(pairing))
        return UTTT_ERROR_ARGUMENT;
    sized_give(pairing, found, sizeof *found);
    return UTTT_OK;
}

int uttt_swiss_set_result(uttt_swiss *swiss, int round, int table, uttt_result result)
{
    uttt_pairing *found = find_table(swiss, round, table);

    if (!found || found->o == NOBODY || (unsigned)result > UTTT_RESULT_DRAW)
        return UTTT_ERROR_ARGUMENT;
    found->result = result;
    return UTTT_OK;
}

/* Whether the players, two by two, can sit at a new round. */
static bool is_new_round(const uttt_swiss *swiss, const int *players, size_t count)
{
    int seats[MOST_PLAYERS] = {0}; /* each player's table, from 1 */

    for (size_t i = 0; i < count; i++) {
        if (!uttt_swiss_name(swiss, players[i]) || seats[players[i]])
            return false;
        seats[players[i]] = (int)i / 2 + 1;
    }
    for (int round = 0; round < swiss->round_count; round++) {
        const uttt_pairing *old;
        for (int table = 0; (old = find_table(swiss, round, table)); table++)
            if (old->o != NOBODY && seats[old->x] && seats[old->x] == seats[old->o])
                return false;
    }
    return count >= 2;
}

int uttt_swiss_add_round(uttt_swiss *swiss, const int *players, size_t player_count)
{
    if (!swiss || !players || !is_new_round(swiss, players, player_count))
        return UTTT_ERROR_ARGUMENT;

    struct swiss_round *rounds =
        uttt__resize(swiss->rounds, (size_t)swiss->round_count + 1, sizeof *rounds);
    if (!rounds)
        return UTTT_ERROR_MEMORY;
    swiss->rounds = rounds;

    struct swiss_round *round = &rounds[swiss->round_count];
    round->table_count = 0;
    for (size_t i = 0; i < player_count; i += 2) {
        bool is_bye = i + 1 == player_count;
        round->tables[round->table_count++] = (uttt_pairing){
            .x = players[i],
            .o = is_bye ? NOBODY : players[i + 1],
            .result = is_bye ? UTTT_RESULT_X_WINS : UTTT_RESULT_ONGOING,
        };
    }
    return swiss->round_count++;
}

int uttt_swiss_remove_round(uttt_swiss *swiss)
{
    const uttt_pairing *pairing;

    if (!swiss)
        return UTTT_ERROR_ARGUMENT;
    if (swiss->round_count == 0)
        return UTTT_ERROR_NOT_FOUND;
    for (int table = 0; (pairing = find_table(swiss, swiss->round_count - 1, table)); table++)
        if (pairing->o != NOBODY && pairing->result != UTTT_RESULT_ONGOING)
            return UTTT_ERROR_HAS_RESULTS;
    swiss->round_count--;
    return UTTT_OK;
}

static void count_game(const uttt_pairing *pairing, uttt_standing by_player[])
{
    uttt_standing *x = &by_player[pairing->x];

    if (pairing->o == NOBODY) {
        x->byes++;
        return;
    }

    uttt_standing *o = &by_player[pairing->o];
    x->first_moves++;
    x->wins += pairing->result == UTTT_RESULT_X_WINS;
    o->losses += pairing->result == UTTT_RESULT_X_WINS;
    o->wins += pairing->result == UTTT_RESULT_O_WINS;
    x->losses += pairing->result == UTTT_RESULT_O_WINS;
    x->draws += pairing->result == UTTT_RESULT_DRAW;
    o->draws += pairing->result == UTTT_RESULT_DRAW;
}

static void count_opponents(const uttt_pairing *pairing, uttt_standing by_player[])
{
    if (pairing->o != NOBODY && pairing->result != UTTT_RESULT_ONGOING) {
        by_player[pairing->x].opponents_points += by_player[pairing->o].points;
        by_player[pairing->o].opponents_points += by_player[pairing->x].points;
    }
}

static void count_each(const uttt_swiss *swiss, uttt_standing by_player[],
                       void (*count)(const uttt_pairing *pairing, uttt_standing by_player[]))
{
    for (int round = 0; round < swiss->round_count; round++)
        for (int table = 0; table < swiss->rounds[round].table_count; table++)
            count(&swiss->rounds[round].tables[table], by_player);
}

void uttt__swiss_tally(const uttt_swiss *swiss, uttt_standing by_player[MOST_PLAYERS])
{
    for (int player = 0; player < MOST_PLAYERS; player++)
        by_player[player] =
            (uttt_standing){.player = player, .is_present = !swiss->has_left[player]};
    count_each(swiss, by_player, count_game);
    for (uttt_standing *own = by_player; own < by_player + swiss->player_count; own++)
        own->points = own->wins + own->byes + own->draws / 2.0;
    count_each(swiss, by_player, count_opponents);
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
