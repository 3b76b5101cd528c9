/* The solver's answers, against known results and against a search that knows only the rules. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "game/handle.h"
#include "rules/wins.h"
#include "solver/endgames.h"
#include "solver/tactics.h"
#include "support/support.h"

enum { ENDGAMES = 400 };

static uttt_solution solve(const uttt_game *game)
{
    uttt_solution solution = {.size = sizeof solution};

    ck_assert_int_eq(uttt_solve(game, NULL, &solution, NULL, NULL), UTTT_OK);
    return solution;
}

/* The solver leaves only the smallest proofs to its tactics, but they must hold for any. */
static void check_tactics(const struct position *position, struct memo *memos[2])
{
    for (int attacker = SIDE_X; attacker <= SIDE_O && !can_win_at_once(position); attacker++) {
        bool succeeds =
            can_win(position, attacker, memos[attacker]) == (position->turn == attacker);
        int nodes = INT_MAX;
        struct proof_node root;

        uttt__node_root(&root, position, attacker);
        ck_assert_int_eq(uttt__tactics_outlook(&root, &nodes),
                         succeeds ? OUTLOOK_SUCCEEDS : OUTLOOK_FAILS);
    }
}

LONG_TEST(endgames_agree_with_a_plain_search, RULE_SETS)
{
    struct memo *memos[2] = {calloc(MEMO_SIZE, sizeof **memos), calloc(MEMO_SIZE, sizeof **memos)};
    int seen[UTTT_RESULT_DRAW + 1] = {0};
    uint64_t seed = 1;

    ck_assert(memos[SIDE_X] && memos[SIDE_O]);
    for (int i = 0; i < ENDGAMES; i++) {
        uttt_game game;

        compose(&game, (uttt_rules)_i, 9 + i % 10, &seed);
        uttt_result result = plain_result(&game, memos);
        uttt_solution solution = solve(&game);
        ck_assert_msg(solution.result == result, "%s", text_of(&game, UTTT_FORMAT_POSITION));
        check_tactics(&game.now, memos);
        ck_assert_int_eq(uttt_game_play(&game, solution.move), UTTT_OK);
        ck_assert_int_eq(plain_result(&game, memos), result);
        seen[result]++;
    }
    ck_assert(seen[UTTT_RESULT_X_WINS] && seen[UTTT_RESULT_O_WINS]);
    ck_assert(seen[UTTT_RESULT_DRAW] || _i == UTTT_RULES_FIRST_BOARD);
    free(memos[SIDE_X]);
    free(memos[SIDE_O]);
}
END_TEST

static uttt_result result_named(const char *name)
{
    if (strcmp(name, "draw") == 0)
        return UTTT_RESULT_DRAW;
    return strcmp(name, "X") == 0 ? UTTT_RESULT_X_WINS : UTTT_RESULT_O_WINS;
}

static bool lists_move(const char *names, uttt_move move)
{
    char list[1024];
    char word[16];

    snprintf(list, sizeof list, " %s ", names);
    snprintf(word, sizeof word, " %s ", uttt_move_name(move));
    return strstr(list, word) != NULL;
}

TEST(solved_positions_and_all_their_moves_agree)
{
    FOR_EACH_ROW (row, "solved.tsv") {
        uttt_game *game = game_from(UTTT_RULES_STANDARD, row.field[0]);
        uttt_solution solution = solve(game);
        uttt_move moves[UTTT_SQUARES];
        int count = uttt_game_legal_moves(game, moves);

        ck_assert_int_eq(solution.result, result_named(row.field[1]));
        ck_assert_msg(lists_move(row.field[2], solution.move), "%s", row.field[0]);
        for (int i = 0; i < count; i++) {
            uttt_game_play(game, moves[i]);
            ck_assert((solve(game).result == solution.result) ==
                      lists_move(row.field[2], moves[i]));
            uttt_game_undo(game);
        }
        uttt_game_free(game);
    }
}
END_TEST

/* A slow Python test takes all the rows. */
LONG_TEST(quick_hard_positions_agree, 1)
{
    FOR_EACH_ROW (row, "hard.tsv") {
        if (strtod(row.field[2], NULL) > 0.5)
            continue;

        uttt_game *game = game_from(UTTT_RULES_STANDARD, row.field[0]);
        ck_assert_int_eq(solve(game).result, result_named(row.field[1]));
        uttt_game_free(game);
    }
}
END_TEST

/* These positions are too deep for the plain search, and meet the table far more often. */
LONG_TEST(the_result_holds_to_the_end_of_the_line, RULE_SETS)
{
    uint64_t seed = 2;

    for (int i = 0; i < 20; i++) {
        uttt_game game;

        compose(&game, (uttt_rules)_i, _i == UTTT_RULES_FIRST_BOARD ? 48 : 28, &seed);
        uttt_result result = solve(&game).result;
        while (uttt_game_result(&game) == UTTT_RESULT_ONGOING) {
            uttt_solution solution = solve(&game);

            ck_assert_int_eq(solution.result, result);
            ck_assert_int_eq(uttt_game_play(&game, solution.move), UTTT_OK);
        }
        ck_assert_int_eq(uttt_game_result(&game), result);
    }
}
END_TEST

static bool wins_at_once(const uttt_game *game, uttt_move move)
{
    struct position after = game->now;

    position_play_move(&after, move);
    return after.result == side_wins(game->now.turn);
}

LOOP_TEST(a_win_in_one_is_taken_and_a_finished_game_has_no_move, RULE_SETS)
{
    int wins = 0;

    for (uint64_t seed = 0; seed < 100; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        uttt_move last = uttt_game_last_move(game);
        uttt_solution solution = solve(game);

        ck_assert_int_eq(solution.result, uttt_game_result(game));
        ck_assert_int_eq(solution.move, -1);
        uttt_game_undo(game);
        if (wins_at_once(game, last)) {
            ck_assert(wins_at_once(game, solve(game).move));
            wins++;
        }
        uttt_game_free(game);
    }
    ck_assert_int_gt(wins, 0);
}
END_TEST
