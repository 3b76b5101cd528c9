/* What a position or a game would be under other rules. */
#ifndef UTTT_GAME_OTHER_RULES_H
#define UTTT_GAME_OTHER_RULES_H

#include "game/handle.h"

/* Whether a position would be the very same one, result and all, under other rules. */
bool uttt__position_fits(const struct position *position, uttt_rules rules);

/* Whether a game has the same moves, targets and result under other rules. */
bool uttt__plays_alike(const uttt_game *game, uttt_rules rules);

/* Whether a bare list of its moves is the very same game under these rules. */
static inline bool moves_fit(const uttt_game *game, uttt_rules rules)
{
    return !uttt__game_is_set_up(game) && game->start.turn == SIDE_X &&
           uttt__plays_alike(game, rules);
}

#endif
