#include "coach/themes.h"

#include "game/handle.h"

/* In the order of their bits. */
static const char *const theme_names[] = {
    "wins-game",   "wins-board", "blocks-game", "blocks-board", "dual-game-threat",
    "dual-threat", "forcing",    "gives-game",  "gives-board",  "gives-free-move",
};

const char *uttt_theme_name(uttt_theme theme)
{
    for (size_t bit = 0; bit < sizeof theme_names / sizeof *theme_names; bit++)
        if ((int)theme == 1 << bit)
            return theme_names[bit];
    return NULL;
}

/* What a mark in this square wins for a side, whoever is to move. */
static int wins(const struct position *before, uttt_move move, int side)
{
    struct position after = *before;

    after.turn = (uint8_t)side;
    position_play_move(&after, move);
    return (has_won(&after, side) ? UTTT_THEME_WINS_GAME : 0) |
           (after.won[side] != before->won[side] ? UTTT_THEME_WINS_BOARD : 0);
}

static int blocks(const struct effect *effect)
{
    int denied = wins(&effect->before, effect->move, !effect->side);

    return (denied & UTTT_THEME_WINS_GAME ? UTTT_THEME_BLOCKS_GAME : 0) |
           (denied & UTTT_THEME_WINS_BOARD ? UTTT_THEME_BLOCKS_BOARD : 0);
}

static bool becomes_dual(unsigned before, unsigned after)
{
    return grid_size(before) < 2 && grid_size(after) >= 2;
}

static bool can_win_board(const struct position *position)
{
    return uttt__boards_in_reach(position, position->turn) != 0;
}

/* A reply that ends the game in the mover's favour counts too. */
static bool can_win_board_or_game(const struct position *position)
{
    return has_won(position, position->turn) || can_win_board(position) ||
           can_win_at_once(position);
}

static bool after_every_reply(const struct position *position,
                              bool (*holds)(const struct position *))
{
    uttt_move replies[UTTT_SQUARES];
    int count = uttt__position_moves(position, replies);

    for (int i = 0; i < count; i++) {
        struct position next = position_after(position, replies[i]);
        if (!holds(&next))
            return false;
    }
    return true;
}

/* The themes that need the game to go on. */
static int prospects(const struct effect *effect)
{
    const struct position *before = &effect->before;
    const struct position *after = &effect->after;
    int themes = 0;

    if (becomes_dual(position_winning_cells(before, effect->board, effect->side),
                     position_winning_cells(after, effect->board, effect->side)))
        themes |= UTTT_THEME_DUAL_THREAT;
    if (becomes_dual(completing_boards(before, effect->side),
                     completing_boards(after, effect->side)))
        themes |= UTTT_THEME_DUAL_GAME_THREAT;
    if (after_every_reply(after, can_win_board_or_game))
        themes |= UTTT_THEME_FORCING;
    if (can_win_at_once(after))
        themes |= UTTT_THEME_GIVES_GAME;
    if (can_win_board(after))
        themes |= UTTT_THEME_GIVES_BOARD;
    if (after->target == UTTT_ANY_BOARD)
        themes |= UTTT_THEME_GIVES_FREE_MOVE;
    return themes;
}

struct effect uttt__effect(const struct position *before, uttt_move move)
{
    struct effect effect = {
        .before = *before,
        .after = position_after(before, move),
        .move = move,
        .board = move_board(move),
        .side = before->turn,
    };

    effect.themes = wins(before, move, effect.side) | blocks(&effect);
    if (!position_is_over(&effect.after))
        effect.themes |= prospects(&effect);
    return effect;
}

bool uttt__effect_forces_board(const struct effect *effect)
{
    return (effect->themes & UTTT_THEME_FORCING) &&
           after_every_reply(&effect->after, can_win_board);
}

uttt_theme uttt__effect_merit(const struct effect *effect, int themes)
{
    static const uttt_theme by_importance[] = {
        UTTT_THEME_WINS_GAME,    UTTT_THEME_BLOCKS_GAME, UTTT_THEME_DUAL_GAME_THREAT,
        UTTT_THEME_WINS_BOARD,   UTTT_THEME_FORCING,     UTTT_THEME_DUAL_THREAT,
        UTTT_THEME_BLOCKS_BOARD,
    };

    /* Filling the last cell of a board can lose the very game that it "blocks". */
    if (has_won(&effect->after, !effect->side))
        themes &= ~THEMES_BLOCKS;
    if ((themes & UTTT_THEME_FORCING) && uttt__move_forces_win(&effect->before, effect->move, 3))
        return UTTT_THEME_FORCING;
    for (size_t i = 0; i < sizeof by_importance / sizeof *by_importance; i++)
        if (themes & (int)by_importance[i])
            return by_importance[i];
    return UTTT_THEME_NONE;
}

int uttt_coach_themes(const uttt_game *game, uttt_move move)
{
    int error = game_check_on_board(game, move);

    return error ? error : uttt__effect(&game->now, move).themes;
}
