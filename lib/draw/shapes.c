#include "draw/shapes.h"

#include "rules/position.h"

enum { STAR_CORNERS = 10, PER_CENT = 100, SCALE_UNIT = 10000 };

/* Ends an element with its colours. */
static void finish_shape(struct sink *sink, struct paint paint)
{
    if (paint.fill)
        uttt__sink_format(sink, " fill=\"%s\"", paint.fill);
    if (paint.stroke)
        uttt__sink_format(sink, " stroke=\"%s\" stroke-width=\"%d\"", paint.stroke, paint.width);
    if (paint.dash)
        uttt__sink_format(sink, " stroke-dasharray=\"%d %d\"", paint.dash, 2 * paint.width);
    uttt__sink_text(sink, "/>\n");
}

void uttt__svg_start(struct sink *sink, const uttt_language *language, int width, int height)
{
    /* The fonts all have the widths that lettering.c measures with. */
    uttt__sink_format(sink,
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
                      "fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
                      "font-family=\"Arial, Helvetica, 'Liberation Sans', Arimo, sans-serif\" "
                      "direction=\"ltr\" xml:lang=\"%s\"",
                      width, height, uttt_language_code(language));
}

void uttt__svg_begin_scaled(struct sink *sink, struct box area, int extent)
{
    int scale = area.width * SCALE_UNIT / extent;

    uttt__sink_format(sink, "<g transform=\"translate(%d %d) scale(%d.%04d)\">\n", area.x, area.y,
                      scale / SCALE_UNIT, scale % SCALE_UNIT);
}

void uttt__svg_end_group(struct sink *sink)
{
    uttt__sink_text(sink, "</g>\n");
}

void uttt__svg_path(struct sink *sink, struct paint paint, const char *format, ...)
{
    va_list arguments;

    uttt__sink_text(sink, "<path d=\"");
    va_start(arguments, format);
    uttt__sink_vformat(sink, format, arguments);
    va_end(arguments);
    sink_char(sink, '"');
    finish_shape(sink, paint);
}

void uttt__svg_line(struct sink *sink, struct paint paint, struct point from, struct point to)
{
    uttt__svg_path(sink, paint, "M%d %dL%d %d", from.x, from.y, to.x, to.y);
}

void uttt__svg_box(struct sink *sink, struct paint paint, struct box box, int rounding)
{
    uttt__sink_format(sink, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"", box.x,
                      box.y, box.width, box.height, rounding);
    finish_shape(sink, paint);
}

void uttt__svg_circle(struct sink *sink, struct paint paint, struct point centre, int reach)
{
    uttt__sink_format(sink, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", centre.x, centre.y, reach);
    finish_shape(sink, paint);
}

void uttt__svg_diamond(struct sink *sink, struct paint paint, struct point centre, int reach)
{
    uttt__svg_path(sink, paint, "M%d %dL%d %d %d %d %d %dZ", centre.x, centre.y - reach,
                   centre.x + reach, centre.y, centre.x, centre.y + reach, centre.x - reach,
                   centre.y);
}

static int per_cent(int whole, int share)
{
    return (whole * share + (share < 0 ? -PER_CENT : PER_CENT) / 2) / PER_CENT;
}

void uttt__svg_star(struct sink *sink, struct paint paint, struct point centre, int reach)
{
    static const struct point corners[STAR_CORNERS] = {{0, -92},   {28, -30}, {95, -23}, {45, 23},
                                                       {59, 89},   {0, 55},   {-59, 89}, {-45, 23},
                                                       {-95, -23}, {-28, -30}};

    uttt__sink_text(sink, "<polygon points=\"");
    for (int i = 0; i < STAR_CORNERS; i++)
        uttt__sink_format(sink, "%s%d,%d", i ? " " : "", centre.x + per_cent(reach, corners[i].x),
                          centre.y + per_cent(reach, corners[i].y));
    sink_char(sink, '"');
    finish_shape(sink, paint);
}

void uttt__svg_grid(struct sink *sink, struct paint paint, struct point centre, int pitch,
                    int reach)
{
    struct box outer = square_around(centre, reach);
    struct box inner = square_around(centre, pitch / 2);

    uttt__svg_path(sink, paint, "M%d %dv%dM%d %dv%dM%d %dh%dM%d %dh%d", inner.x, outer.y,
                   outer.height, inner.x + pitch, outer.y, outer.height, outer.x, inner.y,
                   outer.width, outer.x, inner.y + pitch, outer.width);
}

void uttt__svg_mark(struct sink *sink, struct paint paint, struct point centre, int reach, int side)
{
    if (side == SIDE_X) {
        /* An X looks as large as an O when it is a little smaller. */
        struct box box = square_around(centre, per_cent(reach, 90));
        uttt__svg_path(sink, paint, "M%d %dl%d %dm0 -%dl-%d %d", box.x, box.y, box.width,
                       box.height, box.height, box.width, box.height);
    } else if (side == SIDE_O) {
        uttt__svg_circle(sink, paint, centre, reach);
    } else {
        int tip = per_cent(reach, 71);
        uttt__svg_path(sink, paint, "M%d %da%d %d 0 1 0 0 %d", centre.x + per_cent(reach, 80),
                       centre.y - tip, reach, reach, 2 * tip);
    }
}
