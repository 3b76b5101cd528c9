/* The way between a game and a position. */
#include "game/handle.h"
#include "rules/value.h"

int uttt_game_position(const uttt_game *game, uttt_position *position)
{
    if (!game || !position)
        return UTTT_ERROR_ARGUMENT;
    position_export(position, &game->now);
    return UTTT_OK;
}

int uttt_game_set_position(uttt_game *game, const uttt_position *position, int any_counts)
{
    if (!game || !position)
        return UTTT_ERROR_ARGUMENT;

    /* All that takes a game trusts its position. */
    uttt_position completed = *position;
    if (uttt_position_complete(&completed, any_counts, NULL) != UTTT_OK ||
        !uttt_position_equal(&completed, position))
        return UTTT_ERROR_POSITION;

    struct position start = position_import(&completed);
    uttt__game_restart(game, &start);
    return UTTT_OK;
}
