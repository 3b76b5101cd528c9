#include "coach/causes.h"

#include "coach/themes.h"

enum {
    THEMES_DUAL = UTTT_THEME_DUAL_THREAT | UTTT_THEME_DUAL_GAME_THREAT,
    VISIBLE_LOSS = 2 /* in the opponent's moves */
};

static const struct remedy remedies[CAUSE_COUNT] = {
    [UTTT_CAUSE_NONE] = {NULL, UTTT_LESSON_FORCING, UTTT_PUZZLE_WIN_IN_3},
    [UTTT_CAUSE_MISSED_WIN] = {"missed-win", UTTT_LESSON_WIN_GAME, UTTT_PUZZLE_WIN_IN_2},
    [UTTT_CAUSE_ALLOWED_WIN] = {"allowed-win", UTTT_LESSON_SEND, UTTT_PUZZLE_SAFE_MOVE},
    [UTTT_CAUSE_MISSED_BOARD] = {"missed-board", UTTT_LESSON_WIN_BOARD, UTTT_PUZZLE_WIN_BOARD},
    [UTTT_CAUSE_GAVE_FREE_MOVE] = {"gave-free-move", UTTT_LESSON_FREE_MOVE, UTTT_PUZZLE_SAFE_MOVE},
    [UTTT_CAUSE_GAVE_BOARD] = {"gave-board", UTTT_LESSON_SEND, UTTT_PUZZLE_SAFE_MOVE},
    [UTTT_CAUSE_MISSED_BLOCK] = {"missed-block", UTTT_LESSON_BLOCK, UTTT_PUZZLE_BLOCK},
    [UTTT_CAUSE_MISSED_DUAL_THREAT] = {"missed-dual-threat", UTTT_LESSON_DUAL_THREAT,
                                       UTTT_PUZZLE_DUAL_THREAT},
    [UTTT_CAUSE_MISSED_FORCING] = {"missed-forcing", UTTT_LESSON_FORCING, UTTT_PUZZLE_FORCING},
    [UTTT_CAUSE_ALLOWED_FORCING] = {"allowed-forcing", UTTT_LESSON_FORCING, UTTT_PUZZLE_FORCING},
    [UTTT_CAUSE_ALLOWED_DUAL_THREAT] = {"allowed-dual-threat", UTTT_LESSON_DUAL_THREAT,
                                        UTTT_PUZZLE_DUAL_THREAT},
    [UTTT_CAUSE_DEEP] = {"deep", UTTT_LESSON_FORCING, UTTT_PUZZLE_WIN_IN_3},
};

const struct remedy *uttt__remedy(uttt_cause cause)
{
    return &remedies[cause];
}

const char *uttt_cause_name(uttt_cause cause)
{
    return (unsigned)cause < CAUSE_COUNT ? remedies[cause].name : NULL;
}

/* The fewest moves in which the opponent wins after a move, or one more than can be seen. */
static int moves_to_lose(const struct effect *effect)
{
    int moves = 1;

    if (has_won(&effect->after, !effect->side))
        return 0;
    while (moves <= VISIBLE_LOSS && uttt__forced_win(&effect->after, 2 * moves - 1) == NO_MOVE)
        moves++;
    return moves;
}

/* All that the opponent's replies to a move can do. */
static int themes_of_replies(const struct effect *effect)
{
    uttt_move replies[UTTT_SQUARES];
    int count = uttt__position_moves(&effect->after, replies);
    int themes = 0;

    for (int i = 0; i < count; i++)
        themes |= uttt__effect(&effect->after, replies[i]).themes;
    return themes;
}

static bool lacks(int themes, int others, int wanted)
{
    return !(themes & wanted) && (others & wanted);
}

uttt_cause uttt__cause(const struct position *position, uttt_move move, uttt_move best)
{
    struct effect played = uttt__effect(position, move);
    struct effect better = uttt__effect(position, best);
    int moves_to_win = uttt__moves_to_win(position, best);

    if (moves_to_win && !uttt__move_forces_win(position, move, 2 * moves_to_win - 1))
        return UTTT_CAUSE_MISSED_WIN;
    if (moves_to_lose(&played) < moves_to_lose(&better))
        return UTTT_CAUSE_ALLOWED_WIN;
    if (lacks(played.themes, better.themes, UTTT_THEME_WINS_BOARD))
        return UTTT_CAUSE_MISSED_BOARD;
    if (effect_frees_opponent(&played) && !effect_frees_opponent(&better))
        return UTTT_CAUSE_GAVE_FREE_MOVE;
    if (lacks(better.themes, played.themes, UTTT_THEME_GIVES_BOARD))
        return UTTT_CAUSE_GAVE_BOARD;
    if (lacks(played.themes, better.themes, THEMES_BLOCKS))
        return UTTT_CAUSE_MISSED_BLOCK;
    if (lacks(played.themes, better.themes, THEMES_DUAL))
        return UTTT_CAUSE_MISSED_DUAL_THREAT;
    if (lacks(played.themes, better.themes, UTTT_THEME_FORCING))
        return UTTT_CAUSE_MISSED_FORCING;

    int allowed = themes_of_replies(&played);
    int unavoided = themes_of_replies(&better);
    if (lacks(unavoided, allowed, UTTT_THEME_FORCING))
        return UTTT_CAUSE_ALLOWED_FORCING;
    return lacks(unavoided, allowed, THEMES_DUAL) ? UTTT_CAUSE_ALLOWED_DUAL_THREAT
                                                  : UTTT_CAUSE_DEEP;
}
