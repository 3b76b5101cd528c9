/* The numbers that decide the search's strength. Change one only with a match to show for it. */
#ifndef UTTT_ENGINE_TUNING_H
#define UTTT_ENGINE_TUNING_H

enum {
    EXPLORATION = 106,   /* the weight of the bonus for few visits, in 256ths */
    SHARPNESS = 19,      /* how often a prior halves between a certain win and a certain loss */
    FIRST_WEIGHT = 2,    /* how many visits the network's own score counts for */
    RECENCY = 28,        /* how much more a new visit counts than the average one, in 16ths */
    VISITS_PER_RUN = 10, /* a move gets one more step in a row for so many visits */
    TRUST = 90,          /* the merit of twice the visits, in 8192nds of a win */
    CROWDING = 16, /* what a walker below a move takes off its next visit, in 16ths of a win */
    CORRECTION_RATE = 32 /* the share of an error that each correction takes on, in 1024ths */
};

/* How the work is shared with the solver. Its nodes are far cheaper than the search's steps. */
enum {
    SOLVER_NODES_PER_STEP = 12,  /* how many take as long as one, and so count as one */
    FIRST_RIPE_VISITS = 16,      /* before so many, a position is not even considered */
    GUESS_PER_VISIT = 9,         /* it is tried once its visits times this reach the guess */
    REGUESS = 4,                 /* how much too low a guess is taken to be after a failure */
    SOLVER_NODES_PER_VISIT = 40, /* what each further visit then buys */
    INFORM_VISITS = 8,           /* a proof of the tree's that took fewer is not passed on */
    TRAP_STEPS = 512,            /* the least that a choice among equal moves may take */
    TRAP_WEIGHT = 32             /* of an error at once, beside those further on, in 16ths */
};

#endif
