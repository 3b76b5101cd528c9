/*
 * What the solver's network sees of a node. Each feature is the number of a row of weights. None
 * depends on how the game is turned or mirrored, or on whether the attacker is X or O.
 */
#ifndef UTTT_SOLVER_FEATURES_H
#define UTTT_SOLVER_FEATURES_H

#include "solver/node.h"

enum {
    /* How far a side has got in an undecided board. */
    STAGES = 8,
    /* A board's shape is both sides' stages, or else who decided it and whether it is closed. */
    SHAPES = STAGES * STAGES + 6,
    /* What a board offers the side that is sent there: a free move, or its threats and worth. */
    OFFERS = 1 + 3 * 3 * 3,
    /* What a move does in its own board. */
    EFFECTS = 4,
    LINE_COUNTS = GRID_LINES + 1,
    MARGINS = 2 * UTTT_BOARDS + 1,
};

/* Where there are two of a kind, the defender is to move in the first and the attacker in the
 * second. */
enum {
    /* The first layer sees the three boards of one line. */
    ROW_SHAPE = 0,
    ROW_TARGET_SHAPE = ROW_SHAPE + SHAPES,
    ROW_LINE_BIAS = ROW_TARGET_SHAPE + 2 * SHAPES,
    /* The second sees the sum of the first over the eight lines, and the context. */
    ROW_BIAS = ROW_LINE_BIAS + 2 * RULES_COUNT,
    ROW_EMPTY_SQUARES = ROW_BIAS + 2 * RULES_COUNT,
    ROW_ATTACKER_LINES = ROW_EMPTY_SQUARES + UTTT_SQUARES / 2 + 1,
    ROW_WON_MARGIN = ROW_ATTACKER_LINES + 4 * LINE_COUNTS,
    ROW_REACH_MARGIN = ROW_WON_MARGIN + MARGINS,
    ROW_THREAT_MARGIN = ROW_REACH_MARGIN + MARGINS,
    ROW_TARGET = ROW_THREAT_MARGIN + MARGINS,
    ROW_FREE_CHOICE = ROW_TARGET + 2 * OFFERS,
    ROW_MOVE = ROW_FREE_CHOICE + 2 * OFFERS,
    FEATURE_ROWS = ROW_MOVE + 2 * EFFECTS * OFFERS,
};

enum { CONTEXT_LIMIT = 7 + UTTT_BOARDS };

struct features {
    uint16_t boards[UTTT_BOARDS];
    uint16_t line_bias;
    uint16_t context[CONTEXT_LIMIT];
    int context_count;
    bool attacker_moves;
};

/* The shape of each board. It is kept from move to move, because a move changes only one. */
struct shapes {
    uint8_t of[UTTT_BOARDS];
};

void uttt__shapes_update(struct shapes *shapes, const struct proof_node *node, int board);

static inline struct shapes shapes_of(const struct proof_node *node)
{
    struct shapes shapes;

    for (int board = 0; board < UTTT_BOARDS; board++)
        uttt__shapes_update(&shapes, node, board);
    return shapes;
}

/* The node must be open. */
void uttt__features_find(struct features *features, const struct proof_node *node,
                         const struct shapes *shapes);

#endif
