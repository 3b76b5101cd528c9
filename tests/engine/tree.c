/* The parts under the search: exact tactics, and the ring of nodes with one walker or several. */
#include "engine/tree.h"
#include "engine/positions.h"
#include "engine/ring.h"
#include "game/handle.h"
#include "rules/symmetry.h"
#include "rules/wins.h"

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

/* Visits expansions while `*left` lasts. Each must be its position's, with exactly its moves. */
static void audit(const struct tree *tree, const struct node *node, const struct position *position,
                  int *left)
{
    const struct expansion *expansion = uttt__tree_expansion(tree, node);

    if (!expansion || *left == 0)
        return;
    --*left;

    const struct node *child = expansion->children;
    bool is_sound = expansion->key == uttt__expansion_key(position);
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board)) {
            struct position next = *position;

            if (!is_sound || child == expansion->children + expansion->count ||
                node_board(child) != board || node_cell(child) != cell || child->walkers)
                ck_abort_msg("an expansion has been overwritten");
            position_play(&next, board, cell);
            audit(tree, child++, &next, left);
        }
    }
}

static int count_sound_expansions(const struct tree *tree)
{
    enum { MOST = 20000 };
    int left = MOST;

    audit(tree, &tree->root, &tree->position, &left);
    return MOST - left;
}

enum { MOST_WALKERS = 3, STEPS_PER_ROUND = 6000 };

static void grow_for_a_round(void *context, int index)
{
    struct tree *tree = context;

    for (int left = STEPS_PER_ROUND; left > 0;) {
        int taken = uttt__walker_grow(&tree->walkers[index], ANY_BRANCH, left);
        if (taken == 0)
            uttt__yield();
        left -= taken;
    }
}

LONG_TEST(a_full_ring_forgets_but_stays_sound, 2)
{
    static struct walker walkers[MOST_WALKERS];
    static _Alignas(CACHE_LINE) char room[MOST_WALKERS * TREE_MIN_SLOTS][SLOT_SIZE];
    static struct tree tree;
    struct workload workload = {_i ? MOST_WALKERS : 1, 1e6};
    uint32_t slots = (uint32_t)workload.walkers * TREE_MIN_SLOTS;
    uttt_game *game = random_game(UTTT_RULES_STANDARD, 4, 10);

    uttt__tree_init(&tree, uttt__net_with(uttt__net_weights), room, slots, walkers,
                    workload.walkers);
    uttt__tree_plant(&tree, &game->now, workload);
    for (uint32_t laps = 0, lap = 0; laps < LAP_COUNT + 4;) { /* so that their count comes round */
        uttt__run_parallel(workload.walkers, grow_for_a_round, &tree);
        ck_assert_int_gt(count_sound_expansions(&tree), 1000);

        uint32_t now = shared_load(&tree.head) / TREE_MAX_SLOTS;
        laps += (now - lap) % LAP_COUNT;
        lap = now;
    }

    const struct node *best = uttt__best_child(uttt__tree_expansion(&tree, &tree.root));
    uint32_t visits = best->visits;
    position_play(&game->now, node_board(best), node_cell(best));
    uttt__tree_follow(&tree, &game->now, workload);
    ck_assert_uint_gt(visits, STEPS_PER_ROUND);
    ck_assert_uint_eq(tree.root.visits, visits);
    ck_assert_int_gt(count_sound_expansions(&tree), 100);
    uttt_game_free(game);
}
END_TEST
