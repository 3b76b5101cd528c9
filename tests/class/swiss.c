/* What a class would call fair, for every size of class. */
#include <stdlib.h>
#include <string.h>

#include "class/swiss/matching.h"
#include "rules/random.h"
#include "support/support.h"

enum { LARGEST = 60, ROOM = LARGEST + 20, ROUNDS = 9 };

/* The test's own record of a tournament. */
struct class
{
    uttt_swiss *swiss;
    uint64_t random;
    int count;
    bool has_left[ROOM];
    bool have_met[ROOM][ROOM];
    int imbalance[ROOM], byes[ROOM];
    double points[ROOM];
};

static void arrive(struct class *class)
{
    ck_assert_int_eq(uttt_swiss_add_player(class->swiss, "Sam"), class->count++);
}

static void open_class(struct class *class, int size, uint64_t seed)
{
    *class = (struct class){.swiss = uttt_swiss_new(seed), .random = seed};
    while (class->count < size)
        arrive(class);
}

static uttt_pairing table_of(const uttt_swiss *swiss, int round, int table)
{
    uttt_pairing pairing = {.size = sizeof pairing};

    if (uttt_swiss_pairing(swiss, round, table, &pairing) != UTTT_OK)
        ck_abort_msg("no table %d in round %d", table, round);
    return pairing;
}

static uttt_standing line_of(const uttt_swiss *swiss, int index)
{
    uttt_standing standing = {.size = sizeof standing};

    if (uttt_swiss_standing(swiss, index, &standing) != UTTT_OK)
        ck_abort_msg("no line %d", index);
    return standing;
}

/* Everyone present has one seat and a new opponent. Returns the gap in points, over all tables. */
static double play_round(struct class *class, int round)
{
    int seats[ROOM] = {0};
    double gap = 0;

    for (int table = 0; table < uttt_swiss_table_count(class->swiss, round); table++) {
        uttt_pairing game = table_of(class->swiss, round, table);
        uttt_result result = (uttt_result)(1 + random_below(&class->random, 3));
        double score = result == UTTT_RESULT_DRAW ? 0.5 : result == UTTT_RESULT_X_WINS;

        seats[game.x]++;
        if (game.o < 0) {
            class->byes[game.x]++;
            class->points[game.x]++;
            continue;
        }
        if (class->have_met[game.x][game.o])
            ck_abort_msg("a rematch in round %d of %d players", round, class->count);
        class->have_met[game.x][game.o] = class->have_met[game.o][game.x] = true;
        seats[game.o]++;
        class->imbalance[game.x]++;
        class->imbalance[game.o]--;
        gap += abs((int)(2 * (class->points[game.x] - class->points[game.o]))) / 2.0;
        class->points[game.x] += score;
        class->points[game.o] += 1 - score;
        uttt_swiss_set_result(class->swiss, round, table, result);
    }
    for (int player = 0; player < class->count; player++)
        if (seats[player] != !class->has_left[player])
            ck_abort_msg("player %d has %d seats", player, seats[player]);
    return gap;
}

static void check_standings(const struct class *class)
{
    for (int index = 0; index < class->count; index++) {
        uttt_standing line = line_of(class->swiss, index);
        if (line.points != class->points[line.player] || line.byes != class->byes[line.player] ||
            (index > 0 && line.points > line_of(class->swiss, index - 1).points))
            ck_abort_msg("line %d of %d is wrong", index, class->count);
    }
}

LONG_TEST(every_size_of_class_gets_fair_rounds, LARGEST - 1)
{
    int size = LARGEST - _i;
    int rounds = size <= 10 ? size - 1 + size % 2 : size / 2 < ROUNDS ? size / 2 : ROUNDS;
    struct class class;

    for (uint64_t seed = 0; seed < 4; seed++) {
        double gap = 0;

        open_class(&class, size, seed);
        for (int round = 0; round < rounds; round++) {
            /* Points come first, and near the end of a small group's rounds there is no choice. */
            int allowed = 2 + (round >= size / 4 || round > 4);

            ck_assert_int_eq(uttt_swiss_pair(class.swiss), round);
            gap += play_round(&class, round);
            for (int player = 0; player < size; player++)
                if (abs(class.imbalance[player]) > allowed || class.byes[player] > 1)
                    ck_abort_msg("unfair to %d of %d in round %d", player, size, round);
        }
        if (size <= 10)
            ck_assert_int_eq(uttt_swiss_pair(class.swiss), UTTT_ERROR_NO_PAIRING);
        if (size >= 24) /* two at a table are less than half a point apart, on average */
            ck_assert_double_lt(2 * gap / rounds / size, 0.5);
        int imbalances = 0;
        for (int player = 0; player < size; player++)
            imbalances += abs(class.imbalance[player]);
        ck_assert_int_le(imbalances, 3 * size / 2);
        check_standings(&class);
        uttt_swiss_free(class.swiss);
    }
}
END_TEST

