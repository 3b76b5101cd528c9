/*
 * Fits the network to samples: cross-entropy, Adam, and a rate that falls to zero.
 *
 * Samples are shown in runs: one side's turns in a stretch of a game, under a random symmetry. Each
 * differs from the last in few inputs, so few rows are touched, on the way back as well.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "data.h"
#include "rules/random.h"
#include "rules/symmetry.h"

enum {
    RUN = 12,
    RUN_SPAN = 2 * RUN,
    RUNS_PER_STEP = 768,
    HELD_OUT = 200000, /* at most; the last samples only measure the fit */
    WARM_UP_STEPS = 50
};

typedef float vector __attribute__((vector_size(64), may_alias));
enum { VECTORS = NET_WIDTH * sizeof(float) / sizeof(vector) };

/* Keeps a row in registers. */
#define FOR_EACH_VECTOR(i) _Pragma("GCC unroll 16") for (int(i) = 0; (i) < VECTORS; (i)++)

struct example {
    /* The clipped sums on the way forward, and their gradients on the way back. */
    _Alignas(64) float hidden[NET_WIDTH];
    struct inputs inputs;
    int context, mobility;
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

/* As position_image(), but by a table: that call would take a fifth of the time. */
static struct position image_of(const struct position *position, int symmetry)
{
    static uint16_t tables[GRID_SYMMETRIES][GRID_COUNT];
    uint16_t *table = tables[symmetry];
    struct position image = *position;

