/*
 * Bit slicing. A slice holds one bit for each of many games, its lanes, so one AND or XOR does the
 * same step of logic in all of them. A number is an array of slices, lowest bit first.
 *
 * Define SLICE_WORDS, the 64-bit words in a slice, and SLICE_TARGET, the attributes of its
 * functions, before including this file. Nothing here is particular to one processor.
 */
#include <stdint.h>

#include "batch/slice_names.h"

#if SLICE_WORDS > 1
typedef uint64_t slice __attribute__((vector_size(8 * SLICE_WORDS)));
#define SLICE_WORD(value, word) ((value)[word])
#else
typedef uint64_t slice;
#define SLICE_WORD(value, word) (value)
#endif

/*
 * Arrays of slices stay in registers only if small calls are inlined and loops unrolled. Large
 * stages are kept apart, or the compiler holds one's values for the next and has to spill them.
 */
#ifdef __GNUC__
#define SLICED static inline SLICE_TARGET __attribute__((always_inline))
#define SLICED_APART static SLICE_TARGET __attribute__((noinline))
#else
#define SLICED static inline
#define SLICED_APART static
#endif

#if defined(__clang__)
#define UNROLLED _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define UNROLLED _Pragma("GCC unroll 32")
#else
#define UNROLLED
#endif

#define FOR_EACH_SLICE(i, count) \
    UNROLLED                     \
    for (int(i) = 0; (i) < (count); (i)++)

#define NO_LANES ((slice){0})
#define ALL_LANES (~NO_LANES)

#define NUMBER_BITS 7 /* the most that any number has */

SLICED slice choose(slice condition, slice then, slice otherwise)
{
    return otherwise ^ (condition & (then ^ otherwise));
}

SLICED slice any_of(const slice *slices, int count)
{
    slice any = NO_LANES;

    FOR_EACH_SLICE (i, count)
        any |= slices[i];
    return any;
}

SLICED slice all_of(const slice *slices, int count)
{
    slice all = ALL_LANES;

    FOR_EACH_SLICE (i, count)
        all &= slices[i];
    return all;
}

/* The same number in every lane. */
SLICED void number_set(slice *number, int bits, unsigned value)
{
    for (int i = 0; i < bits; i++)
        number[i] = (value >> i) & 1 ? ALL_LANES : NO_LANES;
}

/* Adds a term that has no more bits than the number. Returns the carry. */
SLICED slice number_add(slice *number, int bits, const slice *term, int term_bits)
{
    slice carry = NO_LANES;

    FOR_EACH_SLICE (i, bits) {
        slice bit = i < term_bits ? term[i] : NO_LANES;
        slice differ = number[i] ^ bit;
        slice next = (number[i] & bit) | (differ & carry);
        number[i] = differ ^ carry;
        carry = next;
    }
    return carry;
}

/* Returns the borrow: the lanes in which the number was less than the term. */
SLICED slice number_subtract(slice *number, int bits, const slice *term, int term_bits)
{
    slice borrow = NO_LANES;

    FOR_EACH_SLICE (i, bits) {
        slice bit = i < term_bits ? term[i] : NO_LANES;
        slice differ = number[i] ^ bit;
        slice next = (~number[i] & bit) | (~differ & borrow);
        number[i] = differ ^ borrow;
        borrow = next;
    }
    return borrow;
}

SLICED slice number_is_less(const slice *number, int bits, const slice *other, int other_bits)
{
    slice copy[NUMBER_BITS];

    FOR_EACH_SLICE (i, bits)
        copy[i] = number[i];
    return number_subtract(copy, bits, other, other_bits);
}

/*
 * Draws a number from 0 to `last`, using `tries * bits` slices of noise. A try that is too large is
 * rejected, so there is no bias at all; more than half are accepted. Returns the lanes that have
 * their number.
 */
