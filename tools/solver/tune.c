/*
 * Tunes the solver's estimates, and prints weights to put in lib/solver/cost.c. Each step
 * solves one random position twice, with all weights nudged in opposite directions, and moves
 * towards whichever took fewer nodes (SPSA). docs/solver.md says how to build and run it.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <uttt/solver.h>

#define TUNABLE
#include "game/handle.h"
#include "rules/random.h"
#include "solver/cost.c" /* NOLINT(bugprone-suspicious-include) */

enum { COUNT = sizeof weights / sizeof(int), LEAST_NODES = 3000, MOST_NODES = 150000 };

static const double LEARNING_RATE = 0.02;

#define FEATURE_NUDGES                       \
    {                                        \
        20, 8, 8, 14, 14, 20, 12, 14, 10, 20 \
    }

/* Each is about the change that costs a few per cent. */
static const struct weights nudges = {
    .one_threat = 12,
    .more_threats = 12,
    .threat_line = 8,
    .no_threat = 5,
    .begun_line = 8,
    .open_line = 4,
    .tie_assured = 30,
    .tie_possible = 10,
    .majority = 16,
    .majority_lead = 8,
    .least_prospect = {12, 12},
    .success = {FEATURE_NUDGES, FEATURE_NUDGES},
    .failure = {FEATURE_NUDGES, FEATURE_NUDGES},
};

static double nodes_to_solve(const uttt_game *game, uint64_t limit)
{
    uttt_solve_limits limits = {.size = sizeof limits, .nodes = limit};
    uttt_solution solution = {.size = sizeof solution};

    if (uttt_solve(game, &limits, &solution, NULL, NULL) != UTTT_OK) {
        fputs("tune: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return (double)solution.nodes;
}

/* A position from random play that is not solved at sight; more than half are standard. */
static void pick_game(uttt_game *game, uint64_t *random)
{
    static const int usual_plies[] = {38, 39, 46, 39, 26};
    _Static_assert(sizeof usual_plies == RULES_COUNT * sizeof(int), "each rule set has a length");
    int rules = random_below(random, 2) ? UTTT_RULES_STANDARD : random_below(random, RULES_COUNT);
    struct position start = position_empty((uttt_rules)rules, SIDE_X);
    uttt_move moves[UTTT_SQUARES];

    do {
        int plies = usual_plies[rules] + random_below(random, 8);

        uttt__game_init(game, &start);
        while (plies-- > 0 && !position_is_over(&game->now))
            uttt_game_play(game, moves[random_below(random, uttt_game_legal_moves(game, moves))]);
    } while (nodes_to_solve(game, LEAST_NODES) < LEAST_NODES);
}

static void set_weights(const double values[COUNT], const int nudge[COUNT], int direction)
{
    int rounded[COUNT];

    for (int i = 0; i < COUNT; i++)
        rounded[i] = (int)lround(values[i]) + direction * nudge[i];
    memcpy(&weights, rounded, sizeof weights);
}

static void step(double values[COUNT], double rate, uint64_t *random)
{
    int nudge[COUNT];
    uttt_game game;

    pick_game(&game, random);
    memcpy(nudge, &nudges, sizeof nudges);
    for (int i = 0; i < COUNT; i++)
        nudge[i] *= 2 * random_below(random, 2) - 1;

    set_weights(values, nudge, 1);
    double ratio = nodes_to_solve(&game, MOST_NODES);
    set_weights(values, nudge, -1);
    ratio /= nodes_to_solve(&game, MOST_NODES);

    double slope = fmax(-1.5, fmin(1.5, log(ratio))); /* one lucky proof must not decide much */
    for (int i = 0; i < COUNT; i++)
        values[i] -= rate * slope * nudge[i];
    set_weights(values, nudge, 0);
}

static void print_features(const char *name, int rows[2][FEATURE_COUNT])
{
    printf(".%s = {", name);
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < FEATURE_COUNT; i++)
            printf("%s%d", i ? ", " : "{", rows[row][i]);
        printf("}%s", row ? "},\n" : ", ");
    }
}

#define PRINT(member) printf("." #member " = %d,\n", weights.member)

static void print_weights(void)
{
    PRINT(one_threat);
    PRINT(more_threats);
    PRINT(threat_line);
    PRINT(no_threat);
    PRINT(begun_line);
    PRINT(open_line);
    PRINT(tie_assured);
    PRINT(tie_possible);
    PRINT(majority);
    PRINT(majority_lead);
    printf(".least_prospect = {%d, %d},\n", weights.least_prospect[0], weights.least_prospect[1]);
    print_features("success", weights.success);
    print_features("failure", weights.failure);
}

int main(int argc, char **argv)
{
    long steps = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    int start[COUNT];
    double values[COUNT];

    if (steps <= 0) {
        fputs("usage: tune STEPS SEED\n", stderr);
        return 2;
    }

    uint64_t random = strtoull(argv[2], NULL, 10);
    memcpy(start, &weights, sizeof weights);
    for (int i = 0; i < COUNT; i++)
        values[i] = start[i];
    for (long done = 0; done < steps; done++)
        step(values, LEARNING_RATE * (double)(steps - done) / (double)steps, &random);
    print_weights();
    return 0;
}
