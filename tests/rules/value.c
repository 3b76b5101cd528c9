/* Positions as values: they follow the referee and the game, and survive anything. */
#include <stdlib.h>
#include <string.h>

#include "rules/random.h"
#include "support/support.h"

static uttt_position position_of(const uttt_game *game)
{
    uttt_position position;

    ck_assert_int_eq(uttt_game_position(game, &position), UTTT_OK);
    return position;
}

static bool answers_as_the_game(const uttt_position *position, const uttt_game *game)
{
    uttt_move ours[UTTT_SQUARES];
    uttt_move theirs[UTTT_SQUARES];
    int count = uttt_position_legal_moves(position, ours);
    bool agrees = count == uttt_game_legal_moves(game, theirs) &&
                  memcmp(ours, theirs, (size_t)count * sizeof *ours) == 0 &&
                  uttt_position_result(position) == uttt_game_result(game) &&
                  uttt_position_turn(position) == uttt_game_turn(game) &&
                  position->target == uttt_game_target(game) &&
                  uttt_position_hash(position) == uttt_game_position_hash(game);

    for (uttt_move move = -1; move <= UTTT_SQUARES; move++) {
        uttt_position next = *position;
        int error = uttt_position_play(&next, move);
        agrees &= error == uttt_game_check(game, move) &&
                  uttt_position_equal(&next, position) == (error != UTTT_OK) &&
                  uttt_position_mark(position, move) == uttt_game_mark(game, move) &&
                  uttt_position_board_state(position, move) == uttt_game_board_state(game, move);
    }
    return agrees;
}

TEST(a_position_answers_as_its_game_does_all_through_the_referees_games)
{
    FOR_EACH_ROW (row, "games.tsv") {
        uttt_rules rules = uttt_rules_from_name(row.field[1]);
        uttt_game *game = uttt_game_new(rules);
        uttt_position position;

        ck_assert_int_eq(uttt_position_init(&position, rules, UTTT_PLAYER_X), UTTT_OK);
        for (const char *name = row.field[2]; *name; name += strspn(name, " ")) {
            size_t length = strcspn(name, " ");
            uttt_move move = uttt_move_read(name, length, NULL);

            if (uttt_game_play(game, move) || uttt_position_play(&position, move) ||
                !answers_as_the_game(&position, game))
                ck_abort_msg("%s, %s: wrong at %.20s", row.field[0], row.field[1], name);
            name += length;
        }

        uttt_position reached = position_of(game);
        ck_assert_mem_eq(&position, &reached, sizeof position);
        uttt_game_free(game);
    }
}
END_TEST

TEST(the_members_are_as_documented)
{
    uttt_game *game = game_from(UTTT_RULES_MOST_BOARDS, "C/NW NW/C C/N N/C C/NE");
    uttt_position position = position_of(game);

    ck_assert_uint_eq(sizeof position, 64);
    ck_assert(position.cells[0][4] == 7 && position.cells[1][0] == 16);
    ck_assert(position.won[0] == 16 && !position.won[1] && position.closed == 16 && !position.tied);
    ck_assert(position.side == 1 && position.target == 2);
    ck_assert(position.rules == UTTT_RULES_MOST_BOARDS && position.result == UTTT_RESULT_ONGOING);
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(a_playout_is_a_series_of_random_moves, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, (int)(seed % 70));
        uttt_position position = position_of(game);
        uint64_t whole = seed;
        uint64_t stepwise = seed;
        uttt_result result = uttt_position_playout(&position, &whole);

        while (uttt_position_play(&position, uttt_position_random_move(&position, &stepwise)) == 0)
            continue;
        ck_assert(result != UTTT_RESULT_ONGOING && result == uttt_position_result(&position));
        ck_assert(whole == stepwise);
        ck_assert_int_eq(uttt_position_random_move(&position, &whole), UTTT_ERROR_GAME_OVER);
        uttt_game_free(game);
    }
}
END_TEST

TEST(a_free_move_is_drawn_evenly_from_unequal_boards)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW NW/C C/N N/C C/NE NE/C");
    uttt_position position = position_of(game);
    int counts[UTTT_SQUARES] = {0};
    uint64_t random = 1;

    for (int i = 0; i < 69 * 1000; i++)
        counts[uttt_position_random_move(&position, &random)]++;
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        ck_assert(uttt_game_check(game, move) ? !counts[move] : abs(counts[move] - 1000) < 130);
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(winning_cells_are_those_that_win_the_board, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, 45);
        uttt_position position = position_of(game);

        for (int i = 0; i < 2 * UTTT_SQUARES && !position.result; i++) {
            int side = i % 2;
            int board = uttt_move_board(i / 2);
            uttt_position next = position;

            next.side = (uint8_t)side;
            next.target = UTTT_ANY_BOARD;
            uttt_position_play(&next, i / 2);
            int cells = uttt_position_winning_cells(&position, board, side_player(side));
            ck_assert((cells >> uttt_move_cell(i / 2) & 1) ==
                      (next.won[side] != position.won[side]));
        }
        uttt_game_free(game);
    }
}
END_TEST