LONG_TEST(children_come_and_go, LARGEST - 1)
{
    struct class class;

    open_class(&class, LARGEST - _i, (uint64_t)_i);
    for (int round = 0; round < ROUNDS && uttt_swiss_pair(class.swiss) == round; round++) {
        int player = random_below(&class.random, class.count);

        play_round(&class, round);
        class.has_left[player] = !class.has_left[player];
        uttt_swiss_set_present(class.swiss, player, !class.has_left[player]);
        if (random_below(&class.random, 2))
            arrive(&class);
    }
    ck_assert_int_ge(uttt_swiss_round_count(class.swiss), _i < LARGEST - 3 * ROUNDS ? ROUNDS : 1);
    check_standings(&class);
    uttt_swiss_free(class.swiss);
}
END_TEST

static int64_t least_cost_by_brute_force(const struct meetings *meetings, unsigned left)
{
    int64_t least = left ? CANNOT_MEET : 0;

    FOR_EACH_BIT (other, left & (left - 1)) {
        int first = lowest_bit(left);
        int64_t cost = meetings->cost[first][other];
        int64_t rest = cost == CANNOT_MEET
                           ? CANNOT_MEET
                           : least_cost_by_brute_force(meetings, left ^ 1U << first ^ 1U << other);
        if (rest != CANNOT_MEET && (least == CANNOT_MEET || cost + rest < least))
            least = cost + rest;
    }
    return least;
}

TEST(the_cheapest_round_is_found_whenever_there_is_one)
{
    static struct meetings meetings = {.count = 12};
    int partners[MOST_PLAYERS];
    uint64_t random = 1;
    int possible = 0;

    for (int trial = 0; trial < 3000; trial++) {
        int density = trial % 3 ? 27 : 70;
        for (int a = 0; a < meetings.count; a++)
            for (int b = 0; b < a; b++)
                meetings.cost[a][b] = meetings.cost[b][a] =
                    random_below(&random, 100) < density
                        ? (int64_t)random_below(&random, trial % 2 ? 4 : 500) << trial % 48
                        : CANNOT_MEET;

        int64_t expected = least_cost_by_brute_force(&meetings, (1U << meetings.count) - 1);
        bool is_found = uttt__cheapest_matching(&meetings, partners);
        int64_t twice = 0;
        for (int a = 0; is_found && a < meetings.count; a++) {
            if (partners[partners[a]] != a || meetings.cost[a][partners[a]] == CANNOT_MEET)
                ck_abort_msg("trial %d is no round", trial);
            twice += meetings.cost[a][partners[a]];
        }
        if ((is_found ? twice / 2 : CANNOT_MEET) != expected)
            ck_abort_msg("trial %d", trial);
        possible += is_found;
    }
    ck_assert(possible > 1400 && possible < 2800);
}
END_TEST

TEST(the_unbeaten_of_sixteen_meet_in_the_fourth_round)
{
    struct class class;

    for (uint64_t seed = 0; seed < 100; seed++) {
        open_class(&class, 16, seed);
        for (int round = 0; round < 3; round++) {
            uttt_swiss_pair(class.swiss);
            for (int table = 0; table < 8; table++)
                uttt_swiss_set_result(class.swiss, round, table,
                                      (uttt_result)(1 + random_below(&class.random, 2)));
        }
        uttt_swiss_pair(class.swiss);

        uttt_pairing top = table_of(class.swiss, 3, 0);
        uttt_standing first = line_of(class.swiss, 0);
        uttt_standing second = line_of(class.swiss, 1);
        ck_assert(first.points == 3 && second.points == 3);
        ck_assert_int_eq(1 << top.x | 1 << top.o, 1 << first.player | 1 << second.player);
        uttt_swiss_free(class.swiss);
    }
}
END_TEST

TEST(a_table_can_end_with_no_point_and_a_bye_waits_for_a_result)
{
    struct class class;

    open_class(&class, 3, 0);
    uttt_swiss_add_round(class.swiss, (int[]){0, 1, 2}, 3);
    ck_assert_double_eq(line_of(class.swiss, 0).points, 0);
    ck_assert_int_eq(uttt_swiss_set_result(class.swiss, 0, 0, UTTT_RESULT_UNPLAYED), UTTT_OK);
    ck_assert_int_eq(line_of(class.swiss, 0).player, 2);
    ck_assert_double_eq(line_of(class.swiss, 0).points, 1);
    for (int index = 1; index <= 2; index++) {
        uttt_standing line = line_of(class.swiss, index);
        ck_assert(line.points == 0 && line.opponents_points == 0);
        ck_assert_int_eq(line.wins + line.draws + line.losses + line.first_moves, 0);
    }
    ck_assert_int_eq(uttt_swiss_pair(class.swiss), 1);
    uttt_swiss_free(class.swiss);
}
END_TEST

