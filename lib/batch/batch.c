/* Many games in step, for learning agents. */
#include <uttt/batch.h>

#include "base/memory.h"
#include "batch/arrays.h"
#include "game/handle.h"
#include "rules/random.h"

/*
 * A step runs through memory in order. So each member has an array to itself, and the moves of one
 * step lie together, as a row in a ring that is long enough for any game.
 */
struct uttt_batch {
    int count;
    uttt_rules rules;
    uint64_t random;
    int next_row;
    struct position *positions;
    struct position *starts;
    uint8_t *ply_counts;
    uint8_t *moves;
};

enum { ROWS = UTTT_SQUARES };
enum { BYTES_PER_GAME = 2 * sizeof(struct position) + 1 + ROWS };

/* The moves of some steps ago; 0 is the step to come. */
static uint8_t *row_of_moves(const uttt_batch *batch, int steps_ago)
{
    return &batch->moves[(size_t)((batch->next_row + ROWS - steps_ago) % ROWS) *
                         (size_t)batch->count];
}

static void restart(uttt_batch *batch, int index)
{
    batch->positions[index] = batch->starts[index] = position_empty(batch->rules, SIDE_X);
    batch->ply_counts[index] = 0;
}

uttt_batch *uttt_batch_new(int count, uttt_rules rules, uint64_t seed)
{
    uttt_batch *batch = is_rules(rules) && count > 0 ? uttt__allocate(1, sizeof *batch) : NULL;

    if (!batch)
        return NULL;
    batch->count = count;
    batch->rules = rules;
    batch->positions = uttt__allocate((size_t)count, BYTES_PER_GAME);
    if (!batch->positions) {
        uttt__release(batch);
        return NULL;
    }
    batch->starts = batch->positions + count;
    batch->ply_counts = (uint8_t *)(batch->starts + count);
    batch->moves = batch->ply_counts + count;
    uttt_batch_reset(batch, seed);
    return batch;
}

uttt_batch *uttt_batch_copy(const uttt_batch *batch)
{
    uttt_batch *copy = batch ? uttt_batch_new(batch->count, batch->rules, batch->random) : NULL;

    if (!copy)
        return NULL;
    copy->next_row = batch->next_row;
    memcpy(copy->positions, batch->positions, (size_t)batch->count * BYTES_PER_GAME);
    return copy;
}

void uttt_batch_free(uttt_batch *batch)
{
    if (batch)
        uttt__release(batch->positions);
    uttt__release(batch);
}

int uttt_batch_reset(uttt_batch *batch, uint64_t seed)
{
    if (!batch)
        return UTTT_ERROR_ARGUMENT;
    batch->random = seed;
    for (int i = 0; i < batch->count; i++)
        restart(batch, i);
    return UTTT_OK;
}

uint64_t uttt_batch_seed(const uttt_batch *batch)
{
    return batch ? batch->random : 0;
}

int uttt_batch_count(const uttt_batch *batch)
{
    return batch ? batch->count : UTTT_ERROR_ARGUMENT;
}

int uttt_batch_legal_mask(const uttt_batch *batch, uint8_t *masks)
{
    if (!batch || !masks)
        return UTTT_ERROR_ARGUMENT;
    uttt__write_masks(batch->positions, batch->count, masks);
    return UTTT_OK;
}

int uttt_batch_observe(const uttt_batch *batch, int8_t *planes)
{
    if (!batch || !planes)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->count; i++, planes += OBSERVATION_SIZE)
        uttt__write_planes(&batch->positions[i], planes);
    return UTTT_OK;
}

int uttt_batch_turns(const uttt_batch *batch, int8_t *players)
{
    if (!batch || !players)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->count; i++)
        players[i] = (int8_t)side_player(batch->positions[i].turn);
    return UTTT_OK;
}

int uttt_batch_random_moves(uttt_batch *batch, uttt_move *moves)
{
    if (!batch || !moves)
        return UTTT_ERROR_ARGUMENT;

    uint64_t random = batch->random;
    for (int i = 0; i < batch->count; i++)
        moves[i] = position_random_move(&batch->positions[i], &random);
    batch->random = random;
    return UTTT_OK;
}

/* For a game that goes on. Unlike a search for the reason, this has no branch to mispredict. */
static bool is_legal(const struct position *position, uttt_move move)
{
    if (!is_square(move))
        return false;

    int board = move_board(move);
    unsigned is_aimed =
        (unsigned)(position->target == UTTT_ANY_BOARD) | (position->target == board);
    return is_aimed & ~((unsigned)position->closed >> board) &
           position_empty_cells(position, board) >> move_cell(move);
}

static float reward_for(int side, uttt_result result)
{
    if (result == UTTT_RESULT_DRAW)
        return 0;
    return result == side_wins(side) ? 1 : -1;
}

static void play_all(uttt_batch *batch, const uttt_move *moves, float *rewards, uint8_t *ended)
{
    const int count = batch->count;
    struct position *position = batch->positions;
    uint8_t *ply_counts = batch->ply_counts;
    uint8_t *row = row_of_moves(batch, 0);

    if (rewards)
        memset(rewards, 0, (size_t)count * sizeof *rewards);
    if (ended)
        memset(ended, 0, (size_t)count);
    for (int i = 0; i < count; i++, position++) {
        uttt_move move = moves[i];

        row[i] = (uint8_t)move;
        ply_counts[i]++;
        position_play_move(position, move);
        if (!position_is_over(position))
            continue;
        if (rewards)
            rewards[i] = reward_for(!position->turn, (uttt_result)position->result);
        if (ended)
            ended[i] = 1;
        restart(batch, i);
    }
    batch->next_row = (batch->next_row + 1) % ROWS;
}

int uttt_batch_step(uttt_batch *batch, const uttt_move *moves, float *rewards, uint8_t *ended,
                    int *culprit)
{
    if (!batch || !moves)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->count; i++) {
        if (!is_legal(&batch->positions[i], moves[i])) {
            if (culprit)
                *culprit = i;
            return uttt__position_check(&batch->positions[i], moves[i]);
        }
    }
    play_all(batch, moves, rewards, ended);
    return UTTT_OK;
}

static bool has_index(const uttt_batch *batch, int index)
{
    return batch && index >= 0 && index < batch->count;
}

int uttt_batch_get_game(const uttt_batch *batch, int index, uttt_game *game)
{
    if (!has_index(batch, index) || !game)
        return UTTT_ERROR_ARGUMENT;
    uttt__game_restart(game, &batch->starts[index]);
    for (int ago = batch->ply_counts[index]; ago > 0; ago--)
        uttt_game_play(game, row_of_moves(batch, ago)[index]);
    return UTTT_OK;
}

int uttt_batch_set_game(uttt_batch *batch, int index, const uttt_game *game)
{
    if (!has_index(batch, index) || !game || uttt_game_rules(game) != batch->rules)
        return UTTT_ERROR_ARGUMENT;
    if (position_is_over(&game->now))
        return UTTT_ERROR_GAME_OVER;
    batch->positions[index] = game->now;
    batch->starts[index] = game->start;
    batch->ply_counts[index] = (uint8_t)game->ply_count;
    for (int ply = 0; ply < game->ply_count; ply++)
        row_of_moves(batch, game->ply_count - ply)[index] = game->plies[ply].move;
    return UTTT_OK;
}
