/* The graph of who was ahead. Places are percentages, so that it stretches and its words do not. */
#include <math.h>

#include <uttt/draw.h>

#include "base/sized.h"
#include "draw/lettering.h"
#include "draw/palette.h"
#include "game/sentences.h"

enum {
    HEIGHT = 226,  /* in pixels, with the axis */
    WHOLE = 10000, /* places are in hundredths of a per cent */
    PLOT_TOP = 28 * WHOLE / HEIGHT,
    PLOT_BOTTOM = 198 * WHOLE / HEIGHT,
};

struct graph {
    struct sink *sink;
    const uttt_game *game;
    const uttt_graph_options *options;
    const struct palette *palette;
    int top, bottom; /* of the plot */
};

static void write_place(const struct graph *graph, const char *attribute, int place)
{
    uttt__sink_format(graph->sink, " %s=\"%d.%02d%%\"", attribute, place / 100, place % 100);
}

static int across(const struct graph *graph, int ply)
{
    return WHOLE * ply / graph->game->ply_count;
}

static int height_of(const struct graph *graph, double x_score)
{
    return graph->bottom - (int)lround(x_score * (graph->bottom - graph->top));
}

static struct point point_of(const struct graph *graph, int ply)
{
    return (struct point){across(graph, ply), height_of(graph, graph->options->x_scores[ply])};
}

static void draw_line(const struct graph *graph, struct point from, struct point to,
                      const char *colour, const char *style)
{
    uttt__sink_text(graph->sink, "<line");
    write_place(graph, "x1", from.x);
    write_place(graph, "y1", from.y);
    write_place(graph, "x2", to.x);
    write_place(graph, "y2", to.y);
    uttt__sink_format(graph->sink, " stroke=\"%s\" %s/>\n", colour, style);
}

static void draw_upright(const struct graph *graph, int ply, const char *colour, const char *style)
{
    int x = across(graph, ply);

    draw_line(graph, (struct point){x, graph->top}, (struct point){x, graph->bottom}, colour,
              style);
}

/* Shades one side's half. A viewport of its own cuts the other half off. */
static void draw_lead(const struct graph *graph, int side)
{
    int count = graph->game->ply_count;
    int half = (graph->bottom - graph->top) / 2;
    int top = graph->top + side * half;

    uttt__sink_text(graph->sink, "<svg width=\"100%\"");
    write_place(graph, "y", top);
    write_place(graph, "height", half);
    uttt__sink_format(graph->sink, " viewBox=\"0 %d %d %d\" preserveAspectRatio=\"none\">", top,
                      count, half);
    uttt__sink_format(graph->sink, "<polygon fill=\"%s\" opacity=\"0.35\" points=\"0,%d",
                      graph->palette->shades[side].strong, graph->top + half);
    for (int ply = 0; ply <= count; ply++)
        uttt__sink_format(graph->sink, " %d,%d", ply, point_of(graph, ply).y);
    uttt__sink_format(graph->sink, " %d,%d\"/></svg>\n", count, graph->top + half);
}

/* Opens a text at a place and an offset in pixels. The caller says it, and calls end_text(). */
static struct speech begin_text(const struct graph *graph, struct point at, struct point offset,
                                const char *style)
{
    uttt__sink_text(graph->sink, "<text");
    write_place(graph, "x", at.x);
    write_place(graph, "y", at.y);
    uttt__sink_format(graph->sink, " dx=\"%d\" dy=\"%d\"%s>", offset.x, offset.y, style);
    return uttt__svg_speech(graph->sink, graph->game->language);
}

static void end_text(const struct graph *graph)
{
    uttt__sink_text(graph->sink, "</text>\n");
}

/* Size tells the grades apart, as well as colour. */
static void draw_dot(const struct graph *graph, int ply)
{
    const struct {
        message_ref name;
        const char *colour, *radius;
    } errors[] = {
        {MESSAGE_GRADE_INACCURACY, graph->palette->inaccuracy, "3"},
        {MESSAGE_GRADE_MISTAKE, graph->palette->mistake, "4.5"},
        {MESSAGE_GRADE_BLUNDER, graph->palette->blunder, "6"},
    };
    const uttt_game *game = graph->game;
    int error = graph->options->grades[ply - 1] - UTTT_GRADE_INACCURACY;
    struct speech speech = uttt__svg_speech(graph->sink, game->language);

    if (error < 0)
        return;
    uttt__sink_text(graph->sink, "<circle");
    write_place(graph, "cx", point_of(graph, ply).x);
    write_place(graph, "cy", point_of(graph, ply).y);
    uttt__sink_format(graph->sink, " r=\"%s\" fill=\"%s\" stroke=\"currentColor\"><title>",
                      errors[error].radius, errors[error].colour);
    SAY(&speech, MESSAGE_GRAPH_DOT, with_number("number", ply),
        with_player((game->start.turn + ply - 1) % 2), with_move("move", game->plies[ply - 1].move),
        with_message("grade", errors[error].name));
    uttt__sink_text(graph->sink, "</title></circle>\n");
}

