#include "solver/cost.h"

#include "solver/lines.h"
#include "solver/weights.h"

/* The tuner includes this file, and changes the weights as it runs. */
#ifndef TUNABLE
#define TUNABLE const
#endif

static TUNABLE struct weights weights = {
    .one_threat = 98,
    .more_threats = 13,
    .threat_line = 5,
    .no_threat = 22,
    .begun_line = 39,
    .open_line = 6,
    .tie_assured = 106,
    .tie_possible = 8,
    .majority = 197,
    .majority_lead = 21,
    .least_prospect = {188, 166},
    .success = {{-24, -28, 32, -8, -26, -80, 12, -6, 71, -51},
                {-42, -56, 10, -10, -23, -62, -5, 0, 57, -49}},
    .failure = {{28, 15, -46, -13, 8, -1, 69, 15, 30, 10}, {52, 46, -22, 4, 6, 7, 67, 23, 49, 10}},
};

/* Logarithms are to base 2, in sixteenths, and straight between whole powers. */
enum { UNIT = 16, LOG_LIMIT = 22 * UNIT, WEIGHT_SCALE = 64, CERTAIN = 255 };

/* Features and costs are counted from these, so that the weights can be tuned one by one. */
enum { USUAL_PROSPECT = 21 * UNIT, USUAL_SQUARES = 24, USUAL_COST = 8 * UNIT };

static int clamp(int value, int limit)
{
    if (value < 0)
        return 0;
    return value < limit ? value : limit;
}

/* `value` must not be 0. */
static int logarithm(uint32_t value)
{
#ifdef __GNUC__
    int top = 31 - __builtin_clz(value);
#else
    int top = 31;
    while (!(value >> top))
        top--;
#endif
    return top * UNIT + (int)(value << (31 - top) >> 27) - UNIT;
}

static uint32_t power(int exponent)
{
    unsigned clamped = (unsigned)clamp(exponent, LOG_LIMIT);

    return (UNIT + clamped % UNIT) << (clamped / UNIT) >> 4;
}

static int board_chance(const struct position *position, int board, int side)
{
    unsigned open = lines_within(GRID_FULL ^ position->cells[!side][board]);
    unsigned open_to_rival = lines_within(GRID_FULL ^ position->cells[side][board]);
    int begun = grid_size(open & ~open_to_rival);
    int threats = grid_size(position_winning_cells(position, board, side));
    int near =
        weights.one_threat + weights.more_threats * (threats > 1) + weights.threat_line * begun / 4;
    int far = weights.no_threat * (open != 0) +
              (weights.begun_line * begun + weights.open_line * grid_size(open)) / 4;
    int chance = threats ? near : far;

    if (HAS_TRAIT(position->rules, ties_count_for_both))
        chance += open_to_rival ? weights.tie_possible : weights.tie_assured;
    return clamp(chance, CERTAIN);
}

void uttt__chances_update(struct chances *chances, const struct position *position, int board)
{
    bool is_decided = grid_has(position_decided(position), board);

    for (int side = SIDE_X; side <= SIDE_O; side++) {
        int chance = is_decided ? CERTAIN * grid_has(position_held(position, side), board)
                                : board_chance(position, board, side);

        chances->of[side][board] = (uint8_t)chance;
    }
}

/* The sum, over the eight lines, of the product of their boards' chances. */
static uint32_t line_prospect(const uint8_t c[UTTT_BOARDS])
{
    return (uint32_t)(c[4] * (c[0] * c[8] + c[1] * c[7] + c[2] * c[6] + c[3] * c[5]) +
                      c[0] * (c[1] * c[2] + c[3] * c[6]) + c[8] * (c[2] * c[5] + c[6] * c[7]));
}

static uint32_t first_board_prospect(const uint8_t chances[UTTT_BOARDS])
{
    uint32_t sum = 0;

    for (int board = 0; board < UTTT_BOARDS; board++)
        sum += (uint32_t)(chances[board] * chances[board] * chances[board]);
    return sum;
}

static uint32_t majority_prospect(const struct chances *chances, int side)
{
    int lead = 0;

    for (int board = 0; board < UTTT_BOARDS; board++)
        lead += chances->of[side][board] - chances->of[!side][board];
    return power(weights.majority + weights.majority_lead * lead / (CERTAIN + 1)) << 8;
}

/* The logarithm of how likely a side is to win the game, on no particular scale. */
static inline int prospect(const struct chances *chances, int rules, int side, int attacker)
{
    uint32_t sum = power(weights.least_prospect[side == attacker]) << 8;

    if (HAS_TRAIT(rules, first_board_wins))
        sum += first_board_prospect(chances->of[side]);
    else
        sum += line_prospect(chances->of[side]);
    if (HAS_TRAIT(rules, most_boards_win))
        sum += majority_prospect(chances, side);
    return logarithm(sum) - USUAL_PROSPECT;
}

static void weigh_prospects(int features[FEATURE_COUNT], const struct node *node,
                            const struct chances *chances)
{
    int rules = node->position.rules;
    int attacker = node->attacker;
    int side = node->position.turn;
    int own = prospect(chances, rules, side, attacker);
    int rival = prospect(chances, rules, !side, attacker);

    features[FEATURE_OWN_PROSPECT] = own;
    features[FEATURE_RIVAL_PROSPECT] = rival;
    FOR_EACH_BIT (board, node->threats[side] & position_playable(&node->position)) {
        struct chances after = *chances;

        after.of[side][board] = CERTAIN;
        after.of[!side][board] = 0;

        int gain = prospect(&after, rules, side, attacker) - own;
        int loss = rival - prospect(&after, rules, !side, attacker);
        if (gain + loss > features[FEATURE_OWN_GAIN] + features[FEATURE_RIVAL_LOSS]) {
            features[FEATURE_OWN_GAIN] = gain;
            features[FEATURE_RIVAL_LOSS] = loss;
        }
    }
}

static void weigh_moves(int features[FEATURE_COUNT], const struct node *node)
{
    const struct position *position = &node->position;
    int rival = !position->turn;

    features[FEATURE_SAFE_MOVES] = logarithm(node->safe_moves) - 2 * UNIT;
    if (position->target == UTTT_ANY_BOARD) {
        features[FEATURE_FREE_MOVE] = UNIT;
        return;
    }

    unsigned tactical = position->closed | (node->threats[rival] & lines_cover(node->reach[rival]));
    int quiet = grid_size(position_empty_cells(position, position->target) & ~tactical);
    features[FEATURE_QUIET_MOVES] = logarithm((uint32_t)quiet + 1) - UNIT;
}

static uint32_t weighted_cost(const int features[FEATURE_COUNT], const int weight[FEATURE_COUNT])
{
    int sum = 0;

    for (int i = 0; i < FEATURE_COUNT; i++)
        sum += weight[i] * features[i];
    return power(USUAL_COST + sum / WEIGHT_SCALE);
}

struct cost uttt__cost_estimate(const struct node *node, const struct chances *chances)
{
    int side = node->position.turn;
    int role = side == node->attacker;
    int features[FEATURE_COUNT] = {
        [FEATURE_CONSTANT] = UNIT,
        [FEATURE_EMPTY_SQUARES] = 2 * (node->empty_squares - USUAL_SQUARES),
        [FEATURE_DECISIVE_THREAT] = node->decisive[side] ? UNIT : 0,
    };

    weigh_prospects(features, node, chances);
    weigh_moves(features, node);
    return (struct cost){.success = weighted_cost(features, weights.success[role]),
                         .failure = weighted_cost(features, weights.failure[role])};
}
