/* The network's kernel for any processor, and for WebAssembly's vectors. */
#include "engine/net.h"

#define NAMED(name) name##_portable
#define TARGET

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#define VECTOR v128_t
#define LANES 8
#define STRIP 8
#define TOTAL v128_t
#define NO_TOTAL wasm_i32x4_splat(0)
#define UNROLLED _Pragma("GCC unroll 8")
#define load wasm_v128_load
#define store wasm_v128_store
#define add wasm_i16x8_add
#define subtract wasm_i16x8_sub
#define repeat wasm_i16x8_splat
#define scale wasm_i16x8_q15mulr_sat
#define shift_down wasm_i16x8_shr
#define sum_of sum_of_portable

static inline v128_t weigh_portable(v128_t total, v128_t sums, v128_t head)
{
    v128_t positive = wasm_i16x8_max(sums, wasm_i16x8_splat(0));
    v128_t units = wasm_i16x8_min(positive, wasm_i16x8_splat(HIDDEN_LIMIT));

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
#define load(place) (*(place))
#define store(place, sum) (*(place) = (sum))
#define add(a, b) ((int16_t)((a) + (b)))
#define subtract(a, b) ((int16_t)((a) - (b)))
#define repeat(number) ((int16_t)(number))
#define scale(a, b) ((int16_t)(((a) * (b) + MATRIX_ONE / 2) >> 15))
#define shift_down(sum, bits) ((int16_t)((sum) >> (bits)))
#define sum_of(total) (total)

static inline int32_t weigh_portable(int32_t total, int16_t sum, int16_t head)
{
    int16_t positive = (int16_t)(sum < 0 ? 0 : sum);
    int16_t unit = (int16_t)(positive > HIDDEN_LIMIT ? HIDDEN_LIMIT : positive);

    return total + (int16_t)(unit * head) * unit;
}

#endif

#include "engine/net_kernel.h"

const struct net_kernel uttt__net_portable = {update_portable, judge_portable};
