/*
 * Pairing a round. The players are ranked, and each in turn from the top takes the nearest opponent
 * who leaves the rest able to pair off. A bye is a meeting with a ghost, who chooses first.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "class/swiss/matching.h"
#include "rules/random.h"

enum {
    SMALL_GROUP = 10,   /* which a careless round could leave unable to all meet */
    FORESIGHT = 20000,  /* the most meetings tried while looking ahead */
    MOST_IMBALANCE = 3, /* from which the first move is no longer minded */
};

struct entrant {
    int player; /* NOBODY for the ghost */
    double points;
    uint64_t lot;
    int imbalance; /* first moves less second moves */
    int byes;
    bool was_first; /* in their last game */
    bool is_new;    /* they missed the last round */
};

struct draw {
    struct entrant entrants[MOST_PLAYERS]; /* by rank */
    struct meetings unplayed;              /* both by rank too */
    struct meetings fair;
    int foresight;
};

static int compare_entrants(const void *first, const void *second)
{
    const struct entrant *a = first;
    const struct entrant *b = second;

    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return (a->lot > b->lot) - (a->lot < b->lot);
}

static void rank_entrants(struct draw *draw, const uttt_swiss *swiss)
{
    uttt_standing standings[MOST_PLAYERS];
    int count = 0;

    uttt__swiss_tally(swiss, standings);
    for (int player = 0; player < swiss->player_count; player++)
        if (standings[player].is_present)
            draw->entrants[count++] = (struct entrant){
                .player = player,
                .points = standings[player].points,
                .lot = random_mix(random_mix(swiss->seed) + (uint64_t)player),
                .byes = standings[player].byes,
                .is_new = true,
            };
    if (count % 2)
        draw->entrants[count++] =
            (struct entrant){.player = NOBODY, .points = swiss->round_count + 1};
    qsort(draw->entrants, (size_t)count, sizeof *draw->entrants, compare_entrants);
    draw->unplayed.count = count;
}

static int rank_of(const struct draw *draw, int player)
{
    for (int rank = 0; rank < draw->unplayed.count; rank++)
        if (player != NOBODY && draw->entrants[rank].player == player)
            return rank;
    return NOBODY;
}

static void set_meeting(struct meetings *meetings, int a, int b, bool may_meet)
{
    meetings->may_meet[a][b] = meetings->may_meet[b][a] = may_meet;
}

static void recall_table(struct draw *draw, const uttt_pairing *pairing, bool is_last_round)
{
    int ranks[] = {rank_of(draw, pairing->x), rank_of(draw, pairing->o)};

    for (int seat = 0; seat < 2; seat++) {
        if (ranks[seat] == NOBODY)
            continue;
        struct entrant *entrant = &draw->entrants[ranks[seat]];
        entrant->is_new = !is_last_round;
        if (pairing->o != NOBODY) {
            entrant->was_first = seat == 0;
            entrant->imbalance += seat == 0 ? 1 : -1;
        }
    }
    if (ranks[0] != NOBODY && ranks[1] != NOBODY)
        set_meeting(&draw->unplayed, ranks[0], ranks[1], false);
}

static void recall_rounds(struct draw *draw, const uttt_swiss *swiss)
{
    for (int a = 0; a < draw->unplayed.count; a++)
        for (int b = 0; b < a; b++)
            set_meeting(&draw->unplayed, a, b, true);
    for (int round = 0; round < swiss->round_count; round++)
        for (int table = 0; table < swiss->rounds[round].table_count; table++)
            recall_table(draw, &swiss->rounds[round].tables[table],
                         round == swiss->round_count - 1);
}

static bool has_ghost(const struct draw *draw)
{
    return draw->entrants[0].player == NOBODY;
}

static void clear_partners(int partners[MOST_PLAYERS])
{
    for (int rank = 0; rank < MOST_PLAYERS; rank++)
        partners[rank] = NOBODY;
}

/* Lets the ghost meet those with the fewest byes who leave a round. False if nobody does. */
static bool offer_bye(struct draw *draw, int rounds_played)
{
    int nobody_paired[MOST_PLAYERS];

    clear_partners(nobody_paired);
    for (int byes = 0; byes <= rounds_played; byes++) {
        for (int rank = 1; has_ghost(draw) && rank < draw->unplayed.count; rank++)
            set_meeting(&draw->unplayed, 0, rank, draw->entrants[rank].byes <= byes);
        if (uttt__can_all_be_paired(&draw->unplayed, nobody_paired))
            return true;
    }
    return false;
}

/* Keeps apart two who are both owed `owed` first moves, or second ones; and a bye and a newcomer.
 */
static void keep_fair(struct draw *draw, int owed, bool spares_newcomers)
{
    draw->fair = draw->unplayed;
    for (int a = 0; a < draw->fair.count; a++) {
        for (int b = 0; b < a; b++) {
            int one = draw->entrants[a].imbalance;
            int other = draw->entrants[b].imbalance;
            bool clashes =
                owed < MOST_IMBALANCE && one * other > 0 && abs(one) >= owed && abs(other) >= owed;
            if (clashes ||
                (spares_newcomers && b == 0 && has_ghost(draw) && draw->entrants[a].is_new))
                set_meeting(&draw->fair, a, b, false);
        }
    }
}

