/* The engine's handle: its options and memory, the levels, and who answers a search. */
#include <uttt/engine.h>

#include <math.h>

#include "base/memory.h"
#include "base/sized.h"
#include "base/unicode.h"
#include "engine/book.h"
#include "engine/handle.h"
#include "engine/search.h"
#include "game/handle.h"
#include "rules/random.h"

enum {
    DEFAULT_MEMORY = 48 << 20,
    DEFAULT_PLAYOUTS = 1000,
    BEGINNER_LEVELS = 2,
    NODES_PER_THREAD = 1 << 15, /* a smaller search is not worth another */
    STRATEGY_COUNT = UTTT_STRATEGY_MCTS + 1,
    ALIGNMENT = _Alignof(struct walker),
    /* What a thread takes besides the ring. Fixed, so that the ring is as long on every machine. */
    OVERHEAD = 192 << 10
};

/* The noise is in hundredths of a win. The lowest levels only report on their one node. */
struct level {
    uint32_t nodes;
    int noise;
};

/* A level keeps its strength from release to release, though a network gains more under some rules.
 */
static struct level level_under(int rules, int number)
{
    enum { USUAL, OPEN_BOARDS, FIRST_BOARD, LADDERS };
    static const struct level levels[LADDERS][UTTT_ENGINE_LEVELS] = {
        [USUAL] = {{1, 0}, {1, 0}, {1, 37}, {4, 23}, {9, 9}, {28, 4}, {380, 2}, {100000, 0}},
        [OPEN_BOARDS] = {{1, 0}, {1, 0}, {1, 36}, {4, 34}, {4, 24}, {4, 16}, {5, 8}, {100000, 0}},
        [FIRST_BOARD] = {
            {1, 0}, {1, 0}, {1, 33}, {4, 21}, {14, 8}, {75, 4}, {600, 2}, {100000, 0}}};
    int ladder = HAS_TRAIT(rules, first_board_wins) ? FIRST_BOARD : USUAL;

    return levels[HAS_TRAIT(rules, won_boards_stay_open) ? OPEN_BOARDS : ladder][number - 1];
}

static const char *const strategy_names[STRATEGY_COUNT] = {"best-first", "random", "greedy",
                                                           "alpha-beta", "mcts"};

_Static_assert(UTTT_ENGINE_MAX_THREADS <= THREAD_LIMIT, "every worker can have a thread");
_Static_assert(sizeof(uttt_engine) + ALIGNMENT + sizeof(struct tree) + sizeof(struct walker) <=
                   OVERHEAD,
               "the overhead holds the engine, the tree and a walker");
_Static_assert(OVERHEAD + TREE_MIN_SLOTS * SLOT_SIZE <= UTTT_ENGINE_MIN_MEMORY,
               "the least memory holds a ring");
_Static_assert((int)MCTS_NODE_SIZE <= SLOT_SIZE, "the room of a ring holds as many of either");

static bool is_strategy(uttt_strategy strategy)
{
    return (int)strategy >= 0 && (int)strategy < STRATEGY_COUNT;
}

/* Replaces 0 by the default, and says whether the option is then from 1 to `most`. */
static bool settle_option(int *option, int fallback, int most)
{
    if (*option == 0)
        *option = fallback;
    return *option >= 1 && *option <= most;
}

static bool take_options(uttt_engine_options *options, const uttt_engine_options *given)
{
    if (!sized_take(options, sizeof *options, given) || !is_strategy(options->strategy) ||
        !settle_option(&options->level, UTTT_ENGINE_LEVELS, UTTT_ENGINE_LEVELS) ||
        !settle_option(&options->threads, 1, UTTT_ENGINE_MAX_THREADS) ||
        !settle_option(&options->depth, DEFAULT_DEPTH, UTTT_SQUARES))
        return false;

    size_t least = (size_t)options->threads * UTTT_ENGINE_MIN_MEMORY;
    if (options->memory == 0)
        options->memory = least > DEFAULT_MEMORY ? least : DEFAULT_MEMORY;
#ifndef UTTT_HAVE_THREADS
    options->threads = 1;
#endif
    return options->memory >= least;
}

static uint32_t slots_for(const uttt_engine_options *options)
{
    if (options->strategy != UTTT_STRATEGY_BEST_FIRST && options->strategy != UTTT_STRATEGY_MCTS)
        return (uint32_t)options->threads * TREE_MIN_SLOTS;

    size_t capacity = (options->memory - (size_t)options->threads * OVERHEAD) / SLOT_SIZE;
    return capacity < TREE_MAX_SLOTS ? (uint32_t)capacity : TREE_MAX_SLOTS;
}