TEST(a_player_is_renamed_at_any_time_and_removed_until_they_have_played)
{
    uttt_swiss *swiss = uttt_swiss_new(0);

    uttt_swiss_add_names(swiss, "Name, Ann, Bem, Cy, Di");
    uttt_swiss_add_round(swiss, (int[]){1, 2, 0, 3, 4}, 5);
    uttt_swiss_set_result(swiss, 0, 0, UTTT_RESULT_O_WINS);
    ck_assert_int_eq(uttt_swiss_remove_player(swiss, 1), UTTT_ERROR_HAS_PLAYED);
    ck_assert_int_eq(uttt_swiss_remove_player(swiss, 5), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_swiss_remove_player(swiss, 0), UTTT_OK);
    ck_assert_int_eq(uttt_swiss_table_count(swiss, 0), 2);
    ck_assert_str_eq(uttt_swiss_name(swiss, table_of(swiss, 0, 1).x), "Di");
    ck_assert_str_eq(uttt_swiss_name(swiss, table_of(swiss, 0, 1).o), "Cy");

    ck_assert_int_eq(uttt_swiss_rename_player(swiss, 1, ""), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_swiss_rename_player(swiss, 1, "\xff"), UTTT_ERROR_ENCODING);
    fail_allocation(1);
    ck_assert_int_eq(uttt_swiss_rename_player(swiss, 1, "Ben"), UTTT_ERROR_MEMORY);
    ck_assert_str_eq(uttt_swiss_name(swiss, 1), "Bem");
    ck_assert_int_eq(uttt_swiss_rename_player(swiss, 1, "BEM"), UTTT_OK);
    ck_assert_str_eq(uttt_swiss_name(swiss, 1), "BEM");
    ck_assert_int_eq(uttt_swiss_rename_player(swiss, 1, uttt_swiss_name(swiss, 0)), UTTT_OK);
    ck_assert_str_eq(uttt_swiss_name(swiss, line_of(swiss, 0).player), "Ann (2)");
    uttt_swiss_free(swiss);
}
END_TEST

