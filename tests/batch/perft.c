#include "support/support.h"

#include <limits.h>

static uint64_t perft(const uttt_game *game, int depth)
{
    uint64_t count = UINT64_MAX;

    ck_assert_int_eq(uttt_game_perft(game, depth, &count, NULL, NULL), UTTT_OK);
    return count;
}

static uint64_t count_by_playing(uttt_game *game, int depth)
{
    uttt_move moves[UTTT_SQUARES];
    uint64_t count = depth == 0;

    for (int i = depth ? uttt_game_legal_moves(game, moves) : 0; i-- > 0;) {
        uttt_game_play(game, moves[i]);
        count += count_by_playing(game, depth - 1);
        uttt_game_undo(game);
    }
    return count;
}

TEST(the_empty_board_gives_the_published_counts)
{
    static const uint64_t counts[] = {1, 81, 720, 6336, 55080, 473256, 4020960, 33782544};
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (int depth = 0; depth < (int)COUNT_OF(counts); depth++)
        ck_assert_uint_eq(perft(game, depth), counts[depth]);
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(counting_agrees_with_playing_all_through_a_game, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        do {
            int deepest = uttt_game_moves(game, NULL) > 58 ? 6 : 3;
            for (int depth = 0; depth <= deepest; depth++)
                ck_assert_uint_eq(perft(game, depth), count_by_playing(game, depth));
        } while (uttt_game_undo(game) == UTTT_OK);
        uttt_game_free(game);
    }
}
END_TEST

static int stop_once_under_way(void *context, double done)
{
    (void)context;
    return done > 0;
}

TEST(any_depth_is_safe)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uint64_t count = 7;

    ck_assert_uint_eq(perft(game, UTTT_SQUARES + 1), 0);
    ck_assert_uint_eq(perft(game, INT_MAX), 0);
    for (int depth = 21; depth <= UTTT_SQUARES; depth += 30)
        ck_assert_int_eq(uttt_game_perft(game, depth, &count, stop_once_under_way, NULL),
                         UTTT_ERROR_STOPPED);
    ck_assert_int_eq(uttt_game_perft(game, -1, &count, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_perft(NULL, 1, &count, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_perft(game, 1, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_uint_eq(count, 7);
    uttt_game_free(game);
}
END_TEST
