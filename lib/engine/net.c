/* The network's arithmetic: plain loops that compilers vectorize, and intrinsics that pay. */
#include "engine/net.h"

#include <string.h>

#include "engine/score.h"

#ifdef UTTT_HAVE_AVX2
#include <immintrin.h>
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* Keeps an array of vectors in registers. */
#define UNROLLED _Pragma("GCC unroll 16")

static inline const int16_t *row_at(const int16_t *rows, int row)
{
    return rows + (ptrdiff_t)row * NET_WIDTH;
}

static inline const int16_t *board_rows(const struct net *net, int board)
{
    return row_at(net->weights, ROW_BOARDS + board * BOARD_FEATURES);
}

/* What sets a position apart from an accumulator's: one board's features, and the target. */
struct step {
    const int16_t *rows;
    uint64_t before, after;
    const int16_t *target;
    const int16_t *head;
};

static inline void change_plain(int16_t *restrict sums, const int16_t *restrict rows,
                                uint64_t before, uint64_t after)
{
    for (uint64_t gained = after & ~before; gained; gained &= gained - 1) {
        const int16_t *row = row_at(rows, lowest_feature(gained));
        for (int i = 0; i < NET_WIDTH; i++)
            sums[i] = (int16_t)(sums[i] + row[i]);
    }
    for (uint64_t lost = before & ~after; lost; lost &= lost - 1) {
        const int16_t *row = row_at(rows, lowest_feature(lost));
        for (int i = 0; i < NET_WIDTH; i++)
            sums[i] = (int16_t)(sums[i] - row[i]);
    }
}

#ifdef __wasm_simd128__

/* Clang neither unrolls nor finds the dot product here. A strip of the sums fits the registers. */
enum { STRIP_LANES = 8, STRIP_VECTORS = 8 };
_Static_assert(NET_WIDTH % (STRIP_LANES * STRIP_VECTORS) == 0, "the strips are whole");

static inline v128_t load(const int16_t *strip, int vector)
{
    return wasm_v128_load(strip + vector * STRIP_LANES);
}

static int32_t output_portable(const struct accumulator *accumulator, const struct step *step)
{
    v128_t total = wasm_i32x4_splat(0);

    for (int start = 0; start < NET_WIDTH; start += STRIP_LANES * STRIP_VECTORS) {
        v128_t sums[STRIP_VECTORS];

        UNROLLED
        for (int i = 0; i < STRIP_VECTORS; i++)
            sums[i] =
                wasm_i16x8_add(load(accumulator->sums + start, i), load(step->target + start, i));
        for (uint64_t gained = step->after & ~step->before; gained; gained &= gained - 1) {
            const int16_t *row = row_at(step->rows, lowest_feature(gained)) + start;
            UNROLLED
            for (int i = 0; i < STRIP_VECTORS; i++)
                sums[i] = wasm_i16x8_add(sums[i], load(row, i));
        }
        for (uint64_t lost = step->before & ~step->after; lost; lost &= lost - 1) {
            const int16_t *row = row_at(step->rows, lowest_feature(lost)) + start;
            UNROLLED
            for (int i = 0; i < STRIP_VECTORS; i++)
                sums[i] = wasm_i16x8_sub(sums[i], load(row, i));
        }
        UNROLLED
        for (int i = 0; i < STRIP_VECTORS; i++) {
            v128_t positive = wasm_i16x8_max(sums[i], wasm_i16x8_splat(0));
            v128_t unit = wasm_i16x8_min(positive, wasm_i16x8_splat(HIDDEN_ONE));
            v128_t weighed = wasm_i16x8_mul(unit, load(step->head + start, i));
            total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(weighed, unit));
        }
    }
    return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1) +
           wasm_i32x4_extract_lane(total, 2) + wasm_i32x4_extract_lane(total, 3);
}

#else

static int32_t output_portable(const struct accumulator *accumulator, const struct step *step)
{
    int16_t sums[NET_WIDTH];
    int32_t output = 0;

    for (int i = 0; i < NET_WIDTH; i++)
        sums[i] = (int16_t)(accumulator->sums[i] + step->target[i]);
    change_plain(sums, step->rows, step->before, step->after);
    for (int i = 0; i < NET_WIDTH; i++) {
        int16_t positive = (int16_t)(sums[i] < 0 ? 0 : sums[i]);
        int16_t unit = (int16_t)(positive > HIDDEN_ONE ? HIDDEN_ONE : positive);
        output += (int16_t)(unit * step->head[i]) * unit;
    }
    return output;
}

#endif

#ifdef UTTT_HAVE_AVX2

