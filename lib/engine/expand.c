#include "engine/expand.h"

#include "engine/ring.h"
#include "rules/wins.h"

enum { PRIOR_ONE = 256 };

static inline int32_t final_mean(const struct position *position)
{
    if (position->result == UTTT_RESULT_DRAW)
        return MEAN_DRAW;
    return position->result == side_wins(position->turn) ? MEAN_WIN - MEAN_WON_NOW : MEAN_WON_NOW;
}

/* Every bit-field is named, because tcc does not clear those that are left out. */
static inline struct node leaf(unsigned place, int32_t mean, int8_t impression, bool is_proven)
{
    return (struct node){.mean = mean,
                         .prior = 0,
                         .place = place & 255,
                         .impression = impression,
                         .walkers = 0,
                         .is_linked = false,
                         .is_proven = is_proven};
}

static inline struct node judge_move(const struct walker *walker, const struct position *position,
                                     int board, int cell)
{
    unsigned place = (unsigned)(16 * board + cell);
    struct position next = *position;

    position_play(&next, board, cell);
    if (position_is_over(&next))
        return leaf(place, final_mean(&next), 0, true);
    if (can_win_at_once(&next))
        return leaf(place, proof_before(MEAN_WON_NOW), 0, true);

    struct position_traits traits = traits_after_move(&next, board);
    int32_t log_odds = uttt__accumulator_log_odds(&walker->accumulators[position->turn],
                                                  &walker->tree->net, &next, board);
    int score = corrected_score(&walker->corrections, &traits, log_odds);
    int32_t rounding = log_odds < 0 ? -IMPRESSION_UNIT / 2 : IMPRESSION_UNIT / 2;

    return leaf(place, (SCORE_WIN - score) << MEAN_SHIFT,
                (int8_t)within((log_odds + rounding) / IMPRESSION_UNIT, INT8_MAX), false);
}

/* A softmax of the first scores. No move is left without attention. */
static void share_attention(struct node *nodes, int count)
{
    uint32_t weights[UTTT_SQUARES];
    uint32_t total = 0;
    int best = 0;

    for (int i = 0; i < count; i++)
        best = mean_score(nodes[i].mean) > best ? mean_score(nodes[i].mean) : best;
    for (int i = 0; i < count; i++) {
        weights[i] = fixed_halvings((uint32_t)(best - mean_score(nodes[i].mean)) * SHARPNESS);
        total += weights[i];
    }

    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the best move alone weighs SCORE_WIN */
    uint32_t scale = ((uint32_t)(PRIOR_ONE - 2) << 24) / total;
    for (int i = 0; i < count; i++)
        nodes[i].prior = (uint8_t)(1 + (weights[i] * scale >> 24));
}

struct expansion *uttt__expand(struct walker *walker, struct node *node,
                               const struct position *position, uint64_t key)
{
    int count = position_count_empty(position, position_playable(position));
    struct expansion *expansion = uttt__ring_add(walker, node, key, count);
    struct node *child = expansion->children;

    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board))
            *child++ = judge_move(walker, position, board, cell);
    }
    share_attention(expansion->children, count);
    return expansion;
}
