/*
 * Trains the solver's estimator by fitted value iteration: each round labels fresh
 * nodes by looking ahead with the network as it is, and fits it to those labels. It reads games and
 * prints weights. train.sh builds and runs it.
 */
#include <math.h>
#include <stdlib.h>

#include "base/processor.h"
#include "samples.h"

enum { FAMILIES = 8192, BATCH = 64, PASSES = 2, WARM_UP_STEPS = 200, MOST_LOOKAHEAD = 24 };

/* An error that siblings share changes no choice, so this much of it is forgiven. */
static const float FORGIVEN = 0.5F;

#define FOR_EACH_UNIT(i) for (int(i) = 0; (i) < ESTIMATOR_WIDTH; (i)++)

typedef float row[ESTIMATOR_WIDTH];

/* The network of lib/solver/estimator.c in floating point, with the moments of Adam. */
struct trainer {
    _Alignas(64) row weights[ESTIMATOR_ROWS];
    row gradient[ESTIMATOR_ROWS];
    row mean[ESTIMATOR_ROWS];
    row variance[ESTIMATOR_ROWS];
    long steps;
};

struct activations {
    _Alignas(64) row lines[GRID_LINES];
    row sum;
    row hidden;
    float errors[OUTCOMES];
};

static int line_row(const struct features *features, int line, int rank)
{
    return features->boards[grid_place(uttt__grid_lines[line], rank)];
}

static int mix_row(const struct features *features, int unit)
{
    return ROW_MIX + ESTIMATOR_WIDTH * features->attacker_moves + unit;
}

static int output_row(const struct features *features, int outcome)
{
    return ROW_OUTPUT + OUTCOMES * features->attacker_moves + outcome;
}

static inline void add(float *restrict sums, float factor, const float *restrict terms)
{
    FOR_EACH_UNIT (i)
        sums[i] += factor * terms[i];
}

static inline float dot(const row a, const row b)
{
    float sum = 0;

    FOR_EACH_UNIT (i)
        sum += a[i] * b[i];
    return sum;
}

static void forward(struct trainer *trainer, const struct sample *sample, struct activations *out)
{
    const struct features *features = &sample->features;
    row sum = {0};
    row hidden = {0};

    for (int line = 0; line < GRID_LINES; line++) {
        row input = {0};

        add(input, 1, trainer->weights[features->line_bias]);
        for (int rank = 0; rank < 3; rank++)
            add(input, 1, trainer->weights[line_row(features, line, rank)]);
        FOR_EACH_UNIT (i)
            out->lines[line][i] = fmaxf(input[i], 0);
        add(sum, 1, out->lines[line]);
    }
    for (int n = 0; n < features->context_count; n++)
        add(hidden, 1, trainer->weights[features->context[n]]);
    FOR_EACH_UNIT (unit)
        add(hidden, sum[unit], trainer->weights[mix_row(features, unit)]);
    FOR_EACH_UNIT (i) {
        out->sum[i] = sum[i];
        out->hidden[i] = fmaxf(hidden[i], 0);
    }
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        out->errors[outcome] = dot(out->hidden, trainer->weights[output_row(features, outcome)]) +
                               USUAL_LOG_COST - sample->log_cost[outcome];
}

static void backward(struct trainer *trainer, const struct features *features,
                     const struct activations *seen)
{
    row by_hidden = {0};
    row by_sum;

    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        add(trainer->gradient[output_row(features, outcome)], seen->errors[outcome], seen->hidden);
        add(by_hidden, seen->errors[outcome], trainer->weights[output_row(features, outcome)]);
    }
    FOR_EACH_UNIT (i)
        by_hidden[i] = seen->hidden[i] > 0 ? by_hidden[i] : 0;
    for (int n = 0; n < features->context_count; n++)
        add(trainer->gradient[features->context[n]], 1, by_hidden);
    FOR_EACH_UNIT (unit) {
        add(trainer->gradient[mix_row(features, unit)], seen->sum[unit], by_hidden);
        by_sum[unit] = dot(trainer->weights[mix_row(features, unit)], by_hidden);
    }
    for (int line = 0; line < GRID_LINES; line++) {
        row by_input;

        FOR_EACH_UNIT (i)
            by_input[i] = seen->lines[line][i] > 0 ? by_sum[i] : 0;
        add(trainer->gradient[features->line_bias], 1, by_input);
        for (int rank = 0; rank < 3; rank++)
            add(trainer->gradient[line_row(features, line, rank)], 1, by_input);
    }
}

/* Adds to the gradient, and returns the mean square of the errors. */
static float learn(struct trainer *trainer, const struct family *family)
{
    struct activations seen[FAMILY_LIMIT];
    float shared[OUTCOMES] = {0};
    float squares = 0;

    for (int n = 0; n < family->count; n++) {
        forward(trainer, &family->samples[n], &seen[n]);
        for (int outcome = 0; outcome < OUTCOMES; outcome++) {
            shared[outcome] += seen[n].errors[outcome] / (float)family->count;
            squares += seen[n].errors[outcome] * seen[n].errors[outcome];
        }
    }
    for (int n = 0; n < family->count; n++) {
        for (int outcome = 0; outcome < OUTCOMES; outcome++)
            seen[n].errors[outcome] -= FORGIVEN * shared[outcome];
        backward(trainer, &family->samples[n].features, &seen[n]);
    }
    return squares / (float)(family->count * OUTCOMES);
}

