/*
 * Pairing a round. Each meeting has a cost, and the round is the one that costs least in all. A bye
 * is a meeting with a ghost.
 */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "class/swiss/matching.h"
#include "rules/random.h"

enum {
    SMALL_GROUP = 10,  /* which a careless round could leave unable to all meet */
    FORESIGHT = 20000, /* the most meetings tried while looking ahead from one round */
    WIDEST_GAP = 63,   /* in half points */
    MOST_OWED = 7,     /* first moves */
};

/* The parts of a cost. Each outweighs all that the later ones can add up to in a whole round. */
#define COST_OF_BYE (INT64_C(1) << 48)    /* for each child who has more claim to the bye */
#define COST_OF_LEADER (INT64_C(1) << 41) /* who does not meet another leader */
#define COST_OF_GAP (INT64_C(1) << 22)    /* in points, by its square */
#define COST_OF_CLASH (INT64_C(1) << 9)   /* of two who are owed the same side, by its square */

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
    struct meetings meetings;              /* by rank too */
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
    draw->meetings.count = count;
}

static int rank_of(const struct draw *draw, int player)
{
    for (int rank = 0; rank < draw->meetings.count; rank++)
        if (player != NOBODY && draw->entrants[rank].player == player)
            return rank;
    return NOBODY;
}

static void set_meeting(struct meetings *meetings, int a, int b, int64_t cost)
{
    meetings->cost[a][b] = meetings->cost[b][a] = cost;
}

static void recall_table(struct draw *draw, const uttt_pairing *pairing, bool is_last_round)
{
    int ranks[] = {rank_of(draw, pairing->x), rank_of(draw, pairing->o)};

    for (int seat = 0; seat < 2; seat++) {
        if (ranks[seat] == NOBODY)
            continue;
        struct entrant *entrant = &draw->entrants[ranks[seat]];
        entrant->is_new = !is_last_round;
        if (pairing->o != NOBODY && pairing->result != UTTT_RESULT_UNPLAYED) {
            entrant->was_first = seat == 0;
            entrant->imbalance += seat == 0 ? 1 : -1;
        }
    }
    if (ranks[0] != NOBODY && ranks[1] != NOBODY)
        set_meeting(&draw->meetings, ranks[0], ranks[1], CANNOT_MEET);
}

static void recall_rounds(struct draw *draw, const uttt_swiss *swiss)
{
    for (int round = 0; round < swiss->round_count; round++)
        for (int table = 0; table < swiss->rounds[round].table_count; table++)
            recall_table(draw, &swiss->rounds[round].tables[table],
                         round == swiss->round_count - 1);
}

static bool has_ghost(const struct draw *draw)
{
    return draw->entrants[0].player == NOBODY;
}

/* The bye goes to one who has had the fewest, then not to a newcomer, then to the lowest. */
static bool has_more_claim_to_bye(const struct entrant *one, const struct entrant *other)
{
    if (one->byes != other->byes)
        return one->byes < other->byes;
    return one->is_new != other->is_new ? other->is_new : one->points < other->points;
}

static int64_t cost_of_bye(const struct draw *draw, int rank)
{
    int64_t cost = draw->meetings.count - rank; /* all else being equal, by the lots */

    for (int other = 1; other < draw->meetings.count; other++)
        cost += COST_OF_BYE * has_more_claim_to_bye(&draw->entrants[other], &draw->entrants[rank]);
    return cost;
}

static int least_int(int a, int b)
{
    return a < b ? a : b;
}

static int64_t cost_of_table(const struct draw *draw, const struct entrant *higher,
                             const struct entrant *lower)
{
    int gap = least_int((int)(2 * (higher->points - lower->points)), WIDEST_GAP);
    bool parts_leaders = gap > 0 && higher->points == draw->entrants[has_ghost(draw)].points;
    int owed = higher->imbalance * lower->imbalance > 0
                   ? least_int(least_int(abs(higher->imbalance), abs(lower->imbalance)), MOST_OWED)
                   : 0;

    return COST_OF_LEADER * parts_leaders + COST_OF_GAP * gap * gap + COST_OF_CLASH * owed * owed;
}

