#include <math.h>
#include <stdlib.h>

#include "draw/markup.h"
#include "draw/palette.h"

#define SVG(game, ...) \
    svg_of(game, (uttt_svg_options){.size = sizeof(uttt_svg_options), __VA_ARGS__})
#define PLAIN(game) SVG(game, .flags = 0)

/* The text lasts until the next call. */
static const char *svg_of(const uttt_game *game, uttt_svg_options options)
{
    static char svg[MARKUP_SIZE];
    int length = uttt_draw_svg(game, &options, svg, sizeof svg);

    ck_assert_int_eq(length, (int)strlen(svg));
    return svg;
}

static int count_places(int set)
{
    int count = 0;

    for (; set; set >>= 1)
        count += set & 1;
    return count;
}

TEST(squares_lie_where_the_header_says)
{
    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
        int row = square / 9;
        int column = square % 9;
        char ring[64];

        uttt_game_reset(game, UTTT_RULES_STANDARD, UTTT_PLAYER_O);
        uttt_game_play(game, square);
        (void)snprintf(ring, sizeof ring, "<circle cx=\"%d\" cy=\"%d\"",
                       15 + 40 * column + 30 * (column / 3) + 20,
                       15 + 40 * row + 30 * (row / 3) + 20);
        assert_has(PLAIN(game), ring);
        assert_has(SVG(game, .flags = UTTT_DRAW_LABELS, .width = 90), ring);
        assert_has(SVG(game, .flags = UTTT_DRAW_LABELS, .width = 90), "viewBox=\"0 0 450 450\"");
        uttt_game_free(game);
    }
}
END_TEST

static void check_parts(const uttt_game *game)
{
    const struct palette *palette = uttt__palette(UTTT_DRAW_THEME_LIGHT);
    const char *svg = PLAIN(game);
    int rings = 0;
    int tied = 0;
    int lines =
        (uttt_game_line(game, UTTT_PLAYER_X) != 0) + (uttt_game_line(game, UTTT_PLAYER_O) != 0);

    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        rings += uttt_game_mark(game, square) == UTTT_PLAYER_O;
    for (int board = 0; board < UTTT_BOARDS; board++)
        tied += uttt_game_board_state(game, board) == UTTT_BOARD_TIED;
    ck_assert_int_eq(occurrences(svg, palette->playable),
                     count_places(uttt_game_playable_boards(game)));
    ck_assert_int_eq(occurrences(svg, "stroke-width=\"16\""), lines);
    /* A large mark is drawn twice, over its halo; a faint one is larger, and drawn once. */
    ck_assert_int_eq(occurrences(svg, "a45 45"), 2 * tied);
    ck_assert_int_eq(occurrences(svg, "<circle") - occurrences(svg, " r=\"45\"") -
                         occurrences(svg, " r=\"50\""),
                     rings);
}

LOOP_TEST(the_picture_follows_the_game, RULE_SETS)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        do
            check_parts(game);
        while (uttt_game_undo(game) == UTTT_OK);
        uttt_game_free(game);
    }
}
END_TEST

TEST(a_won_board_that_stays_open_is_not_covered)
{
    uttt_game *closed = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);
    uttt_game *open = game_from(UTTT_RULES_OPEN_BOARDS, X_WINS_CENTRE);
    const char *covering_x = "stroke=\"#1859bd\" stroke-width=\"15\"";

    assert_has(PLAIN(closed), covering_x);
    assert_lacks(PLAIN(open), covering_x);
    assert_has(PLAIN(open), "stroke-width=\"15\"");
    uttt_game_free(closed);
    uttt_game_free(open);
}
END_TEST

TEST(numbers_and_labels_are_optional)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);

    assert_lacks(PLAIN(game), "<text");
    ck_assert_int_eq(occurrences(SVG(game, .flags = UTTT_DRAW_NUMBERS), "<text"), 5);
    assert_has(SVG(game, .flags = UTTT_DRAW_NUMBERS), ">5</text>");
    assert_has(SVG(game, .flags = UTTT_DRAW_NUMBERS), "Move 5 is C/SE.</desc>");
    /* Each name is on a board, and in a cell of the one playable board. */
    ck_assert_int_eq(occurrences(SVG(game, .flags = UTTT_DRAW_LABELS), "<text"), 18);
    ck_assert_int_eq(occurrences(SVG(game, .flags = UTTT_DRAW_LABELS), ">NW</text>"), 2);
    uttt_game_free(game);
}
END_TEST

