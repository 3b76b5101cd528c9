/* The inside of an engine. */
#ifndef UTTT_ENGINE_HANDLE_H
#define UTTT_ENGINE_HANDLE_H

#include "engine/players.h"
#include "engine/tree.h"

enum { DEFAULT_DEPTH = 4 }; /* of alpha-beta */

/* One block holds this, the trees, the walkers and their room. Plain MCTS grows in a tree's ring.
 */
struct uttt_engine {
    uttt_engine_options options;
    uint64_t random;
    struct evaluation evaluation;
    struct tree *tree; /* the first of one for each thread; all but it are for many positions */
    struct walker *walkers;
    uint32_t slots; /* of the room behind the walkers */
};

/* Starts so many trees afresh, each with an equal share of the walkers and of the room. */
void uttt__engine_share_out(const uttt_engine *engine, int tree_count);

/* Replaces NULL by the defaults. False if the limits are no good. */
bool uttt__engine_take_limits(uttt_search_limits *limits, const uttt_search_limits *given);

/* The seed of one search: by nodes it follows from the position, or else it is the next number. */
uint64_t uttt__engine_seed(const uttt_engine *engine, const struct position *position,
                           const uttt_search_limits *limits, uint64_t *random);

/* As uttt_engine_best_move(), in a position that is not finished. */
uttt_move uttt__engine_choose(const uttt_engine *engine, struct position position, uint64_t seed,
                              const uttt_search_limits *limits, uttt_analysis *analysis,
                              uttt_progress_fn progress, void *context);

#endif
