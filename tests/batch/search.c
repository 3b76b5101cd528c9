/* The search for a caller's model, as C sees it. The Python tests check its arithmetic. */
#include <math.h>
#include <string.h>

#include "support/support.h"

enum { TREES = 6 };

struct found {
    uttt_move moves[TREES];
    float policies[TREES][UTTT_SQUARES];
    float values[TREES];
};

struct answers {
    int count;
    float logits[TREES][UTTT_SQUARES];
    float values[TREES];
};

/* From the empty board to a finished game, under every rule set. */
static uttt_search *search_with(uttt_search_options options)
{
    uttt_position positions[TREES];

    for (int i = 0; i < TREES; i++) {
        uttt_game *game = random_game((uttt_rules)(i % RULE_SETS), 1, i < TREES - 1 ? 3 * i : 81);
        uttt_game_position(game, &positions[i]);
        uttt_game_free(game);
    }
    options.size = sizeof options;
    return uttt_search_new(positions, TREES, &options);
}

static struct answers judge(const uttt_search *search)
{
    int8_t planes[TREES][UTTT_PLANES * UTTT_SQUARES];
    uint8_t masks[TREES][UTTT_SQUARES];
    struct answers answers = {.count = uttt_search_leaves(search, planes[0], masks[0])};

    for (int i = 0; i < answers.count; i++) {
        for (int move = 0; move < UTTT_SQUARES; move++) {
            answers.logits[i][move] = masks[i][move] ? (float)(move % 5) : -INFINITY;
            answers.values[i] += (float)(planes[i][move] * (move % 7 - 3)) / 300;
        }
    }
    return answers;
}

static struct found finish(uttt_search *search)
{
    struct found found;

    for (struct answers answers; (answers = judge(search)).count > 0;)
        ck_assert_int_eq(uttt_search_answer(search, answers.logits[0], answers.values, NULL),
                         UTTT_OK);
    ck_assert_int_eq(uttt_search_results(search, found.moves, found.policies[0], found.values),
                     UTTT_OK);
    ck_assert_int_eq(uttt_search_results(search, NULL, NULL, NULL), UTTT_OK);
    uttt_search_free(search);
    return found;
}

LOOP_TEST(a_search_gives_policies_and_repeats_for_a_seed, 2)
{
    uttt_search_options options = {.algorithm = (uttt_algorithm)_i, .seed = 1};
    struct found found = finish(search_with(options));
    struct found again = finish(search_with(options));

    options.seed++;
    struct found other = finish(search_with(options));
    ck_assert_mem_eq(&found, &again, sizeof found);
    ck_assert_mem_ne(&found, &other, sizeof found);
    ck_assert_int_eq(found.moves[TREES - 1], -1);
    for (int i = 0; i < TREES - 1; i++) {
        float sum = 0;

        for (int move = 0; move < UTTT_SQUARES; move++)
            sum += found.policies[i][move];
        ck_assert_float_eq_tol(sum, 1, 1e-5F);
        ck_assert_float_gt(found.policies[i][found.moves[i]], 0);
    }
}
END_TEST

