/* The bit-sliced steps of a random move, on every input: together they show that it is uniform. */
#include "support/support.h"

#include "rules/grid.h"

#define SLICE_WORDS 1
#define SLICE_TARGET
#include "batch/slice.h"

static unsigned first_lane(const slice *number, int bits)
{
    unsigned value = 0;

    for (int i = 0; i < bits; i++)
        value |= (unsigned)(number[i] & 1) << i;
    return value;
}

TEST(every_number_is_drawn_equally_often)
{
    enum { TRIES = 2, NOISE = TRIES * NUMBER_BITS };

    for (unsigned last = 0; last < UTTT_SQUARES; last++) {
        int drawn[1 << NUMBER_BITS] = {0};
        slice limit[NUMBER_BITS];

        number_set(limit, NUMBER_BITS, last);
        for (unsigned bits = 0; bits < 1U << NOISE; bits++) {
            slice noise[NOISE];
            slice number[NUMBER_BITS];
            number_set(noise, NOISE, bits);
            if (number_draw(number, limit, NUMBER_BITS, noise, TRIES))
                drawn[first_lane(number, NUMBER_BITS)]++;
        }
        for (unsigned value = 0; value < COUNT_OF(drawn); value++)
            ck_assert_int_eq(drawn[value], value <= last ? drawn[0] : 0);
        ck_assert_int_gt(drawn[0] * (int)(last + 1), (1 << NOISE) / 4 * 3);
    }
}
END_TEST

TEST(every_grid_is_counted_judged_and_picked_from)
{
    for (unsigned places = 0; places < GRID_COUNT; places++) {
        slice grid[9];
        unsigned passed = 0;

        grid_set(grid, places);
        struct grid_counts counts = grid_count(grid);
        ck_assert_int_eq(first_lane(counts.all, 4), grid_size(places));
        ck_assert_int_eq(grid_lined(grid) != 0, grid_has_line(places));
        FOR_EACH_BIT (place, places) {
            slice rank[4];
            slice picked[9];
            number_set(rank, 4, passed++);
            grid_pick(picked, grid, &counts, rank, ALL_LANES);
            ck_assert_uint_eq(first_lane(picked, 9), 1U << place);
        }
    }
}
END_TEST