TEST(every_arrow_ends_in_its_target)
{
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
        const char *head = NULL;
        char *rest;

        uttt_game_play(game, move);
        for (const char *at = SVG(game, .flags = UTTT_DRAW_ARROW); (at = strstr(at, "d=\"M"));)
            head = at += strlen("d=\"M");
        ck_assert_ptr_nonnull(head);
        long x = strtol(head, &rest, 10);
        long y = strtol(rest, NULL, 10);
        ck_assert_int_eq(y / 150 * 3 + x / 150, uttt_move_cell(move));
        uttt_game_free(game);
    }
}
END_TEST

TEST(an_arrow_to_a_closed_board_is_dashed)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);

    assert_lacks(SVG(game, .flags = UTTT_DRAW_ARROW), "dasharray");
    uttt_game_play(game, move_named("SE/C"));
    assert_has(SVG(game, .flags = UTTT_DRAW_ARROW), "dasharray");
    uttt_game_free(game);
}
END_TEST

TEST(heat_is_shown_by_size_and_shape)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    double heat[UTTT_SQUARES] = {1e308, 0.25e308, -1e308, NAN, INFINITY, -INFINITY};
    double nothing[UTTT_SQUARES] = {0};
    const struct palette *palette = uttt__palette(UTTT_DRAW_THEME_LIGHT);
    const char *svg = SVG(game, .heat = heat);

    assert_has(svg, "<rect x=\"17\" y=\"17\" width=\"36\"");
    assert_has(svg, "<rect x=\"66\" y=\"26\" width=\"18\"");
    assert_has(svg, "M115 17L133 35 115 53 97 35Z");
    ck_assert_int_eq(occurrences(svg, palette->positive), 2);
    ck_assert_int_eq(occurrences(svg, palette->negative), 1);
    assert_has(svg, "highest value is in the top left cell of the top left board.");
    assert_lacks(SVG(game, .heat = nothing), palette->positive);
    uttt_game_free(game);
}
END_TEST

TEST(the_description_tells_what_the_picture_shows)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);
    uttt_move star = 0;
    const char *svg = SVG(game, .stars = &star, .star_count = 1, .starred_boards = 1 << 4);

    assert_has(svg, "X's last mark is in the bottom right cell of the centre board. O must play");
    assert_has(svg, "The centre board is won by X. X has top right, ");
    assert_has(svg, "The top left board is empty.");
    assert_has(svg, "A star is on the centre board. A star is in the top left cell");
    assert_has(svg, "<polygon");

    svg = SVG(game, .flags = UTTT_DRAW_NO_PLAYABLE | UTTT_DRAW_NO_LAST_MOVE | UTTT_DRAW_CAPTION);
    assert_lacks(svg, "must play");
    assert_lacks(svg, "last mark");
    assert_lacks(svg, uttt__palette(UTTT_DRAW_THEME_LIGHT)->playable);

    svg = SVG(game, .description = "\"Plateau\" <1>");
    assert_has(svg, "aria-label=\"&#34;Plateau&#34; &#60;1&#62;\"");
    assert_lacks(svg, "<desc>");
    uttt_game_free(game);
}
END_TEST

TEST(names_and_comments_stay_text)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C");

    uttt_game_set_tag(game, "X", "<i>Zo\xc3\xab&");
    uttt_game_set_tag(game, "O",
                      "a\x01"
                      "b\xef\xbf\xbf%s");
    uttt_game_add_comment(game, "</svg>]]>", 1);
    uttt_game_declare_result(game, UTTT_RESULT_O_WINS);

    const char *svg = SVG(game, .flags = UTTT_DRAW_CAPTION);
    assert_has(svg, ">&#60;i&#62;Zo\xc3\xab&#38;</text>");
    assert_has(svg, ">a b\xef\xbf\xbd%s</text>");
    assert_has(svg, ">&#60;/svg&#62;]]&#62;</text>");
    assert_has(svg, ">O was declared the winner.</text>");
    assert_has(svg, "Playing X: &#60;i&#62;Zo");
    assert_has(svg, "Comment: &#60;/svg&#62;]]&#62;.</desc>");
    uttt_game_free(game);
}
END_TEST

