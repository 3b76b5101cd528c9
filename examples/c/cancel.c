/* An engine thinks on its own thread until Enter is pressed. Needs C11 and -pthread. */
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <uttt.h>

/* While the thread runs, all but `is_cancelled` is its own. */
struct job {
    uttt_engine *engine;
    uttt_game *game;
    uttt_analysis analysis;
    atomic_int is_cancelled;
};

/* The search calls this many times a second, on the thread that it runs on. */
static int should_stop(void *context, double done)
{
    struct job *job = context;

    (void)done;
    return atomic_load(&job->is_cancelled);
}

static void *think(void *context)
{
    struct job *job = context;
    uttt_search_limits limits = {.size = sizeof limits, .time = INFINITY};

    uttt_engine_best_move(job->engine, job->game, &limits, &job->analysis, should_stop, job);
    return NULL;
}

int main(void)
{
    struct job job = {.engine = uttt_engine_new(NULL),
                      .game = uttt_game_new(UTTT_RULES_STANDARD),
                      .analysis = {.size = sizeof job.analysis}};
    pthread_t thread;
    int has_started = job.engine && job.game && pthread_create(&thread, NULL, think, &job) == 0;

    if (has_started) {
        puts("Thinking. Press Enter to stop.");
        getchar();
        atomic_store(&job.is_cancelled, 1);
        pthread_join(thread, NULL);

        /* A search that is stopped still gives its best move so far. */
        printf("After %.2f seconds, the best move is %s\n", job.analysis.time,
               uttt_move_name(job.analysis.move));
    }
    uttt_game_free(job.game);
    uttt_engine_free(job.engine);
    return !has_started;
}
