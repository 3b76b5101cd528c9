#include "batch/squares.h"

/* Word `n` of a pattern of up to nine bits that starts at bit `first`. */
#define WORD_OF(bits, first, n)                                          \
    ((first) / 64 == (n)  ? (uint64_t)(bits) << (first) % 64             \
     : (first) / 64 < (n) ? (uint64_t)(bits) >> 1 >> (63 - (first) % 64) \
                          : 0)
#define SQUARES_AT(bits, first)                              \
    {                                                        \
        {                                                    \
            WORD_OF(bits, first, 0), WORD_OF(bits, first, 1) \
        }                                                    \
    }
#define WHOLE_BOARD(board) SQUARES_AT(GRID_FULL, 9 * (board))
#define FACTS_OF_BIT(bit)                              \
    {                                                  \
        SQUARES_AT(1, bit), (bit) / 9, 1 << (bit) % 9, \
        {                                              \
            (bit) % 9, UTTT_ANY_BOARD                  \
        }                                              \
    }
#define FACTS_OF(square) FACTS_OF_BIT(SQUARE_BIT(square))

const struct squares uttt__board_squares[UTTT_BOARDS + 1] = {
    TABLE_9(WHOLE_BOARD, 0), [UTTT_ANY_BOARD] = {{UINT64_MAX, (1 << (UTTT_SQUARES - 64)) - 1}}};

const struct square_facts uttt__square_facts[UTTT_SQUARES] = {TABLE_81(FACTS_OF)};

struct squares uttt__vacant_squares(const struct position *position)
{
    struct squares vacant = uttt__board_squares[UTTT_ANY_BOARD];

    for (int board = 0; board < UTTT_BOARDS; board++) {
        unsigned cells =
            grid_has(position->closed, board) ? 0 : position_empty_cells(position, board);
        FOR_EACH_BIT (cell, GRID_FULL ^ cells)
            vacant = squares_without(vacant, uttt__square_facts[move_at(board, cell)].alone);
    }
    return vacant;
}