void uttt__engine_share_out(const uttt_engine *engine, int tree_count)
{
    const uint32_t slots_per_line = CACHE_LINE / SLOT_SIZE;
    int walker_count = engine->options.threads / tree_count;
    uint32_t slots = engine->slots / (uint32_t)tree_count / slots_per_line * slots_per_line;
    char *room = (char *)(engine->walkers + engine->options.threads);

    for (int i = 0; i < tree_count; i++, room += (size_t)slots * SLOT_SIZE)
        uttt__tree_init(&engine->tree[i], uttt__net_with(uttt__net_weights), room, slots,
                        engine->walkers + (ptrdiff_t)i * walker_count, walker_count);
}

uttt_engine *uttt_engine_new(const uttt_engine_options *options)
{
    uttt_engine_options taken;

    if (!take_options(&taken, options))
        return NULL;

    /* Not cleared, so that the system need supply no page before a search reaches it. */
    uint32_t slots = slots_for(&taken);
    uttt_engine *engine =
        uttt__resize(NULL, 1, (size_t)taken.threads * OVERHEAD + (size_t)slots * SLOT_SIZE);
    if (!engine)
        return NULL;

    char *rest = (char *)(engine + 1);
    *engine = (uttt_engine){.options = taken,
                            .random = random_mix(taken.seed),
                            .tree = (void *)(rest + (0 - (uintptr_t)rest) % ALIGNMENT),
                            .slots = slots};
    engine->walkers = (void *)(engine->tree + taken.threads);
    uttt__engine_share_out(engine, 1);
    return engine;
}

void uttt_engine_free(uttt_engine *engine)
{
    uttt__release(engine);
}

int uttt_engine_reseed(uttt_engine *engine, uint64_t seed)
{
    if (!engine)
        return UTTT_ERROR_ARGUMENT;
    engine->options.seed = seed;
    engine->random = random_mix(seed);
    return UTTT_OK;
}

int uttt_engine_set_evaluation(uttt_engine *engine, uttt_evaluate_fn evaluate, void *context)
{
    if (!engine || engine->options.strategy != UTTT_STRATEGY_ALPHA_BETA)
        return UTTT_ERROR_ARGUMENT;
    engine->evaluation = (struct evaluation){evaluate, context};
    return UTTT_OK;
}

static bool replaces_level(const uttt_search_limits *limits)
{
    return (limits->time > 0 || limits->nodes > 0) && !limits->keep_level;
}

/* `usual` is the work that the engine does if it is given no limit. */
static uint64_t node_limit(const uttt_search_limits *limits, uint64_t usual)
{
    uint64_t given = limits->nodes ? limits->nodes : NO_NODE_LIMIT;

    return replaces_level(limits) || given < usual ? given : usual;
}

/* Only the top level has the book. A limit may buy a better search than those that made it. */
static bool play_from_book(const uttt_engine *engine, const uttt_search_limits *limits,
                           struct search *search, uttt_analysis *found)
{
    if (engine->options.level < UTTT_ENGINE_LEVELS || replaces_level(limits) ||
        !uttt__book_analyse(search->position, &search->seed, found))
        return false;
    found->time = budget_elapsed(search->budget);
    return true;
}

static void play_best_first(const uttt_engine *engine, const uttt_search_limits *limits,
                            struct search *search, uttt_analysis *found)
{
    struct level level = level_under(search->position->rules, engine->options.level);
    uint64_t nodes = node_limit(limits, level.nodes);
    uint64_t threads = (uint64_t)engine->options.threads;

    if (replaces_level(limits) || engine->options.level == UTTT_ENGINE_LEVELS)
        search->known = uttt__open_boards_win(search->position);
    if (search->known.result == side_wins(search->position->turn) && !limits->every_move)
        nodes = 1;

    if (threads > 1 + nodes / NODES_PER_THREAD)
        threads = 1 + nodes / NODES_PER_THREAD;
    search->worker_count = (int)threads;
    search->budget->node_limit = nodes / threads;
    search->every_move = limits->every_move;
    search->noise = replaces_level(limits) ? 0 : level.noise * SCORE_WIN / 100;
    if (replaces_level(limits) && limits->nodes == 0) {
        search->keeps_tree = true;
        search->symmetry = (int)(random_mix(engine->options.seed) % GRID_SYMMETRIES);
    }
    uttt__search_run(search, found);
}

