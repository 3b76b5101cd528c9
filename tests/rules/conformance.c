/* The results of an independent referee, under all five rule sets. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static uint64_t perft(const uttt_game *game, int depth)
{
    uint64_t count = 0;

    ck_assert_int_eq(uttt_game_perft(game, depth, &count, NULL, NULL), UTTT_OK);
    return count;
}

static int count_legal_moves(const uttt_game *game)
{
    uttt_move moves[UTTT_SQUARES];

    return uttt_game_legal_moves(game, moves);
}

TEST(every_game_has_the_referees_moves_result_and_position)
{
    static const char *const results[] = {"ongoing", "X", "O", "draw"};

    FOR_EACH_ROW (row, "games.tsv") {
        uttt_game *game = uttt_game_new(uttt_rules_from_name(row.field[1]));
        char *counts = (char *)row.field[3];
        for (const char *name = row.field[2]; *name; name += strspn(name, " ")) {
            size_t length = strcspn(name, " ");
            long expected = strtol(counts, &counts, 10);
            if (count_legal_moves(game) != expected ||
                uttt_game_play(game, uttt_move_read(name, length, NULL)))
                ck_abort_msg("%s, %s: wrong at %.20s", row.field[0], row.field[1], name);
            name += length;
        }
        ck_assert_int_eq(count_legal_moves(game), strtol(counts, NULL, 10));
        ck_assert_str_eq(results[uttt_game_result(game)], row.field[4]);
        ck_assert_str_eq(text_of(game, UTTT_FORMAT_POSITION), row.field[5]);

        uttt_game *set_up = game_from(UTTT_RULES_STANDARD, row.field[5]);
        ck_assert_int_eq(uttt_game_same_position(game, set_up), 1);
        uttt_game_free(set_up);
        uttt_game_free(game);
    }
}
END_TEST

TEST(every_illegal_move_has_the_referees_reason)
{
    FOR_EACH_ROW (row, "illegal.tsv") {
        uttt_game *game = game_from(UTTT_RULES_STANDARD, row.field[0]);
        uttt_move move = (uttt_move)strtol(row.field[1], NULL, 10);
        ck_assert_str_eq(uttt_error_name(uttt_game_check(game, move)), row.field[2]);
        ck_assert_str_eq(uttt_error_name(uttt_game_play(game, move)), row.field[2]);
        ck_assert_str_eq(text_of(game, UTTT_FORMAT_POSITION), row.field[0]);
        uttt_game_free(game);
    }
}
END_TEST

TEST(every_perft_count_is_the_referees)
{
    FOR_EACH_ROW (row, "perft.tsv") {
        uttt_game *game = game_from(UTTT_RULES_STANDARD, row.field[0]);
        for (int depth = 1; depth <= 5; depth++)
            ck_assert_uint_eq(perft(game, depth), strtoull(row.field[depth], NULL, 10));
        uttt_game_free(game);
    }
}
END_TEST

LONG_TEST(perft_from_the_empty_board_is_as_published, 1)
{
    static const uint64_t counts[] = {1,      81,      720,      6336,     55080,
                                      473256, 4020960, 33782544, 281067408};
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (int depth = 0; depth < (int)COUNT_OF(counts); depth++)
        ck_assert_uint_eq(perft(game, depth), counts[depth]);
    uttt_game_free(game);
}
END_TEST