static double luminance(const char *colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    unsigned long channels = strtoul(colour + 1, NULL, 16);
    double sum = 0;

    for (int i = 0; i < 3; i++, channels >>= 8) {
        double value = (double)(channels & 0xff) / 255;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(const char *a, const char *b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);

    return fmax(ratio, 1 / ratio);
}

/* WCAG asks for 4.5 to 1 for text, as which marks and numbers count, and 3 to 1 for other shapes.
 */
LOOP_TEST(every_theme_has_enough_contrast, 3)
{
    const struct palette *palette = uttt__palette((uttt_draw_theme)_i);
    const char *grounds[] = {palette->paper, palette->playable};

    for (size_t i = 0; i < COUNT_OF(grounds); i++) {
        ck_assert_double_ge(contrast(palette->soft_ink, grounds[i]), 4.5);
        ck_assert_double_ge(contrast(palette->shades[0].strong, grounds[i]), 4.5);
        ck_assert_double_ge(contrast(palette->shades[1].strong, grounds[i]), 4.5);
        ck_assert_double_ge(contrast(palette->pointer, grounds[i]), 3);
        ck_assert_double_ge(contrast(palette->fine_line, grounds[i]), 3);
    }
    ck_assert_double_ge(contrast(palette->highlight, palette->paper), 3);
    for (size_t i = 0; i < COUNT_OF(palette->shades); i++)
        ck_assert_double_ge(contrast(palette->shades[i].strong, palette->shades[i].wash), 4.5);
}
END_TEST

TEST(a_short_buffer_gets_the_start)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, X_WINS_CENTRE);
    long allocations = allocations_made();
    char start[5];

    ck_assert_int_eq(uttt_draw_svg(game, NULL, start, sizeof start), (int)strlen(PLAIN(game)));
    ck_assert_str_eq(start, "<svg");
    ck_assert_int_eq(allocations_made(), allocations);
    uttt_game_free(game);
}
END_TEST

TEST(bad_options_are_refused)
{
    static const uttt_move stars[UTTT_SQUARES + 1] = {0, UTTT_SQUARES};
    static const struct {
        uttt_svg_options options;
        int error;
    } cases[] = {
        {{.theme = (uttt_draw_theme)3}, UTTT_ERROR_ARGUMENT},
        {{.flags = UTTT_DRAW_UNICODE}, UTTT_ERROR_ARGUMENT},
        {{.flags = 1 << 15}, UTTT_ERROR_ARGUMENT},
        {{.width = -1}, UTTT_ERROR_ARGUMENT},
        {{.width = 100001}, UTTT_ERROR_ARGUMENT},
        {{.starred_boards = 1 << 9}, UTTT_ERROR_ARGUMENT},
        {{.star_count = 1}, UTTT_ERROR_ARGUMENT},
        {{.stars = stars, .star_count = COUNT_OF(stars)}, UTTT_ERROR_ARGUMENT},
        {{.stars = stars, .star_count = 2}, UTTT_ERROR_OFF_BOARD},
        {{.description = "\xff"}, UTTT_ERROR_ENCODING},
    };
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_svg_options unsized = {0};
    char svg[] = "as was";

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uttt_svg_options options = cases[i].options;
        options.size = sizeof options;
        ck_assert_int_eq(uttt_draw_svg(game, &options, svg, sizeof svg), cases[i].error);
    }
    ck_assert_int_eq(uttt_draw_svg(game, &unsized, svg, sizeof svg), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_svg(NULL, NULL, svg, sizeof svg), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_draw_svg(game, NULL, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_str_eq(svg, "as was");
    uttt_game_free(game);
}
END_TEST

TEST(a_point_of_the_picture_gives_its_square)
{
    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        int left = 15 + 40 * (square % 9) + 30 * (square % 9 / 3);
        int top = 15 + 40 * (square / 9) + 30 * (square / 27);

        ck_assert_int_eq(uttt_square_at(left, top), square);
        ck_assert_int_eq(uttt_square_at(left + 39.9, top + 39.9), square);
    }
    ck_assert_int_eq(uttt_square_at(135, 20), UTTT_ERROR_OFF_BOARD);
    ck_assert_int_eq(uttt_square_at(20, -20), UTTT_ERROR_OFF_BOARD);
    ck_assert_int_eq(uttt_square_at(NAN, 20), UTTT_ERROR_OFF_BOARD);
}
END_TEST