LOOP_TEST(symmetries_are_those_of_a_game, UTTT_SYMMETRIES)
{
    uttt_game *game = random_game(UTTT_RULES_OPEN_BOARDS, 5, 50);
    uttt_position position = position_of(game);

    uttt_game_transform(game, _i);
    ck_assert_int_eq(uttt_position_transform(&position, _i), UTTT_OK);
    ck_assert(answers_as_the_game(&position, game));
    ck_assert_int_eq(uttt_position_canonical_symmetry(&position),
                     uttt_game_canonical_symmetry(game));
    uttt_game_free(game);
}
END_TEST

TEST(bad_arguments_get_errors)
{
    uttt_position position;
    uttt_move moves[UTTT_SQUARES];
    uint64_t random = 0;

    uttt_position_init(&position, UTTT_RULES_STANDARD, UTTT_PLAYER_O);

    const int answers[] = {
        uttt_position_init(NULL, UTTT_RULES_STANDARD, UTTT_PLAYER_X),
        uttt_position_init(&position, (uttt_rules)RULE_SETS, UTTT_PLAYER_X),
        uttt_position_init(&position, UTTT_RULES_STANDARD, UTTT_PLAYER_NONE),
        uttt_position_legal_moves(NULL, moves),
        uttt_position_legal_moves(&position, NULL),
        uttt_position_play(NULL, 0),
        uttt_position_result(NULL),
        uttt_position_turn(NULL),
        uttt_position_mark(NULL, 0),
        uttt_position_board_state(NULL, 0),
        uttt_position_winning_cells(NULL, 0, UTTT_PLAYER_X),
        uttt_position_winning_cells(&position, 9, UTTT_PLAYER_X),
        uttt_position_winning_cells(&position, 0, UTTT_PLAYER_NONE),
        uttt_position_random_move(NULL, &random),
        uttt_position_random_move(&position, NULL),
        uttt_position_playout(NULL, &random),
        uttt_position_playout(&position, NULL),
        uttt_position_equal(NULL, &position),
        uttt_position_equal(&position, NULL),
        uttt_position_transform(NULL, 0),
        uttt_position_transform(&position, UTTT_SYMMETRIES),
        uttt_position_canonical_symmetry(NULL),
        uttt_position_complete(NULL, 0, NULL),
        uttt_game_position(NULL, &position),
        uttt_game_set_position(NULL, &position, 0),
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_msg(answers[i] == UTTT_ERROR_ARGUMENT, "call %zu gave %d", i, answers[i]);
    ck_assert_uint_eq(uttt_position_hash(NULL), 0);
    ck_assert_int_eq(uttt_position_turn(&position), UTTT_PLAYER_O);
}
END_TEST

/* From a few bytes of a real position up to all of them. The sanitizers watch this too. */
TEST(a_position_that_was_scribbled_on_does_no_harm)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uint64_t random = 7;
    bool is_in_range = true;

    for (int round = 0; round < 4000; round++) {
        uttt_game *source = random_game((uttt_rules)(round % RULE_SETS), random, round % 73);
        uttt_position position = position_of(source);
        uttt_move moves[UTTT_SQUARES];

        for (int i = 0; i < 1 << round % 9; i++)
            ((unsigned char *)&position)[random_below(&random, sizeof position)] =
                (unsigned char)(random_next(&random) >> (round % 2 ? 56 : 61));

        int count = uttt_position_legal_moves(&position, moves);
        is_in_range &= count >= 0 && count <= UTTT_SQUARES;
        for (int i = 0; i < count; i++)
            is_in_range &= is_square(moves[i]);
        for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
            uttt_position next = position;
            uttt_position_play(&next, move);
            is_in_range &= uttt_position_winning_cells(&next, move % 9, UTTT_PLAYER_O) <= GRID_FULL;
        }
        is_in_range &= uttt_position_random_move(&position, &random) < UTTT_SQUARES;
        is_in_range &= uttt_position_playout(&position, &random) > UTTT_RESULT_ONGOING;
        if (uttt_game_set_position(game, &position, 1) == UTTT_OK)
            is_in_range &= answers_as_the_game(&position, game);
        is_in_range &=
            !uttt_position_transform(&position, uttt_position_canonical_symmetry(&position));
        uttt_game_free(source);
    }
    ck_assert(is_in_range);
    uttt_game_free(game);
}
END_TEST