static uttt_move choose_without_net(const uttt_engine *engine, const uttt_search_limits *limits,
                                    struct baseline *baseline)
{
    switch (engine->options.strategy) {
    case UTTT_STRATEGY_RANDOM:
        return position_random_move(baseline->position, baseline->random);
    case UTTT_STRATEGY_GREEDY:
        return uttt__greedy_move(baseline->position, baseline->random);
    case UTTT_STRATEGY_ALPHA_BETA:
        baseline->budget->node_limit = node_limit(limits, NO_NODE_LIMIT);
        if (engine->evaluation.evaluate)
            return uttt__negamax_move(baseline, engine->options.depth, engine->evaluation);
        return uttt__alpha_beta_move(baseline, engine->options.depth);
    case UTTT_STRATEGY_MCTS:
        baseline->budget->node_limit = node_limit(limits, DEFAULT_PLAYOUTS);
        return uttt__mcts_move(baseline, engine->tree->ring, engine->tree->capacity);
    default:
        return uttt__beginner_move(baseline->position, engine->options.level, baseline->random);
    }
}

/* The network gives its first impression, and another player chooses. */
static void play_without_net(const uttt_engine *engine, const uttt_search_limits *limits,
                             struct search *search, uttt_analysis *found)
{
    struct baseline baseline = {.position = search->position,
                                .budget = search->budget,
                                .random = &search->seed,
                                .value = NAN};

    if (search->analysis) {
        search->worker_count = 1;
        search->budget->node_limit = 1;
        uttt__search_run(search, found);
        found->scored_by = UTTT_SCORER_NETWORK;
        sized_give(search->analysis, found, sizeof *found);
    }
    found->move = found->line[0] = choose_without_net(engine, limits, &baseline);
    found->line_length = 1;
    found->nodes = search->budget->nodes ? search->budget->nodes : 1;
    found->value = baseline.value;
    found->depth = baseline.depth;
    found->stopped = search->budget->was_stopped;
    found->time = budget_elapsed(search->budget);
}

uint64_t uttt__engine_seed(const uttt_engine *engine, const struct position *position,
                           const uttt_search_limits *limits, uint64_t *random)
{
    return limits->nodes && !limits->keep_level
               ? random_mix(engine->options.seed ^ uttt__position_hash(position))
               : random_next(random);
}

uttt_move uttt__engine_choose(const uttt_engine *engine, struct position position, uint64_t seed,
                              const uttt_search_limits *limits, uttt_analysis *analysis,
                              uttt_progress_fn progress, void *context)
{
    struct budget budget;
    struct search search = {.position = &position,
                            .tree = engine->tree,
                            .symmetry = (int)(seed % GRID_SYMMETRIES),
                            .seed = seed,
                            .budget = &budget,
                            .analysis = analysis};
    uttt_analysis found;

    budget_open(&budget, limits->time, limits->nodes, progress, context);
    if (engine->options.strategy != UTTT_STRATEGY_BEST_FIRST ||
        (engine->options.level <= BEGINNER_LEVELS && !replaces_level(limits)))
        play_without_net(engine, limits, &search, &found);
    else if (!play_from_book(engine, limits, &search, &found))
        play_best_first(engine, limits, &search, &found);
    if (analysis && found.move >= 0)
        sized_give(analysis, &found, sizeof found);
    return found.move;
}

bool uttt__engine_take_limits(uttt_search_limits *limits, const uttt_search_limits *given)
{
    return sized_take(limits, sizeof *limits, given) && limits->time >= 0;
}

uttt_move uttt_engine_best_move(uttt_engine *engine, const uttt_game *game,
                                const uttt_search_limits *limits, uttt_analysis *analysis,
                                uttt_progress_fn progress, void *context)
{
    uttt_search_limits taken;

    if (!engine || !game || !uttt__engine_take_limits(&taken, limits) ||
        (analysis && !sized_is_valid(analysis)))
        return UTTT_ERROR_ARGUMENT;
    if (position_is_over(&game->now))
        return UTTT_ERROR_GAME_OVER;

    uint64_t seed = uttt__engine_seed(engine, &game->now, &taken, &engine->random);
    /* The position goes as a copy, since the progress function may change the game. */
    return uttt__engine_choose(engine, game->now, seed, &taken, analysis, progress, context);
}

const char *uttt_strategy_name(uttt_strategy strategy)
{
    return is_strategy(strategy) ? strategy_names[strategy] : NULL;
}

uttt_strategy uttt_strategy_from_name(const char *name)
{
    for (int strategy = 0; name && strategy < STRATEGY_COUNT; strategy++)
        if (uttt__same_word(name, strategy_names[strategy]))
            return (uttt_strategy)strategy;
    return UTTT_STRATEGY_INVALID;
}
