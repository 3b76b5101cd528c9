#include "engine/expand.h"

#include "rules/wins.h"

static inline int32_t final_mean(const struct position *position)
{
    if (position->result == UTTT_RESULT_DRAW)
        return MEAN_DRAW;
    return position->result == side_wins(position->turn) ? MEAN_WIN - MEAN_WON_NOW : MEAN_WON_NOW;
}

/* Every bit-field is named, because tcc does not clear those that are left out. */
static inline struct node leaf(unsigned place, int32_t mean, int8_t impression, unsigned bounds)
{
    return (struct node){.mean = mean,
                         .prior = 0,
                         .place = place & 255,
                         .impression = impression,
                         .walkers = 0,
                         .is_linked = false,
                         .bounds = bounds & PROVEN};
}

static inline struct node judged_leaf(const struct walker *walker, unsigned place,
                                      const struct successor *successor)
{
    struct position_traits traits = traits_after_move(&successor->position, successor->board);
    int32_t log_odds = successor->log_odds;
    int score = corrected_score(&walker->corrections, &traits, log_odds);
    int32_t rounding = log_odds < 0 ? -IMPRESSION_UNIT / 2 : IMPRESSION_UNIT / 2;

    return leaf(place, (SCORE_WIN - score) << MEAN_SHIFT,
                (int8_t)within((log_odds + rounding) / IMPRESSION_UNIT, INT8_MAX), 0);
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

int uttt__judge_moves(struct walker *walker, const struct position *position, struct node *moves)
{
    struct node *child = moves;
    struct successor successors[UTTT_SQUARES];
    struct node *open[UTTT_SQUARES];
    int open_count = 0;

    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board)) {
            unsigned place = (unsigned)(16 * board + cell);
            struct position *next = &successors[open_count].position;

            *next = *position;
            position_play(next, board, cell);
            if (position_is_over(next)) {
                *child++ = leaf(place, final_mean(next), 0, PROVEN);
            } else if (can_win_at_once(next)) {
                *child++ = leaf(place, proof_before(MEAN_WON_NOW), 0, PROVEN);
            } else {
                *child = leaf(place, 0, 0, 0);
                successors[open_count].board = board;
                open[open_count++] = child++;
            }
        }
    }
    uttt__accumulator_judge(&walker->accumulators[position->turn], &walker->rows, successors,
                            open_count);
    for (int i = 0; i < open_count; i++)
        *open[i] = judged_leaf(walker, open[i]->place, &successors[i]);
    share_attention(moves, (int)(child - moves));
    return (int)(child - moves);
}
