/* The network that steers the solver. */
#include "solver/estimator.h"
#include "base/processor.h"
#include "game/handle.h"
#include "rules/symmetry.h"
#include "support/support.h"

static struct log_cost guess(const struct position *position, int attacker, bool uses_avx2)
{
    const struct estimator estimator = {(const void *)uttt__estimator_weights, uses_avx2};
    struct features features;
    struct proof_node node;

    uttt__node_root(&node, position, attacker);

    struct shapes shapes = shapes_of(&node);
    uttt__features_find(&features, &node, &shapes);
    ck_assert_int_le(features.context_count, CONTEXT_LIMIT);
    for (int i = 0; i < features.context_count; i++)
        ck_assert(features.context[i] >= ROW_BIAS && features.context[i] < FEATURE_ROWS);
    return uttt__estimate(&estimator, &features);
}

LOOP_TEST(a_guess_is_the_same_on_each_path_and_for_each_image, RULE_SETS)
{
    for (int seed = 0; seed < 120; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, (uint64_t)seed, seed / 2);
        struct position image = position_image(&game->now, seed % UTTT_SYMMETRIES);

        if (!position_is_over(&image)) {
            struct log_cost plain = guess(&game->now, seed % 2, false);
            struct log_cost other = guess(&image, seed % 2, uttt__use_avx2());

            ck_assert_int_eq(other.success, plain.success);
            ck_assert_int_eq(other.failure, plain.failure);
        }
        uttt_game_free(game);
    }
}
END_TEST
