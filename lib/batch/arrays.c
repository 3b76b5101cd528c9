/* A band is three boards side by side: 27 squares that follow one another in an array. */
#include "batch/arrays.h"

#include <string.h>

#include "batch/batch_avx2.h"
#include "game/handle.h"
#include "rules/value.h"

enum { BANDS = 3, BAND_SQUARES = 27 };

#define BIT(bits, n) (((bits) >> (n)) & 1)
#define BYTES(b)                                                                               \
    {                                                                                          \
        BIT(b, 0), BIT(b, 1), BIT(b, 2), BIT(b, 3), BIT(b, 4), BIT(b, 5), BIT(b, 6), BIT(b, 7) \
    }

/* A byte for each of eight bits. */
static const uint8_t bytes_of[256][8] = {TABLE_256(BYTES)};

#define THRICE(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define BAND(b)                                                         \
    {                                                                   \
        THRICE(THRICE(BIT(b, 0)), THRICE(BIT(b, 1)), THRICE(BIT(b, 2))) \
    }

/* A band with all the squares of some of its three boards. */
static const uint8_t band_of_boards[8][BAND_SQUARES] = {TABLE_8(BAND, 0)};

/* The squares, within its band, of some cells of a board in the given column. */
static inline uint32_t band_squares(uint32_t cells, int column)
{
    return ((cells & 0007) | (cells & 0070) << 6 | (cells & 0700) << 12) << (3 * column);
}

static inline void write_band(uint8_t *plane, int band, uint32_t squares)
{
    enum { LAST_EIGHT = BAND_SQUARES - 8 };
    uint8_t *bytes = &plane[(size_t)band * BAND_SQUARES];

    memcpy(bytes, bytes_of[squares & 0xff], 8);
    memcpy(bytes + 8, bytes_of[(squares >> 8) & 0xff], 8);
    memcpy(bytes + 16, bytes_of[(squares >> 16) & 0xff], 8);
    memcpy(bytes + LAST_EIGHT, bytes_of[squares >> LAST_EIGHT], 8);
}

static void write_marks(uint8_t *plane, const uint16_t cells[UTTT_BOARDS])
{
    for (int band = 0; band < BANDS; band++, cells += 3)
        write_band(plane, band,
                   band_squares(cells[0], 0) | band_squares(cells[1], 1) |
                       band_squares(cells[2], 2));
}

static inline void write_boards(uint8_t *plane, unsigned boards)
{
    for (int band = 0; band < BANDS; band++, boards >>= 3, plane += BAND_SQUARES)
        memcpy(plane, band_of_boards[boards & 7], BAND_SQUARES);
}

static inline void write_empty_cells(uint8_t *mask, const struct position *position, int board)
{
    unsigned cells = position_empty_cells(position, board);
    uint8_t *corner = &mask[move_at(board, 0)];

    memcpy(corner, bytes_of[cells & 7], 3);
    memcpy(corner + 9, bytes_of[(cells >> 3) & 7], 3);
    memcpy(corner + 18, bytes_of[cells >> 6], 3);
}

void uttt__write_masks(const struct position *positions, int count, uint8_t *masks)
{
    memset(masks, 0, (size_t)count * UTTT_SQUARES);
    for (int i = 0; i < count; i++, masks += UTTT_SQUARES) {
        FOR_EACH_BIT (board, position_playable(&positions[i]))
            write_empty_cells(masks, &positions[i], board);
    }
}

static void write_observation(const struct position *position, int8_t planes[OBSERVATION_SIZE])
{
    uint8_t(*plane)[UTTT_SQUARES] = (uint8_t(*)[UTTT_SQUARES])planes;
    int mover = position->turn;

    write_marks(plane[UTTT_PLANE_MOVER_MARKS], position->cells[mover]);
    write_marks(plane[UTTT_PLANE_OPPONENT_MARKS], position->cells[!mover]);
    write_boards(plane[UTTT_PLANE_MOVER_BOARDS], position->won[mover]);
    write_boards(plane[UTTT_PLANE_OPPONENT_BOARDS], position->won[!mover]);
    write_boards(plane[UTTT_PLANE_TIED_BOARDS], position->tied);
    write_boards(plane[UTTT_PLANE_PLAYABLE_BOARDS], position_playable(position));
}

void uttt__write_planes(const struct position *positions, int count, bool use_avx2, int8_t *planes)
{
#ifdef UTTT_HAVE_AVX2
    if (use_avx2) {
        uttt__write_planes_avx2(positions, count, planes);
        return;
    }
#endif
    (void)use_avx2;
    for (int i = 0; i < count; i++, planes += OBSERVATION_SIZE)
        write_observation(&positions[i], planes);
}

int uttt_game_legal_mask(const uttt_game *game, uint8_t mask[UTTT_SQUARES])
{
    if (!game || !mask)
        return UTTT_ERROR_ARGUMENT;
    if (game_is_over(game))
        memset(mask, 0, UTTT_SQUARES);
    else
        uttt__write_masks(&game->now, 1, mask);
    return UTTT_OK;
}

int uttt_game_observe(const uttt_game *game, int8_t planes[UTTT_PLANES * UTTT_SQUARES])
{
    if (!game || !planes)
        return UTTT_ERROR_ARGUMENT;
    write_observation(&game->now, planes);
    if (game_is_over(game))
        memset(planes + (size_t)UTTT_PLANE_PLAYABLE_BOARDS * UTTT_SQUARES, 0, UTTT_SQUARES);
    return UTTT_OK;
}

int uttt_game_positions(const uttt_game *game, uttt_position *positions)
{
    if (!game || !positions)
        return UTTT_ERROR_ARGUMENT;

    struct position position = game->start;
    position_export(positions, &position);
    for (int ply = 0; ply < game->ply_count; ply++) {
        position_play_move(&position, game->plies[ply].move);
        position_export(&positions[ply + 1], &position);
    }
    return game->ply_count + 1;
}

int uttt_positions_legal_mask(const uttt_position *positions, int count, uint8_t *masks)
{
    if (!positions || count < 0 || !masks)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < count; i++, masks += UTTT_SQUARES) {
        struct position position = position_import(&positions[i]);

        uttt__write_masks(&position, 1, masks);
    }
    return UTTT_OK;
}

int uttt_positions_observe(const uttt_position *positions, int count, int8_t *planes)
{
    if (!positions || count < 0 || !planes)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < count; i++, planes += OBSERVATION_SIZE) {
        struct position position = position_import(&positions[i]);

        write_observation(&position, planes);
    }
    return UTTT_OK;
}
