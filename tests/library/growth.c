/* A program and a library of different releases must agree on the structs between them. */
#include <stddef.h>

#include "support/support.h"

#define ENDS_WITH(type, member) \
    (offsetof(type, member) + sizeof(((type *)0)->member) == sizeof(type))

/* A member that is added in such padding would not change the size, and would read as garbage. */
TEST(no_struct_that_a_caller_fills_ends_in_padding)
{
    ck_assert(ENDS_WITH(uttt_engine_options, seed));
    ck_assert(ENDS_WITH(uttt_search_limits, keep_level));
    ck_assert(ENDS_WITH(uttt_solve_limits, threads));
    ck_assert(ENDS_WITH(uttt_coach_options, nodes));
    ck_assert(ENDS_WITH(uttt_svg_options, description));
    ck_assert(ENDS_WITH(uttt_page_options, player));
    ck_assert(ENDS_WITH(uttt_graph_options, compact));
}
END_TEST

TEST(options_from_an_earlier_release_get_defaults_for_the_rest)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_svg_options earlier = {.size = offsetof(uttt_svg_options, width), .width = -1};

    ck_assert_int_eq(uttt_draw_svg(game, &earlier, NULL, 0), uttt_draw_svg(game, NULL, NULL, 0));
    uttt_game_free(game);
}
END_TEST

TEST(options_from_a_later_release_are_refused_only_if_they_ask_for_more)
{
    struct {
        uttt_engine_options known;
        uint64_t unknown;
    } later = {.known.size = sizeof later};
    uttt_engine *engine = uttt_engine_new(&later.known);

    ck_assert_ptr_nonnull(engine);
    uttt_engine_free(engine);
    later.unknown = 1;
    ck_assert_ptr_null(uttt_engine_new(&later.known));
}
END_TEST

TEST(a_result_fills_only_what_both_releases_know)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_tally earlier = {.size = offsetof(uttt_tally, draws), .draws = 777};
    struct {
        uttt_tally known;
        uint64_t unknown;
    } later = {.known.size = sizeof later, .unknown = 777};

    ck_assert_int_eq(uttt_playouts(game, 100, 0, 1, &earlier, NULL, NULL), UTTT_OK);
    ck_assert_int_eq(uttt_playouts(game, 100, 0, 1, &later.known, NULL, NULL), UTTT_OK);
    ck_assert_uint_eq(later.known.x + later.known.o + later.known.draws, 100);
    ck_assert_uint_eq(earlier.x, later.known.x);
    ck_assert(earlier.draws == 777 && later.unknown == 777);
    ck_assert(earlier.size == offsetof(uttt_tally, draws) && later.known.size == sizeof later);
    uttt_game_free(game);
}
END_TEST
