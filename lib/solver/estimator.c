/* The network's arithmetic: plain loops over a row, which compilers vectorize. */
#include "solver/estimator.h"

#include "base/processor.h"

/* GCC keeps a row in registers only if told to unroll it. Clang would then not vectorize. */
#if defined(__GNUC__) && !defined(__clang__)
#define STRIPS _Pragma("GCC unroll 4")
#else
#define STRIPS
#endif

#ifdef __GNUC__
#define ALL_UNITS _Pragma("GCC unroll 32")
#else
#define ALL_UNITS
#endif

/* The factors that make the most of 16 bits, and what stands for 1 in the later layers. */
enum {
    LINE_GAIN = 8,
    HIDDEN_UNIT = FEATURE_UNIT * LINE_GAIN * MIX_UNIT >> 16,
    CONTEXT_GAIN = HIDDEN_UNIT / FEATURE_UNIT,
};

_Static_assert(LOG_UNIT == HIDDEN_UNIT * OUTPUT_UNIT, "the outputs need no scaling");

static ALWAYS_INLINE int16_t rectified(int sum)
{
    int16_t value = (int16_t)sum;

    return (int16_t)(value > 0 ? value : 0);
}

static ALWAYS_INLINE void weigh_lines(int16_t *restrict lines,
                                      const int16_t (*rows)[ESTIMATOR_WIDTH],
                                      const struct features *features)
{
    const uint16_t *boards = features->boards;

    for (int i = 0; i < ESTIMATOR_WIDTH; i++) {
        int16_t bias = rows[features->line_bias][i];
        int16_t nw = rows[boards[0]][i];
        int16_t n = rows[boards[1]][i];
        int16_t ne = rows[boards[2]][i];
        int16_t w = rows[boards[3]][i];
        int16_t c = rows[boards[4]][i];
        int16_t e = rows[boards[5]][i];
        int16_t sw = rows[boards[6]][i];
        int16_t s = rows[boards[7]][i];
        int16_t se = rows[boards[8]][i];

        lines[i] =
            (int16_t)(LINE_GAIN * (rectified(bias + c + n + s) + rectified(bias + c + w + e) +
                                   rectified(bias + c + nw + se) + rectified(bias + c + ne + sw) +
                                   rectified(bias + nw + n + ne) + rectified(bias + nw + w + sw) +
                                   rectified(bias + se + s + sw) + rectified(bias + se + e + ne)));
    }
}

static ALWAYS_INLINE struct log_cost estimate(const int16_t (*rows)[ESTIMATOR_WIDTH],
                                              const struct features *features)
{
    const int16_t(*mix)[ESTIMATOR_WIDTH] =
        &rows[ROW_MIX + ESTIMATOR_WIDTH * features->attacker_moves];
    const int16_t(*output)[ESTIMATOR_WIDTH] = &rows[ROW_OUTPUT + 2 * features->attacker_moves];
    int16_t lines[ESTIMATOR_WIDTH];
    int16_t hidden[ESTIMATOR_WIDTH] = {0};
    int32_t success = USUAL_LOG_COST * LOG_UNIT;
    int32_t failure = USUAL_LOG_COST * LOG_UNIT;

    weigh_lines(lines, rows, features);
    for (int n = 0; n < features->context_count; n++) {
        STRIPS
        for (int i = 0; i < ESTIMATOR_WIDTH; i++)
            hidden[i] = (int16_t)(hidden[i] + rows[features->context[n]][i]);
    }
    for (int i = 0; i < ESTIMATOR_WIDTH; i++) /* each product below is rounded down by a half */
        hidden[i] = (int16_t)(hidden[i] * CONTEXT_GAIN + ESTIMATOR_WIDTH / 2);
    ALL_UNITS
    for (int n = 0; n < ESTIMATOR_WIDTH; n++) {
        STRIPS
        for (int i = 0; i < ESTIMATOR_WIDTH; i++)
            hidden[i] = (int16_t)(hidden[i] + (int16_t)(lines[n] * mix[n][i] >> 16));
    }
    for (int i = 0; i < ESTIMATOR_WIDTH; i++) {
        success += rectified(hidden[i]) * output[0][i];
        failure += rectified(hidden[i]) * output[1][i];
    }
    return (struct log_cost){success, failure};
}

#ifdef UTTT_HAVE_AVX2
TARGET_AVX2 static struct log_cost estimate_avx2(const int16_t (*rows)[ESTIMATOR_WIDTH],
                                                 const struct features *features)
{
    return estimate(rows, features);
}
#endif

struct estimator uttt__estimator_with(const int16_t *weights)
{
    return (struct estimator){(const int16_t(*)[ESTIMATOR_WIDTH])weights, uttt__use_avx2()};
}

struct log_cost uttt__estimate(const struct estimator *estimator, const struct features *features)
{
#ifdef UTTT_HAVE_AVX2
    if (estimator->uses_avx2)
        return estimate_avx2(estimator->rows, features);
#endif
    return estimate(estimator->rows, features);
}
