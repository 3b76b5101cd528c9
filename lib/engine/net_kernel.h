/*
 * The network's arithmetic. This is compiled once for each path, after defining:
 *
 *   NAMED(n)  the name of that path's copy of a function
 *   TARGET    the attributes of a function on that path
 *   VECTOR    a type that holds LANES sums, of which STRIP fit in the registers
 *   TOTAL     a type that holds 32-bit numbers, and NO_TOTAL one of zeros
 *   UNROLLED  what goes before a loop over a strip
 *
 * and the functions load, store, add, subtract, repeat, shift_down, sum_of, NAMED(weigh), and
 * scale, which multiplies by a fraction of MATRIX_ONE and rounds to the nearest.
 */
#include "engine/net.h"
#include "engine/score.h"

/* Turns a pattern into a code, and that into a row. */
TARGET static void NAMED(project)(int16_t *row, const struct net_weights *weights,
                                  const int16_t matrix[CODE_WIDTH][NET_WIDTH], uint32_t pattern)
{
    enum { ROW_SHIFT = 4 };
    _Static_assert(HIDDEN_ONE << ROW_SHIFT == CODE_ONE, "a row is made with more bits");
    uint8_t inputs[PATTERN_INPUTS];
    int16_t units[ENCODER_WIDTH];
    int16_t code[CODE_WIDTH];
    int count = uttt__pattern_inputs(pattern, inputs);

    for (int i = 0; i < ENCODER_WIDTH; i += LANES)
        store(units + i, repeat(0));
    for (int n = 0; n < count; n++) {
        UNROLLED
        for (int i = 0; i < ENCODER_WIDTH; i += LANES)
            store(units + i, add(load(units + i), load(weights->encoder[inputs[n]] + i)));
    }
    for (int i = 0; i < ENCODER_WIDTH; i++)
        units[i] = (int16_t)(units[i] > 0 ? units[i] : 0);
    for (int n = 0; n < CODE_WIDTH; n++) {
        int32_t sum = 0;

        for (int i = 0; i < ENCODER_WIDTH; i++)
            sum += units[i] * weights->coder[n][i];
        code[n] = (int16_t)(sum / CODER_ONE + weights->code_biases[n]);
    }

    for (int first = 0; first < NET_WIDTH; first += STRIP * LANES) {
        VECTOR sums[STRIP];

        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            sums[i] = repeat(1 << (ROW_SHIFT - 1));
        for (int n = 0; n < CODE_WIDTH; n++) {
            UNROLLED
            for (ptrdiff_t i = 0; i < STRIP; i++)
                sums[i] = add(sums[i], scale(repeat(code[n]), load(matrix[n] + first + i * LANES)));
        }
        UNROLLED
        for (ptrdiff_t i = 0; i < STRIP; i++)
            store(row + first + i * LANES, shift_down(sums[i], ROW_SHIFT));
    }
}

TARGET static inline void NAMED(add_row)(int16_t *restrict row, const int16_t *restrict other)
{
    UNROLLED
    for (int i = 0; i < NET_WIDTH; i += LANES)
        store(row + i, add(load(row + i), load(other + i)));
}

/* Above its pattern, a place's key has the place. A target's has the context, and its row too. */
TARGET static void NAMED(make_row)(int16_t *row, const struct net_weights *weights,
                                   enum row_kind kind, uint64_t key)
{
    uint32_t pattern = key % (1 << PATTERN_BITS);
    size_t above = (size_t)(key >> PATTERN_BITS);
    size_t target = above % TARGET_KINDS / 2;

    if (kind == ROW_OF_PLACE)
        NAMED(project)(row, weights, weights->places[above], pattern);
    else if (kind == ROW_OF_TARGET && target != UTTT_ANY_BOARD)
        NAMED(project)(row, weights, weights->targets[target], pattern);
    else
        memset(row, 0, NET_WIDTH * sizeof *row);

    if (kind == ROW_OF_TARGET)
        NAMED(add_row)(row, weights->contexts[above]);
    for (uint64_t set = kind == ROW_OF_BIG_BOARD ? key : 0; set; set &= set - 1)
        NAMED(add_row)(row, weights->big_board[lowest_input(set)]);
}

TARGET static ALWAYS_INLINE const int16_t *
NAMED(row_for)(struct row_cache *cache, enum row_kind kind, uint64_t key, uint32_t index)
{
    if (cache->keys[index] != key) {
        cache->keys[index] = key;
        NAMED(make_row)(cache->rows[index], cache->net.weights, kind, key);
    }
    return cache->rows[index];
}