TEST(each_named_colour_is_the_one_that_the_picture_uses)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/C");
    int count = 0;

    for (const char *name; (name = uttt_palette_colour_name(count)); count++)
        for (int theme = 0; theme <= UTTT_DRAW_THEME_PHOTOCOPY; theme++)
            ck_assert_uint_eq(strlen(uttt_palette_colour((uttt_draw_theme)theme, name)), 7);
    ck_assert_int_eq(count, sizeof(struct palette) / sizeof(const char *));
    assert_has(PLAIN(game), uttt_palette_colour(UTTT_DRAW_THEME_LIGHT, "x"));
    assert_lacks(PLAIN(game), uttt_palette_colour(UTTT_DRAW_THEME_LIGHT, "o"));
    ck_assert(!uttt_palette_colour(UTTT_DRAW_THEME_INVALID, "x") && !uttt_palette_colour_name(-1));
    ck_assert(!uttt_palette_colour(UTTT_DRAW_THEME_DARK, "mauve"));
    ck_assert(!uttt_palette_colour(UTTT_DRAW_THEME_DARK, NULL));
    uttt_game_free(game);
}
END_TEST

static const struct {
    double values[2];
    const char *figures[2];
} heat_figures[] = {
    {{3, 0}, {">3<", ">0<"}},
    {{0.517, -0.25}, {">0.52<", ">-0.25<"}},
    {{0.0123, -0.0001}, {">0.012<", ">0.000<"}},
    {{42.26, 7}, {">42.3<", ">7.0<"}},
    {{123456, -2000}, {">123k<", ">-2k<"}},
    {{3e-9, -2e300}, {">3e-9<", ">-2e300<"}},
};

LOOP_TEST(a_heat_map_shows_its_values, COUNT_OF(heat_figures))
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "NW/NW");
    double heat[UTTT_SQUARES];

    for (int square = 0; square < UTTT_SQUARES; square++)
        heat[square] = square < 2 ? heat_figures[_i].values[square] : NAN;
    assert_lacks(SVG(game, .heat = heat), "<text");

    const char *svg = SVG(game, .heat = heat, .flags = UTTT_DRAW_HEAT_VALUES);
    ck_assert_int_eq(occurrences(svg, "<text"), 2);
    assert_has(svg, heat_figures[_i].figures[0]);
    assert_has(svg, heat_figures[_i].figures[1]);
    uttt_game_free(game);
}
END_TEST

TEST(a_caption_of_any_length_is_escaped_and_whole_or_an_error)
{
    uttt_language *language = uttt_language_new("x-long");
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_svg_options options = {.size = sizeof options, .flags = UTTT_DRAW_CAPTION};
    char status[600] = "<{player}";

    /* Accents take bytes, but no width. */
    while (strlen(status) < 550)
        memcpy(status + strlen(status), "\xcc\x81", 3);
    status[strlen(status)] = '>';
    uttt_language_set_text(language, "status.free", status);
    uttt_game_set_language(game, language);
    assert_has(svg_of(game, options), "\xcc\x81&#62;</text>");
    assert_lacks(svg_of(game, options), "<X");
    fail_allocation(1);
    ck_assert_int_eq(uttt_draw_svg(game, &options, NULL, 0), UTTT_ERROR_MEMORY);
    uttt_game_free(game);
    uttt_language_free(language);
}
END_TEST
