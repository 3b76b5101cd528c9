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

static bool is_live(unsigned mine, unsigned theirs)
{
    return !(mine & theirs) && !grid_has_line(mine) && !grid_has_line(theirs) &&
           (mine | theirs) != GRID_FULL;
}

TEST(the_inputs_of_every_undecided_board_are_as_described)
{
    int patterns = 0;

    for (uint32_t pattern = 0; pattern < 1 << PATTERN_STATE_SHIFT; pattern++) {
        unsigned mine = pattern % GRID_COUNT;
        unsigned theirs = pattern / GRID_COUNT;
        uint8_t inputs[PATTERN_INPUTS];
        struct prospects prospects = {0};
        uint64_t set = 0;

        if (!is_live(mine, theirs))
            continue;
        int count = uttt__pattern_inputs(pattern, inputs);
        for (int i = 0; i < count - 2; i++)
            set |= UINT64_C(1) << inputs[i];
        note_prospects(&prospects, 0, pattern);
        if (set != halves(tried_inputs(mine, theirs), tried_inputs(theirs, mine)) ||
            inputs[count - 2] != INPUT_EMPTY_CELLS + grid_size(GRID_FULL ^ mine ^ theirs) ||
            inputs[count - 1] != INPUT_STATE + PATTERN_UNDECIDED ||
            prospects.threatened != (set >> INPUT_HAS_THREAT & halves(1, 1)) ||
            prospects.winnable != (~set >> INPUT_IS_BLOCKED & halves(1, 1)))
            ck_abort_msg("marks %o against %o", mine, theirs);
        patterns++;
    }
    ck_assert_int_eq(patterns, 11093);
}
END_TEST

/* What follows is the network as net.h describes it, from nothing and in floating point. */

static const struct net_weights *trained(void)
{
    return uttt__net_with(uttt__net_weights).weights;
}

/* Each of these returns the greatest size of what the library must hold at CODE_ONE. */
static double plain_code(uint32_t pattern, double code[CODE_WIDTH])
{
    uint8_t inputs[PATTERN_INPUTS];
    int count = uttt__pattern_inputs(pattern, inputs);
    double greatest = 0;

    for (int n = 0; n < CODE_WIDTH; n++)
        code[n] = (double)trained()->code_biases[n] / CODE_ONE;
    for (int i = 0; i < ENCODER_WIDTH; i++) {
        double sum = 0;

        for (int n = 0; n < count; n++)
            sum += (double)trained()->encoder[inputs[n]][i] / CODE_ONE;
        for (int n = 0; n < CODE_WIDTH; n++) {
            code[n] += fmax(sum, 0) * trained()->coder[n][i] / CODER_ONE;
            greatest = fmax(greatest, fabs(code[n]));
        }
        greatest = fmax(greatest, fabs(sum));
    }
    return greatest;
}

static double add_plain_row(const double code[CODE_WIDTH], const int16_t matrix[][NET_WIDTH],
                            double sums[NET_WIDTH])
{
    double greatest = 0;

    for (int i = 0; i < NET_WIDTH; i++) {
        double term = 0;

        for (int n = 0; n < CODE_WIDTH; n++)
            term += code[n] * matrix[n][i] / MATRIX_ONE;
        sums[i] += term;
        greatest = fmax(greatest, fabs(term));
    }
    return greatest;
}