    for (unsigned grid = 0; !table[GRID_FULL]; grid++)
        table[grid] = grid_image(grid, symmetry);
    for (int side = SIDE_X; side <= SIDE_O; side++) {
        for (int board = 0; board < UTTT_BOARDS; board++)
            image.cells[side][uttt__place_image[symmetry][board]] =
                table[position->cells[side][board]];
        image.won[side] = table[position->won[side]];
    }
    image.tied = table[position->tied];
    image.closed = table[position->closed];
    image.target = target_image(position->target, symmetry);
    return image;
}

/* The first example is the empty board, from which the others are reached in turn. */
static void prepare(struct example run[1 + RUN], const struct sample *samples, int symmetry)
{
    run->inputs = inputs_of_empty_board();
    for (struct example *example = run + 1; example <= run + RUN; example++, samples += 2) {
        struct position position = image_of(&samples->position, symmetry);
        struct inputs *inputs = &example->inputs;

        *inputs = example[-1].inputs;
        inputs_update(inputs, &position, position.turn);
        example->context = context_of(&position, &inputs->prospects);
        example->mobility = mobility_of(&position, &inputs->prospects, inputs->sets[BIG_BOARD_SET]);
        example->label = (float)samples->label / UINT16_MAX;
    }
}

/* The rows of the inputs in which an example differs from the one before. */
struct changes {
    int count;
    int rows[INPUT_SETS * INPUTS_PER_SET];
    float signs[INPUT_SETS * INPUTS_PER_SET];
};

static void list_changes(struct changes *changes, const struct example *example)
{
    int count = 0;

    for (int set = 0; set < INPUT_SETS; set++) {
        uint64_t after = example->inputs.sets[set];
        for (uint64_t left = after ^ example[-1].inputs.sets[set]; left; left &= left - 1) {
            changes->rows[count] = ROW_INPUTS + set * INPUTS_PER_SET + lowest_input(left);
            changes->signs[count++] = (float)(2 * (int)(after >> lowest_input(left) & 1) - 1);
        }
    }
    changes->count = count;
}

static void forward_to_sums(struct example run[1 + RUN], struct changes changes[1 + RUN])
{
    vector sums[VECTORS] = {0};

    for (int turn = 1; turn <= RUN; turn++) {
        struct example *example = &run[turn];
        const vector *context = (const vector *)weights[ROW_CONTEXTS + example->context];
        const vector *mobility = (const vector *)weights[ROW_MOBILITIES + example->mobility];

        list_changes(&changes[turn], example);
        for (int change = 0; change < changes[turn].count; change++) {
            const vector *row = (const vector *)weights[changes[turn].rows[change]];
            float sign = changes[turn].signs[change];
            FOR_EACH_VECTOR (i)
                sums[i] += sign * row[i];
        }
        FOR_EACH_VECTOR (i)
            ((vector *)example->hidden)[i] = sums[i] + context[i] + mobility[i];
    }
}

/* Returns the predicted score less the label, which is also the gradient at the output. */
static float forward_through_head(struct example *example)
{
    const float *head = weights[ROW_HEADS + example->context];
    float log_odds = weights[ROW_BIASES][example->context];

    for (int i = 0; i < NET_WIDTH; i++) {
        float unit = example->hidden[i] = clamp(example->hidden[i], 0, 1);
        log_odds += head[i] * unit * unit;
    }
    return 1 / (1 + exp2f(-log_odds)) - example->label;
}

static void backward_through_head(struct example *example, float error)
{
    int context = example->context;
    const float *head = weights[ROW_HEADS + context];

    gradients[ROW_BIASES][context] += error;
    for (int i = 0; i < NET_WIDTH; i++) {
        float unit = example->hidden[i];
        float slope = 2 * unit * (float)(unit < 1);
        float gradient = error * head[i] * slope;

        gradients[ROW_HEADS + context][i] += error * unit * unit;
        example->hidden[i] = gradient;
    }
    for (int i = 0; i < NET_WIDTH; i++)
        gradients[ROW_CONTEXTS + context][i] += example->hidden[i];
    for (int i = 0; i < NET_WIDTH; i++)
        gradients[ROW_MOBILITIES + example->mobility][i] += example->hidden[i];
}

/* A row that comes in bears on all the later examples, until it goes out again. */
static void backward_to_rows(const struct example run[1 + RUN],
                             const struct changes changes[1 + RUN])
{
    vector later[VECTORS] = {0};

    for (int turn = RUN; turn > 0; turn--) {
        FOR_EACH_VECTOR (i)
            later[i] += ((const vector *)run[turn].hidden)[i];
        for (int change = 0; change < changes[turn].count; change++) {
            vector *row = (vector *)gradients[changes[turn].rows[change]];
            float sign = changes[turn].signs[change];
            FOR_EACH_VECTOR (i)
                row[i] += sign * later[i];
        }
    }
}

/* Returns the sum of the squared errors. */
static float show_run(const struct sample *samples, int symmetry, bool learns)
{
    static struct example run[1 + RUN];
    static struct changes changes[1 + RUN];
    float squares = 0;

    prepare(run, samples, symmetry);
    forward_to_sums(run, changes);
    for (int turn = 1; turn <= RUN; turn++) {
        float error = forward_through_head(&run[turn]);

        squares += error * error;
        if (learns)
            backward_through_head(&run[turn], error);
    }
    if (learns)
        backward_to_rows(run, changes);
    return squares;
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
    int spans = count / RUN_SPAN;
    double total = 0;

    for (int span = 0; span < spans; span++, samples += RUN_SPAN)
        total += show_run(samples, 0, false) + show_run(samples + 1, 0, false);
    return sqrt(total / (spans * RUN_SPAN));
}

static void learn(const struct sample *samples, int count, int steps, float rate, uint64_t *random)
{
    int held_out = count / 10 < HELD_OUT ? count / 10 : HELD_OUT;

    if (held_out < RUN_SPAN)
        fail("samples", "too few to learn from");
    count -= held_out;

    double before = measure(samples + count, held_out);
    for (int step = 1; step <= steps; step++) {
        for (int i = 0; i < RUNS_PER_STEP; i++) {
            int first = random_below(random, count - RUN_SPAN);
            show_run(samples + first, random_below(random, GRID_SYMMETRIES), true);
        }
        take_step(rate * fminf((float)step / WARM_UP_STEPS, 1 - (float)step / (float)steps), step);
    }
    printf("%d samples: error %.5f before, %.5f after, %.5f on samples that it has seen\n", count,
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
        learn(samples, count, (int)(read_number(argv[3]) / (RUN * RUNS_PER_STEP)),
              (float)read_number(argv[4]), &random);
        free(samples);
    }
    save(argv[1]);
    return EXIT_SUCCESS;
}
