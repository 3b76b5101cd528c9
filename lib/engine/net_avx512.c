/* The network's kernel with AVX-512. */
#include "engine/net.h"

#ifdef UTTT_HAVE_AVX2

#include <immintrin.h>

#define NAMED(name) name##_avx512
#define TARGET TARGET_AVX512
#define VECTOR __m512i
#define LANES 32
#define STRIP (NET_WIDTH / LANES)
#define TOTAL __m512i
#define NO_TOTAL _mm512_setzero_si512()
#define UNROLLED _Pragma("GCC unroll 8")
#define load _mm512_loadu_si512
#define store _mm512_storeu_si512
#define add _mm512_add_epi16
#define subtract _mm512_sub_epi16
#define repeat _mm512_set1_epi16
#define scale _mm512_mulhrs_epi16
#define shift_down _mm512_srai_epi16
#define sum_of _mm512_reduce_add_epi32

TARGET static inline __m512i weigh_avx512(__m512i total, __m512i sums, __m512i head)
{
    __m512i positive = _mm512_max_epi16(sums, _mm512_setzero_si512());
    __m512i units = _mm512_min_epi16(positive, _mm512_set1_epi16(HIDDEN_LIMIT));

    return _mm512_add_epi32(total, _mm512_madd_epi16(_mm512_mullo_epi16(units, head), units));
}

#include "engine/net_kernel.h"

const struct net_kernel uttt__net_avx512 = {update_avx512, judge_avx512};

#endif
