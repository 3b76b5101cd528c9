/* An opponent and an adviser: eight levels, a search by time or by work, and textbook baselines. */
#ifndef UTTT_ENGINE_H
#define UTTT_ENGINE_H

#include <uttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Levels run from 1 to this. */
#define UTTT_ENGINE_LEVELS 8

/* The most threads that an engine takes. */
#define UTTT_ENGINE_MAX_THREADS 256

/* The smallest memory cap, in bytes for each thread. */
#define UTTT_ENGINE_MIN_MEMORY 1048576

/**
 * A player that chooses and judges moves.
 *
 * An engine is tied to no game or rule set: each search is given its position. It is cheap to make,
 * and allocates nothing afterwards. One thread at a time may use it.
 *
 * @see uttt_engine_new uttt_engine_best_move
 */
typedef struct uttt_engine uttt_engine;

/**
 * How an engine chooses its moves.
 *
 * The first is the library's own search, which has the levels. The others are the textbook
 * baselines that a course grades against. They use one thread and ignore the level.
 *
 * @see uttt_engine_options uttt_strategy_name
 */
typedef enum uttt_strategy {
    UTTT_STRATEGY_INVALID = -1,
    UTTT_STRATEGY_BEST_FIRST = 0, /* a best-first search guided by a value network */
    UTTT_STRATEGY_RANDOM = 1,     /* any legal move, each as likely */
    UTTT_STRATEGY_GREEDY = 2,     /* wins the game or else a board if it can; otherwise random */
    UTTT_STRATEGY_ALPHA_BETA = 3, /* a fixed depth, unless a limit cuts it short */
    UTTT_STRATEGY_MCTS = 4        /* UCT with uniform playouts, 1000 unless a limit is given */
} uttt_strategy;

/**
 * What an engine is made with.
 *
 * Set `size` to the size of the struct. Zero gives each other member its default. Levels are fixed
 * by work and not by time: 1 makes a beginner's mistakes, and 8 takes about a tenth of a second.
 * From level 3 up the engine takes a win in one, and gives none away if it can help it.
 *
 * @see uttt_engine_new uttt_strategy
 */
typedef struct uttt_engine_options {
    size_t size;
    size_t memory;          /* the most bytes that the engine may hold; by default 48 MiB */
    int level;              /* 1 to UTTT_ENGINE_LEVELS; by default the highest */
    int threads;            /* by default 1 */
    uttt_strategy strategy; /* by default the library's own search */
    int depth;              /* the moves that alpha-beta looks ahead, 1-81; by default 4 */
    uint64_t seed;          /* different seeds give different games */
} uttt_engine_options;

/**
 * How long one search may go on.
 *
 * Set `size` to the size of the struct. With `time` and `nodes` both zero, the engine plays at
 * its level. Either one replaces the level: the engine then plays as well as it can until the first
 * limit is reached. A node is a position whose moves are all weighed, or a playout of plain MCTS.
 *
 * A search spends little on moves that look bad, so their scores are rough. With `every_move` set,
 * half of the work is shared equally, and goes on after the best move is proven. That suits a
 * review or a heat map.
 *
 * @see uttt_engine_best_move
 */
typedef struct uttt_search_limits {
    size_t size;
    int every_move; /* nonzero to judge all moves with care, and not only find the best */
    double time;    /* in seconds, kept to within a few milliseconds; may be infinite */
    uint64_t nodes; /* of all threads together */
} uttt_search_limits;

/**
 * What a search found.
 *
 * Set `size` to the size of the struct. A score is what the player to move can expect, counting a
 * win as 1, a draw as 0.5 and a loss as 0. A proven result is that of perfect play by both sides,
 * and is `UTTT_RESULT_ONGOING` where there is no proof. `scores` and `proofs` are indexed by move;
 * an illegal move has NaN, which a heat map leaves out, and `UTTT_RESULT_INVALID`.
 *
 * The choice may not have the best score: the search prefers a score that rests on more work, and a
 * low level errs on purpose. Levels 1 and 2 and the baselines choose without the network, and
 * report its first impression of the moves.
 *
 * @see uttt_engine_best_move
 */
typedef struct uttt_analysis {
    size_t size;
    double score;                     /* of the position */
    double time;                      /* the seconds taken */
    uint64_t nodes;                   /* the work done */
    uttt_move move;                   /* the engine's choice */
    uttt_result proof;                /* of the position */
    int stopped;                      /* 1 if `progress` ended the search */
    int line_length;                  /* at least 1 */
    uttt_move line[UTTT_SQUARES];     /* the play that the engine expects, starting with `move` */
    uttt_result proofs[UTTT_SQUARES]; /* of each move */
    double scores[UTTT_SQUARES];      /* of each move, for the player who makes it */
} uttt_analysis;

/**
 * Make an engine.
 *
 * `options` may be NULL for the defaults. The memory is reserved at once, but most systems supply
 * it only as searches reach it. A search that fills it forgets what it has used least, and goes on.
 * Where the library has no threads, the engine uses one.
 *
 * @return The engine, or NULL if memory is short, an option is out of range, or `memory` is less
 * than `UTTT_ENGINE_MIN_MEMORY` for each thread.
 * @see uttt_engine_options uttt_engine_best_move uttt_engine_free
 */
UTTT_API uttt_engine *uttt_engine_new(const uttt_engine_options *options);

/**
 * Release an engine.
 *
 * NULL is allowed. No search may be running on it.
 *
 * @see uttt_engine_new
 */
UTTT_API void uttt_engine_free(uttt_engine *engine);

/**
 * Choose a move, and judge the position.
 *
 * Without `limits`, the engine plays at its level. A limit of time or nodes replaces the level, so
 * give an easy opponent none: every level is quick.
 *
 * `limits`, `analysis` and `progress` may each be NULL. The search ends early once it has proven
 * the result. `analysis` is also brought up to date before each call of `progress`, which can so
 * show the best move so far. If `progress` asks to stop, that move is the answer: it is no error.
 *
 * On one thread, a search by nodes depends only on the position, the limits and the engine's
 * options, and is the same on every machine. So is a series of searches by level from a new engine;
 * each draws on the engine's random numbers, so that a second game differs from the first. Only a
 * search by time builds on what the search before it found.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_ARGUMENT `engine` or `game` is NULL, a struct lacks its size, or `time` is
 * negative or not a number.
 * @error UTTT_ERROR_GAME_OVER The game has ended.
 * @see uttt_search_limits uttt_analysis uttt_engine_new
 */
UTTT_API uttt_move uttt_engine_best_move(uttt_engine *engine, const uttt_game *game,
                                         const uttt_search_limits *limits, uttt_analysis *analysis,
                                         uttt_progress_fn progress, void *context);

/**
 * Get the name of a strategy.
 *
 * The names are "best-first", "random", "greedy", "alpha-beta" and "mcts". Strategies are numbered
 * from 0 without gaps, so a menu can count up until it gets NULL.
 *
 * @return A static string, or NULL if `strategy` is out of range.
 * @see uttt_strategy uttt_strategy_from_name
 */
UTTT_API const char *uttt_strategy_name(uttt_strategy strategy);

/**
 * Find a strategy by its name.
 *
 * Letter case does not matter.
 *
 * @return The strategy, or `UTTT_STRATEGY_INVALID` if `name` is NULL or unknown.
 * @see uttt_strategy uttt_strategy_name
 */
UTTT_API uttt_strategy uttt_strategy_from_name(const char *name);

#ifdef __cplusplus
}
#endif

#endif
