/* A position as a text gives it, and the checks that make a real one of it. */
#ifndef UTTT_TEXT_SETUP_H
#define UTTT_TEXT_SETUP_H

#include "text/parser.h"

struct setup {
    struct position position; /* only the cells, turn, target and rules are given */
    bool has_states;
    uttt_board_state states[UTTT_BOARDS];

    /* Where to point at a fault. */
    struct spot spot;
    struct spot turn_spot;
    struct spot states_spot;
};

static inline struct setup setup_at(struct spot spot, uttt_rules rules)
{
    return (struct setup){.position = position_empty(rules, SIDE_X),
                          .spot = spot,
                          .turn_spot = spot,
                          .states_spot = spot};
}

static inline void setup_mark(struct setup *setup, int side, int board, int cell)
{
    setup->position.cells[side][board] |= (uint16_t)(1U << cell);
}

/* Works out the boards and the result, and starts parser->game from there, or refuses. */
int uttt__setup_start(struct parser *parser, const struct setup *setup);

#endif
