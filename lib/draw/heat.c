#include "draw/heat.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

#include "draw/lettering.h"

enum { HEAT_REACH = CELL_SIZE / 2 - 2, HEAT_VALUE_SIZE = 13, HEAT_VALUE_ROOM = 32 };

/* Three figures of the largest value, in whole numbers so that no locale changes the point. */
static void write_heat_value(struct speech speech, double value, double largest, bool is_whole)
{
    static const char *const suffixes[] = {"", "k", "M", "G", "T"};
    struct sink *sink = speech.sink;
    size_t thousands = 0;

    for (; largest >= 9999.5 && thousands + 1 < sizeof suffixes / sizeof *suffixes; thousands++) {
        largest /= 1000;
        value /= 1000;
    }
    if (largest >= 9999.5 || (largest < 0.0005 && largest > 0)) {
        int exponent = (int)floor(log10(fabs(value) + DBL_MIN));
        long figure = lround(value / pow(10, exponent));
        uttt__sink_format(sink, figure ? "%lde%d" : "%ld", figure, exponent + 3 * (int)thousands);
        return;
    }

    int decimals = is_whole && !thousands ? 0 : (largest < 100) + (largest < 10) + (largest < 0.1);
    long unit = lround(pow(10, decimals));
    long units = lround(fabs(value) * (double)unit);
    char fraction[sizeof "-2147483648"];

    (void)snprintf(fraction, sizeof fraction, "%0*d", decimals, (int)(units % unit));
    uttt__sink_text(sink, value < 0 && units ? "-" : "");
    if (decimals)
        SAY(&speech, MESSAGE_NUMBER_DECIMAL, with_number("whole", (uint64_t)(units / unit)),
            with_text("fraction", fraction));
    else
        uttt__sink_format(sink, "%ld", units);
    uttt__sink_text(sink, suffixes[thousands]);
}

static double largest_heat(const double *heat)
{
    double largest = 0;

    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        if (isfinite(heat[square]))
            largest = fmax(largest, fabs(heat[square]));
    return largest;
}

void uttt__draw_heat_values(const struct picture *picture)
{
    const double *heat = picture->options->heat;
    struct font font = anchored(bold(picture->palette->ink, HEAT_VALUE_SIZE), ANCHOR_MIDDLE);
    double largest = largest_heat(heat);
    bool is_whole = true;

    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        is_whole &= !isfinite(heat[square]) || heat[square] == floor(heat[square]);
    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        struct point centre = square_centre(square);
        struct sink sink;
        char figures[HEAT_VALUE_ROOM];

        if (!isfinite(heat[square]))
            continue;
        sink_open(&sink, figures, sizeof figures);
        write_heat_value(speech_into(&sink, picture->language), heat[square], largest, is_whole);
        uttt__sink_close(&sink);
        /* On a mark, the figures need a ground of their own. */
        if (position_mark(&picture->game->now, square) != UTTT_PLAYER_NONE) {
            centre.y += CELL_SIZE / 3;
            uttt__svg_box(picture->sink, fill(picture->palette->paper),
                          (struct box){centre.x - HEAT_REACH, centre.y - 7, 2 * HEAT_REACH, 14}, 4);
        }
        uttt__svg_text(picture->sink, font, shifted(centre, 0, 5), 2 * HEAT_REACH, figures);
    }
}

void uttt__draw_heat(const struct picture *picture)
{
    const double *heat = picture->options->heat;
    double largest = largest_heat(heat);

    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        if (!isfinite(heat[square]) || heat[square] == 0)
            continue;
        /* The eye compares areas. */
        int reach = (int)ceil(HEAT_REACH * sqrt(fabs(heat[square]) / largest));
        if (heat[square] > 0)
            uttt__svg_box(picture->sink, fill(picture->palette->positive),
                          square_around(square_centre(square), reach), reach / 4);
        else
            uttt__svg_diamond(picture->sink, fill(picture->palette->negative),
                              square_centre(square), reach);
    }
}