TARGET static void NAMED(update)(struct accumulator *accumulator, struct row_cache *cache,
                                 const struct position *position)
{
    unsigned changed = 0;

    for (int board = 0; board < UTTT_BOARDS; board++) {
        uint32_t pattern = pattern_of(position, board, !position->turn);

        changed |= (unsigned)(pattern != accumulator->patterns[board]) << board;
        accumulator->patterns[board] = pattern;
    }
    FOR_EACH_BIT (board, changed) {
        uint32_t pattern = accumulator->patterns[board];
        uint64_t key = (uint64_t)board << PATTERN_BITS | pattern;
        const int16_t *restrict row =
            NAMED(row_for)(cache, ROW_OF_PLACE, key, row_index(cache, ROW_OF_PLACE, key));
        int16_t *restrict own = accumulator->rows[board];
        int16_t *restrict sums = accumulator->sums;

        note_prospects(&accumulator->prospects, board, pattern);
        UNROLLED
        for (int i = 0; i < NET_WIDTH; i += LANES) {
            store(sums + i, add(subtract(load(sums + i), load(own + i)), load(row + i)));
            store(own + i, load(row + i));
        }
    }
}

TARGET static ALWAYS_INLINE void NAMED(order_rows)(struct row_order *order,
                                                   const struct accumulator *accumulator,
                                                   const struct row_cache *cache,
                                                   const struct successor *successor)
{
    const struct position *next = &successor->position;
    struct prospects prospects = accumulator->prospects;
    int board = successor->board;
    uint32_t pattern = pattern_of(next, board, next->turn);
    uint32_t target = next->target == board ? pattern : accumulator->patterns[next->target];

    note_prospects(&prospects, board, pattern);

    uint64_t big_board = big_board_inputs(next, next->turn, &prospects);
    order->context = (uint16_t)context_of(next, &prospects);
    order->keys[ROW_OF_PLACE] = (uint64_t)board << PATTERN_BITS | pattern;
    order->keys[ROW_OF_TARGET] = (uint64_t)order->context << PATTERN_BITS | target;
    order->keys[ROW_OF_BIG_BOARD] = big_board;
    UNROLLED
    for (enum row_kind kind = ROW_OF_PLACE; kind < ROW_KINDS; kind++) {
        uint32_t index = order->indexes[kind] = row_index(cache, kind, order->keys[kind]);

        prefetch(&cache->keys[index]);
        UNROLLED
        for (size_t offset = 0; offset < sizeof *cache->rows; offset += CACHE_LINE)
            prefetch((const char *)cache->rows[index] + offset);
    }
    order->mobility = (uint16_t)mobility_of(next, &prospects, big_board);
}

TARGET static ALWAYS_INLINE int32_t NAMED(log_odds)(const struct accumulator *accumulator,
                                                    struct row_cache *cache, int board,
                                                    const struct row_order *order)
{
    const struct net_weights *weights = cache->net.weights;
    const int16_t *rows[ROW_KINDS];
    TOTAL total = NO_TOTAL;

    UNROLLED
    for (enum row_kind kind = ROW_OF_PLACE; kind < ROW_KINDS; kind++)
        rows[kind] = NAMED(row_for)(cache, kind, order->keys[kind], order->indexes[kind]);
    UNROLLED
    for (int i = 0; i < NET_WIDTH; i += LANES) {
        VECTOR sums = subtract(load(accumulator->sums + i), load(accumulator->rows[board] + i));

        sums = add(add(sums, load(rows[ROW_OF_PLACE] + i)), load(rows[ROW_OF_TARGET] + i));
        sums = add(add(sums, load(rows[ROW_OF_BIG_BOARD] + i)),
                   load(weights->mobilities[order->mobility] + i));
        total = NAMED(weigh)(total, sums, load(weights->heads[order->context] + i));
    }

    _Static_assert(HIDDEN_ONE * HIDDEN_ONE == SCORE_WIN, "the squares need no scaling");
    return sum_of(total) / HEAD_ONE + weights->biases[order->context] * (SCORE_WIN / BIAS_ONE);
}

TARGET static void NAMED(judge)(const struct accumulator *accumulator, struct row_cache *cache,
                                struct successor *successors, int count)
{
    struct row_order orders[UTTT_SQUARES];

    for (int i = 0; i < count; i++)
        NAMED(order_rows)(&orders[i], accumulator, cache, &successors[i]);
    for (int i = 0; i < count; i++)
        successors[i].log_odds =
            NAMED(log_odds)(accumulator, cache, successors[i].board, &orders[i]);
}