TEST(a_tournament_has_a_title)
{
    uttt_swiss *swiss = uttt_swiss_new(0);

    ck_assert_str_eq(uttt_swiss_title(swiss), "");
    ck_assert_int_eq(uttt_swiss_set_title(swiss, "4B"), UTTT_OK);
    ck_assert_int_eq(uttt_swiss_set_title(swiss, "\xff"), UTTT_ERROR_ENCODING);
    ck_assert_int_eq(uttt_swiss_set_title(swiss, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_swiss_set_title(swiss, uttt_swiss_title(swiss)), UTTT_OK);
    ck_assert_str_eq(uttt_swiss_title(swiss), "4B");
    ck_assert_ptr_null(uttt_swiss_title(NULL));
    uttt_swiss_free(swiss);
}
END_TEST

TEST(a_newcomer_plays_and_a_result_can_be_corrected)
{
    struct class class;

    open_class(&class, 12, 5);
    uttt_swiss_pair(class.swiss);
    ck_assert_int_eq(uttt_swiss_pair(class.swiss), UTTT_ERROR_NEEDS_RESULTS);
    for (int table = 0; table < 6; table++)
        uttt_swiss_set_result(class.swiss, 0, table, UTTT_RESULT_DRAW);
    ck_assert_int_eq(uttt_swiss_remove_round(class.swiss), UTTT_ERROR_HAS_RESULTS);
    ck_assert_int_eq(line_of(class.swiss, 11).rank, 1);
    uttt_swiss_pair(class.swiss);
    arrive(&class);
    ck_assert_int_eq(uttt_swiss_remove_round(class.swiss), UTTT_OK);
    ck_assert_int_eq(uttt_swiss_pair(class.swiss), 1);
    ck_assert_int_eq(table_of(class.swiss, 1, 6).o, -1);
    ck_assert_int_ne(table_of(class.swiss, 1, 6).x, 12);
    ck_assert_int_eq(uttt_swiss_set_result(class.swiss, 1, 6, UTTT_RESULT_DRAW),
                     UTTT_ERROR_ARGUMENT);

    ck_assert_int_eq(uttt_swiss_remove_round(class.swiss), UTTT_OK);
    ck_assert_int_eq(uttt_swiss_set_result(class.swiss, 0, 2, UTTT_RESULT_O_WINS), UTTT_OK);
    ck_assert_int_eq(line_of(class.swiss, 0).player, table_of(class.swiss, 0, 2).o);
    ck_assert_int_eq(line_of(class.swiss, 5).rank, 2);
    ck_assert_int_eq(line_of(class.swiss, 11).player, table_of(class.swiss, 0, 2).x);
    ck_assert_double_eq(line_of(class.swiss, 11).opponents_points, 1);
    uttt_swiss_free(class.swiss);
}
END_TEST

TEST(a_round_that_is_given_is_checked)
{
    struct class class;

    open_class(&class, 3, 0);
    ck_assert_int_eq(uttt_swiss_remove_round(class.swiss), UTTT_ERROR_NOT_FOUND);
    ck_assert_int_eq(uttt_swiss_add_round(class.swiss, (int[]){0, 3}, 2), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_swiss_add_round(class.swiss, (int[]){0, 1, 0}, 3), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_swiss_add_round(class.swiss, (int[]){0}, 1), UTTT_ERROR_ARGUMENT);
    for (int nth = 1; nth <= 2; nth++) {
        fail_allocation(nth);
        ck_assert_int_eq(uttt_swiss_pair(class.swiss), UTTT_ERROR_MEMORY);
    }
    ck_assert_int_eq(uttt_swiss_add_round(class.swiss, (int[]){2, 1, 0}, 3), 0);
    ck_assert_int_eq(uttt_swiss_add_round(class.swiss, (int[]){1, 2}, 2), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(table_of(class.swiss, 0, 1).x, 0);
    uttt_swiss_free(class.swiss);
}
END_TEST

static const char *const lists[][2] = {
    {"Ann\nBen\n", "Ann|Ben|"},
    {"\n Ann, Ben ;Cy,\r\n", "Ann|Ben|Cy|"},
    {"Lee, Ann\r\n\r\nLee, Ben", "Lee, Ann|Lee, Ben|"},
    {"\xef\xbb\xbf"
     "1. Ann\r2) Ben\r3\tZo\xc3\xab\tLi\t\r- Cy\r\xe2\x80\xa2\xc2\xa0"
     "Di",
     "Ann|Ben|Zo\xc3\xab Li|Cy|Di|"},
    {"Sam\nsam\nSam\n7\n4B-team", "Sam|sam (2)|Sam (3)|7|4B-team|"},
    {"小明，小红、小刚；小丽", "小明|小红|小刚|小丽|"},
    {" \n", ""},
};

LOOP_TEST(names_are_read_as_they_are_pasted, COUNT_OF(lists))
{
    uttt_swiss *swiss = uttt_swiss_new(0);
    int count = uttt_swiss_add_names(swiss, lists[_i][0]);
    char joined[100] = "";
    int length = 0;

    for (int player = 0; player < count; player++)
        length += sprintf(joined + length, "%s|", uttt_swiss_name(swiss, player));
    ck_assert_str_eq(joined, lists[_i][1]);
    ck_assert_int_eq(uttt_swiss_add_names(swiss, "Eve\n\xff"), UTTT_ERROR_ENCODING);
    ck_assert_ptr_null(uttt_swiss_name(swiss, count));
    uttt_swiss_free(swiss);
}
END_TEST

TEST(the_largest_tournament_is_paired_and_takes_no_more)
{
    uttt_swiss *swiss = uttt_swiss_new(0);
    char name[12];

    ck_assert_int_eq(uttt_swiss_pair(swiss), UTTT_ERROR_NO_PAIRING);
    for (int player = 0; player < UTTT_SWISS_MAX_PLAYERS; player++) {
        (void)snprintf(name, sizeof name, "%d", player);
        uttt_swiss_add_player(swiss, name);
    }
    ck_assert_int_eq(uttt_swiss_add_player(swiss, "Sam"), UTTT_ERROR_TOO_MANY_PLAYERS);
    ck_assert_str_eq(uttt_strerror(UTTT_ERROR_TOO_MANY_PLAYERS),
                     "The tournament is full: it takes no more players.");
    uttt_swiss_set_present(swiss, 9, 0);
    ck_assert_int_eq(uttt_swiss_pair(swiss), 0);
    ck_assert_int_eq(uttt_swiss_table_count(swiss, 0), UTTT_SWISS_MAX_PLAYERS / 2);
    uttt_swiss_free(swiss);
}
END_TEST