SLICED slice number_draw(slice *number, const slice *last, int bits, const slice *noise, int tries)
{
    slice in_range[NUMBER_BITS]; /* the bits up to the highest of `last` */
    slice flipped[NUMBER_BITS];  /* number ^ last: as random as the number, and quicker to judge */
    slice accepted = NO_LANES;

    FOR_EACH_SLICE (i, bits) {
        int bit = bits - 1 - i;
        in_range[bit] = i ? in_range[bit + 1] | last[bit] : last[bit];
        flipped[bit] = NO_LANES;
    }
    FOR_EACH_SLICE (attempt, tries) {
        slice too_large = NO_LANES;
        FOR_EACH_SLICE (i, bits) {
            flipped[i] ^= noise[attempt * bits + i] & in_range[i] & ~accepted;
            too_large = (flipped[i] & ~last[i]) | (~flipped[i] & too_large);
        }
        accepted = ~too_large;
    }
    FOR_EACH_SLICE (i, bits)
        number[i] = flipped[i] ^ last[i];
    return accepted;
}

/* A grid is nine slices, one for each place in reading order. */
SLICED void grid_set(slice grid[9], unsigned places)
{
    number_set(grid, 9, places);
}

SLICED slice grid_lined(const slice grid[9])
{
    slice through_centre =
        (grid[0] & grid[8]) | (grid[1] & grid[7]) | (grid[2] & grid[6]) | (grid[3] & grid[5]);

    return (grid[4] & through_centre) | (grid[0] & ((grid[1] & grid[2]) | (grid[3] & grid[6]))) |
           (grid[8] & ((grid[2] & grid[5]) | (grid[6] & grid[7])));
}

/* How many places a grid has in its first row, its first two rows, and all three. */
struct grid_counts {
    slice one_row[2];
    slice two_rows[3];
    slice all[4];
};

SLICED struct grid_counts grid_count(const slice grid[9])
{
    slice rows[3][2];
    struct grid_counts counts;

    FOR_EACH_SLICE (row, 3) {
        const slice *places = &grid[3 * row];
        slice differ = places[0] ^ places[1];
        rows[row][0] = differ ^ places[2];
        rows[row][1] = (places[0] & places[1]) | (differ & places[2]);
    }
    FOR_EACH_SLICE (i, 2)
        counts.one_row[i] = counts.two_rows[i] = rows[0][i];
    counts.two_rows[2] = number_add(counts.two_rows, 2, rows[1], 2);
    FOR_EACH_SLICE (i, 3)
        counts.all[i] = counts.two_rows[i];
    counts.all[3] = number_add(counts.all, 3, rows[2], 2);
    return counts;
}

/* Leaves in `picked` only the place that has `rank` others before it, and only in `lanes`. */
SLICED void grid_pick(slice picked[9], const slice grid[9], const struct grid_counts *counts,
                      const slice rank[4], slice lanes)
{
    slice in_one = number_is_less(rank, 4, counts->one_row, 2);
    slice in_two = number_is_less(rank, 4, counts->two_rows, 3);
    slice before[2];
    slice row[2]; /* the first two places of the row that is picked */
    slice rest[2] = {rank[0], rank[1]};

    FOR_EACH_SLICE (i, 2) {
        before[i] = ~in_one & choose(in_two, counts->one_row[i], counts->two_rows[i]);
        row[i] = choose(in_one, grid[i], choose(in_two, grid[3 + i], grid[6 + i]));
    }
    number_subtract(rest, 2, before, 2);

    slice left = row[0] & ~(rest[0] | rest[1]);
    slice middle = row[1] & ~(rest[1] | (rest[0] ^ row[0]));
    slice columns[3] = {left, middle, ~(left | middle)};
    slice rows[3] = {lanes & in_one, lanes & in_two & ~in_one, lanes & ~in_two};
    FOR_EACH_SLICE (place, 9)
        picked[place] = rows[place / 3] & columns[place % 3];
}
