/*
 * The network's arithmetic. net.c includes this once for each path, after defining:
 *
 *   PATH(name)  the name of a function on that path, and TARGET its attributes
 *   VECTOR      a type that holds LANES sums, of which STRIP fit in the registers
 *   TOTAL       a type that holds 32-bit numbers, and NO_TOTAL one of zeros
 *
 * and the functions load, store, add, subtract, weigh and sum_of.
 */

TARGET static ALWAYS_INLINE void PATH(change)(VECTOR sums[STRIP], const int16_t *rows,
                                              uint64_t before, uint64_t after)
{
    for (uint64_t gained = after & ~before; gained; gained &= gained - 1) {
        const int16_t *row = row_at(rows, lowest_input(gained));
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            sums[i] = PATH(add)(sums[i], PATH(load)(row + i * LANES));
    }
    for (uint64_t lost = before & ~after; lost; lost &= lost - 1) {
        const int16_t *row = row_at(rows, lowest_input(lost));
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            sums[i] = PATH(subtract)(sums[i], PATH(load)(row + i * LANES));
    }
}

TARGET static void PATH(update)(struct accumulator *accumulator, const int16_t *weights,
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
            sums[i] = PATH(load)(accumulator->sums + first + i * LANES);
        FOR_EACH_BIT (set, changed)
            PATH(change)(sums, rows_of_set(weights, set) + first, before[set], after[set]);
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            PATH(store)(accumulator->sums + first + i * LANES, sums[i]);
    }
}

TARGET static int32_t PATH(log_odds)(const struct accumulator *accumulator, const int16_t *weights,
                                     const struct position *next, int board)
{
    const uint64_t *before = accumulator->inputs.sets;
    struct prospects prospects = accumulator->inputs.prospects;
    uint64_t small = board_inputs(next, board, next->turn, &prospects);
    uint64_t big = big_board_inputs(next, next->turn, &prospects);
    int context = context_of(next, &prospects);
    const int16_t *context_row = row_at(weights, ROW_CONTEXTS + context);
    const int16_t *mobility_row =
        row_at(weights, ROW_MOBILITIES + mobility_of(next, &prospects, big));
    const int16_t *head = row_at(weights, ROW_HEADS + context);
    TOTAL total = NO_TOTAL;

    for (int first = 0; first < NET_WIDTH; first += STRIP * LANES) {
        VECTOR sums[STRIP];

        UNROLLED
        for (ptrdiff_t i = 0, at = first; i < STRIP; i++, at += LANES)
            sums[i] =
                PATH(add)(PATH(load)(accumulator->sums + at),
                          PATH(add)(PATH(load)(context_row + at), PATH(load)(mobility_row + at)));
        PATH(change)(sums, rows_of_set(weights, board) + first, before[board], small);
        PATH(change)(sums, rows_of_set(weights, BIG_BOARD_SET) + first, before[BIG_BOARD_SET], big);
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            total = PATH(weigh)(total, sums[i], PATH(load)(head + first + i * LANES));
    }

    /* HIDDEN_ONE squared is near enough to SCORE_WIN. */
    return PATH(sum_of)(total) / HEAD_ONE +
           row_at(weights, ROW_BIASES)[context] * (SCORE_WIN / BIAS_ONE);
}

#undef PATH
#undef TARGET
#undef VECTOR
#undef LANES
#undef STRIP
#undef TOTAL
#undef NO_TOTAL
#undef UNROLLED
