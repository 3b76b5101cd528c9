/* A tree search for your own model, in many positions at once. */
#ifndef UTTT_LEARNING_H
#define UTTT_LEARNING_H

#include <uttt/batch.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most simulations that a search takes for each position. */
#define UTTT_SEARCH_MAX_SIMULATIONS 1000000

/**
 * A search of many positions, which asks its caller to judge their leaves.
 *
 * Each position has a tree of its own. Call uttt_search_leaves() and uttt_search_answer() in turn
 * until there are no leaves, and then uttt_search_results(). The library's own network has no part
 * in it. One thread at a time may use a search. It repeats for a seed on one machine, but it works
 * in floating point, so another may round differently.
 *
 * A finished game has its exact value, and is never a leaf. If the mover can win at once in a
 * position that was given, that position is not searched, and its winning moves share the policy.
 *
 * @see uttt_search_new uttt_search_leaves uttt_search_answer uttt_search_results
 * @since 1.2
 */
typedef struct uttt_search uttt_search;

/**
 * How a search shares out its simulations.
 *
 * Gumbel search (Danihelka and others, 2022) improves on the model's policy even with a few
 * simulations. PUCT is the search of AlphaZero (Silver and others, 2018), and needs more of them.
 *
 * @see uttt_search_options
 * @since 1.2
 */
typedef enum uttt_algorithm {
    UTTT_ALGORITHM_INVALID = -1,
    UTTT_ALGORITHM_GUMBEL = 0, /* sequential halving of moves that are drawn by their priors */
    UTTT_ALGORITHM_PUCT = 1    /* the best sum of a move's value and a bonus for few visits */
} uttt_algorithm;

/**
 * What a search is made with.
 *
 * Set `size` to the size of the struct. Zero gives each other member its default.
 *
 * Noise at the root makes games of self-play differ. Gumbel search adds it to the logits. PUCT
 * gives a quarter of the priors to a Dirichlet distribution whose parameter is 1. It depends on the
 * seed and on a position's place in the array, so give each search a new seed.
 *
 * @see uttt_search_new uttt_algorithm
 * @since 1.2
 */
typedef struct uttt_search_options {
    size_t size;
    int simulations;          /* for each position, besides its own evaluation; by default 64 */
    uttt_algorithm algorithm; /* by default Gumbel search */
    int candidates;           /* the most moves that Gumbel search tries at a root; by default 16 */
    int without_noise;        /* nonzero to play as well as the model allows */
    double exploration;       /* the weight of PUCT's bonus; by default 1.5 */
    uint64_t seed;            /* of the noise */
} uttt_search_options;

/**
 * Start a search of some positions.
 *
 * They are copied, and may be under different rules. `options` may be NULL for the defaults. The
 * trees take about 200 bytes for each simulation of each position.
 *
 * @return A search to release with uttt_search_free(), or NULL if `positions` is NULL, `count` is
 * less than 1, a position has a `uttt_flaw`, an option is out of range, or memory is short.
 * @see uttt_search uttt_search_options uttt_batch_positions
 * @since 1.2
 */
UTTT_API uttt_search *uttt_search_new(const uttt_position *positions, int count,
                                      const uttt_search_options *options);

/**
 * Release a search.
 *
 * NULL is allowed, and does nothing. The search need not have finished.
 *
 * @see uttt_search_new
 * @since 1.2
 */
UTTT_API void uttt_search_free(uttt_search *search);

/**
 * Get the positions that a search needs to have judged.
 *
 * Each tree that is still growing has one. They are written one after another, as by
 * uttt_batch_observe() and uttt_batch_legal_mask(), so each array needs room for as many as the
 * search has positions. Until they are answered, another call gives the same leaves.
 *
 * @return The number of leaves, which is 0 once the search has finished, or an error.
 * @error UTTT_ERROR_ARGUMENT `search` or an array is NULL.
 * @see uttt_search_answer uttt_plane
 * @since 1.2
 */
UTTT_API int uttt_search_leaves(const uttt_search *search, int8_t *planes, uint8_t *masks);

/**
 * Give a search your model's opinion of its leaves.
 *
 * For each leaf in order, `logits` has `UTTT_SQUARES` numbers, whose softmax over the legal moves
 * is the prior; none counts as more than 40 below the greatest. `values` has one, from -1 for a
 * loss of the player to move to 1 for a win.
 *
 * An answer is refused if a number is NaN, a value is out of range, or the greatest logit of the
 * legal moves is infinite. `culprit`, unless it is NULL, then gets the number of the first such
 * leaf. After any error the search is as it was, and can be answered again.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `search` or an array is NULL, or an answer is refused.
 * @error UTTT_ERROR_MEMORY The trees cannot grow.
 * @see uttt_search_leaves uttt_search_results
 * @since 1.2
 */
UTTT_API int uttt_search_answer(uttt_search *search, const float *logits, const float *values,
                                int *culprit);

/**
 * Get what a finished search has found.
 *
 * Each array has an entry for each position, and may be NULL. `policies` takes `UTTT_SQUARES`
 * numbers for each, which add up to 1 and are what a model should learn: the improved policy of
 * Gumbel search, or the shares of PUCT's visits. A move is the last that sequential halving has
 * left, or the one that PUCT has visited most. A value is the mean of all in the tree, for the
 * player to move. A finished game has the move -1, a policy of zeros and its exact value.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `search` is NULL, or still has leaves.
 * @see uttt_search_leaves uttt_batch_step
 * @since 1.2
 */
UTTT_API int uttt_search_results(const uttt_search *search, uttt_move *moves, float *policies,
                                 float *values);

#ifdef __cplusplus
}
#endif

#endif
