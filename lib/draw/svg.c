/* One board as an SVG document. */
#include "base/sized.h"
#include "base/unicode.h"
#include "draw/board.h"
#include "draw/description.h"
#include "draw/draft.h"
#include "draw/lettering.h"

enum {
    SVG_FLAGS = UTTT_DRAW_LABELS | UTTT_DRAW_NUMBERS | UTTT_DRAW_ARROW | UTTT_DRAW_CAPTION |
                UTTT_DRAW_NO_PLAYABLE | UTTT_DRAW_NO_LAST_MOVE | UTTT_DRAW_HEAT_VALUES,
    WIDEST = 100000,
    CAPTION_MARGIN = 12,
    CAPTION_WIDTH = BOARD_SIZE - 2 * CAPTION_MARGIN,
    CAPTION_LINE = 26,
    COMMENT_HEIGHT = 80,
};

static int check_options(const uttt_svg_options *options)
{
    if (!is_theme(options->theme) || options->flags & ~(unsigned)SVG_FLAGS || options->width < 0 ||
        options->width > WIDEST || options->starred_boards & ~GRID_FULL ||
        options->star_count > (options->stars ? UTTT_SQUARES : 0))
        return UTTT_ERROR_ARGUMENT;
    for (size_t i = 0; i < options->star_count; i++)
        if (!is_square(options->stars[i]))
            return UTTT_ERROR_OFF_BOARD;
    if (options->description && !uttt__utf8_is_valid(options->description))
        return UTTT_ERROR_ENCODING;
    return UTTT_OK;
}

static void draw_name(const struct picture *picture, int side, const char *name)
{
    struct point at = {CAPTION_MARGIN + side * BOARD_SIZE / 2, BOARD_SIZE + 20};

    uttt__svg_mark(picture->sink, stroke(picture->palette->shades[side].strong, 3),
                   shifted(at, 8, -6), 6, side);
    uttt__svg_text(picture->sink, quoted(bold(picture->palette->ink, 16)), shifted(at, 23, 0),
                   CAPTION_WIDTH / 2 - 35, name ? name : "");
}

/* Returns the height of the board and its caption together. */
static int draw_caption(const struct picture *picture, const char *outcome)
{
    const uttt_game *game = picture->game;
    const char *x_name = uttt_game_tag(game, "X");
    const char *o_name = uttt_game_tag(game, "O");
    struct box area = {CAPTION_MARGIN, BOARD_SIZE, CAPTION_WIDTH, COMMENT_HEIGHT};
    const char *comment;

    if (x_name || o_name) {
        draw_name(picture, SIDE_X, x_name);
        draw_name(picture, SIDE_O, o_name);
        area.y += CAPTION_LINE;
    }
    if (game_is_over(game) || !picture_has(picture, UTTT_DRAW_NO_PLAYABLE)) {
        uttt__svg_text(picture->sink, regular(picture->palette->ink, 16),
                       (struct point){area.x, area.y + 20}, area.width, outcome);
        area.y += CAPTION_LINE + 2;
    }
    for (int i = 0; area.height > 0 && (comment = uttt_game_comment(game, game->ply_count, i));
         i++) {
        if (uttt__comment_is_for_programs(comment))
            continue;

        int height = uttt__svg_paragraph(
            picture->sink, quoted(regular(picture->palette->soft_ink, 15)), area, comment);
        area.y += height;
        area.height -= height;
    }
    return area.y + 6;
}

static int picture_height(struct picture picture, const char *outcome)
{
    struct sink nowhere = {0};

    picture.sink = &nowhere;
    return picture_has(&picture, UTTT_DRAW_CAPTION) ? draw_caption(&picture, outcome) : BOARD_SIZE;
}

/* An attribute, not a <title>, which would pop up wherever the pointer rests. */
static void write_description(const struct picture *picture)
{
    uttt__sink_text(picture->sink, " role=\"img\" aria-label=\"");
    if (picture->options->description) {
        uttt__svg_escaped(picture->sink, picture->options->description);
        uttt__sink_text(picture->sink, "\">\n");
        return;
    }

    struct speech label = uttt__svg_speech(picture->sink, picture->language);
    struct speech details = label;
    uttt__describe_status(&label, picture);
    uttt__sink_text(picture->sink, "\">\n<desc>");
    uttt__describe_board(&details, picture);
    uttt__sink_text(picture->sink, "</desc>\n");
}

int uttt_draw_svg(const uttt_game *game, const uttt_svg_options *options, char *buffer, size_t size)
{
    uttt_svg_options ours;
    struct sink sink;

    if (!game || !sized_take(&ours, sizeof ours, options) || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    int error = check_options(&ours);
    if (error)
        return error;

    struct picture picture = {&sink, game, &ours, uttt__palette(ours.theme), game->language};
    struct draft draft;
    uttt__draft_open(&draft);
    const char *outcome = picture_has(&picture, UTTT_DRAW_CAPTION)
                              ? uttt__draft_outcome(&draft, game->language, game)
                              : "";
    int height = picture_height(picture, outcome);
    int pixels = ours.width ? ours.width : BOARD_SIZE;

    uttt__svg_start(&sink, game->language, BOARD_SIZE, height);
    uttt__sink_format(&sink, " width=\"%d\" height=\"%d\"", pixels,
                      (pixels * height + BOARD_SIZE - 1) / BOARD_SIZE);
    write_description(&picture);
    uttt__svg_box(&sink, fill(picture.palette->paper), (struct box){0, 0, BOARD_SIZE, height},
                  FRAME_ROUNDING);
    uttt__draw_board(&picture);
    if (picture_has(&picture, UTTT_DRAW_CAPTION))
        draw_caption(&picture, outcome);
    uttt__sink_text(&sink, "</svg>\n");
    return uttt__draft_close(&draft, uttt__sink_close(&sink));
}

uttt_move uttt_square_at(double x, double y)
{
    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        struct box box = square_around(square_centre(square), CELL_SIZE / 2);
        if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
            return square;
    }
    return UTTT_ERROR_OFF_BOARD;
}
