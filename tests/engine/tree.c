/* The parts under the search: the network's sums, exact tactics, and the ring of nodes. */
#include <math.h>
#include <stdlib.h>

#include "engine/positions.h"
#include "engine/tree.h"
#include "game/handle.h"
#include "rules/symmetry.h"
#include "rules/wins.h"

static double weight(int row, int unit)
{
    return uttt__net_weights[row * NET_WIDTH + unit];
}

/* The network as net.h describes it, from nothing and in floating point. */
static double plain_score(const struct position *position)
{
    int target = target_feature(position);
    int head = position->rules * NET_TARGETS + target;
    double log_odds = weight(ROW_BIASES, head) / BIAS_ONE;

    for (int unit = 0; unit < NET_WIDTH; unit++) {
        double sum = weight(ROW_RULES + position->rules, unit) + weight(ROW_TARGETS + target, unit);
        for (int board = 0; board < UTTT_BOARDS; board++)
            for (uint64_t set = board_features(position, board, position->turn); set;
                 set &= set - 1)
                sum += weight(ROW_BOARDS + board * BOARD_FEATURES + lowest_feature(set), unit);
        log_odds +=
            pow(fmin(fmax(sum / HIDDEN_ONE, 0), 1), 2) * weight(ROW_HEADS + head, unit) / HEAD_ONE;
    }
    return 1 / (1 + exp2(-log_odds));
}

/* The accumulators are never cleared, so they also jump from each game's end to the next one's
 * start. */
LOOP_TEST(both_paths_give_the_network_s_score, RULE_SETS)
{
    const struct net nets[2] = {{uttt__net_weights, false}, {uttt__net_weights, uttt__use_avx2()}};
    struct accumulator accumulators[2];
    uint64_t seed = 1;

    for (int path = 0; path < 2; path++)
        uttt__accumulator_clear(&accumulators[path], &nets[path], _i);
    for (int round = 0; round < 5; round++) {
        uttt_game *game = uttt_game_new((uttt_rules)_i);
        while (!position_is_over(&game->now)) {
            struct position before = game->now;
            uttt_move move = random_move(game, &seed);
            int scores[2];

            uttt_game_play(game, move);
            for (int path = 0; path < 2; path++) {
                uttt__accumulator_update(&accumulators[path], &nets[path], &before);
                scores[path] = uttt__accumulator_score(&accumulators[path], &nets[path], &game->now,
                                                       move_board(move));
            }
            ck_assert_int_eq(scores[0], scores[1]);
            ck_assert_double_eq_tol((double)scores[0] / SCORE_WIN, plain_score(&game->now), 0.01);
        }
        uttt_game_free(game);
    }
}
END_TEST

TEST(the_weights_are_too_small_to_overflow)
{
    int hidden = 0;
    int head = 0;

    for (int i = 0; i < ROW_BIASES * NET_WIDTH; i++) {
        int *largest = i < ROW_HEADS * NET_WIDTH ? &hidden : &head;
        if (abs(uttt__net_weights[i]) > *largest)
            *largest = abs(uttt__net_weights[i]);
    }
    ck_assert_int_le(hidden, HIDDEN_WEIGHT_LIMIT);
    ck_assert_int_le(head, HEAD_WEIGHT_LIMIT);
}
END_TEST

LOOP_TEST(a_win_in_one_is_seen_exactly_and_in_every_image, RULE_SETS)
{
    int wins = 0;

    for (uint64_t seed = 0; seed < 400; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        for (int symmetry = 0; symmetry < GRID_SYMMETRIES && uttt_game_undo(game) >= 0;
             symmetry++) {
            struct position image = position_image(&game->now, symmetry);
            struct position back = position_image(&image, uttt_inverse_symmetry(symmetry));
            bool has_win = has_win_in_one(game);

            if (can_win_at_once(&image) != has_win || !uttt__position_equal(&back, &game->now))
                ck_abort_msg("%s", text_of(game, UTTT_FORMAT_POSITION));
            wins += has_win;
        }
        uttt_game_free(game);
    }
    ck_assert_int_gt(wins, 200);
}
END_TEST

/* Counts the nodes that can be reached, each of which must have exactly its position's moves. */
static uint32_t audit(const struct tree *tree, const struct node *node,
                      const struct position *position)
{
    const struct node *child = uttt__tree_children(tree, node);
    const struct node *end = child ? child + node->count : NULL;
    uint32_t count = 1;

    if (!child)
        return count;
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board)) {
            struct position next = *position;
            if (child == end || child->place != node_place(board, cell))
                ck_abort_msg("a node has been overwritten");
            position_play(&next, board, cell);
            count += audit(tree, child++, &next);
        }
    }
    return count;
}

LONG_TEST(a_full_ring_forgets_but_stays_sound, 1)
{
    static struct node ring[TREE_MIN_NODES];
    static struct tree tree;
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 4, 14);
    int laps = 0;

    uttt__tree_init(&tree, (struct net){uttt__net_weights, uttt__use_avx2()}, ring, TREE_MIN_NODES);
    uttt__tree_plant(&tree, &game->now);
    while (laps < 40) { /* far enough for the count of laps to come round twice */
        uint32_t lap = tree.lap;
        uttt__tree_grow(&tree, 100000);
        if (tree.lap != lap) {
            uint32_t count = audit(&tree, &tree.root, &tree.position);
            ck_assert(count > TREE_MIN_NODES / 10 && count <= TREE_MIN_NODES);
            laps++;
        }
    }

    const struct node *best =
        uttt__best_node(uttt__tree_children(&tree, &tree.root), tree.root.count);
    uint32_t visits = best->visits;
    position_play(&game->now, node_board(best), node_cell(best));
    uttt__tree_follow(&tree, &game->now);
    ck_assert_uint_eq(tree.root.visits, visits);
    ck_assert_uint_gt(audit(&tree, &tree.root, &tree.position), 100);
    uttt_game_free(game);
}
END_TEST
