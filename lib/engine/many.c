/* Many positions in one call. Each thread is an engine of its own, and takes one at a time. */
#include <math.h>

#include "base/memory.h"
#include "batch/arrays.h"
#include "engine/handle.h"

/* The seeds are drawn beforehand and in order, so that no answer depends on who takes it. */
struct chore {
    struct position position;
    uint64_t seed;
};

struct errand {
    const uttt_engine *engine;
    uttt_search_limits limits;
    const struct chore *chores;
    unsigned count;
    uttt_move *moves;
    float *scores, *move_scores;

    struct reporter reporter; /* for the caller's thread */
    struct shared_number next, is_stopped;
};

/* What a thread's searches report to. */
struct runner {
    struct errand *errand;
    bool is_caller;
    unsigned index; /* of its position */
};

static int follow_runner(void *context, double done)
{
    const struct runner *runner = context;
    struct errand *errand = runner->errand;

    (void)done; /* another thread may be further on, so only whole positions are counted */
    if (runner->is_caller &&
        !uttt__report(&errand->reporter, (double)runner->index / errand->count))
        shared_store(&errand->is_stopped, true);
    return (int)shared_load(&errand->is_stopped);
}

static void judge_finished(const struct position *position, uttt_analysis *analysis)
{
    analysis->score =
        position->result == UTTT_RESULT_DRAW ? 0.5 : has_won(position, position->turn);
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        analysis->scores[move] = NAN;
}

static void answer_position(const uttt_engine *engine, struct runner *runner)
{
    struct errand *errand = runner->errand;
    size_t index = runner->index;
    bool wants_scores = errand->scores || errand->move_scores;
    const struct chore *chore = &errand->chores[index];
    uttt_analysis analysis = {.size = sizeof analysis};
    uttt_move move = NO_MOVE;

    if (position_is_over(&chore->position)) {
        judge_finished(&chore->position, &analysis);
    } else {
        move = uttt__engine_choose(engine, chore->position, chore->seed, &errand->limits,
                                   wants_scores ? &analysis : NULL, follow_runner, runner);
        if (move < 0)
            shared_store(&errand->is_stopped, true);
    }

    errand->moves[index] = move;
    if (errand->scores)
        errand->scores[index] = (float)analysis.score;
    for (size_t square = 0; errand->move_scores && square < UTTT_SQUARES; square++)
        errand->move_scores[index * UTTT_SQUARES + square] = (float)analysis.scores[square];
}

static void run_errand(void *context, int thread)
{
    struct errand *errand = context;
    struct runner runner = {errand, thread == 0, 0};
    uttt_engine own = *errand->engine;

    own.options.threads = 1;
    own.tree += thread;
    while ((runner.index = shared_fetch_add(&errand->next, 1)) < errand->count &&
           !follow_runner(&runner, 0))
        answer_position(&own, &runner);
}

static int share_errand(const uttt_engine *engine, struct errand *errand)
{
    int threads = engine->evaluation.evaluate ? 1 : engine->options.threads;

    if (threads > 1)
        uttt__engine_share_out(engine, threads);
    uttt__run_parallel(threads, run_errand, errand);
    if (threads > 1)
        uttt__engine_share_out(engine, 1);
    return shared_load(&errand->is_stopped) ? UTTT_ERROR_STOPPED : UTTT_OK;
}

int uttt_engine_best_moves(uttt_engine *engine, const uttt_position *positions, int count,
                           const uttt_search_limits *limits, uttt_move *moves, float *scores,
                           float *move_scores, uttt_progress_fn progress, void *context)
{
    struct errand errand = {.engine = engine,
                            .count = (unsigned)count,
                            .reporter = {.progress = progress, .context = context}};

    if (!engine || !positions || count < 0 || !moves ||
        !uttt__engine_take_limits(&errand.limits, limits))
        return UTTT_ERROR_ARGUMENT;

    struct chore *chores = uttt__allocate((size_t)count + 1, sizeof *chores);
    uint64_t random = engine->random;
    int error = chores ? UTTT_OK : UTTT_ERROR_MEMORY;
    for (int i = 0; !error && i < count; i++) {
        if (!take_position(&chores[i].position, &positions[i]))
            error = UTTT_ERROR_POSITION;
        else if (!position_is_over(&chores[i].position))
            chores[i].seed =
                uttt__engine_seed(engine, &chores[i].position, &errand.limits, &random);
    }
    errand.chores = chores;
    errand.moves = moves;
    errand.scores = scores;
    errand.move_scores = move_scores;
    if (!error && !(error = share_errand(engine, &errand)))
        engine->random = random;
    uttt__release(chores);
    return error;
}
