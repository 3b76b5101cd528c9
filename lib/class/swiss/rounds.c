/* The rounds that have been paired, and their results. */
#include "class/swiss/rounds.h"

#include <string.h>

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

    if (!found || found->o == NOBODY || (unsigned)result > UTTT_RESULT_UNPLAYED)
        return UTTT_ERROR_ARGUMENT;
    found->result = result;
    return UTTT_OK;
}

/* Whether the players, two by two, can sit at a new round. */
static bool is_new_round(const uttt_swiss *swiss, const int *players, size_t count)
{
    int seats[MOST_PLAYERS] = {0}; /* each player's table, from 1 */

    for (size_t i = 0; i < count; i++) {
        if (players[i] < 0 || players[i] >= swiss->player_count || seats[players[i]])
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

bool uttt__round_has_result(const struct swiss_round *round)
{
    for (int table = 0; table < round->table_count; table++)
        if (round->tables[table].o != NOBODY && round->tables[table].result != UTTT_RESULT_ONGOING)
            return true;
    return false;
}

int uttt_swiss_remove_round(uttt_swiss *swiss)
{
    if (!swiss)
        return UTTT_ERROR_ARGUMENT;
    if (swiss->round_count == 0)
        return UTTT_ERROR_NOT_FOUND;
    if (uttt__round_has_result(&swiss->rounds[swiss->round_count - 1]))
        return UTTT_ERROR_HAS_RESULTS;
    swiss->round_count--;
    return UTTT_OK;
}

static int table_with(const struct swiss_round *round, int player)
{
    for (int table = 0; table < round->table_count; table++)
        if (round->tables[table].x == player || round->tables[table].o == player)
            return table;
    return NOBODY;
}

bool uttt__swiss_has_played(const uttt_swiss *swiss, int player)
{
    for (int round = 0; round < swiss->round_count; round++) {
        int table = table_with(&swiss->rounds[round], player);
        if (table != NOBODY && is_played(&swiss->rounds[round].tables[table]))
            return true;
    }
    return false;
}

static bool have_met(const uttt_swiss *swiss, int player, int other)
{
    for (int round = 0; round < swiss->round_count; round++) {
        int table = table_with(&swiss->rounds[round], player);
        if (table != NOBODY && table == table_with(&swiss->rounds[round], other))
            return true;
    }
    return false;
}

/* An opponent who was still waiting takes the bye, or meets the one who had it. */
static void unseat(const uttt_swiss *swiss, struct swiss_round *round, int table, int player)
{
    uttt_pairing left = round->tables[table];
    int opponent = left.x == player ? left.o : left.x;

    round->table_count--;
    memmove(&round->tables[table], &round->tables[table + 1],
            (size_t)(round->table_count - table) * sizeof left);
    if (left.result != UTTT_RESULT_ONGOING || round->table_count == 0)
        return;

    uttt_pairing *last = &round->tables[round->table_count - 1];
    if (last->o != NOBODY)
        round->tables[round->table_count++] =
            (uttt_pairing){.x = opponent, .o = NOBODY, .result = UTTT_RESULT_X_WINS};
    else if (!have_met(swiss, last->x, opponent))
        *last = (uttt_pairing){.x = last->x, .o = opponent};
}

void uttt__swiss_unseat(uttt_swiss *swiss, int player)
{
    int kept = 0;

    for (int number = 0; number < swiss->round_count; number++) {
        int table = table_with(&swiss->rounds[number], player);
        if (table != NOBODY)
            unseat(swiss, &swiss->rounds[number], table, player);
    }
    for (int number = 0; number < swiss->round_count; number++) {
        struct swiss_round *round = &swiss->rounds[number];
        for (int table = 0; table < round->table_count; table++) {
            round->tables[table].x -= round->tables[table].x > player;
            round->tables[table].o -= round->tables[table].o > player;
        }
        if (round->table_count > 0 && round->tables[0].o != NOBODY)
            memmove(&swiss->rounds[kept++], round, sizeof *round);
    }
    swiss->round_count = kept;
}
