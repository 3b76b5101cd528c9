/*
 * The network's arithmetic. This is compiled once for each path, after defining:
 *
 *   NAMED(n)  the name of that path's copy of a function
 *   TARGET    the attributes of a function on that path
 *   VECTOR    a type that holds LANES sums, of which STRIP fit in the registers
 *   TOTAL     a type that holds 32-bit numbers, and NO_TOTAL one of zeros
 *   UNROLLED  what goes before a loop over a strip
 *
 * and the functions load, store, add, subtract, sum_of and NAMED(weigh).
 */
#include <string.h>

#include "engine/net.h"
#include "engine/score.h"

TARGET static ALWAYS_INLINE void NAMED(change)(VECTOR sums[STRIP], const int16_t *rows,
                                               uint64_t before, uint64_t after)
{
    for (uint64_t gained = after & ~before; gained; gained &= gained - 1) {
        const int16_t *row = weights_row(rows, lowest_input(gained));
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            sums[i] = add(sums[i], load(row + i * LANES));
    }
    for (uint64_t lost = before & ~after; lost; lost &= lost - 1) {
        const int16_t *row = weights_row(rows, lowest_input(lost));
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            sums[i] = subtract(sums[i], load(row + i * LANES));
    }
}

TARGET static void NAMED(update)(struct accumulator *accumulator, const int16_t *weights,
                                 const struct position *position)
{
    const uint64_t *after = accumulator->inputs.sets;
    uint64_t before[INPUT_SETS];
    unsigned changed = 0;

    memcpy(before, after, sizeof before);
    inputs_update(&accumulator->inputs, position, !position->turn);
    for (int set = 0; set < INPUT_SETS; set++)
        changed |= (unsigned)(before[set] != after[set]) << set;

    for (int first = 0; first < NET_WIDTH; first += STRIP * LANES) {
        VECTOR sums[STRIP];

        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            sums[i] = load(accumulator->sums + first + i * LANES);
        FOR_EACH_BIT (set, changed)
            NAMED(change)(sums, rows_of_set(weights, set) + first, before[set], after[set]);
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            store(accumulator->sums + first + i * LANES, sums[i]);
    }
}

TARGET static int32_t NAMED(log_odds_after)(const struct accumulator *accumulator,
                                            const int16_t *weights, const struct position *next,
                                            int board)
{
    const uint64_t *before = accumulator->inputs.sets;
    struct prospects prospects = accumulator->inputs.prospects;
    uint64_t small = board_inputs(next, board, next->turn, &prospects);
    uint64_t big = big_board_inputs(next, next->turn, &prospects);
    int context = context_of(next, &prospects);
    const int16_t *context_row = weights_row(weights, ROW_CONTEXTS + context);
    const int16_t *mobility_row =
        weights_row(weights, ROW_MOBILITIES + mobility_of(next, &prospects, big));
    const int16_t *head = weights_row(weights, ROW_HEADS + context);
    TOTAL total = NO_TOTAL;

    for (int first = 0; first < NET_WIDTH; first += STRIP * LANES) {
        VECTOR sums[STRIP];

        UNROLLED
        for (ptrdiff_t i = 0, at = first; i < STRIP; i++, at += LANES)
            sums[i] = add(load(accumulator->sums + at),
                          add(load(context_row + at), load(mobility_row + at)));
        NAMED(change)(sums, rows_of_set(weights, board) + first, before[board], small);
        NAMED(change)
        (sums, rows_of_set(weights, BIG_BOARD_SET) + first, before[BIG_BOARD_SET], big);
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            total = NAMED(weigh)(total, sums[i], load(head + first + i * LANES));
    }

    /* HIDDEN_ONE squared is near enough to SCORE_WIN. */
    return sum_of(total) / HEAD_ONE +
           weights_row(weights, ROW_BIASES)[context] * (SCORE_WIN / BIAS_ONE);
}
