#include "support/support.h"

static uttt_game *image_of(const uttt_game *game, int symmetry)
{
    uttt_game *image = uttt_game_copy(game);

    ck_assert_int_eq(uttt_game_transform(image, symmetry), UTTT_OK);
    return image;
}

LOOP_TEST(a_symmetry_mirrors_and_then_turns_clockwise, UTTT_SYMMETRIES)
{
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        int row = move / 9;
        int column = _i < 4 ? move % 9 : 8 - move % 9;

        for (int turn = 0; turn < _i % 4; turn++) {
            int old_row = row;
            row = column;
            column = 8 - old_row;
        }
        ck_assert_int_eq(uttt_move_transform(move, _i), 9 * row + column);
        ck_assert_int_eq(uttt_move_transform(9 * row + column, uttt_inverse_symmetry(_i)), move);
    }
}
END_TEST

LOOP_TEST(values_go_where_their_squares_go, UTTT_SYMMETRIES)
{
    double values[2][UTTT_SQUARES];

    for (int i = 0; i < 2 * UTTT_SQUARES; i++)
        values[i / UTTT_SQUARES][i % UTTT_SQUARES] = i / 7.0;
    ck_assert_int_eq(uttt_transform_array(values, sizeof(double), 2, _i), UTTT_OK);
    for (int i = 0; i < 2 * UTTT_SQUARES; i++)
        ck_assert_double_eq_tol(values[i / UTTT_SQUARES][uttt_move_transform(i % UTTT_SQUARES, _i)],
                                i / 7.0, 1e-12);
}
END_TEST

LOOP_TEST(a_transformed_game_is_the_game_of_the_transformed_moves, (RULE_SETS * UTTT_SYMMETRIES))
{
    int symmetry = _i % UTTT_SYMMETRIES;
    uttt_game *game = random_game((uttt_rules)(_i / UTTT_SYMMETRIES), (uint64_t)_i, UTTT_SQUARES);
    uttt_game *image = image_of(game, symmetry);
    uttt_game *replayed = uttt_game_new(uttt_game_rules(game));
    uttt_move moves[UTTT_SQUARES];
    int count = uttt_game_moves(game, moves);

    for (int i = 0; i < count; i++)
        uttt_game_play(replayed, uttt_move_transform(moves[i], symmetry));
    ck_assert_int_eq(uttt_game_equal(image, replayed), 1);
    do
        ck_assert_int_eq(uttt_game_same_position(image, replayed), 1);
    while (uttt_game_undo(image) == UTTT_OK && uttt_game_undo(replayed) == UTTT_OK);
    uttt_game_free(replayed);
    uttt_game_free(image);
    uttt_game_free(game);
}
END_TEST

static void assert_one_canonical_form(const uttt_game *game)
{
    uttt_game *canonical = image_of(game, uttt_game_canonical_symmetry(game));

    ck_assert_int_eq(uttt_game_canonical_symmetry(canonical), 0);
    for (int symmetry = 0; symmetry < UTTT_SYMMETRIES; symmetry++) {
        uttt_game *image = image_of(game, symmetry);
        uttt_game_transform(image, uttt_game_canonical_symmetry(image));
        ck_assert_int_eq(uttt_game_same_position(image, canonical), 1);
        uttt_game_free(image);
    }
    uttt_game_free(canonical);
}

LOOP_TEST(all_images_have_one_canonical_form, RULE_SETS)
{
    uttt_game *game = random_game((uttt_rules)_i, 1, UTTT_SQUARES);

    do
        assert_one_canonical_form(game);
    while (uttt_game_undo(game) == UTTT_OK);
    uttt_game_free(game);
}
END_TEST

/* The marks are symmetrical: only the target, or only the boards' owners, tell images apart. */
static const char *const symmetrical_marks[] = {
    "........./........./........./........./....X..../........./........./........./......... O S",
    "XXX...XXX/OOO...OOO/........./........./........./........./........./........./......... X "
    "any open-boards O.X......",
};

LOOP_TEST(the_canonical_form_looks_beyond_the_marks, COUNT_OF(symmetrical_marks))
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, symmetrical_marks[_i]);

    assert_one_canonical_form(game);
    uttt_game_free(game);
}
END_TEST

TEST(the_canonical_form_is_fixed)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "SE/E E/C");

    uttt_game_transform(game, uttt_game_canonical_symmetry(game));
    ck_assert_int_eq(uttt_game_last_move(game), move_named("W/C"));
    uttt_game_undo(game);
    ck_assert_int_eq(uttt_game_last_move(game), move_named("NW/W"));
    uttt_game_free(game);
}
END_TEST

TEST(symmetries_refuse_bad_arguments)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    char values[UTTT_SQUARES] = {0};

    for (int symmetry = -1; symmetry <= UTTT_SYMMETRIES; symmetry += UTTT_SYMMETRIES + 1) {
        ck_assert_int_eq(uttt_move_transform(0, symmetry), UTTT_ERROR_ARGUMENT);
        ck_assert_int_eq(uttt_inverse_symmetry(symmetry), UTTT_ERROR_ARGUMENT);
        ck_assert_int_eq(uttt_game_transform(game, symmetry), UTTT_ERROR_ARGUMENT);
        ck_assert_int_eq(uttt_transform_array(values, 1, 1, symmetry), UTTT_ERROR_ARGUMENT);
    }
    ck_assert_int_eq(uttt_move_transform(UTTT_SQUARES, 0), UTTT_ERROR_OFF_BOARD);
    ck_assert_int_eq(uttt_game_transform(NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_game_canonical_symmetry(NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_transform_array(NULL, 1, 1, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_transform_array(values, 0, 1, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_transform_array(values, 1, SIZE_MAX, 0), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
}
END_TEST
