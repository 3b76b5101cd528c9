/* The coach's opinion of a position: from its own tactics, the solver, the book or the engine. */
#ifndef UTTT_COACH_ADVISER_H
#define UTTT_COACH_ADVISER_H

#include <uttt/coach.h>
#include <uttt/engine.h>

#include "coach/tactics.h"

struct adviser {
    uttt_engine *engine;
    uint64_t nodes;
    bool uses_book;
    bool is_thrifty; /* with proofs, as it has many positions to judge */
    uttt_progress_fn progress;
    void *context;
    double done;  /* of the whole task, before the present search */
    double share; /* of the whole task, that the present search stands for */
    int error;    /* the first; after it, opinions come at once and mean nothing */
};

struct value {
    double score; /* for X */
    bool is_proven;
};

struct opinion {
    struct value value;
    uttt_move move; /* NO_MOVE in a finished game */
};

/* What an opinion may cost. */
struct effort {
    bool uses_solver;
    unsigned divisor; /* the engine gets the adviser's nodes over this */
};

#define FULL_EFFORT ((struct effort){.uses_solver = true, .divisor = 1})

/* UTTT_OK, after which the adviser must be closed, or an error. */
int uttt__adviser_open(struct adviser *adviser, const uttt_coach_options *options,
                       uttt_progress_fn progress, void *context);

/* UTTT_OK, or the adviser's error. */
int uttt__adviser_close(struct adviser *adviser);

/* Tells the caller how much is done, and lets them stop. */
void uttt__adviser_report(struct adviser *adviser, double done);

/*
 * `scores` may be NULL. If the value is not proven, it gets the engine's rough score of each move
 * for the player who makes it, and -1 for the illegal ones.
 */
struct opinion uttt__adviser_judge(struct adviser *adviser, const struct position *position,
                                   struct effort effort, double scores[UTTT_SQUARES]);

/* Of the moves that keep a proven value: the plainest win, or else the best hope of an error. */
uttt_move uttt__adviser_plainest(struct adviser *adviser, const struct position *position,
                                 struct opinion opinion);

/* Turns X's score into a side's, and back. */
static inline double score_for(int side, double score)
{
    return side == SIDE_X ? score : 1 - score;
}

#endif
