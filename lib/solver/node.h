/*
 * A position as the solver sees it. A proof answers one question, "can the attacker force a win?",
 * so each side has a goal: the attacker's is to win, and the defender's to win or draw.
 */
#ifndef UTTT_SOLVER_NODE_H
#define UTTT_SOLVER_NODE_H

#include "rules/position.h"

/*
 * All that the rest of the game depends on. It is not a hash: positions with equal keys have the
 * same future. Each word holds three boards, 18 bits each, below KEY_BOARD_BITS. Above them go X's
 * boards and the attacker in the first word, O's in the second, and the turn and target in the
 * third.
 */
struct key {
    uint64_t words[3];
};

/* The third word is zero from bit KEY_SPARE_BIT up. */
enum { KEY_BOARD_BITS = 54, KEY_SPARE_BIT = KEY_BOARD_BITS + 5 };

struct proof_node {
    struct key key;
    struct position position;
    uint16_t reach[2];    /* the boards that each side holds, or may yet hold */
    uint16_t threats[2];  /* the boards that each side could win with one mark */
    uint16_t spoilable;   /* the boards that one mark could put out of the attacker's reach */
    uint16_t decisive[2]; /* the boards in which each side would reach its goal with one mark */
    uint16_t safe_cells;  /* the target's cells that do not fail at once */
    uint8_t attacker;
    uint8_t empty_squares; /* in the boards that are not closed */
    uint8_t outlook;       /* an enum outlook */
};

/* Whether the side to move reaches its goal, as far as can be told without a search. */
enum outlook { OUTLOOK_OPEN, OUTLOOK_SUCCEEDS, OUTLOOK_FAILS };

/* The start of a proof, whatever its outlook. The side to move must have no win in one. */
void uttt__node_root(struct proof_node *root, const struct position *position, int attacker);

/* The cells worth trying in a board: any other fails, or is no better than one of these. */
unsigned uttt__node_choices(const struct proof_node *node, int board);

/* The node after a move, but for its key and its count of empty squares. */
void uttt__node_play(struct proof_node *child, const struct proof_node *parent, int board,
                     int cell);

/* Adds those to an open node, whose parent has them. `board` is where the move was. */
void uttt__node_identify(struct proof_node *child, const struct proof_node *parent, int board);

#endif