/* The sums just fill the sixteen registers. */
enum { LANES = 16, VECTORS = NET_WIDTH / LANES };

TARGET_AVX2 static inline __m256i load(const int16_t *row, int vector)
{
    return _mm256_loadu_si256((const __m256i *)(const void *)row + vector);
}

TARGET_AVX2 __attribute__((always_inline)) static inline void
change_avx2(__m256i sums[VECTORS], const int16_t *rows, uint64_t before, uint64_t after)
{
    for (uint64_t gained = after & ~before; gained; gained &= gained - 1) {
        const int16_t *row = row_at(rows, lowest_feature(gained));
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            sums[i] = _mm256_add_epi16(sums[i], load(row, i));
    }
    for (uint64_t lost = before & ~after; lost; lost &= lost - 1) {
        const int16_t *row = row_at(rows, lowest_feature(lost));
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            sums[i] = _mm256_sub_epi16(sums[i], load(row, i));
    }
}

TARGET_AVX2 static void update_avx2(struct accumulator *accumulator, const struct net *net,
                                    const uint64_t features[UTTT_BOARDS])
{
    __m256i sums[VECTORS];

    UNROLLED
    for (int i = 0; i < VECTORS; i++)
        sums[i] = load(accumulator->sums, i);
    for (int board = 0; board < UTTT_BOARDS; board++)
        change_avx2(sums, board_rows(net, board), accumulator->features[board], features[board]);
    UNROLLED
    for (int i = 0; i < VECTORS; i++)
        _mm256_storeu_si256((__m256i *)(void *)accumulator->sums + i, sums[i]);
}

TARGET_AVX2 static int32_t output_avx2(const struct accumulator *accumulator,
                                       const struct step *step)
{
    __m256i sums[VECTORS];

    UNROLLED
    for (int i = 0; i < VECTORS; i++)
        sums[i] = _mm256_add_epi16(load(accumulator->sums, i), load(step->target, i));
    change_avx2(sums, step->rows, step->before, step->after);

    __m256i total = _mm256_setzero_si256();
    UNROLLED
    for (int i = 0; i < VECTORS; i++) {
        __m256i positive = _mm256_max_epi16(sums[i], _mm256_setzero_si256());
        __m256i unit = _mm256_min_epi16(positive, _mm256_set1_epi16(HIDDEN_ONE));
        __m256i weighed = _mm256_mullo_epi16(unit, load(step->head, i));
        total = _mm256_add_epi32(total, _mm256_madd_epi16(weighed, unit));
    }

    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}

#endif

static void update(struct accumulator *accumulator, const struct net *net,
                   const uint64_t features[UTTT_BOARDS])
{
#ifdef UTTT_HAVE_AVX2
    if (net->use_avx2) {
        update_avx2(accumulator, net, features);
        return;
    }
#endif
    for (int board = 0; board < UTTT_BOARDS; board++)
        change_plain(accumulator->sums, board_rows(net, board), accumulator->features[board],
                     features[board]);
}

static int32_t output(const struct accumulator *accumulator, const struct net *net,
                      const struct step *step)
{
#ifdef UTTT_HAVE_AVX2
    if (net->use_avx2)
        return output_avx2(accumulator, step);
#else
    (void)net;
#endif
    return output_portable(accumulator, step);
}

void uttt__accumulator_clear(struct accumulator *accumulator, const struct net *net, int rules)
{
    memcpy(accumulator->sums, row_at(net->weights, ROW_RULES + rules), sizeof accumulator->sums);
    memset(accumulator->features, 0, sizeof accumulator->features);
}

void uttt__accumulator_update(struct accumulator *accumulator, const struct net *net,
                              const struct position *position)
{
    uint64_t features[UTTT_BOARDS];

    for (int board = 0; board < UTTT_BOARDS; board++)
        features[board] = board_features(position, board, !position->turn);
    update(accumulator, net, features);
    memcpy(accumulator->features, features, sizeof features);
}

int uttt__accumulator_score(const struct accumulator *accumulator, const struct net *net,
                            const struct position *next, int board)
{
    int target = target_feature(next);
    int head = next->rules * NET_TARGETS + target;
    struct step step = {.rows = board_rows(net, board),
                        .before = accumulator->features[board],
                        .after = board_features(next, board, next->turn),
                        .target = row_at(net->weights, ROW_TARGETS + target),
                        .head = row_at(net->weights, ROW_HEADS + head)};

    /* HIDDEN_ONE squared is near enough to SCORE_WIN. */
    return fixed_logistic(output(accumulator, net, &step) / HEAD_ONE +
                          row_at(net->weights, ROW_BIASES)[head] * (SCORE_WIN / BIAS_ONE));
}