static double plain_score(const struct position *position)
{
    const struct net_weights *weights = trained();
    struct prospects prospects = {0};
    double sums[NET_WIDTH] = {0};

    for (int board = 0; board < UTTT_BOARDS; board++) {
        uint32_t pattern = pattern_of(position, board, position->turn);
        double code[CODE_WIDTH];

        note_prospects(&prospects, board, pattern);
        plain_code(pattern, code);
        add_plain_row(code, weights->places[board], sums);
        if (board == position->target)
            add_plain_row(code, weights->targets[board], sums);
    }

    uint64_t big_board = big_board_inputs(position, position->turn, &prospects);
    int context = context_of(position, &prospects);
    int mobility = mobility_of(position, &prospects, big_board);
    double log_odds = (double)weights->biases[context] / BIAS_ONE;
    for (int i = 0; i < NET_WIDTH; i++) {
        double rest = weights->contexts[context][i] + weights->mobilities[mobility][i];

        for (uint64_t left = big_board; left; left &= left - 1)
            rest += weights->big_board[lowest_input(left)][i];

        double clipped = fmin(fmax(sums[i] + rest / HIDDEN_ONE, 0), 1);
        log_odds += clipped * clipped * weights->heads[context][i] / HEAD_ONE;
    }
    return 1 / (1 + exp2(-log_odds));
}

/*
 * The accumulators are never cleared, so they also jump from each game's end to the next start. The
 * portable path's cache is so small that its rows keep displacing each other.
 */
LOOP_TEST(every_path_gives_the_network_s_score, RULE_SETS)
{
    static _Alignas(64) char rooms[NET_AVX512 + 1][1 << 17];
    static struct accumulator accumulators[NET_AVX512 + 1];
    struct row_cache caches[NET_AVX512 + 1];
    enum net_path widest = uttt__net_with(uttt__net_weights).path;
    uint64_t seed = 1;

    for (enum net_path path = NET_PORTABLE; path <= widest; path++) {
        uttt__accumulator_clear(&accumulators[path]);
        uttt__row_cache_init(&caches[path], (struct net){trained(), path}, rooms[path],
                             sizeof *rooms);
        uttt__row_cache_reserve(&caches[path], path == NET_PORTABLE ? 0 : 1000);
    }
    for (int round = 0; round < 3; round++) {
        uttt_game *game = uttt_game_new((uttt_rules)_i);
        while (!position_is_over(&game->now)) {
            struct position before = game->now;
            uttt_move move = random_move(game, &seed);
            struct successor after[NET_AVX512 + 1] = {0};

            uttt_game_play(game, move);
            for (enum net_path path = NET_PORTABLE; path <= widest; path++) {
                after[path] = (struct successor){.position = game->now, .board = move_board(move)};
                uttt__accumulator_update(&accumulators[path], &caches[path], &before);
                uttt__accumulator_judge(&accumulators[path], &caches[path], &after[path], 1);
                ck_assert_int_eq(after[path].log_odds, after[NET_PORTABLE].log_odds);
            }
            ck_assert_double_eq_tol((double)fixed_logistic(after->log_odds) / SCORE_WIN,
                                    plain_score(&game->now), 0.02);
        }
        uttt_game_free(game);
    }
}
END_TEST

/* Round 0 takes the places, and round 1 the targets. */
LONG_TEST(no_pattern_s_row_can_overflow, 2)
{
    double greatest = 0;

    for (uint32_t pattern = 0; pattern < 1 << PATTERN_BITS; pattern++) {
        unsigned mine = pattern % GRID_COUNT;
        unsigned theirs = pattern / GRID_COUNT % GRID_COUNT;
        double code[CODE_WIDTH];
        double sums[NET_WIDTH] = {0};

        if (pattern >> PATTERN_STATE_SHIFT ? theirs || grid_size(mine) > 6 : !is_live(mine, theirs))
            continue;
        greatest = fmax(greatest, plain_code(pattern, code));
        for (int board = 0; board < UTTT_BOARDS; board++)
            greatest = fmax(
                greatest,
                add_plain_row(code, (_i ? trained()->targets : trained()->places)[board], sums));
    }
    ck_assert_double_lt(greatest, 0.99 * INT16_MAX / CODE_ONE);
    for (int context = 0; context < CONTEXTS; context++)
        for (int i = 0; i < NET_WIDTH; i++)
            ck_assert_int_le(abs(trained()->heads[context][i]), HEAD_WEIGHT_LIMIT);
}
END_TEST