static void name_turning_point(const struct graph *graph, int ply)
{
    int x = across(graph, ply);
    const char *style = " font-weight=\"600\" text-anchor=\"middle\"";

    if (x < WHOLE / 5)
        style = " font-weight=\"600\"";
    else if (x >= WHOLE * 4 / 5)
        style = " font-weight=\"600\" text-anchor=\"end\"";

    struct speech speech =
        begin_text(graph, (struct point){x, graph->top}, (struct point){0, -10}, style);
    SAY(&speech, MESSAGE_GRAPH_TURNING_POINT);
    end_text(graph);
}

static void name_halves(const struct graph *graph)
{
    for (int side = SIDE_X; side <= SIDE_O; side++) {
        struct point corner = {0, side == SIDE_X ? graph->top : graph->bottom};
        struct speech speech = begin_text(
            graph, corner, (struct point){8, side == SIDE_X ? 18 : -9}, " font-weight=\"600\"");
        SAY(&speech, MESSAGE_GRAPH_AHEAD, with_player(side));
        end_text(graph);
    }
}

static void draw_axis(const struct graph *graph)
{
    const struct point raised = {0, -6};
    int count = graph->game->ply_count;
    int step = count > 30 ? 10 : 1 + 4 * (count > 8);
    struct speech speech = begin_text(graph, (struct point){0, WHOLE}, raised, "");

    SAY(&speech, MESSAGE_GRAPH_MOVE);
    end_text(graph);
    for (int ply = step; ply <= count; ply += step) {
        begin_text(graph, (struct point){across(graph, ply), WHOLE}, raised,
                   " text-anchor=\"middle\"");
        uttt__sink_format(graph->sink, "%d", ply);
        end_text(graph);
    }
}

static void begin_graph(const struct graph *graph)
{
    struct speech speech = uttt__svg_speech(graph->sink, graph->game->language);

    uttt__sink_text(graph->sink, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"100%\"");
    if (graph->options->compact)
        write_place(graph, "height", WHOLE);
    else
        uttt__sink_format(graph->sink, " height=\"%d\"", HEIGHT);
    uttt__sink_text(graph->sink, " overflow=\"visible\" direction=\"ltr\" font-size=\"13\" "
                                 "fill=\"currentColor\" role=\"img\" aria-label=\"");
    SAY(&speech, MESSAGE_GRAPH_LABEL);
    uttt__sink_text(graph->sink, "\">\n<rect width=\"100%\"");
    write_place(graph, "y", graph->top);
    write_place(graph, "height", graph->bottom - graph->top);
    uttt__sink_format(graph->sink, " fill=\"%s\" opacity=\"0.1\"/>\n", graph->palette->fine_line);
}

static void draw_graph(const struct graph *graph)
{
    const uttt_graph_options *options = graph->options;
    int level = height_of(graph, 0.5);

    begin_graph(graph);
    draw_lead(graph, SIDE_X);
    draw_lead(graph, SIDE_O);
    draw_line(graph, (struct point){0, level}, (struct point){WHOLE, level},
              graph->palette->fine_line, "");
    if (options->cursor)
        draw_upright(graph, options->cursor, graph->palette->pointer, "stroke-width=\"3\"");
    if (options->turning_point)
        draw_upright(graph, options->turning_point, "currentColor", "stroke-dasharray=\"3 3\"");
    for (int ply = 1; ply <= graph->game->ply_count; ply++)
        draw_line(graph, point_of(graph, ply - 1), point_of(graph, ply), "currentColor",
                  "stroke-width=\"1.75\" stroke-linecap=\"round\"");
    for (int ply = 1; options->grades && ply <= graph->game->ply_count; ply++)
        draw_dot(graph, ply);
    name_halves(graph);
    if (options->turning_point && !options->compact)
        name_turning_point(graph, options->turning_point);
    if (!options->compact)
        draw_axis(graph);
    uttt__sink_text(graph->sink, "</svg>\n");
}

static bool fits_moves(const uttt_graph_options *options, size_t count)
{
    bool fits = is_theme(options->theme) && options->x_scores &&
                options->x_score_count == count + 1 &&
                options->grade_count == (options->grades ? count : 0) &&
                (size_t)options->turning_point <= count && (size_t)options->cursor <= count;

    for (size_t i = 0; fits && i < options->x_score_count; i++)
        fits = options->x_scores[i] >= 0 && options->x_scores[i] <= 1;
    for (size_t i = 0; fits && i < options->grade_count; i++)
        fits = uttt_grade_name((uttt_grade)options->grades[i]) != NULL;
    return fits;
}

int uttt_draw_graph(const uttt_game *game, const uttt_graph_options *options, char *buffer,
                    size_t size)
{
    uttt_graph_options ours;
    struct sink sink;

    if (!game || !sized_take(&ours, sizeof ours, options) || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    if (game->ply_count == 0)
        return UTTT_ERROR_NO_MOVES;
    if (!fits_moves(&ours, (size_t)game->ply_count))
        return UTTT_ERROR_ARGUMENT;
    draw_graph(&(struct graph){&sink, game, &ours, uttt__palette(ours.theme),
                               ours.compact ? 0 : PLOT_TOP, ours.compact ? WHOLE : PLOT_BOTTOM});
    return uttt__sink_close(&sink);
}
