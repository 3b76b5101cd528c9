/* A set of squares in two words. They go board by board, the order in which random moves count. */
#ifndef UTTT_BATCH_SQUARES_H
#define UTTT_BATCH_SQUARES_H

#include "rules/position.h"

/* Bit 9 * board + cell, counting on from the first word into the second. */
struct squares {
    uint64_t words[2];
};

/* A square's bit, for tables. It swaps two digits in base 3, so it also gives a bit's square. */
#define SQUARE_BIT(square) \
    ((square) / 27 * 27 + (square) / 9 % 3 * 3 + (square) % 9 / 3 * 9 + (square) % 3)

/* By board; UTTT_ANY_BOARD has them all. */
extern const struct squares uttt__board_squares[UTTT_BOARDS + 1];

/* All that a step needs to know of a square, behind one index. */
struct square_facts {
    struct squares alone;
    uint32_t board;
    uint32_t cell_bit;
    uint8_t targets[2]; /* the next, if the board that it names is open, and if that is closed */
};

extern const struct square_facts uttt__square_facts[UTTT_SQUARES];

static inline struct squares squares_within(struct squares these, struct squares those)
{
    return (struct squares){{these.words[0] & those.words[0], these.words[1] & those.words[1]}};
}

static inline struct squares squares_without(struct squares these, struct squares those)
{
    return (struct squares){{these.words[0] & ~those.words[0], these.words[1] & ~those.words[1]}};
}

static inline bool squares_have(struct squares squares, uttt_move square)
{
    struct squares common = squares_within(squares, uttt__square_facts[square].alone);

    return common.words[0] | common.words[1];
}

/* The empty squares of the boards that are not closed. */
struct squares uttt__vacant_squares(const struct position *position);

#endif