LOOP_TEST(a_refused_answer_changes_nothing, 5)
{
    uttt_search *search = search_with((uttt_search_options){0});
    struct answers answers = judge(search);
    int culprit = -1;

    ck_assert_int_eq(uttt_search_results(search, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    uttt_search_answer(search, answers.logits[0], answers.values, NULL);
    answers = judge(search);
    answers.values[2] = _i == 0 ? NAN : _i == 1 ? 1.5F : 0;
    for (int move = 0; move < UTTT_SQUARES && _i >= 3; move++)
        answers.logits[2][move] = _i == 3 ? INFINITY : -INFINITY;
    if (_i == 2)
        answers.logits[2][UTTT_SQUARES - 1] = NAN;
    ck_assert_int_eq(uttt_search_answer(search, answers.logits[0], answers.values, &culprit),
                     UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(culprit, 2);

    struct found found = finish(search);
    struct found plain = finish(search_with((uttt_search_options){0}));
    ck_assert_mem_eq(&found, &plain, sizeof found);
}
END_TEST

TEST(a_search_refuses_bad_arguments)
{
    const uttt_search_options bad[] = {{.simulations = -1},
                                       {.simulations = UTTT_SEARCH_MAX_SIMULATIONS + 1},
                                       {.algorithm = (uttt_algorithm)2},
                                       {.candidates = -1},
                                       {.exploration = NAN},
                                       {.exploration = 1e300}};
    uttt_position position;
    float number = 0;

    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_ptr_null(search_with(bad[i]));
    uttt_position_init(&position, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    ck_assert_ptr_null(uttt_search_new(&position, 0, NULL));
    ck_assert_ptr_null(uttt_search_new(NULL, 1, NULL));
    position.cells[0][0] = position.cells[1][0] = 1;
    ck_assert_ptr_null(uttt_search_new(&position, 1, NULL));
    ck_assert_int_eq(uttt_search_leaves(NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_search_answer(NULL, &number, &number, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_search_results(NULL, NULL, NULL, NULL), UTTT_ERROR_ARGUMENT);
    uttt_search_free(NULL);
}
END_TEST

TEST(a_search_survives_each_failed_allocation)
{
    const uttt_search_options options = {
        .size = sizeof options, .simulations = 60, .candidates = 81};
    const float logits[UTTT_SQUARES] = {0};
    const float value = 0;
    int8_t planes[UTTT_PLANES * UTTT_SQUARES];
    uint8_t mask[UTTT_SQUARES];
    uttt_position position;
    int refusals = 0;

    /* Closed boards give so many free moves that the trees outgrow their first room. */
    uttt_position_init(&position, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    position.cells[0][0] = position.cells[1][1] = position.cells[0][5] = 7;
    for (long nth = 1; nth == 1 || allocation_failed(); nth++) {
        fail_allocation(nth);
        uttt_search *search = uttt_search_new(&position, 1, &options);
        while (uttt_search_leaves(search, planes, mask) > 0)
            refusals += uttt_search_answer(search, logits, &value, NULL) == UTTT_ERROR_MEMORY;
        uttt_search_free(search);
    }
    fail_allocation(0);
    ck_assert_int_gt(refusals, 0);
}
END_TEST

LOOP_TEST(many_positions_give_the_arrays_of_each, RULE_SETS)
{
    static int8_t planes[UTTT_SQUARES + 1][UTTT_PLANES * UTTT_SQUARES];
    static uint8_t masks[UTTT_SQUARES + 1][UTTT_SQUARES];
    uttt_position positions[UTTT_SQUARES + 1];
    uttt_position now;
    uttt_game *game = random_game((uttt_rules)_i, 3, UTTT_SQUARES);
    int count = uttt_game_positions(game, positions);

    ck_assert_int_eq(uttt_positions_observe(positions, count, planes[0]), UTTT_OK);
    ck_assert_int_eq(uttt_positions_legal_mask(positions, count, masks[0]), UTTT_OK);
    for (int i = count - 1; i >= 0; i--) {
        int8_t own_planes[UTTT_PLANES * UTTT_SQUARES];
        uint8_t own_mask[UTTT_SQUARES];

        uttt_game_position(game, &now);
        uttt_game_observe(game, own_planes);
        uttt_game_legal_mask(game, own_mask);
        ck_assert_mem_eq(&positions[i], &now, sizeof now);
        ck_assert_mem_eq(planes[i], own_planes, sizeof own_planes);
        ck_assert_mem_eq(masks[i], own_mask, sizeof own_mask);
        ck_assert_int_eq(uttt_game_undo(game) < 0, i == 0);
    }

    uttt_batch *batch = uttt_batch_new(2, (uttt_rules)_i, 0);
    uttt_batch_step(batch, (const uttt_move[]){0, 40}, NULL, NULL, NULL);
    uttt_position_play(&now, 40);
    ck_assert_int_eq(uttt_batch_positions(batch, positions), UTTT_OK);
    ck_assert_mem_eq(&positions[1], &now, sizeof now);
    ck_assert_int_eq(uttt_batch_positions(batch, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_positions(game, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_positions_observe(positions, -1, planes[0]), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_positions_legal_mask(NULL, 1, masks[0]), UTTT_ERROR_ARGUMENT);
    uttt_batch_free(batch);
    uttt_game_free(game);
}
END_TEST
