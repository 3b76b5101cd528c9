/* What the search and the solver prove together, beside a search that knows only the rules. */
#include <stdlib.h>

#include "engine/positions.h"
#include "engine/tree.h"
#include "solver/endgames.h"

enum { DRAW, WIN }; /* and a loss is -1 */

/* For the side to move. */
static int plain_value(const struct position *position)
{
    static struct memo memos[2][MEMO_SIZE];
    int mover = position->turn;

    return can_win(position, mover, memos[mover]) ? WIN : -can_win(position, !mover, memos[!mover]);
}

static int value_of_move(const struct position *position, uttt_move move)
{
    struct position next = position_after(position, move);

    return -plain_value(&next);
}

static int claim_of(int32_t mean)
{
    return (mean > MEAN_DRAW) - (mean < MEAN_DRAW);
}

/* Checks the bounds of the moves in a tree, and counts those that are not whole proofs. */
static int check_bounds(const struct tree *tree, const struct node *node,
                        const struct position *position, int depth)
{
    const struct expansion *expansion = uttt__tree_expansion(tree, node);
    int partial = 0;

    for (int i = 0; expansion && depth > 0 && i < expansion->count; i++) {
        const struct node *child = &expansion->children[i];
        uttt_move move = move_at(node_board(child), node_cell(child));
        struct position next = position_after(position, move);
        int value = child->bounds ? value_of_move(position, move) : DRAW;
        int claim = claim_of(child->mean);

        if (is_proven(child->bounds))
            ck_assert_int_eq(claim, value);
        else if (child->bounds)
            ck_assert(child->bounds == AT_LEAST_DRAW ? value >= DRAW && claim >= DRAW
                                                     : value <= DRAW && claim <= DRAW);
        partial += child->bounds && !is_proven(child->bounds);
        partial += check_bounds(tree, child, &next, depth - 1);
    }
    return partial;
}

/* One tree goes through all the games, so the solver's table is always that of another position. */
LONG_TEST(every_bound_is_true_as_a_tree_follows_a_game, RULE_SETS)
{
    static _Alignas(CACHE_LINE) char room[TREE_MIN_SLOTS][SLOT_SIZE];
    static struct walker walker;
    static struct tree tree;
    int partial = 0;

    uttt__tree_init(&tree, uttt__net_with(uttt__net_weights), room, TREE_MIN_SLOTS, &walker, 1);
    for (uint64_t seed = 0; seed < 40; seed++) {
        uttt_rules rules = (uttt_rules)(seed % 4 ? _i : (_i + 1) % RULE_SETS);
        uint64_t random = seed;
        uttt_game game;

        compose(&game, rules, 17, &random);

        struct position position = game.now;
        while (!position_is_over(&position)) {
            uttt__tree_follow(&tree, &position, (struct workload){1, 1000});
            for (int left = 30 + (int)seed; left > 0 && !uttt__tree_is_settled(&tree, false);)
                left -= uttt__walker_grow(&walker, ANY_BRANCH, left);
            partial += check_bounds(&tree, &tree.root, &position, 3);

            const struct expansion *root = uttt__tree_expansion(&tree, &tree.root);
            const struct node *best = uttt__best_child(root);
            uttt_move move = move_at(node_board(best), node_cell(best));
            if (is_proven(root->bounds))
                ck_assert_int_eq(value_of_move(&position, move), -claim_of(root->mean));
            position_play_move(&position, move);
        }
    }
    ck_assert(partial > 0 || _i == UTTT_RULES_FIRST_BOARD);
}
END_TEST

/* The share of the replies to a move that give the mover more than it deserves. */
static double share_of_errors(const struct position *position, uttt_move move, int value)
{
    struct position next = position_after(position, move);
    uttt_move replies[UTTT_SQUARES];
    int count = uttt__position_moves(&next, replies);
    int errors = 0;

    for (int i = 0; i < count; i++)
        errors += -value_of_move(&next, replies[i]) > value;
    return count ? (double)errors / count : 0;
}

LONG_TEST(of_equal_moves_the_one_played_invites_most_errors, 2)
{
    uttt_engine *engine = engine_with((uttt_engine_options){0});
    double played = 0;
    double average = 0;
    double most = 0;

    for (uint64_t seed = 0; seed < 200; seed++) {
        uint64_t random = seed;
        uttt_game endgame;
        uttt_game *game = &endgame;

        compose(game, (uttt_rules)_i, 16, &random);

        uttt_analysis found = analyse(engine, game, (uttt_search_limits){.nodes = 100000});
        int value = plain_value(&game->now);
        uttt_move moves[UTTT_SQUARES];
        double sum = 0;
        double greatest = 0;
        int equals = 0;

        ck_assert_int_ne(found.proof, UTTT_RESULT_ONGOING);
        ck_assert_int_eq(found.proofs[found.move], found.proof);
        ck_assert_int_eq(value_of_move(&game->now, found.move), value);
        for (int i = uttt_game_legal_moves(game, moves) - 1; i >= 0 && value != WIN; i--) {
            if (value_of_move(&game->now, moves[i]) == value) {
                double share = share_of_errors(&game->now, moves[i], value);

                sum += share;
                greatest = share > greatest ? share : greatest;
                equals++;
            }
        }
        if (equals > 1) {
            played += share_of_errors(&game->now, found.move, value);
            average += sum / equals;
            most += greatest;
        }
    }
    ck_assert_double_gt(most, 1.3 * average);
    ck_assert_double_gt(played - average, (most - average) / 2);
    uttt_engine_free(engine);
}
END_TEST

LONG_TEST(results_of_strong_games_are_proven_and_kept, 2)
{
    uttt_engine *engine = engine_with((uttt_engine_options){.threads = 1 + _i, .memory = 8 << 20});
    int count = 0;
    int proven = 0;

    FOR_EACH_ROW (row, "strong.tsv") {
        if (strtol(row.field[0], NULL, 10) < 40 || count == 60)
            continue;

        uttt_game *game = game_from(UTTT_RULES_STANDARD, row.field[1]);
        uttt_analysis found = analyse(engine, game, (uttt_search_limits){.nodes = 70000});
        uttt_solution solution = {.size = sizeof solution};
        const char *const results[] = {row.field[2], "X", "O", "draw"};

        uttt_game_play(game, found.move);
        uttt_solve(game, NULL, &solution, NULL, NULL);
        ck_assert_str_eq(results[found.proof], row.field[2]);
        ck_assert_str_eq(results[solution.result], row.field[2]);
        count++;
        proven += found.proof != UTTT_RESULT_ONGOING;
        uttt_game_free(game);
    }
    ck_assert_int_ge(proven, 58);
    uttt_engine_free(engine);
}
END_TEST
