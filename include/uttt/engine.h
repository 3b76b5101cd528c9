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
 * baselines that a course grades against. They use one thread for a position, and ignore the level.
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
 * With `keep_level` set, since release 1.1, a limit does not replace the level, and can only cut
 * its work short. Plain MCTS then plays no more than its 1000 playouts.
 *
 * A search spends little on moves that look bad, so their scores are rough. With `every_move` set,
 * half of the work is shared equally, and goes on after the best move is proven. That suits a
 * review or a heat map.
 *
 * @see uttt_engine_best_move
 */
typedef struct uttt_search_limits {
    size_t size;
    int every_move;      /* nonzero to judge all moves with care, and not only find the best */
    double time;         /* in seconds, kept to within a few milliseconds; may be infinite */
    uint64_t nodes;      /* of all threads together */
    uint64_t keep_level; /* nonzero to play at the engine's level within the limits */
} uttt_search_limits;

/**
 * Whose scores an analysis holds.
 *
 * Levels 1 and 2 and the baselines do not score each move, so the network does it for them. The
 * top level does not search a position that its opening book holds.
 *
 * @see uttt_analysis uttt_opening_book
 * @since 1.1
 */
typedef enum uttt_scorer {
    UTTT_SCORER_INVALID = -1,
    UTTT_SCORER_SEARCH = 0,  /* the search that chose the move */
    UTTT_SCORER_NETWORK = 1, /* the network's first impression, which did not choose */
    UTTT_SCORER_BOOK = 2     /* the opening book, from searches that were made in advance */
} uttt_scorer;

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
 * report its first impression of the moves. `scored_by` says when that is so.
 *
 * `value` is a baseline's own verdict for the player to move. From alpha-beta it is in the units of
 * the evaluation, and from MCTS it is the mean score of the playouts through `move`. Otherwise it
 * is NaN. The members from `value` on were added in release 1.1.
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
    double value;                     /* of the position, by alpha-beta or MCTS */
    int depth;             /* the moves that alpha-beta looked ahead in full; otherwise 0 */
    uttt_scorer scored_by; /* whose the scores and proofs are */
} uttt_analysis;

/**
 * Say how good a position is for the player to move.
 *
 * Higher is better for that player, on any scale on which 0 is a draw. The game is not over.
 * `context` is the pointer that was passed with the function. Return NaN to abandon the search.
 *
 * @see uttt_engine_set_evaluation uttt_position
 * @since 1.1
 */
typedef double (*uttt_evaluate_fn)(void *context, const uttt_position *position);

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
 * Start an engine's random numbers again.
 *
 * By level or by nodes, it then plays as a new engine with this seed would.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `engine` is NULL.
 * @see uttt_engine_options uttt_engine_best_move
 * @since 1.1
 */
UTTT_API int uttt_engine_reseed(uttt_engine *engine, uint64_t seed);

/**
 * Give the alpha-beta baseline your own evaluation function.
 *
 * The engine then runs the textbook's negamax search, as a reference to check your own against. It
 * tries moves in ascending order, cuts off when alpha reaches beta, and plays the first of the
 * best. A finished game is worth infinity, 0 or minus infinity, and any other position at the
 * engine's `depth` is given to `evaluate`. The analysis has the `value`, and its `nodes` counts
 * each position visited, the first one and the leaves included.
 *
 * Without a limit there is one search, to the full depth. With one, the engine deepens a move at a
 * time and counts the nodes of all those searches. NULL brings the built-in evaluation back.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `engine` is NULL, or its strategy is not alpha-beta.
 * @see uttt_evaluate_fn uttt_analysis uttt_engine_best_move
 * @since 1.1
 */
UTTT_API int uttt_engine_set_evaluation(uttt_engine *engine, uttt_evaluate_fn evaluate,
                                        void *context);

/**
 * Choose a move, and judge the position.
 *
 * Without `limits`, the engine plays at its level. A limit of time or nodes replaces the level,
 * unless `keep_level` is set. The top level plays from the opening book where it can, and its seed
 * chooses among moves that are equally good. A search whose limit replaces the level does not.
 *
 * `limits`, `analysis` and `progress` may each be NULL. The search ends early once it has proven
 * the result. `analysis` is also brought up to date before each call of `progress`, so that it can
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
 * @error UTTT_ERROR_STOPPED The function of uttt_engine_set_evaluation() returned NaN.
 * @see uttt_search_limits uttt_analysis uttt_engine_new uttt_opening_book
 */
UTTT_API uttt_move uttt_engine_best_move(uttt_engine *engine, const uttt_game *game,
                                         const uttt_search_limits *limits, uttt_analysis *analysis,
                                         uttt_progress_fn progress, void *context);

/**
 * Choose a move in each of many positions, and score them.
 *
 * Each position is searched as by uttt_engine_best_move(), and the limits are for each. The
 * engine's threads take a position at a time, with an equal share of its memory. By level or by
 * nodes, the answers do not depend on the number of threads, unless a search fills that share. An
 * engine with your own evaluation function uses the caller's thread alone.
 *
 * `moves` and `scores` take an entry for each position, and `move_scores` takes `UTTT_SQUARES`.
 * They are as `move`, `score` and `scores` of `uttt_analysis`. A finished game gets the move -1 and
 * the score of its result. `limits`, `scores`, `move_scores` and `progress` may each be NULL.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `engine`, `positions` or `moves` is NULL, `count` is negative,
 * `limits` lacks its size, or `time` is negative or not a number.
 * @error UTTT_ERROR_POSITION A position has a `uttt_flaw`.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @error UTTT_ERROR_STOPPED `progress` asked to stop, or the evaluation function returned NaN.
 * @see uttt_engine_best_move uttt_batch_positions uttt_game_positions
 * @since 1.2
 */
UTTT_API int uttt_engine_best_moves(uttt_engine *engine, const uttt_position *positions, int count,
                                    const uttt_search_limits *limits, uttt_move *moves,
                                    float *scores, float *move_scores, uttt_progress_fn progress,
                                    void *context);

/**
 * Look a position up in the opening book.
 *
 * The book is for `UTTT_RULES_STANDARD` and `UTTT_RULES_MOST_BOARDS`. It holds the empty board,
 * each first move, and the likeliest lines from there, in all their images and whoever starts.
 *
 * `analysis` gets a score for each legal move, so a new game gives the value of each first move.
 * The scores are estimates, and a later release may have better ones. `move` is the first of the
 * best, and `line` goes on with the best moves for as long as the book does. No search is made, so
 * `nodes` is 1 and `time` is 0.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `analysis` is NULL, or `analysis` lacks its size.
 * @error UTTT_ERROR_NOT_FOUND The book does not hold the position.
 * @see uttt_analysis uttt_engine_best_move
 * @since 1.1
 */
UTTT_API int uttt_opening_book(const uttt_game *game, uttt_analysis *analysis);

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
