/* What holds at every move of seeded random games, under each rule set and for either starter. */
#include "support/support.h"

enum { GAMES = 60 };

/* Check records each passing assertion, which is slow in a loop as hot as these. */
#define EXPECT(condition)                                                                \
    do {                                                                                 \
        if (!(condition))                                                                \
            ck_abort_msg("%s fails at %s", #condition, text_of(game, UTTT_FORMAT_CODE)); \
    } while (0)

static void at_every_move(uttt_rules rules, void (*examine)(uttt_game *game, uttt_move next))
{
    uttt_game *game = uttt_game_new(rules);

    for (uint64_t seed = 0; seed < GAMES; seed++) {
        uint64_t random = seed;
        uttt_game_reset(game, rules, seed % 2 ? UTTT_PLAYER_O : UTTT_PLAYER_X);
        while (uttt_game_result(game) == UTTT_RESULT_ONGOING) {
            uttt_move next = random_move(game, &random);
            examine(game, next);
            EXPECT(uttt_game_play(game, next) == UTTT_OK);
        }
    }
    uttt_game_free(game);
}

static void examine_undo(uttt_game *game, uttt_move next)
{
    uttt_game *before = uttt_game_copy(game);

    uttt_game_play(game, next);
    EXPECT(!uttt_game_same_position(game, before));
    EXPECT(uttt_game_position_hash(game) != uttt_game_position_hash(before));
    EXPECT(uttt_game_undo(game) == UTTT_OK);
    EXPECT(uttt_game_equal(game, before) && uttt_game_same_position(game, before));
    EXPECT(uttt_game_position_hash(game) == uttt_game_position_hash(before));
    uttt_game_free(before);
}

LOOP_TEST(undo_restores_everything, RULE_SETS)
{
    at_every_move((uttt_rules)_i, examine_undo);
}
END_TEST

static void examine_move_list(uttt_game *game, uttt_move next)
{
    uttt_move moves[UTTT_SQUARES];
    int boards = 0;
    int listed = 0;

    uttt_game_play(game, next);
    int count = uttt_game_legal_moves(game, moves);
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        bool is_listed = listed < count && moves[listed] == move;
        EXPECT((uttt_game_check(game, move) == UTTT_OK) == is_listed);
        EXPECT((uttt_game_explain(game, move, NULL, 0) == 0) == is_listed);
        listed += is_listed;
        boards |= is_listed << uttt_move_board(move);
    }
    EXPECT(listed == count);
    EXPECT(boards == uttt_game_playable_boards(game));
    EXPECT((count == 0) == (uttt_game_result(game) != UTTT_RESULT_ONGOING));
    uttt_game_undo(game);
}

LONG_TEST(check_agrees_with_the_move_list_for_all_squares, RULE_SETS)
{
    at_every_move((uttt_rules)_i, examine_move_list);
}
END_TEST

static void examine_forecasts(uttt_game *game, uttt_move next)
{
    uttt_player mover = uttt_game_turn(game);
    int target = uttt_game_target_after(game, next);
    int could_win_board = uttt_game_board_line_possible(game, uttt_move_board(next), mover);
    int could_make_line[] = {0, uttt_game_line_possible(game, UTTT_PLAYER_X),
                             uttt_game_line_possible(game, UTTT_PLAYER_O)};
    long allocations = allocations_made();

    uttt_game_play(game, next);
    EXPECT(uttt_game_target(game) == target && uttt_game_last_move(game) == next);
    EXPECT(uttt_game_board_line_possible(game, uttt_move_board(next), mover) == could_win_board);
    for (int player = UTTT_PLAYER_X; player <= UTTT_PLAYER_O; player++)
        EXPECT(uttt_game_line_possible(game, (uttt_player)player) <= could_make_line[player]);
    uttt_game_undo(game);
    EXPECT(allocations_made() == allocations);
}

LOOP_TEST(forecasts_come_true_and_nothing_allocates, RULE_SETS)
{
    at_every_move((uttt_rules)_i, examine_forecasts);
}
END_TEST
