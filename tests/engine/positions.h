/* Positions and searches for the engine's tests. */
#ifndef UTTT_TESTS_ENGINE_POSITIONS_H
#define UTTT_TESTS_ENGINE_POSITIONS_H

#include "support/support.h"

/* An engine with these options and, unless they say otherwise, little memory. */
static inline uttt_engine *engine_with(uttt_engine_options options)
{
    options.size = sizeof options;
    if (!options.memory && options.threads <= 1)
        options.memory = UTTT_ENGINE_MIN_MEMORY;

    uttt_engine *engine = uttt_engine_new(&options);
    ck_assert_ptr_nonnull(engine);
    return engine;
}

static inline uttt_analysis analyse(uttt_engine *engine, const uttt_game *game,
                                    uttt_search_limits limits)
{
    uttt_analysis analysis = {.size = sizeof analysis};

    limits.size = sizeof limits;
    uttt_move move = uttt_engine_best_move(engine, game, &limits, &analysis, NULL, NULL);
    ck_assert_int_eq(move, analysis.move);
    return analysis;
}

/* A random game that has not ended: `plies` long, or `back` moves before its end if that is less.
 */
static inline uttt_game *unfinished_game(uttt_rules rules, uint64_t seed, int plies, int back)
{
    uttt_game *game = random_game(rules, seed, plies);

    if (uttt_game_result(game) != UTTT_RESULT_ONGOING)
        for (int i = 0; i < back; i++)
            uttt_game_undo(game);
    return game;
}

/* Whether a move ends the game as a win for its player, by the rules alone. */
static inline bool wins_game(uttt_game *game, uttt_move move)
{
    uttt_player mover = uttt_game_turn(game);

    uttt_game_play(game, move);
    bool wins = (int)uttt_game_result(game) == (int)mover;
    uttt_game_undo(game);
    return wins;
}

static inline bool has_win_in_one(uttt_game *game)
{
    uttt_move moves[UTTT_SQUARES];

    for (int i = uttt_game_legal_moves(game, moves) - 1; i >= 0; i--)
        if (wins_game(game, moves[i]))
            return true;
    return false;
}

#endif
