/* The opening book, and who uses it. Nothing here depends on the scores that it holds. */
#include <math.h>

#include "engine/positions.h"

static const uttt_rules covered[] = {UTTT_RULES_STANDARD, UTTT_RULES_MOST_BOARDS};

static bool look_up(const uttt_game *game, uttt_analysis *analysis)
{
    *analysis = (uttt_analysis){.size = sizeof *analysis};

    int error = uttt_opening_book(game, analysis);
    ck_assert(error == UTTT_OK || error == UTTT_ERROR_NOT_FOUND);
    return error == UTTT_OK;
}

static void check_images(const uttt_game *game, const uttt_analysis *entry)
{
    for (int symmetry = 1; symmetry < UTTT_SYMMETRIES; symmetry++) {
        uttt_game *image = uttt_game_copy(game);
        uttt_analysis turned;
        bool is_alike = true;

        uttt_game_transform(image, symmetry);
        ck_assert(look_up(image, &turned));
        for (uttt_move move = 0; move < UTTT_SQUARES; move++)
            is_alike &= isnan(entry->scores[move]) ||
                        entry->scores[move] == turned.scores[uttt_move_transform(move, symmetry)];
        ck_assert(is_alike);
        uttt_game_free(image);
    }
}

/* Checks a position of the book and all that follow it there, and returns their number. */
static int check_from(uttt_game *game, const uttt_analysis *entry)
{
    int count = 1;

    ck_assert(entry->scored_by == UTTT_SCORER_BOOK && entry->proof == UTTT_RESULT_ONGOING);
    ck_assert(entry->score == entry->scores[entry->move] && entry->line[0] == entry->move);
    check_images(game, entry);
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        double score = entry->scores[move];
        uttt_analysis next;

        if (uttt_game_play(game, move) != UTTT_OK) {
            if (!isnan(score) || entry->proofs[move] != UTTT_RESULT_INVALID)
                ck_abort_msg("the illegal move %d has a score", move);
            continue;
        }
        ck_assert(score >= 0 && score <= entry->score);
        if (look_up(game, &next)) {
            ck_assert_double_eq_tol(score, 1 - next.score, 1e-9);
            count += uttt_game_canonical_symmetry(game) == 0 ? check_from(game, &next) : 0;
        } else if (move == entry->move) {
            ck_assert_int_eq(entry->line_length, 1);
        }
        uttt_game_undo(game);
    }
    return count;
}

LOOP_TEST(the_scores_are_minimax_and_alike_in_all_images, COUNT_OF(covered))
{
    uttt_game *game = uttt_game_new(covered[_i]);
    uttt_analysis start;

    ck_assert(look_up(game, &start));
    ck_assert_int_ge(check_from(game, &start), 16); /* there are 15 first moves, up to symmetry */
    ck_assert_int_ge(start.line_length, 2);
    for (int i = 0; i < start.line_length; i++) {
        uttt_analysis entry;
        ck_assert(look_up(game, &entry));
        ck_assert_int_eq(entry.move, start.line[i]);
        uttt_game_play(game, entry.move);
    }
    ck_assert(!look_up(game, &start));
    uttt_game_free(game);
}
END_TEST

TEST(either_player_may_start)
{
    uttt_analysis entries[2];
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);

    for (int i = 0; i < 2; i++) {
        uttt_game_reset(game, UTTT_RULES_STANDARD, i ? UTTT_PLAYER_O : UTTT_PLAYER_X);
        uttt_game_play(game, move_named("NE/W"));
        ck_assert(look_up(game, &entries[i]));
    }
    ck_assert_mem_eq(entries[0].scores, entries[1].scores, sizeof entries[0].scores);
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(other_rules_and_later_positions_are_not_found, RULE_SETS)
{
    const int lengths[] = {0, 14, UTTT_SQUARES};
    uttt_rules rules = (uttt_rules)_i;
    bool is_covered = rules == covered[0] || rules == covered[1];

    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        uttt_game *game = random_game(rules, 1, lengths[i]);
        uttt_analysis entry;

        ck_assert(look_up(game, &entry) == (is_covered && lengths[i] == 0));
        uttt_game_free(game);
    }
}
END_TEST

TEST(bad_requests_are_refused)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_analysis unsized = {0};
    uttt_analysis entry = {.size = sizeof entry};

    ck_assert_int_eq(uttt_opening_book(NULL, &entry), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_opening_book(game, NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_opening_book(game, &unsized), UTTT_ERROR_ARGUMENT);
    uttt_game_free(game);
}
END_TEST

LOOP_TEST(the_top_level_varies_among_equal_moves_by_its_seed, COUNT_OF(covered))
{
    uttt_engine *engine = engine_with((uttt_engine_options){0});
    uttt_game *game = game_from(covered[_i], "C/C"); /* every reply has three images */
    int times_played[UTTT_SQUARES] = {0};
    uttt_analysis entry;

    ck_assert(look_up(game, &entry));
    for (uint64_t seed = 0; seed < 100; seed++) {
        uttt_engine_reseed(engine, seed);
        uttt_analysis found = analyse(engine, game, (uttt_search_limits){0});

        ck_assert(found.scored_by == UTTT_SCORER_BOOK && found.line[0] == found.move);
        ck_assert_mem_eq(found.scores, entry.scores, sizeof entry.scores);
        uttt_engine_reseed(engine, seed);
        ck_assert_int_eq(uttt_engine_best_move(engine, game, NULL, NULL, NULL, NULL), found.move);
        times_played[found.move]++;
    }
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        ck_assert_int_eq(times_played[move] > 0, entry.score - entry.scores[move] < 0.0055);
    uttt_game_free(game);
    uttt_engine_free(engine);
}
END_TEST

static uttt_scorer scorer_of(uttt_engine_options options, uttt_search_limits limits)
{
    uttt_engine *engine = engine_with(options);
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C");
    uttt_scorer scorer = analyse(engine, game, limits).scored_by;

    uttt_game_free(game);
    uttt_engine_free(engine);
    return scorer;
}

TEST(only_the_top_level_uses_it)
{
    const uttt_engine_options top = {0};
    const uttt_search_limits none = {0};

    for (int level = 1; level < UTTT_ENGINE_LEVELS; level++)
        ck_assert_int_ne(scorer_of((uttt_engine_options){.level = level}, none), UTTT_SCORER_BOOK);
    ck_assert_int_eq(scorer_of((uttt_engine_options){.strategy = UTTT_STRATEGY_GREEDY}, none),
                     UTTT_SCORER_NETWORK);
    ck_assert_int_eq(scorer_of(top, (uttt_search_limits){.nodes = 9}), UTTT_SCORER_SEARCH);
    ck_assert_int_eq(scorer_of(top, (uttt_search_limits){.time = 0.001}), UTTT_SCORER_SEARCH);
    ck_assert_int_eq(scorer_of(top, (uttt_search_limits){.nodes = 9, .keep_level = true}),
                     UTTT_SCORER_BOOK);
}
END_TEST
