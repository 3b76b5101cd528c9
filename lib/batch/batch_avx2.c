#include "batch/batch_avx2.h"

#include "batch/arrays.h"
#include "rules/random.h"

#ifdef UTTT_HAVE_AVX2

#include <immintrin.h>

/* Three vectors cover a plane, and the last two overlap. */
enum { VECTOR_BYTES = 32, LAST_VECTOR = UTTT_SQUARES - VECTOR_BYTES };

enum { MASKS_AHEAD = 12, OBSERVATIONS_AHEAD = 8 };

/* Where each square's bit lies among sixteen bytes. */
struct bit_layout {
    uint8_t byte[UTTT_SQUARES];
    uint8_t bit[UTTT_SQUARES];
};

#define SET_BYTE(square) (SQUARE_BIT(square) / 8)
#define SET_BIT(square) (1 << SQUARE_BIT(square) % 8)
#define GRID_BYTE(square) (SQUARE_BIT(square) / 9 / 8)
#define GRID_BIT(square) (1 << SQUARE_BIT(square) / 9 % 8)
/* Nine grids are too long for a shuffle, so the later vectors take theirs from the second on. */
#define CELLS_BYTE(square) \
    (2 * (SQUARE_BIT(square) / 9 - ((square) >= VECTOR_BYTES)) + SQUARE_BIT(square) % 9 / 8)
#define CELLS_BIT(square) (1 << SQUARE_BIT(square) % 9 % 8)

static const struct bit_layout layout_of_set = {{TABLE_81(SET_BYTE)}, {TABLE_81(SET_BIT)}};
static const struct bit_layout layout_of_boards = {{TABLE_81(GRID_BYTE)}, {TABLE_81(GRID_BIT)}};
static const struct bit_layout layout_of_cells = {{TABLE_81(CELLS_BYTE)}, {TABLE_81(CELLS_BIT)}};

TARGET_AVX2 static inline __m256i in_both_halves(const void *bytes)
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes));
}

/* Writes a one or a zero for each square of the vector that starts at `first`. */
TARGET_AVX2 static inline void spread_vector(uint8_t *plane, int first, __m256i bits,
                                             const struct bit_layout *layout)
{
    __m256i bytes =
        _mm256_shuffle_epi8(bits, _mm256_loadu_si256((const void *)&layout->byte[first]));
    __m256i picked = _mm256_and_si256(bytes, _mm256_loadu_si256((const void *)&layout->bit[first]));

    _mm256_storeu_si256((void *)&plane[first], _mm256_min_epu8(picked, _mm256_set1_epi8(1)));
}

TARGET_AVX2 static inline void spread_plane(uint8_t *plane, __m256i first_bits, __m256i later_bits,
                                            const struct bit_layout *layout)
{
    spread_vector(plane, 0, first_bits, layout);
    spread_vector(plane, VECTOR_BYTES, later_bits, layout);
    spread_vector(plane, LAST_VECTOR, later_bits, layout);
}

TARGET_AVX2 static inline void spread_marks(uint8_t *plane, const uint16_t cells[UTTT_BOARDS])
{
    spread_plane(plane, in_both_halves(cells), in_both_halves(cells + 1), &layout_of_cells);
}

TARGET_AVX2 static inline void spread_boards(uint8_t *plane, unsigned boards)
{
    __m256i bits = _mm256_set1_epi16((short)boards);

    spread_plane(plane, bits, bits, &layout_of_boards);
}

/* Stores would otherwise wait for their memory. */
static inline void prefetch_output(const void *item, size_t size, size_t items_ahead)
{
#pragma GCC unroll 8
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)item + items_ahead * size + offset, 1);
}

TARGET_AVX2 void uttt__write_masks_avx2(const struct squares *legal, int count, uint8_t *masks)
{
    for (int i = 0; i < count; i++, masks += UTTT_SQUARES) {
        __m256i bits = in_both_halves(&legal[i]);

        if (count - i > MASKS_AHEAD)
            prefetch_output(masks, UTTT_SQUARES, MASKS_AHEAD);
        spread_plane(masks, bits, bits, &layout_of_set);
    }
}

