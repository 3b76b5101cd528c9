/*
 * SVG's shapes. Every length is a whole number, so a picture is the same in every locale and on
 * every machine. Styles are plain attributes, and nothing has an id: pictures can share a page.
 */
#ifndef UTTT_DRAW_SHAPES_H
#define UTTT_DRAW_SHAPES_H

#include <uttt/language.h>

#include "base/sink.h"

struct point {
    int x, y;
};

struct box {
    int x, y, width, height;
};

/* A NULL colour paints nothing. */
struct paint {
    const char *fill;
    const char *stroke;
    int width; /* of the stroke */
    int dash;  /* the length of its dashes, or 0 */
};

static inline struct paint fill(const char *colour)
{
    return (struct paint){.fill = colour};
}

static inline struct paint stroke(const char *colour, int width)
{
    return (struct paint){.stroke = colour, .width = width};
}

static inline struct point shifted(struct point point, int right, int down)
{
    return (struct point){point.x + right, point.y + down};
}

static inline struct box square_around(struct point centre, int reach)
{
    return (struct box){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

/*
 * Opens an <svg> element up to its last attribute, with the styles that the shapes rely on. The
 * caller adds its size and description, and closes it.
 */
void uttt__svg_start(struct sink *sink, const uttt_language *language, int width, int height);

/* What is drawn until uttt__svg_end_group() is `extent` wide, and is scaled to fill `area`. */
void uttt__svg_begin_scaled(struct sink *sink, struct box area, int extent);
void uttt__svg_end_group(struct sink *sink);

/* `format` gives the path's data. */
void uttt__svg_path(struct sink *sink, struct paint paint, const char *format, ...)
    PRINTF_LIKE(3, 4);
void uttt__svg_line(struct sink *sink, struct paint paint, struct point from, struct point to);
void uttt__svg_box(struct sink *sink, struct paint paint, struct box box, int rounding);

/* These extend `reach` from their centre, and half the stroke. */
void uttt__svg_circle(struct sink *sink, struct paint paint, struct point centre, int reach);
void uttt__svg_diamond(struct sink *sink, struct paint paint, struct point centre, int reach);
void uttt__svg_star(struct sink *sink, struct paint paint, struct point centre, int reach);

/* The four lines of a noughts-and-crosses grid. */
void uttt__svg_grid(struct sink *sink, struct paint paint, struct point centre, int pitch,
                    int reach);

/* An X or O for a side, or a C for any other number. It needs no font. */
void uttt__svg_mark(struct sink *sink, struct paint paint, struct point centre, int reach,
                    int side);

#endif
