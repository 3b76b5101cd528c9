/* Records with marks and variations. */
#include <string.h>

#include "rules/random.h"
#include "support/support.h"
#include "text/property.h"
#include "text/texts.h"

static uttt_tree *empty_tree(void)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_tree *tree = uttt_tree_new(game);

    uttt_game_free(game);
    return tree;
}

static const char *record_of(const uttt_tree *tree)
{
    static char text[4096];

    ck_assert_int_lt(uttt_tree_write(tree, text, sizeof text), sizeof text);
    return text;
}

static const char *const spellings[][2] = {
    {"C/C C/NW(C/N!{quiet}N/C)NW/SE", "1. C/C C/NW (1... C/N! {quiet} 2. N/C) 2. NW/SE *\n"},
    {"5-5 (1) 2-2 2-5) $14 $1 {late} 5-1", "1. C/C! $14 {late} (1. N/N N/C) 1... C/NW *\n"},
    {"C/C ({why not} N/N (E/E 0-1) *)", "1. C/C ({why not} 1. N/N) (1. E/E 0-1) *\n"},
    {"C/C? \u00b1 C/NW= ({a} {b} 1... C/N +- {c})",
     "1. C/C? $16 C/NW $10 ({a} {b} 1... C/N $18 {c}) *\n"},
    {"C/C C/NW (C/NW NW/N) NW/SE", "1. C/C C/NW 2. NW/SE (2. NW/N) *\n"},
    {"(1-0) C/C ({agreed} 1/2-1/2) C/N 0-1", "(1-0) 1. C/C {agreed} (1/2-1/2) 1... C/N 0-1\n"},
};

LOOP_TEST(variations_are_read_and_written_as_in_pgn, COUNT_OF(spellings))
{
    uttt_tree *tree = empty_tree();

    ck_assert_int_eq(
        uttt_tree_read(tree, UTTT_FORMAT_AUTO, spellings[_i][0], strlen(spellings[_i][0]), NULL),
        UTTT_OK);
    ck_assert_ptr_nonnull(strstr(record_of(tree), "[Format \"uttt 2\"]"));
    ck_assert_str_eq(strstr(record_of(tree), "\n\n") + 2, spellings[_i][1]);
    ck_assert_int_eq(uttt_tree_current(tree), uttt_tree_line_end(tree, UTTT_TREE_ROOT));
    uttt_tree_free(tree);
}
END_TEST

static const char *const refusals[][2] = {
    {"(C/C)", "reading.variation.no-move"},
    {"C/C (N/N", "reading.variation.unclosed"},
    {"C/C (N/N 1-0 N/C)", "reading.variation.after-result"},
    {"C/C C/N (N/N)", "reading.illegal-move"},
    {"C/C (a remark)", "reading.not-a-move"},
    {"C/C)", "reading.not-a-move"},
    {"! C/C", "reading.not-a-move"},
    {"C/C $256", "reading.not-a-move"},
    {"C/C (C/NW 1/2)", "reading.half"},
    {"[Rules \"first-board\"] " QUICK_WIN " (0-1)", "reading.wrong-result"},
    {"[Format \"uttt 3\"]", "reading.later-record"},
};

LOOP_TEST(a_bad_tree_is_refused_by_its_cause, COUNT_OF(refusals))
{
    uttt_tree *tree = empty_tree();
    uttt_diagnostic why = {.size = sizeof why};

    ck_assert_int_lt(
        uttt_tree_read(tree, UTTT_FORMAT_AUTO, refusals[_i][0], strlen(refusals[_i][0]), &why), 0);
    ck_assert_str_eq(why.cause, refusals[_i][1]);
    ck_assert_int_eq(uttt_tree_count(tree), 1);
    uttt_tree_free(tree);
}
END_TEST

TEST(a_tree_of_one_plain_line_is_written_as_its_game)
{
    uttt_game *game = random_game(UTTT_RULES_MOST_BOARDS, 1, 50);

    uttt_game_add_comment(game, "a {brace}", 7);
    uttt_game_declare_result(game, UTTT_RESULT_DRAW);

    uttt_tree *tree = uttt_tree_new(game);
    ck_assert_str_eq(record_of(tree), text_of(game, UTTT_FORMAT_RECORD));
    uttt_tree_free(tree);
    uttt_game_free(game);
}
END_TEST

TEST(saved_samples_of_version_2_are_written_again_as_they_are)
{
    static const char path[] = TEST_DATA "/saved/trees-2.uttt";
    uttt_reader *reader = uttt_reader_open(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, path);
    uttt_tree *tree = empty_tree();
    FILE *file = fopen(path, "r");
    char saved[4096] = "";

    ck_assert_uint_gt(fread(saved, 1, sizeof saved - 1, file), 0);
    fclose(file);
    for (int count = 0; count < 3; count++) {
        ck_assert_int_eq(uttt_reader_next_tree(reader, tree, NULL), 1);
        ck_assert_msg(strstr(saved, record_of(tree)), "%s", record_of(tree));
    }
    ck_assert_int_eq(uttt_reader_next_tree(reader, tree, NULL), 0);
    uttt_tree_free(tree);
    uttt_reader_free(reader);
}
END_TEST