static bool has_more_rounds(struct draw *draw, int rounds);

/* Completes the most wanted round of `meetings` after which `rounds_after` more can be paired. */
static bool pair_off(struct draw *draw, const struct meetings *meetings, int partners[MOST_PLAYERS],
                     int rounds_after)
{
    int count = meetings->count;
    int first = 0;

    while (first < count && partners[first] != NOBODY)
        first++;
    if (first == count)
        return has_more_rounds(draw, rounds_after);
    if (!uttt__can_all_be_paired(meetings, partners))
        return false;
    for (int step = first + 1; step < count; step++) {
        int other = first == 0 && has_ghost(draw) ? count - step : step;
        if (partners[other] != NOBODY || !meetings->may_meet[first][other])
            continue;
        partners[first] = other;
        partners[other] = first;
        set_meeting(&draw->unplayed, first, other, false);
        draw->foresight--;

        bool is_done = pair_off(draw, meetings, partners, rounds_after);
        set_meeting(&draw->unplayed, first, other, true);
        if (is_done)
            return true;
        partners[first] = partners[other] = NOBODY;
    }
    return false;
}

/* Once the foresight is spent, this hopes for the best. */
static bool has_more_rounds(struct draw *draw, int rounds)
{
    int partners[MOST_PLAYERS];

    clear_partners(partners);
    return rounds == 0 || draw->foresight <= 0 ||
           pair_off(draw, &draw->unplayed, partners, rounds - 1);
}

/* How many rounds after the next a small group could have, if all went well. */
static int rounds_to_keep(const struct meetings *unplayed)
{
    int fewest = unplayed->count;

    for (int a = 0; a < unplayed->count; a++) {
        int opponents = 0;
        for (int b = 0; b < unplayed->count; b++)
            opponents += unplayed->may_meet[a][b];
        fewest = opponents < fewest ? opponents : fewest;
    }
    return unplayed->count <= SMALL_GROUP ? fewest - 1 : 0;
}

/* Gives up one wish at a time, the least important first. Some round must be possible. */
static void choose_partners(struct draw *draw, int partners[MOST_PLAYERS])
{
    clear_partners(partners);
    draw->foresight = FORESIGHT;
    for (int rounds_after = rounds_to_keep(&draw->unplayed); rounds_after >= 0; rounds_after--) {
        for (int spares_newcomers = 1; spares_newcomers >= 0; spares_newcomers--) {
            for (int owed = 1; owed <= MOST_IMBALANCE; owed++) {
                keep_fair(draw, owed, spares_newcomers);
                if (pair_off(draw, &draw->fair, partners, rounds_after))
                    return;
            }
        }
    }
}

/* Of two who are level, they take turns; or else the one who is behind moves first. */
static bool moves_first(const struct entrant *higher, const struct entrant *lower)
{
    if (higher->imbalance != lower->imbalance)
        return higher->imbalance < lower->imbalance;
    return !higher->was_first && lower->was_first;
}

/* Lists the players as uttt_swiss_add_round() takes them, and returns their number. */
static size_t seat_players(const struct draw *draw, const int partners[], int seats[MOST_PLAYERS])
{
    size_t count = 0;

    for (int rank = has_ghost(draw); rank < draw->unplayed.count; rank++) {
        const struct entrant *higher = &draw->entrants[rank];
        const struct entrant *lower = &draw->entrants[partners[rank]];
        if (partners[rank] > rank) {
            seats[count++] = (moves_first(higher, lower) ? higher : lower)->player;
            seats[count++] = (moves_first(higher, lower) ? lower : higher)->player;
        }
    }
    if (has_ghost(draw))
        seats[count++] = draw->entrants[partners[0]].player;
    return count;
}

static bool awaits_result(const uttt_swiss *swiss)
{
    int last = swiss->round_count - 1;

    for (int table = 0; table < uttt_swiss_table_count(swiss, last); table++)
        if (swiss->rounds[last].tables[table].result == UTTT_RESULT_ONGOING)
            return true;
    return false;
}

int uttt_swiss_pair(uttt_swiss *swiss)
{
    int partners[MOST_PLAYERS];
    int seats[MOST_PLAYERS];
    int outcome = UTTT_ERROR_NO_PAIRING;

    if (!swiss)
        return UTTT_ERROR_ARGUMENT;
    if (awaits_result(swiss))
        return UTTT_ERROR_NEEDS_RESULTS;

    struct draw *draw = uttt__allocate(1, sizeof *draw);
    if (!draw)
        return UTTT_ERROR_MEMORY;
    rank_entrants(draw, swiss);
    recall_rounds(draw, swiss);
    if (draw->unplayed.count - has_ghost(draw) >= 2 && offer_bye(draw, swiss->round_count)) {
        choose_partners(draw, partners);
        outcome = uttt_swiss_add_round(swiss, seats, seat_players(draw, partners, seats));
    }
    uttt__release(draw);
    return outcome;
}
