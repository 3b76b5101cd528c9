/* The eight ways to turn and mirror the picture. Each moves boards and cells alike. */
#include <uttt/batch.h>

#include <string.h>

#include "game/handle.h"
#include "rules/symmetry.h"

uttt_move uttt_move_transform(uttt_move move, int symmetry)
{
    if (!is_symmetry(symmetry))
        return UTTT_ERROR_ARGUMENT;
    return is_square(move) ? move_image(move, symmetry) : UTTT_ERROR_OFF_BOARD;
}

int uttt_inverse_symmetry(int symmetry)
{
    static const int inverses[UTTT_SYMMETRIES] = {0, 3, 2, 1, 4, 5, 6, 7};

    return is_symmetry(symmetry) ? inverses[symmetry] : UTTT_ERROR_ARGUMENT;
}

int uttt_transform_array(void *values, size_t value_size, size_t count, int symmetry)
{
    if (!values || !value_size || !is_symmetry(symmetry) ||
        count > SIZE_MAX / UTTT_SQUARES / value_size)
        return UTTT_ERROR_ARGUMENT;

    size_t images[UTTT_SQUARES];
    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        images[square] = (size_t)move_image(square, symmetry);

    /* A byte of every value at a time, so that values of any size need no more room than this. */
    unsigned char *array = values;
    for (size_t i = 0; i < count; i++, array += UTTT_SQUARES * value_size) {
        for (size_t byte = 0; byte < value_size; byte++) {
            unsigned char moved[UTTT_SQUARES];
            for (size_t square = 0; square < UTTT_SQUARES; square++)
                moved[images[square]] = array[square * value_size + byte];
            for (size_t square = 0; square < UTTT_SQUARES; square++)
                array[square * value_size + byte] = moved[square];
        }
    }
    return UTTT_OK;
}

int uttt_game_transform(uttt_game *game, int symmetry)
{
    if (!game || !is_symmetry(symmetry))
        return UTTT_ERROR_ARGUMENT;
    game->now = position_image(&game->now, symmetry);
    game->start = position_image(&game->start, symmetry);
    for (int i = 0; i < game->ply_count; i++) {
        struct ply *ply = &game->plies[i];
        ply->move = (uint8_t)move_image(ply->move, symmetry);
        ply->target_before = target_image(ply->target_before, symmetry);
    }
    return UTTT_OK;
}

int uttt_game_canonical_symmetry(const uttt_game *game)
{
    if (!game)
        return UTTT_ERROR_ARGUMENT;
    return position_canonical_symmetry(&game->now);
}
