/* The levels and the baselines. Their matches are fixed by seeds, so the results never vary. */
#include "engine/positions.h"

/* Whether the opponent has won after a move, or can with the reply. */
static bool gives_game(uttt_game *game, uttt_move move)
{
    uttt_game_play(game, move);
    bool gives = (int)uttt_game_result(game) == (int)uttt_game_turn(game) || has_win_in_one(game);
    uttt_game_undo(game);
    return gives;
}

static void check_tactics(uttt_engine *engine, uttt_game *game)
{
    uttt_move moves[UTTT_SQUARES];
    uttt_move choice = uttt_engine_best_move(engine, game, NULL, NULL, NULL, NULL);

    if (has_win_in_one(game))
        ck_assert(wins_game(game, choice));
    else if (gives_game(game, choice))
        for (int i = uttt_game_legal_moves(game, moves) - 1; i >= 0; i--)
            ck_assert(gives_game(game, moves[i]));
}

LONG_TEST(from_level_3_a_win_in_one_is_taken_and_never_given, RULE_SETS)
{
    for (int level = 3; level <= UTTT_ENGINE_LEVELS; level++) {
        uttt_engine *engine = engine_with((uttt_engine_options){.level = level});
        for (uint64_t seed = 0; seed < (level < 7 ? 150U : 8U); seed++) {
            uttt_game *game =
                unfinished_game((uttt_rules)_i, seed, UTTT_SQUARES, 1 + (int)(seed % 4));
            check_tactics(engine, game);
            uttt_game_free(game);
        }
        uttt_engine_free(engine);
    }
}
END_TEST

static uttt_game *play_out(uttt_rules rules, uttt_engine *x, uttt_engine *o)
{
    uttt_game *game = uttt_game_new(rules);

    while (uttt_game_result(game) == UTTT_RESULT_ONGOING) {
        uttt_engine *mover = uttt_game_turn(game) == UTTT_PLAYER_X ? x : o;
        uttt_move move = uttt_engine_best_move(mover, game, NULL, NULL, NULL, NULL);
        if (uttt_game_play(game, move) != UTTT_OK)
            ck_abort_msg("illegal move %d in %s", move, text_of(game, UTTT_FORMAT_POSITION));
    }
    return game;
}

/* The first player's percentage, with sides alternating. */
static int match(uttt_rules rules, uttt_engine_options first, uttt_engine_options second, int games)
{
    uttt_engine *engines[2] = {engine_with(first), engine_with(second)};
    int half_points = 0;

    for (int i = 0; i < games; i++) {
        uttt_game *game = play_out(rules, engines[i % 2], engines[!(i % 2)]);
        uttt_result result = uttt_game_result(game);

        half_points +=
            result == UTTT_RESULT_DRAW ? 1 : 2 * ((result == UTTT_RESULT_O_WINS) == i % 2);
        uttt_game_free(game);
    }
    uttt_engine_free(engines[0]);
    uttt_engine_free(engines[1]);
    return 50 * half_points / games;
}

/* The upper levels take too long for a test; tools/bench/levels.py has the whole ladder. */
LONG_TEST(each_lower_level_beats_the_one_below, 5)
{
    uttt_engine_options upper = {.level = _i + 2};
    uttt_engine_options lower = {.level = _i + 1, .seed = 1};

    ck_assert_int_ge(match(UTTT_RULES_STANDARD, upper, lower, _i < 4 ? 200 : 50), 65);
}
END_TEST

TEST(level_1_is_better_than_random_and_worse_than_greedy)
{
    uttt_engine_options beginner = {.level = 1};
    uttt_engine_options random = {.strategy = UTTT_STRATEGY_RANDOM, .seed = 1};
    uttt_engine_options greedy = {.strategy = UTTT_STRATEGY_GREEDY, .seed = 1};

    ck_assert_int_ge(match(UTTT_RULES_STANDARD, beginner, random, 200), 65);
    ck_assert_int_lt(match(UTTT_RULES_STANDARD, beginner, greedy, 2000), 50);
}
END_TEST

LONG_TEST(every_player_beats_random_moves, RULE_SETS)
{
    const uttt_engine_options random = {.strategy = UTTT_STRATEGY_RANDOM};
    const struct {
        uttt_engine_options options;
        int games;
        int least;
    } players[] = {{{.level = 2}, 200, 70},
                   {{.level = 5}, 20, 95},
                   {{.strategy = UTTT_STRATEGY_GREEDY}, 200, 58},
                   {{.strategy = UTTT_STRATEGY_ALPHA_BETA}, 10, 85},
                   {{.strategy = UTTT_STRATEGY_MCTS}, 2, 75}};

    for (size_t i = 0; i < COUNT_OF(players); i++)
        ck_assert_int_ge(match((uttt_rules)_i, players[i].options, random, players[i].games),
                         players[i].least);
}
END_TEST

static uttt_game *self_play(int level, uint64_t seed)
{
    uttt_engine *engine = engine_with((uttt_engine_options){.level = level, .seed = seed});
    uttt_game *game = play_out(UTTT_RULES_STANDARD, engine, engine);

    uttt_engine_free(engine);
    return game;
}

LOOP_TEST(the_seed_decides_the_game, 6)
{
    uttt_game *games[3] = {self_play(_i + 1, 1), self_play(_i + 1, 1), self_play(_i + 1, 2)};

    ck_assert_int_eq(uttt_game_equal(games[0], games[1]), 1);
    ck_assert_int_eq(uttt_game_equal(games[0], games[2]), 0);
    for (int i = 0; i < 3; i++)
        uttt_game_free(games[i]);
}
END_TEST

TEST(random_moves_are_uniform_also_when_free)
{
    uttt_engine *engine = engine_with((uttt_engine_options){.strategy = UTTT_STRATEGY_RANDOM});
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    int counts[UTTT_SQUARES] = {0};

    for (int i = 0; i < 400 * UTTT_SQUARES; i++)
        counts[uttt_engine_best_move(engine, game, NULL, NULL, NULL, NULL)]++;
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        ck_assert(counts[move] > 320 && counts[move] < 480);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

LOOP_TEST(greedy_and_alpha_beta_see_as_far_as_they_should, RULE_SETS)
{
    uttt_engine *greedy = engine_with((uttt_engine_options){.strategy = UTTT_STRATEGY_GREEDY});
    uttt_engine *two_ahead =
        engine_with((uttt_engine_options){.strategy = UTTT_STRATEGY_ALPHA_BETA, .depth = 2});

    for (uint64_t seed = 0; seed < 100; seed++) {
        uttt_game *game = unfinished_game((uttt_rules)_i, seed, UTTT_SQUARES, 1 + (int)(seed % 3));
        uttt_move move = uttt_engine_best_move(greedy, game, NULL, NULL, NULL, NULL);

        ck_assert_int_eq(wins_game(game, move), has_win_in_one(game));
        check_tactics(two_ahead, game);
        uttt_game_free(game);
    }
    uttt_engine_free(two_ahead);
    uttt_engine_free(greedy);
}
END_TEST
