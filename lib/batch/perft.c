/* Counting move sequences. The last two moves of each are counted without being played. */
#include <uttt/batch.h>

#include "base/system.h"
#include "game/handle.h"
#include "rules/wins.h"

/* A subtree this deep takes about a millisecond at most, so it need not be interrupted. */
enum { QUIET_DEPTH = 4 };

struct walk {
    uint64_t count;
    struct reporter reporter;
};

static int count_moves(const struct position *position)
{
    return position_count_empty(position, position_playable(position));
}

static int count_pairs(const struct position *position)
{
    unsigned open = GRID_FULL ^ position->closed;
    int free_replies = position->closed ? position_count_empty(position, open) - 1 : 0;
    int count = 0;

    FOR_EACH_BIT (board, position_playable(position)) {
        unsigned settling = position_settling_cells(position, board);
        unsigned quiet = position_empty_cells(position, board) ^ settling;

        /* A move that names its own board leaves one cell fewer there. */
        count += position_count_empty(position, quiet & open) - grid_has(quiet, board);
        count += grid_size(quiet & position->closed) * free_replies;
        FOR_EACH_BIT (cell, settling) {
            struct position next = *position;
            position_play(&next, board, cell);
            count += count_moves(&next);
        }
    }
    return count;
}

static uint64_t count_sequences(const struct position *position, int depth)
{
    uint64_t count = 0;

    if (depth < 2)
        return depth == 0 ? 1 : (uint64_t)count_moves(position);
    if (depth == 2)
        return (uint64_t)count_pairs(position);
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board)) {
            struct position next = *position;
            position_play(&next, board, cell);
            count += count_sequences(&next, depth - 1);
        }
    }
    return count;
}

/* This subtree is `share` of the work, after `done`. Returns false if the caller said to stop. */
static bool walk_tree(struct walk *walk, const struct position *position, int depth, double done,
                      double share)
{
    uttt_move moves[UTTT_SQUARES];

    if (depth > position_count_empty(position, GRID_FULL ^ position->closed))
        return true; /* too few squares are left */
    if (depth <= QUIET_DEPTH) {
        walk->count += count_sequences(position, depth);
        return true;
    }
    if (!uttt__report(&walk->reporter, done))
        return false;

    int count = uttt__position_moves(position, moves);
    for (int i = 0; i < count; i++) {
        struct position next = *position;
        position_play_move(&next, moves[i]);
        if (!walk_tree(walk, &next, depth - 1, done + share * i / count, share / count))
            return false;
    }
    return true;
}

int uttt_game_perft(const uttt_game *game, int depth, uint64_t *count, uttt_progress_fn progress,
                    void *context)
{
    struct walk walk = {.reporter = {.progress = progress, .context = context}};

    if (!game || !count || depth < 0)
        return UTTT_ERROR_ARGUMENT;
    if (game_is_over(game))
        walk.count = depth == 0;
    else if (!walk_tree(&walk, &game->now, depth, 0, 1))
        return UTTT_ERROR_STOPPED;
    *count = walk.count;
    return UTTT_OK;
}
