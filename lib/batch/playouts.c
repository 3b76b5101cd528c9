/* Shares playouts out among threads. The games themselves are played in kernel.h. */
#include "batch/playouts.h"

#include <uttt/batch.h>

#include "base/atomic.h"
#include "base/sized.h"
#include "game/handle.h"
#include "rules/random.h"

/* A round's games can be counted in 32 bits, which is as wide as atomics are on some machines. */
enum { ROUND_TASKS = 1 << 17 };

struct run {
    const struct position *position;
    task_fn *play;
    task_fn *play_two; /* NULL where the vectors hold only one task */
    uint64_t count;
    uint64_t seed;
    struct reporter reporter;

    uint64_t first_task; /* of this round */
    unsigned tasks;
    unsigned tasks_at_once;
    struct shared_number next_task;
    struct shared_number wins[2];
    struct shared_number is_stopped;
};

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static void deal_streams(const struct run *run, uint64_t task, struct stream streams[TASK_STREAMS])
{
    unsigned games = (unsigned)least(run->count - task * TASK_GAMES, TASK_GAMES);
    unsigned share = (games + TASK_STREAMS - 1) / TASK_STREAMS;

    for (unsigned i = 0; i < TASK_STREAMS; i++) {
        streams[i].seed = random_mix(random_mix(run->seed) + task * TASK_STREAMS + i);
        streams[i].games = (unsigned)least(games, share < STREAM_LANES ? STREAM_LANES : share);
        games -= streams[i].games;
    }
}

static void play_tasks(struct run *run, uint64_t first, bool takes_two)
{
    struct stream streams[2 * TASK_STREAMS];
    uint64_t wins[2] = {0};

    deal_streams(run, first, streams);
    if (takes_two)
        deal_streams(run, first + 1, streams + TASK_STREAMS);
    (takes_two ? run->play_two : run->play)(run->position, streams, wins);
    for (int side = 0; side < 2; side++)
        shared_fetch_add(&run->wins[side], (unsigned)wins[side]);
}

static void run_tasks(void *context, int thread)
{
    struct run *run = context;

    for (;;) {
        unsigned next = shared_fetch_add(&run->next_task, run->tasks_at_once);
        uint64_t task = run->first_task + next;

        if (next >= run->tasks)
            return;
        if (thread == 0 &&
            !uttt__report(&run->reporter, (double)task * TASK_GAMES / (double)run->count))
            shared_store(&run->is_stopped, true);
        if (shared_load(&run->is_stopped))
            return;
        play_tasks(run, task, run->tasks_at_once == 2 && next + 1 < run->tasks);
    }
}

/* Counts the wins of X and O. Returns false if the caller said to stop. */
static bool run_rounds(struct run *run, int threads, uttt_tally *tally)
{
    uint64_t tasks = run->count / TASK_GAMES + (run->count % TASK_GAMES != 0);
    int turn = run->position->turn;

    for (; run->first_task < tasks; run->first_task += ROUND_TASKS) {
        run->tasks = (unsigned)least(tasks - run->first_task, ROUND_TASKS);
        run->tasks_at_once = run->play_two && run->tasks / 2 >= (unsigned)threads ? 2 : 1;
        shared_store(&run->next_task, 0);
        uttt__run_parallel((int)least(least((uint64_t)threads, THREAD_LIMIT), run->tasks),
                           run_tasks, run);
        if (shared_load(&run->is_stopped))
            return false;
        tally->x += shared_exchange(&run->wins[turn != SIDE_X], 0);
        tally->o += shared_exchange(&run->wins[turn != SIDE_O], 0);
    }
    return true;
}

static void choose_paths(struct run *run)
{
    run->play = uttt__play_task_portable;
#ifdef UTTT_HAVE_AVX2
    if (uttt__use_avx2())
        run->play = uttt__play_task_avx2;
    if (uttt__use_avx512())
        run->play_two = uttt__play_two_tasks_avx512;
#endif
}

int uttt_playouts(const uttt_game *game, uint64_t count, uint64_t seed, int threads,
                  uttt_tally *tally, uttt_progress_fn progress, void *context)
{
    if (!game || !sized_is_valid(tally) || threads < 0)
        return UTTT_ERROR_ARGUMENT;

    struct position position = game->now;
    struct run run = {.position = &position,
                      .count = count,
                      .seed = seed,
                      .reporter = {.progress = progress, .context = context}};
    uttt_tally ours = {.x = position.result == UTTT_RESULT_X_WINS ? count : 0,
                       .o = position.result == UTTT_RESULT_O_WINS ? count : 0};

    choose_paths(&run);
    if (!position_is_over(&position) && !run_rounds(&run, threads ? threads : 1, &ours))
        return UTTT_ERROR_STOPPED;
    ours.draws = count - ours.x - ours.o;
    sized_give(tally, &ours, sizeof ours);
    return UTTT_OK;
}
