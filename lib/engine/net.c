/* The vectors of each path, on which net_kernel.h builds the network's arithmetic. */
#include "engine/net.h"

#include <string.h>

#include "base/processor.h"
#include "engine/score.h"

#ifdef UTTT_HAVE_AVX2
#include <immintrin.h>
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

static inline const int16_t *row_at(const int16_t *rows, int row)
{
    return rows + (ptrdiff_t)row * NET_WIDTH;
}

static inline const int16_t *rows_of_set(const int16_t *weights, int set)
{
    return row_at(weights, ROW_INPUTS + set * INPUTS_PER_SET);
}

#define PATH(name) name##_portable
#define TARGET

#ifdef __wasm_simd128__

#define VECTOR v128_t
#define LANES 8
#define STRIP 8
#define TOTAL v128_t
#define NO_TOTAL wasm_i32x4_splat(0)
#define UNROLLED _Pragma("GCC unroll 8")
#define load_portable wasm_v128_load
#define store_portable wasm_v128_store
#define add_portable wasm_i16x8_add
#define subtract_portable wasm_i16x8_sub

static inline v128_t weigh_portable(v128_t total, v128_t sums, v128_t head)
{
    v128_t positive = wasm_i16x8_max(sums, wasm_i16x8_splat(0));
    v128_t units = wasm_i16x8_min(positive, wasm_i16x8_splat(HIDDEN_ONE));

    return wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(wasm_i16x8_mul(units, head), units));
}

static inline int32_t sum_of_portable(v128_t total)
{
    return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1) +
           wasm_i32x4_extract_lane(total, 2) + wasm_i32x4_extract_lane(total, 3);
}

#else

/* Plain loops over single sums, which compilers vectorize. */
#define VECTOR int16_t
#define LANES 1
#define STRIP NET_WIDTH
#define TOTAL int32_t
#define NO_TOTAL 0
#define UNROLLED
#define load_portable(place) (*(place))
#define store_portable(place, sum) (*(place) = (sum))
#define add_portable(a, b) ((int16_t)((a) + (b)))
#define subtract_portable(a, b) ((int16_t)((a) - (b)))
#define sum_of_portable(total) (total)

static inline int32_t weigh_portable(int32_t total, int16_t sum, int16_t head)
{
    int16_t positive = (int16_t)(sum < 0 ? 0 : sum);
    int16_t unit = (int16_t)(positive > HIDDEN_ONE ? HIDDEN_ONE : positive);

    return total + (int16_t)(unit * head) * unit;
}

#endif

#include "engine/net_kernel.h"

#ifdef UTTT_HAVE_AVX2

#define PATH(name) name##_avx2
#define TARGET TARGET_AVX2
#define VECTOR __m256i
#define LANES 16
#define STRIP 16
#define TOTAL __m256i
#define NO_TOTAL _mm256_setzero_si256()
#define UNROLLED _Pragma("GCC unroll 16")
#define load_avx2(place) _mm256_loadu_si256((const void *)(place))
#define store_avx2(place, sums) _mm256_storeu_si256((void *)(place), sums)
#define add_avx2 _mm256_add_epi16
#define subtract_avx2 _mm256_sub_epi16

TARGET static inline __m256i weigh_avx2(__m256i total, __m256i sums, __m256i head)
{
    __m256i positive = _mm256_max_epi16(sums, _mm256_setzero_si256());
    __m256i units = _mm256_min_epi16(positive, _mm256_set1_epi16(HIDDEN_ONE));

    return _mm256_add_epi32(total, _mm256_madd_epi16(_mm256_mullo_epi16(units, head), units));
}

TARGET static inline int32_t sum_of_avx2(__m256i total)
{
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));

    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}

#include "engine/net_kernel.h"

#define PATH(name) name##_avx512
#define TARGET TARGET_AVX512
#define VECTOR __m512i
#define LANES 32
#define STRIP 8
#define TOTAL __m512i
#define NO_TOTAL _mm512_setzero_si512()
#define UNROLLED _Pragma("GCC unroll 8")
#define load_avx512 _mm512_loadu_si512
#define store_avx512 _mm512_storeu_si512
#define add_avx512 _mm512_add_epi16
#define subtract_avx512 _mm512_sub_epi16
#define sum_of_avx512 _mm512_reduce_add_epi32

TARGET static inline __m512i weigh_avx512(__m512i total, __m512i sums, __m512i head)
{
    __m512i positive = _mm512_max_epi16(sums, _mm512_setzero_si512());
    __m512i units = _mm512_min_epi16(positive, _mm512_set1_epi16(HIDDEN_ONE));

    return _mm512_add_epi32(total, _mm512_madd_epi16(_mm512_mullo_epi16(units, head), units));
}

#include "engine/net_kernel.h"

#endif

static const struct {
    void (*update)(struct accumulator *, const int16_t *, const struct position *);
    int32_t (*log_odds)(const struct accumulator *, const int16_t *, const struct position *, int);
} net_paths[] = {
    [NET_PORTABLE] = {update_portable, log_odds_portable},
#ifdef UTTT_HAVE_AVX2
    [NET_AVX2] = {update_avx2, log_odds_avx2},
    [NET_AVX512] = {update_avx512, log_odds_avx512},
#endif
};

struct net uttt__net_with(const int16_t *weights)
{
    if (uttt__use_avx512())
        return (struct net){weights, NET_AVX512};
    return (struct net){weights, uttt__use_avx2() ? NET_AVX2 : NET_PORTABLE};
}

void uttt__accumulator_clear(struct accumulator *accumulator)
{
    memset(accumulator->sums, 0, sizeof accumulator->sums);
    accumulator->inputs = inputs_of_empty_board();
}

void uttt__accumulator_update(struct accumulator *accumulator, const struct net *net,
                              const struct position *position)
{
    net_paths[net->path].update(accumulator, net->weights, position);
}

int32_t uttt__accumulator_log_odds(const struct accumulator *accumulator, const struct net *net,
                                   const struct position *next, int board)
{
    return net_paths[net->path].log_odds(accumulator, net->weights, next, board);
}