LOOP_TEST(any_tree_reads_back, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        uint64_t random = seed;
        uttt_game *game = random_game((uttt_rules)_i, seed, (int)seed * 3);
        uttt_tree *tree = uttt_tree_new(game);
        for (int step = 0; step < 300; step++) {
            int node = uttt_tree_current(tree);
            int choice = random_below(&random, 40);
            uttt_tree_game(tree, node, game);
            if (choice == 0)
                uttt_tree_go(tree, random_below(&random, uttt_tree_count(tree)));
            else if (choice == 1)
                uttt_tree_declare_result(tree, node, (uttt_result)random_below(&random, 4));
            else if (choice < 4)
                uttt_tree_set_mark(tree, node, choice == 2 ? "?! ! $9" : "$200");
            else if (choice == 4)
                uttt_tree_add_comment(tree, node, "Game 2 (\n\n1. C/C");
            else if (choice == 5)
                uttt_tree_promote(tree, node);
            else if (choice == 6)
                uttt_tree_remove(tree, node);
            else if (choice < 16 || uttt_game_result(game))
                uttt_tree_back(tree);
            else
                uttt_tree_play(tree, random_move(game, &random));
        }
        ck_assert(tree_survives(tree));
        uttt_tree_free(tree);
        uttt_game_free(game);
    }
}
END_TEST

TEST(variations_may_nest_as_far_as_the_limit)
{
    static char text[8 * UTTT_TREE_DEPTH_LIMIT];
    uttt_tree *tree = empty_tree();

    for (int depth = UTTT_TREE_DEPTH_LIMIT; depth <= UTTT_TREE_DEPTH_LIMIT + 1; depth++) {
        size_t length = (size_t)sprintf(text, "C/C");
        for (int i = 0; i < depth; i++)
            length += (size_t)sprintf(text + length, "(N/N");
        memset(text + length, ')', (size_t)depth);
        ck_assert_int_eq(uttt_tree_read(tree, UTTT_FORMAT_AUTO, text, length + (size_t)depth, NULL),
                         depth > UTTT_TREE_DEPTH_LIMIT ? UTTT_ERROR_TOO_LARGE : UTTT_OK);
    }
    uttt_tree_free(tree);
}
END_TEST

static void fill(uttt_tree *tree, uttt_game *game, int node)
{
    uttt_move moves[UTTT_SQUARES];
    int count = uttt_game_moves(game, NULL) < 6 ? uttt_game_legal_moves(game, moves) : 0;

    for (int i = 0, child; i < count && (child = uttt_tree_add(tree, node, moves[i])) > 0; i++) {
        uttt_game_play(game, moves[i]);
        fill(tree, game, child);
        uttt_game_undo(game);
    }
}

LONG_TEST(a_full_tree_takes_no_more, 1)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_tree *tree = uttt_tree_new(game);

    fill(tree, game, UTTT_TREE_ROOT);
    ck_assert_int_eq(uttt_tree_count(tree), UTTT_TREE_NODE_LIMIT);
    ck_assert_int_eq(uttt_tree_add(tree, UTTT_TREE_ROOT, move_named("SE/SE")),
                     UTTT_ERROR_TOO_LARGE);
    uttt_tree_free(tree);
    uttt_game_free(game);
}
END_TEST

TEST(each_allocation_for_a_tree_may_fail)
{
    static const char text[] = "[X \"a\"] {1} C/C! {2} ({3} N/N? N/C {4} {5} {6} (N/S 1-0)) C/N";
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    bool has_failed = true;

    for (long nth = 1; has_failed; nth++) {
        uttt_tree *tree = empty_tree();
        uttt_tree *copy = NULL;

        fail_allocation(nth);
        int error = uttt_tree_read(tree, UTTT_FORMAT_AUTO, text, strlen(text), NULL);
        ck_assert_int_eq(uttt_tree_count(tree), error ? 1 : 6);
        if (!error)
            error =
                (copy = uttt_tree_copy(tree)) ? uttt_tree_game(copy, 1, game) : UTTT_ERROR_MEMORY;
        has_failed = allocation_failed();
        fail_allocation(0);
        ck_assert_int_eq(error, has_failed ? UTTT_ERROR_MEMORY : UTTT_OK);
        uttt_tree_free(tree);
        uttt_tree_free(copy);
    }
    uttt_game_free(game);
}
END_TEST