/* How a kind of row starts, learns and is rounded. The limits keep the integers from overflowing.
 */
struct layer {
    float spread, pace, limit, unit;
};

static struct layer layer_of(int number)
{
    if (number < ROW_BIAS)
        return (struct layer){0.3F, 1, 8, FEATURE_UNIT};
    if (number < ROW_MIX)
        return (struct layer){0.1F, 1, 8, FEATURE_UNIT};
    if (number < ROW_OUTPUT)
        return (struct layer){0.4F, 0.3F, 0.99F, MIX_UNIT};
    return (struct layer){0.4F, 1, 7, OUTPUT_UNIT};
}

static void step(struct trainer *trainer, float rate)
{
    rate *= fminf((float)++trainer->steps / WARM_UP_STEPS, 1);
    for (int r = 0; r < ESTIMATOR_ROWS; r++) {
        struct layer layer = layer_of(r);

        FOR_EACH_UNIT (i) {
            float slope = trainer->gradient[r][i];
            float mean = 0.9F * trainer->mean[r][i] + 0.1F * slope;
            float variance = 0.995F * trainer->variance[r][i] + 0.005F * slope * slope;
            float weight = trainer->weights[r][i];

            weight -= rate * layer.pace * (mean / sqrtf(variance + 0.01F) + 0.003F * weight);
            trainer->weights[r][i] = fmaxf(-layer.limit, fminf(weight, layer.limit));
            trainer->mean[r][i] = mean;
            trainer->variance[r][i] = variance;
            trainer->gradient[r][i] = 0;
        }
    }
}

/* Returns the mean square of the errors. */
static float fit(struct trainer *trainer, const struct family *families, float rate)
{
    float loss = 0;

    for (int pass = 0; pass < PASSES; pass++) {
        int stride = 1237 + 666 * pass; /* odd, so it reaches all; neighbours are of one walk */

        for (int n = 0; n < FAMILIES; n++) {
            loss += learn(trainer, &families[n * stride % FAMILIES]);
            if ((n + 1) % BATCH == 0)
                step(trainer, rate);
        }
    }
    return loss / (PASSES * FAMILIES);
}

/* Goes on from the weights in a file, or starts at random if there is no path. */
static bool start(struct trainer *trainer, const char *path, uint64_t *random)
{
    FILE *file = path ? fopen(path, "r") : NULL;
    bool is_read = file || !path;

    for (int r = 0; r < ESTIMATOR_ROWS && is_read; r++) {
        char line[8 * ESTIMATOR_WIDTH];
        char *next = line;

        is_read = !file || fgets(line, sizeof line, file);
        for (int i = 0; i < ESTIMATOR_WIDTH && is_read; i++) {
            trainer->weights[r][i] = file ? strtof(next, &next) / layer_of(r).unit
                                          : (random_share(random) - 0.5F) * layer_of(r).spread;
            is_read = !file || *next++ == ',';
        }
    }
    if (file)
        fclose(file);
    return is_read;
}

static int16_t rounded(const struct trainer *trainer, int r, int i)
{
    return (int16_t)floorf(trainer->weights[r][i] * layer_of(r).unit + 0.5F);
}

int main(int argc, char **argv)
{
    static _Alignas(64) int16_t integers[ESTIMATOR_ROWS][ESTIMATOR_WIDTH];
    static struct trainer trainer;
    static struct sampler sampler;
    static struct family families[FAMILIES];
    long rounds = argc == 3 || argc == 4 ? strtol(argv[1], NULL, 10) : 0;

    if (rounds <= 0 || !start(&trainer, argv[3], &sampler.random) ||
        !read_starts(&sampler, stdin)) {
        fputs("usage: games.py | train ROUNDS RATE [OLD-WEIGHTS] > NEW-WEIGHTS\n", stderr);
        return 2;
    }
    sampler.estimator = (struct estimator){(const void *)integers, uttt__use_avx2()};

    for (long round = 0; round < rounds; round++) {
        float done = (float)round / (float)rounds;

        for (int r = 0; r < ESTIMATOR_ROWS; r++)
            FOR_EACH_UNIT (i)
                integers[r][i] = rounded(&trainer, r, i);
        sampler.lookahead = (int)(MOST_LOOKAHEAD * done);
        gather(&sampler, families, FAMILIES);

        float loss = fit(&trainer, families, strtof(argv[2], NULL) * (1 - done));
        if (round % 10 == 0)
            fprintf(stderr, "round %ld: loss %.3f\n", round, loss);
    }
    for (int r = 0; r < ESTIMATOR_ROWS; r++)
        FOR_EACH_UNIT (i)
            printf("%d,%s", rounded(&trainer, r, i), i + 1 < ESTIMATOR_WIDTH ? "" : "\n");
    return 0;
}
