/* What a move does, as facts. */
#ifndef UTTT_COACH_THEMES_H
#define UTTT_COACH_THEMES_H

#include <uttt/coach.h>

#include "coach/tactics.h"

enum {
    THEMES_BLOCKS = UTTT_THEME_BLOCKS_GAME | UTTT_THEME_BLOCKS_BOARD,
    THEMES_GIVEN = UTTT_THEME_GIVES_GAME | UTTT_THEME_GIVES_BOARD | UTTT_THEME_GIVES_FREE_MOVE
};

/* A legal move, with all that advice on it is made from. */
struct effect {
    struct position before;
    struct position after;
    uttt_move move;
    int board;
    int side; /* the mover */
    int themes;
};

struct effect uttt__effect(const struct position *before, uttt_move move);

/* Whether the mover can win a board after every reply. */
bool uttt__effect_forces_board(const struct effect *effect);

/* The most important of a set of themes that speak for the move, or UTTT_THEME_NONE. */
uttt_theme uttt__effect_merit(const struct effect *effect, int themes);

/* The number of cells with which the mover could then win the move's board. */
static inline int effect_threats(const struct effect *effect)
{
    return grid_size(position_winning_cells(&effect->after, effect->board, effect->side));
}

static inline bool effect_adds_threat(const struct effect *effect)
{
    return effect_threats(effect) >
           grid_size(position_winning_cells(&effect->before, effect->board, effect->side));
}

/* Whether the mover is now one mark from winning the move's board, in just one way. */
static inline bool effect_adds_only_threat(const struct effect *effect)
{
    return effect_adds_threat(effect) && effect_threats(effect) == 1;
}

/* A free move is worth no mention when one board is left. */
static inline bool effect_frees_opponent(const struct effect *effect)
{
    return grid_size(position_playable(&effect->after)) > 1;
}

static inline bool effect_ties_board(const struct effect *effect)
{
    return effect->after.tied != effect->before.tied;
}

/* The worst of the "gives" themes in a set, or UTTT_THEME_NONE. */
static inline uttt_theme worst_concession(int themes)
{
    int concessions = themes & THEMES_GIVEN;

    return (uttt_theme)(concessions & -concessions);
}

#endif
