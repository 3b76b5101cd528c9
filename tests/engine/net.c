/* The network: its inputs mean what they say, and every path does its arithmetic alike. */
#include <math.h>
#include <stdlib.h>

#include "engine/net.h"
#include "engine/positions.h"
#include "engine/score.h"
#include "game/handle.h"

/* The empty cells that would give a side a line, found by trying each. */
static unsigned tried_threats(unsigned mine, unsigned theirs)
{
    unsigned threats = 0;

    FOR_EACH_BIT (cell, GRID_FULL ^ (mine | theirs))
        threats |= (unsigned)grid_has_line(mine | 1U << cell) << cell;
    return threats;
}

static uint32_t tried_inputs(unsigned mine, unsigned theirs)
{
    unsigned threats = tried_threats(mine, theirs);
    uint32_t inputs = mine << INPUT_MARKS | threats << INPUT_THREATS |
                      (uint32_t)(grid_size(threats) > 0) << INPUT_HAS_THREAT |
                      (uint32_t)(grid_size(threats) > 1) << INPUT_HAS_FORK |
                      (uint32_t)!grid_has_line(GRID_FULL ^ theirs) << INPUT_IS_BLOCKED;

    FOR_EACH_BIT (cell, threats ? 0 : GRID_FULL ^ (mine | theirs)) {
        int made = grid_size(tried_threats(mine | 1U << cell, theirs));
        if (made > 0)
            inputs |= 1U << (INPUT_BUILDERS + cell) | 1U << INPUT_HAS_BUILDER;
        if (made > 1)
            inputs |= 1U << INPUT_MAY_FORK;
    }
    return inputs;
}

TEST(the_inputs_of_every_undecided_board_are_as_described)
{
    for (unsigned mine = 0; mine < GRID_COUNT; mine++)
        for (unsigned theirs = 0; theirs < GRID_COUNT; theirs++)
            if (!(mine & theirs) && !grid_has_line(mine) && !grid_has_line(theirs) &&
                side_inputs(mine, theirs) != tried_inputs(mine, theirs))
                ck_abort_msg("marks %o against %o", mine, theirs);
}
END_TEST

static double weight(int row, int unit)
{
    return uttt__net_weights[row * NET_WIDTH + unit];
}

/* The network as net.h describes it, from nothing and in floating point. */
static double plain_score(const struct position *position)
{
    struct inputs inputs = inputs_of_empty_board();

    inputs_update(&inputs, position, position->turn);

    int context = context_of(position, &inputs.prospects);
    int mobility = mobility_of(position, &inputs.prospects, inputs.sets[BIG_BOARD_SET]);
    double log_odds = weight(ROW_BIASES, context) / BIAS_ONE;

    for (int unit = 0; unit < NET_WIDTH; unit++) {
        double sum = weight(ROW_CONTEXTS + context, unit) + weight(ROW_MOBILITIES + mobility, unit);
        for (int set = 0; set < INPUT_SETS; set++)
            for (uint64_t left = inputs.sets[set]; left; left &= left - 1)
                sum += weight(ROW_INPUTS + set * INPUTS_PER_SET + lowest_input(left), unit);

        double clipped = fmin(fmax(sum / HIDDEN_ONE, 0), 1);
        log_odds += clipped * clipped * weight(ROW_HEADS + context, unit) / HEAD_ONE;
    }
    return 1 / (1 + exp2(-log_odds));
}

/* The accumulators are never cleared, so they also jump from each game's end to the next start. */
LOOP_TEST(every_path_gives_the_network_s_score, RULE_SETS)
{
    enum net_path widest = uttt__net_with(uttt__net_weights).path;
    struct accumulator accumulators[NET_AVX512 + 1];
    uint64_t seed = 1;

    for (enum net_path path = NET_PORTABLE; path <= widest; path++)
        uttt__accumulator_clear(&accumulators[path]);
    for (int round = 0; round < 3; round++) {
        uttt_game *game = uttt_game_new((uttt_rules)_i);
        while (!position_is_over(&game->now)) {
            struct position before = game->now;
            uttt_move move = random_move(game, &seed);
            int32_t log_odds[NET_AVX512 + 1] = {0};

            uttt_game_play(game, move);
            for (enum net_path path = NET_PORTABLE; path <= widest; path++) {
                struct net net = {uttt__net_weights, path};

                uttt__accumulator_update(&accumulators[path], &net, &before);
                log_odds[path] = uttt__accumulator_log_odds(&accumulators[path], &net, &game->now,
                                                            move_board(move));
                ck_assert_int_eq(log_odds[path], log_odds[NET_PORTABLE]);
            }
            ck_assert_double_eq_tol((double)fixed_logistic(log_odds[NET_PORTABLE]) / SCORE_WIN,
                                    plain_score(&game->now), 0.01);
        }
        uttt_game_free(game);
    }
}
END_TEST

TEST(the_weights_are_too_small_to_overflow)
{
    int hidden = 0;
    int head = 0;

    for (int i = 0; i < ROW_BIASES * NET_WIDTH; i++) {
        int *largest = i < ROW_HEADS * NET_WIDTH ? &hidden : &head;
        if (abs(uttt__net_weights[i]) > *largest)
            *largest = abs(uttt__net_weights[i]);
    }
    ck_assert_int_le(hidden, HIDDEN_WEIGHT_LIMIT);
    ck_assert_int_le(head, HEAD_WEIGHT_LIMIT);
}
END_TEST
