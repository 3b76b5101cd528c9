/*
 * Fits the network to samples: cross-entropy, Adam, and a rate that falls to zero. Each sample is
 * shown under a random symmetry. Few features are set in a position, so only their rows are
 * touched.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "data.h"
#include "rules/random.h"
#include "rules/symmetry.h"

enum {
    BATCH = 4096,
    CHUNK = 128,      /* samples that go forward together, so that the weights stay in the cache */
    TILE = 8,         /* vectors that fit in registers */
    HELD_OUT = 50000, /* at most; the last samples only measure the fit */
    WARM_UP_STEPS = 50
};

#ifdef __GNUC__
enum { LANES = 8 };
typedef float vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
#else
enum { LANES = 1 };
typedef float vector;
#endif

struct example {
    _Alignas(64) float hidden[NET_WIDTH]; /* the clipped sums on the way forward, their gradients on
                                             the way back */
    int rows[MOST_ROWS];
    int row_count;
    int head;
    float label;
};

typedef float layers[NET_ROWS][NET_WIDTH];

static _Alignas(64) layers weights, gradients, momenta, variances;
static int16_t quantized[NET_WEIGHTS];

/* The whole number that stands for a weight of 1 in a row. */
static float row_unit(int row)
{
    return (float)(row < ROW_HEADS ? HIDDEN_ONE : row < ROW_BIASES ? HEAD_ONE : BIAS_ONE);
}

static float row_limit(int row)
{
    int limit = row < ROW_HEADS    ? HIDDEN_WEIGHT_LIMIT
                : row < ROW_BIASES ? HEAD_WEIGHT_LIMIT
                                   : INT16_MAX;
    return (float)limit / row_unit(row);
}

static float clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

static void start_at_random(uint64_t *random)
{
    for (int row = 0; row < ROW_HEADS; row++)
        for (int i = 0; i < NET_WIDTH; i++)
            weights[row][i] = (float)(random_below(random, 2001) - 1000) * 1e-4F;
}

static void load(const char *path)
{
    read_weights(path, quantized);
    for (int row = 0; row < NET_ROWS; row++)
        for (int i = 0; i < NET_WIDTH; i++)
            weights[row][i] = (float)quantized[row * NET_WIDTH + i] / row_unit(row);
}

static void save(const char *path)
{
    for (int row = 0; row < NET_ROWS; row++)
        for (int i = 0; i < NET_WIDTH; i++)
            quantized[row * NET_WIDTH + i] = (int16_t)lrintf(weights[row][i] * row_unit(row));
    write_weights(path, quantized);
}

static struct sample *read_samples(char **paths, int path_count, int *count)
{
    enum { BLOCK = 1 << 20 };
    struct sample *samples = NULL;

    *count = 0;
    for (int i = 0; i < path_count; i++) {
        FILE *file = open_file(paths[i], "rb");
        while (!feof(file) && !ferror(file)) {
            struct sample *larger = realloc(samples, ((size_t)*count + BLOCK) * sizeof *samples);
            if (!larger)
                fail(paths[i], "out of memory");
            samples = larger;
            *count += (int)fread(samples + *count, sizeof *samples, BLOCK, file);
        }
        close_file(file, paths[i]);
    }
    return samples;
}

static void prepare(struct example *example, const struct sample *sample, int symmetry)
{
    struct position position = position_image(&sample->position, symmetry);
    int target = target_feature(&position);
    int count = 0;

    example->rows[count++] = ROW_RULES + position.rules;
    example->rows[count++] = ROW_TARGETS + target;
    for (int board = 0; board < UTTT_BOARDS; board++)
        for (uint64_t set = board_features(&position, board, position.turn); set; set &= set - 1)
            example->rows[count++] = ROW_BOARDS + board * BOARD_FEATURES + lowest_feature(set);
    example->row_count = count;
    example->head = position.rules * NET_TARGETS + target;
    example->label = (float)sample->label / UINT16_MAX;
}

/* Returns the predicted score less the label, which is also the gradient at the output. */
static float forward(struct example *example)
{
    const float *head = weights[ROW_HEADS + example->head];
    float log_odds = weights[ROW_BIASES][example->head];

    for (int first = 0; first < NET_WIDTH; first += TILE * LANES) {
        vector sums[TILE] = {0};
        for (int r = 0; r < example->row_count; r++) {
            const vector *row = (const vector *)&weights[example->rows[r]][first];
            for (int i = 0; i < TILE; i++)
                sums[i] += row[i];
        }
        for (int i = 0; i < TILE; i++)
            ((vector *)&example->hidden[first])[i] = sums[i];
    }
    for (int i = 0; i < NET_WIDTH; i++) {
        float unit = example->hidden[i] = clamp(example->hidden[i], 0, 1);
        log_odds += head[i] * unit * unit;
    }
    return 1 / (1 + exp2f(-log_odds)) - example->label;
}

