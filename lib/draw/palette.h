/* The colours of each theme, by what they are used for. */
#ifndef UTTT_DRAW_PALETTE_H
#define UTTT_DRAW_PALETTE_H

#include <stdbool.h>

#include <uttt/draw.h>

/* The colours of X, of O, or of a tie. */
struct shades {
    const char *strong; /* marks */
    const char *faded;  /* marks that lie behind others */
    const char *wash;   /* the ground of a decided board */
};

enum { SHADES_TIE = 2 }; /* follows SIDE_X and SIDE_O */

struct palette {
    const char *paper;
    const char *ink;       /* heavy lines and text */
    const char *soft_ink;  /* less important text */
    const char *fine_line; /* the lines of a small board */
    const char *playable;  /* the ground of a playable board */
    const char *highlight; /* its frame, and winning lines */
    const char *pointer;   /* arrows and stars */
    const char *positive, *negative;
    const char *inaccuracy, *mistake, *blunder;
    struct shades shades[3];
};

static inline bool is_theme(uttt_draw_theme theme)
{
    return (unsigned)theme <= UTTT_DRAW_THEME_PHOTOCOPY;
}

const struct palette *uttt__palette(uttt_draw_theme theme);

#endif
