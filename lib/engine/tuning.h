/* The numbers that decide the search's strength. Change one only with a match to show for it. */
#ifndef UTTT_ENGINE_TUNING_H
#define UTTT_ENGINE_TUNING_H

enum {
    EXPLORATION = 130,  /* the weight of the bonus for few visits, in 256ths */
    SHARPNESS = 19,     /* how often a prior halves between a certain win and a certain loss */
    FIRST_WEIGHT = 2,   /* how many visits the network's own score counts for */
    RECENCY = 26,       /* how much more a new visit counts than the average one, in 16ths */
    VISITS_PER_RUN = 8, /* a move gets one more step in a row for so many visits */
    TRUST = 90,         /* the merit of twice the visits, in 8192nds of a win */
    CROWDING = 16,      /* what a walker below a move takes off its next visit, in 16ths of a win */
    CORRECTION_RATE = 32 /* the share of an error that each correction takes on, in 1024ths */
};

enum {
    SOLVER_NODES_PER_STEP = 12,
    FIRST_RIPE_VISITS = 16,
    GUESS_PER_VISIT = 32,
    SOLVER_NODES_PER_VISIT = 32,
    REGUESS = 4,
    INFORM_VISITS = 8,
    TRAP_WEIGHT = 32,
    MOST_ROWS = 8192,
    TRAP_STEPS = 512
};

#endif