static void backward_through_head(struct example *example, float error)
{
    int row = ROW_HEADS + example->head;

    gradients[ROW_BIASES][example->head] += error;
    for (int i = 0; i < NET_WIDTH; i++) {
        float unit = example->hidden[i];
        gradients[row][i] += error * unit * unit;
        example->hidden[i] = 2 * error * weights[row][i] * (unit < 1 ? unit : 0);
    }
}

static void backward_to_rows(const struct example *example)
{
    for (int first = 0; first < NET_WIDTH; first += TILE * LANES) {
        vector tile[TILE];
        for (int i = 0; i < TILE; i++)
            tile[i] = ((const vector *)&example->hidden[first])[i];
        for (int r = 0; r < example->row_count; r++) {
            vector *row = (vector *)&gradients[example->rows[r]][first];
            for (int i = 0; i < TILE; i++)
                row[i] += tile[i];
        }
    }
}

static void learn_chunk(const struct sample *samples, int count, uint64_t *random)
{
    static struct example examples[CHUNK];
    struct sample drawn[CHUNK];

    for (int i = 0; i < CHUNK; i++)
        drawn[i] = samples[random_below(random, count)];
    for (int i = 0; i < CHUNK; i++) {
        prepare(&examples[i], &drawn[i], random_below(random, GRID_SYMMETRIES));
        backward_through_head(&examples[i], forward(&examples[i]));
    }
    for (int i = 0; i < CHUNK; i++)
        backward_to_rows(&examples[i]);
}

static void take_step(float rate, int step)
{
    const float momentum_decay = 0.9F;
    const float variance_decay = 0.99F;
    const float weight_decay = 0.01F;
    float correction = sqrtf(1 - powf(variance_decay, (float)step));

    for (int row = 0; row < NET_ROWS; row++) {
        float limit = row_limit(row);
        float pace = rate * (row < ROW_HEADS ? 1.0F : 2.0F);
        for (int i = 0; i < NET_WIDTH; i++) {
            float gradient = gradients[row][i];
            momenta[row][i] += (1 - momentum_decay) * (gradient - momenta[row][i]);
            variances[row][i] += (1 - variance_decay) * (gradient * gradient - variances[row][i]);

            float push = correction * momenta[row][i] / sqrtf(variances[row][i] + 1e-8F);
            weights[row][i] = clamp(
                weights[row][i] - pace * (push + weight_decay * weights[row][i]), -limit, limit);
        }
    }
    memset(gradients, 0, sizeof gradients);
}

/* The root of the mean squared error. */
static double measure(const struct sample *samples, int count)
{
    struct example example;
    double total = 0;

    for (int i = 0; i < count; i++) {
        prepare(&example, &samples[i], 0);
        total += pow(forward(&example), 2);
    }
    return sqrt(total / count);
}

static void learn(const struct sample *samples, int count, int steps, float rate, uint64_t *random)
{
    int held_out = count / 10 < HELD_OUT ? count / 10 : HELD_OUT;

    if (held_out == 0)
        fail("samples", "too few to learn from");
    count -= held_out;

    double before = measure(samples + count, held_out);
    for (int step = 1; step <= steps; step++) {
        for (int i = 0; i < BATCH / CHUNK; i++)
            learn_chunk(samples, count, random);
        take_step(rate * fminf((float)step / WARM_UP_STEPS, 1 - (float)step / (float)steps), step);
    }
    printf("%d samples: error %.4f before, %.4f after, %.4f on samples that it has seen\n", count,
           before, measure(samples + count, held_out),
           measure(samples + count - held_out, held_out));
}

int main(int argc, char **argv)
{
    if (argc != 2 && argc < 7)
        fail("usage", "fit WEIGHTS-OUT [WEIGHTS-IN SHOWINGS RATE SEED SAMPLES...]");

    uint64_t random = argc == 2 ? 0 : random_mix((uint64_t)read_number(argv[5]));
    if (argc == 2) {
        start_at_random(&random);
    } else {
        int count = 0;
        struct sample *samples = read_samples(argv + 6, argc - 6, &count);

        load(argv[2]);
        learn(samples, count, (int)(read_number(argv[3]) / BATCH), (float)read_number(argv[4]),
              &random);
        free(samples);
    }
    save(argv[1]);
    return EXIT_SUCCESS;
}
