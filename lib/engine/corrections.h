/*
 * What a search learns about the network's errors. The positions of one tree are much alike, and
 * the network misjudges them alike. So when looking ahead changes a score, the change is credited
 * to some of the position's traits, and new positions with those traits start with it.
 */
#ifndef UTTT_ENGINE_CORRECTIONS_H
#define UTTT_ENGINE_CORRECTIONS_H

#include "engine/score.h"
#include "engine/tuning.h"
#include "rules/position.h"

enum { CORRECTION_BITS = 15, CORRECTION_UNIT = 16, TRAITS = 4 };

/* Log-odds in CORRECTION_UNITs, by the hash of a trait. A collision only blurs a guess. */
struct corrections {
    unsigned
        mask; /* 0 while only the first is in use, which spares a search of one node the rest */
    int16_t of[1 << CORRECTION_BITS];
};

static inline void corrections_forget(struct corrections *corrections)
{
    corrections->mask = 0;
    corrections->of[0] = 0;
}

static inline void corrections_reserve(struct corrections *corrections, double steps)
{
    if (corrections->mask == 0 && steps > 1) {
        corrections->mask = (1 << CORRECTION_BITS) - 1;
        memset(corrections->of, 0, sizeof corrections->of);
    }
}

struct position_traits {
    uint16_t hashes[TRAITS];
};

/* A board's marks in 18 bits. All closed boards are alike, and like no other. */
static inline uint64_t live_marks(const struct position *position, int board)
{
    uint32_t marks = (uint32_t)position->cells[SIDE_X][board] << 9 | position->cells[SIDE_O][board];

    return grid_has(position->closed, board) ? GRID_FULL : marks;
}

static inline uint64_t board_pattern(const struct position *position, int board)
{
    return live_marks(position, board) << 4 | (uint32_t)board;
}

static inline uint16_t trait_hash(uint64_t trait, unsigned kind)
{
    return (uint16_t)((trait * TRAITS + kind) * UINT64_C(0x9e3779b97f4a7c15) >>
                      (64 - CORRECTION_BITS));
}

/* The board of the last move, the target and the big board, in pairs. */
static inline struct position_traits traits_after_move(const struct position *position, int board)
{
    uint64_t place = position->target * 2U + position->turn;
    uint64_t left = board_pattern(position, board) << 5 | place;
    uint64_t target =
        position->target == UTTT_ANY_BOARD ? 0 : board_pattern(position, position->target);
    uint64_t big = (uint64_t)position->won[SIDE_X] << 14 | (uint64_t)position->closed << 5 | place;

    return (struct position_traits){{trait_hash(left, 0), trait_hash(target << 27 | left, 1),
                                     trait_hash(target << 27 | big, 2),
                                     trait_hash((uint64_t)board << 27 | big, 3)}};
}

/* The score of the side to move, from the network's log-odds. */
static inline int corrected_score(const struct corrections *corrections,
                                  const struct position_traits *traits, int32_t log_odds)
{
    for (int i = 0; i < TRAITS; i++)
        log_odds += corrections->of[traits->hashes[i] & corrections->mask] * CORRECTION_UNIT;
    return fixed_logistic(log_odds);
}

/* Learns that a position with these log-odds has turned out to deserve `score`. */
static inline void correct(struct corrections *corrections, const struct position_traits *traits,
                           int32_t log_odds, int score)
{
    int change = (score - corrected_score(corrections, traits, log_odds)) * CORRECTION_RATE / 1024;

    for (int i = 0; i < TRAITS; i++) {
        int16_t *correction = &corrections->of[traits->hashes[i] & corrections->mask];
        *correction = (int16_t)within(*correction + change, INT16_MAX);
    }
}

#endif