TARGET_AVX2 void uttt__write_planes_avx2(const struct position *positions, int count,
                                         int8_t *planes)
{
    for (int i = 0; i < count; i++, planes += OBSERVATION_SIZE) {
        uint8_t(*plane)[UTTT_SQUARES] = (uint8_t(*)[UTTT_SQUARES])planes;
        const struct position *position = &positions[i];
        int mover = position->turn;
        /* As position_playable(), but with no branch to mispredict. */
        unsigned aimed = (1U << position->target) - (position->target == UTTT_ANY_BOARD);

        if (count - i > OBSERVATIONS_AHEAD)
            prefetch_output(planes, OBSERVATION_SIZE, OBSERVATIONS_AHEAD);
        spread_marks(plane[UTTT_PLANE_MOVER_MARKS], position->cells[mover]);
        spread_marks(plane[UTTT_PLANE_OPPONENT_MARKS], position->cells[!mover]);
        spread_boards(plane[UTTT_PLANE_MOVER_BOARDS], position->won[mover]);
        spread_boards(plane[UTTT_PLANE_OPPONENT_BOARDS], position->won[!mover]);
        spread_boards(plane[UTTT_PLANE_TIED_BOARDS], position->tied);
        spread_boards(plane[UTTT_PLANE_PLAYABLE_BOARDS], aimed & ~position->closed);
    }
}

TARGET_AVX2 void uttt__draw_moves_avx2(const struct squares *legal, int count, uint64_t *random,
                                       uttt_move *moves)
{
    static const uint8_t square_of_bit[UTTT_SQUARES] = {TABLE_81(SQUARE_BIT)};
    uint64_t state = *random;

    for (int i = 0; i < count; i++) {
        const uint64_t *words = legal[i].words;
        size_t in_first = (size_t)_mm_popcnt_u64(words[0]);
        size_t total = in_first + (size_t)_mm_popcnt_u64(words[1]);
        size_t rank = (size_t)random_below(&state, (int)total);
        size_t word = rank >= in_first;
        uint64_t drawn = _pdep_u64(UINT64_C(1) << (rank - in_first * word), words[word]);

        moves[i] = square_of_bit[64 * word + _tzcnt_u64(drawn)];
    }
    *random = state;
}

/* SQUARE_BIT() of each move. Swapping two digits in base 3 adds six times their difference. */
TARGET_AVX2 static inline __m256i bits_of_squares(__m256i squares)
{
    typedef int32_t numbers __attribute__((vector_size(32)));
    numbers thirds = (numbers)_mm256_mulhi_epu16(squares, _mm256_set1_epi32(0x10000 / 3 + 1));
    numbers ninths = (numbers)_mm256_mulhi_epu16(squares, _mm256_set1_epi32(0x10000 / 9 + 1));
    numbers bands = (numbers)_mm256_mulhi_epu16(squares, _mm256_set1_epi32(0x10000 / 27 + 1));

    return (__m256i)((numbers)squares + 6 * (thirds - 4 * ninths + 3 * bands));
}

/* Shifts each move's bit to the bottom of its lane. A shift by 32 or more, or below 0, gives 0. */
TARGET_AVX2 static inline __m256i pick_bits(const struct squares legal[8], __m256i bits)
{
    const __m256i word = _mm256_set1_epi32(32);
    __m256i sets[4];

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        sets[i] = _mm256_loadu2_m128i((const void *)&legal[4 + i], (const void *)&legal[i]);

    __m256i lows[2] = {_mm256_unpacklo_epi32(sets[0], sets[1]),
                       _mm256_unpacklo_epi32(sets[2], sets[3])};
    __m256i thirds = _mm256_unpacklo_epi64(_mm256_unpackhi_epi32(sets[0], sets[1]),
                                           _mm256_unpackhi_epi32(sets[2], sets[3]));
    __m256i later = _mm256_sub_epi32(bits, word);
    return _mm256_srlv_epi32(_mm256_unpacklo_epi64(lows[0], lows[1]), bits) |
           _mm256_srlv_epi32(_mm256_unpackhi_epi64(lows[0], lows[1]), later) |
           _mm256_srlv_epi32(thirds, _mm256_sub_epi32(later, word));
}

TARGET_AVX2 int uttt__skip_legal_moves_avx2(const struct squares *legal, int count,
                                            const uttt_move *moves)
{
    int first = 0;

    for (; count - first >= 8; first += 8) {
        __m256i given = _mm256_loadu_si256((const void *)&moves[first]);
        __m256i squares = _mm256_min_epu32(given, _mm256_set1_epi32(UTTT_SQUARES - 1));
        __m256i are_legal =
            _mm256_cmpeq_epi32(given, squares) & pick_bits(&legal[first], bits_of_squares(squares));

        if (!_mm256_testc_si256(are_legal, _mm256_set1_epi32(1)))
            break;
    }
    return first;
}

#endif
