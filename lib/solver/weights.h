/* The numbers in the solver's estimates. tools/solver/tune.c finds them. */
#ifndef UTTT_SOLVER_WEIGHTS_H
#define UTTT_SOLVER_WEIGHTS_H

/* The logarithm of a cost is a weighted sum of these. "Own" is the side to move. */
enum feature {
    FEATURE_CONSTANT,
    FEATURE_OWN_PROSPECT,
    FEATURE_RIVAL_PROSPECT,
    FEATURE_OWN_GAIN,   /* in prospect, from the best board that can be won at once */
    FEATURE_RIVAL_LOSS, /* from the same */
    FEATURE_FREE_MOVE,
    FEATURE_SAFE_MOVES,
    FEATURE_QUIET_MOVES, /* which give away neither a useful board nor a free move */
    FEATURE_EMPTY_SQUARES,
    FEATURE_DECISIVE_THREAT,
    FEATURE_COUNT
};

/* Every member is made of ints, so that the tuner can treat the whole as an array. */
struct weights {
    /* The chance of a board that one more mark would win. */
    int one_threat, more_threats, threat_line;
    /* The chance of any other that can be won; lines count in quarters. */
    int no_threat, begun_line, open_line;
    /* Under shared-ties, the chance of a board that the opponent cannot win, and the least. */
    int tie_assured, tie_possible;
    /* Under most-boards, the logarithm of the prospect of winning by count. */
    int majority, majority_lead;
    /* The rest are for the defender, then the attacker. */
    int least_prospect[2]; /* a logarithm */
    int success[2][FEATURE_COUNT];
    int failure[2][FEATURE_COUNT];
};

#endif
