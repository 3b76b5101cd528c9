/* The network's kernel with AVX2. */
#include "engine/net.h"

#ifdef UTTT_HAVE_AVX2

#include <immintrin.h>

#define NAMED(name) name##_avx2
#define TARGET TARGET_AVX2
#define VECTOR __m256i
#define LANES 16
#define STRIP 8
#define TOTAL __m256i
#define NO_TOTAL _mm256_setzero_si256()
#define UNROLLED _Pragma("GCC unroll 16")
#define load(place) _mm256_loadu_si256((const void *)(place))
#define store(place, sums) _mm256_storeu_si256((void *)(place), sums)
#define add _mm256_add_epi16
#define subtract _mm256_sub_epi16
#define repeat _mm256_set1_epi16
#define scale _mm256_mulhrs_epi16
#define shift_down _mm256_srai_epi16
#define sum_of sum_of_avx2

TARGET static inline __m256i weigh_avx2(__m256i total, __m256i sums, __m256i head)
{
    __m256i positive = _mm256_max_epi16(sums, _mm256_setzero_si256());
    __m256i units = _mm256_min_epi16(positive, _mm256_set1_epi16(HIDDEN_LIMIT));

    return _mm256_add_epi32(total, _mm256_madd_epi16(_mm256_mullo_epi16(units, head), units));
}

TARGET static inline int32_t sum_of_avx2(__m256i total)
{
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));

    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}

#include "engine/net_kernel.h"

const struct net_kernel uttt__net_avx2 = {update_avx2, judge_avx2};

#endif