static void price_meetings(struct draw *draw)
{
    for (int a = 0; a < draw->meetings.count; a++)
        for (int b = a + 1; b < draw->meetings.count; b++)
            if (draw->meetings.cost[a][b] != CANNOT_MEET)
                set_meeting(&draw->meetings, a, b,
                            a == 0 && has_ghost(draw)
                                ? cost_of_bye(draw, b)
                                : cost_of_table(draw, &draw->entrants[a], &draw->entrants[b]));
}

/* A small group's rounds, where a set of ranks is a set of bits. */
struct small_group {
    unsigned everyone;
    unsigned strangers[SMALL_GROUP]; /* whom each has still to meet */
    int partners[SMALL_GROUP];
    int best[SMALL_GROUP];
    int64_t best_cost;
};

static void toggle_meeting(struct small_group *group, int a, int b)
{
    group->strangers[a] ^= 1U << b;
    group->strangers[b] ^= 1U << a;
}

/* Whether `waiting` can pair off, and `rounds` more follow. At the end of its foresight, it hopes.
 */
static bool can_go_on(struct draw *draw, struct small_group *group, unsigned waiting, int rounds)
{
    if (!waiting && rounds > 0)
        return can_go_on(draw, group, group->everyone, rounds - 1);
    if (!waiting || draw->foresight-- <= 0)
        return true;

    int first = lowest_bit(waiting);
    FOR_EACH_BIT (other, waiting & group->strangers[first]) {
        toggle_meeting(group, first, other);

        bool can = can_go_on(draw, group, waiting ^ 1U << first ^ 1U << other, rounds);
        toggle_meeting(group, first, other);
        if (can)
            return true;
    }
    return false;
}

/* Tries every round, for the cheapest after which `rounds` more can be paired. */
static void try_rounds(struct draw *draw, struct small_group *group, unsigned waiting, int64_t cost,
                       int rounds)
{
    if (cost >= group->best_cost)
        return;
    if (!waiting) {
        draw->foresight = FORESIGHT;
        if (can_go_on(draw, group, 0, rounds)) {
            group->best_cost = cost;
            memcpy(group->best, group->partners, sizeof group->partners);
        }
        return;
    }

    int first = lowest_bit(waiting);
    FOR_EACH_BIT (other, waiting & group->strangers[first]) {
        group->partners[first] = other;
        group->partners[other] = first;
        toggle_meeting(group, first, other);
        try_rounds(draw, group, waiting ^ 1U << first ^ 1U << other,
                   cost + draw->meetings.cost[first][other], rounds);
        toggle_meeting(group, first, other);
    }
}

/* Changes the round if it would keep a small group from all meeting, and another would not. */
static void keep_round_robin_open(struct draw *draw, int partners[MOST_PLAYERS])
{
    struct small_group group = {.best_cost = INT64_MAX};
    int count = draw->meetings.count;
    int fewest = count;

    for (int a = 0; a < count; a++) {
        int strangers = 0;
        for (int b = 0; b < count; b++) {
            bool is_second_bye =
                has_ghost(draw) && (a == 0 || b == 0) && draw->entrants[a + b].byes > 0;
            if (a != b && draw->meetings.cost[a][b] != CANNOT_MEET && !is_second_bye) {
                group.strangers[a] |= 1U << b;
                strangers++;
            }
        }
        fewest = least_int(fewest, strangers);
        group.everyone |= 1U << a;
    }
    for (int rounds = fewest - 1; rounds > 0 && group.best_cost == INT64_MAX; rounds--)
        try_rounds(draw, &group, group.everyone, 0, rounds);
    if (group.best_cost < INT64_MAX)
        memcpy(partners, group.best, sizeof group.best);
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

    for (int rank = has_ghost(draw); rank < draw->meetings.count; rank++) {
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
    price_meetings(draw);
    if (draw->meetings.count - has_ghost(draw) >= 2 &&
        uttt__cheapest_matching(&draw->meetings, partners)) {
        if (draw->meetings.count <= SMALL_GROUP)
            keep_round_robin_open(draw, partners);
        outcome = uttt_swiss_add_round(swiss, seats, seat_players(draw, partners, seats));
    }
    uttt__release(draw);
    return outcome;
}
