#include "game/other_rules.h"

#include "rules/diagram.h"

bool uttt__position_fits(const struct position *position, uttt_rules rules)
{
    struct position other = *position;

    other.rules = (uint8_t)rules;
    other.closed = 0;
    for (int board = 0; board < UTTT_BOARDS; board++) {
        if (position_shown_state(position, board) == UTTT_BOARD_INVALID)
            return false;
        position_set_state(&other, board, position_board_state(position, board));
    }
    return (other.closed == position->closed || position_is_over(position)) &&
           !position_has_two_winners(&other) && uttt__position_judge(&other) == position->result;
}

bool uttt__plays_alike(const uttt_game *game, uttt_rules rules)
{
    struct position ours = game->start;
    struct position theirs = ours;

    theirs.rules = (uint8_t)rules;
    for (int ply = 0; ply < game->ply_count; ply++) {
        uttt_move move = game->plies[ply].move;
        if (uttt__position_check(&theirs, move) != UTTT_OK)
            return false;
        position_play_move(&ours, move);
        position_play_move(&theirs, move);
        if (ours.target != theirs.target || ours.result != theirs.result)
            return false;
    }
    return uttt__position_fits(&game->start, rules);
}
