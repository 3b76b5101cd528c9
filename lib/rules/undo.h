/* Taking a move back. */
#ifndef UTTT_RULES_UNDO_H
#define UTTT_RULES_UNDO_H

#include "rules/position.h"

/* A move, with what an undo cannot work out from the position. */
struct ply {
    uint8_t move;
    uint8_t target_before;
    bool was_decided; /* whether its board already was */
};

/* What position_undo() will need to take back a legal move that is about to be played. */
static inline struct ply position_ply(const struct position *position, uttt_move move)
{
    return (struct ply){
        .move = (uint8_t)move,
        .target_before = position->target,
        .was_decided = grid_has(position_decided(position), move_board(move)),
    };
}

static inline void position_undo(struct position *position, struct ply ply)
{
    int side = !position->turn;
    int board = move_board(ply.move);
    uint16_t other_boards = (uint16_t)(GRID_FULL ^ 1U << board);

    position->cells[side][board] ^= (uint16_t)(1U << move_cell(ply.move));
    position->closed &= other_boards;
    if (!ply.was_decided) {
        position->won[side] &= other_boards;
        position->tied &= other_boards;
    }
    position->turn = (uint8_t)side;
    position->target = ply.target_before;
    position->result = UTTT_RESULT_ONGOING;
}

#endif
