/* Many games in step, for learning agents. */
#include <uttt/batch.h>

#include "batch/arrays.h"
#include "game/game.h"
#include "game/memory.h"
#include "rules/random.h"

struct history {
    struct position start;
    uint8_t count;
    uint8_t moves[UTTT_SQUARES];
};

/* The positions lie together, apart from the histories, because most calls read nothing else. */
struct uttt_batch {
    int size;
    uttt_rules rules;
    uint64_t random;
    struct position *positions;
    struct history *histories;
};

static void restart(uttt_batch *batch, int index)
{
    batch->positions[index] = position_empty(batch->rules, SIDE_X);
    batch->histories[index].start = batch->positions[index];
    batch->histories[index].count = 0;
}

uttt_batch *uttt_batch_new(uttt_rules rules, int size, uint64_t seed)
{
    uttt_batch *batch = is_rules(rules) && size > 0 ? uttt__allocate(1, sizeof *batch) : NULL;

    if (!batch)
        return NULL;
    batch->size = size;
    batch->rules = rules;
    batch->positions = uttt__allocate((size_t)size, sizeof *batch->positions);
    batch->histories = uttt__allocate((size_t)size, sizeof *batch->histories);
    if (!batch->positions || !batch->histories) {
        uttt_batch_free(batch);
        return NULL;
    }
    uttt_batch_reset(batch, seed);
    return batch;
}

uttt_batch *uttt_batch_copy(const uttt_batch *batch)
{
    uttt_batch *copy = batch ? uttt_batch_new(batch->rules, batch->size, batch->random) : NULL;

    if (!copy)
        return NULL;
    memcpy(copy->positions, batch->positions, (size_t)batch->size * sizeof *batch->positions);
    memcpy(copy->histories, batch->histories, (size_t)batch->size * sizeof *batch->histories);
    return copy;
}

void uttt_batch_free(uttt_batch *batch)
{
    if (batch) {
        uttt__release(batch->positions);
        uttt__release(batch->histories);
    }
    uttt__release(batch);
}

int uttt_batch_reset(uttt_batch *batch, uint64_t seed)
{
    if (!batch)
        return UTTT_ERROR_ARGUMENT;
    batch->random = seed;
    for (int i = 0; i < batch->size; i++)
        restart(batch, i);
    return UTTT_OK;
}

uint64_t uttt_batch_seed(const uttt_batch *batch)
{
    return batch ? batch->random : 0;
}

int uttt_batch_size(const uttt_batch *batch)
{
    return batch ? batch->size : UTTT_ERROR_ARGUMENT;
}

int uttt_batch_legal_mask(const uttt_batch *batch, uint8_t *masks)
{
    if (!batch || !masks)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->size; i++, masks += UTTT_SQUARES)
        uttt__write_mask(&batch->positions[i], masks);
    return UTTT_OK;
}

int uttt_batch_observe(const uttt_batch *batch, int8_t *planes)
{
    if (!batch || !planes)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->size; i++, planes += OBSERVATION_SIZE)
        uttt__write_planes(&batch->positions[i], planes);
    return UTTT_OK;
}

int uttt_batch_turns(const uttt_batch *batch, int8_t *players)
{
    if (!batch || !players)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->size; i++)
        players[i] = (int8_t)side_player(batch->positions[i].turn);
    return UTTT_OK;
}

/* The place in a grid that has `rank` others before it. No branch depends on the random rank. */
static int place_by_rank(unsigned grid, int rank)
{
    int place = 0;

    for (unsigned first_places = 1; first_places < GRID_FULL; first_places += first_places + 1)
        place += grid_size(grid & first_places) <= rank;
    return place;
}

static uttt_move random_move(const struct position *position, uint64_t *random)
{
    int board = position->target;
    int rank;

    if (board == UTTT_ANY_BOARD) {
        int before[UTTT_BOARDS + 1] = {0}; /* the legal moves in earlier boards */
        for (int i = 0; i < UTTT_BOARDS; i++)
            before[i + 1] = before[i] + grid_size(position_empty_cells(position, i)) *
                                            !grid_has(position->closed, i);
        rank = random_below(random, before[UTTT_BOARDS]);
        board = 0;
        for (int i = 1; i < UTTT_BOARDS; i++)
            board += before[i] <= rank;
        rank -= before[board];
    } else {
        rank = random_below(random, grid_size(position_empty_cells(position, board)));
    }
    return move_at(board, place_by_rank(position_empty_cells(position, board), rank));
}

int uttt_batch_random_moves(uttt_batch *batch, uttt_move *moves)
{
    if (!batch || !moves)
        return UTTT_ERROR_ARGUMENT;

    uint64_t random = batch->random;
    for (int i = 0; i < batch->size; i++)
        moves[i] = random_move(&batch->positions[i], &random);
    batch->random = random;
    return UTTT_OK;
}

/* For a game that goes on. Unlike a search for the reason, this has no branch to mispredict. */
static bool is_legal(const struct position *position, uttt_move move)
{
    if (!is_square(move))
        return false;

    int board = move_board(move);
    unsigned is_aimed = (unsigned)(position->target == UTTT_ANY_BOARD) | (position->target == board);
    return is_aimed & ~((unsigned)position->closed >> board) &
           position_empty_cells(position, board) >> move_cell(move);
}

/* Returns the result, and starts the game again if that is final. */
static uttt_result play(uttt_batch *batch, int index, uttt_move move)
{
    struct position *position = &batch->positions[index];
    struct history *history = &batch->histories[index];

    history->moves[history->count++] = (uint8_t)move;
    position_play_move(position, move);

    uttt_result result = (uttt_result)position->result;
    if (result != UTTT_RESULT_ONGOING)
        restart(batch, index);
    return result;
}

int uttt_batch_step(uttt_batch *batch, const uttt_move *moves, float *rewards, uint8_t *ended,
                    int *culprit)
{
    static const float reward_of[2][UTTT_RESULT_DRAW + 1] = {
        [SIDE_X] = {[UTTT_RESULT_X_WINS] = 1, [UTTT_RESULT_O_WINS] = -1},
        [SIDE_O] = {[UTTT_RESULT_X_WINS] = -1, [UTTT_RESULT_O_WINS] = 1},
    };

    if (!batch || !moves)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->size; i++) {
        if (!is_legal(&batch->positions[i], moves[i])) {
            if (culprit)
                *culprit = i;
            return uttt__position_check(&batch->positions[i], moves[i]);
        }
    }
    for (int i = 0; i < batch->size; i++) {
        int mover = batch->positions[i].turn;
        uttt_result result = play(batch, i, moves[i]);
        if (rewards)
            rewards[i] = reward_of[mover][result];
        if (ended)
            ended[i] = result != UTTT_RESULT_ONGOING;
    }
    return UTTT_OK;
}

static bool has_index(const uttt_batch *batch, int index)
{
    return batch && index >= 0 && index < batch->size;
}

int uttt_batch_get_game(const uttt_batch *batch, int index, uttt_game *game)
{
    if (!has_index(batch, index) || !game)
        return UTTT_ERROR_ARGUMENT;

    const struct history *history = &batch->histories[index];
    uttt__game_clear(game);
    uttt__game_init(game, &history->start);
    for (int ply = 0; ply < history->count; ply++)
        uttt_game_play(game, history->moves[ply]);
    return UTTT_OK;
}

int uttt_batch_set_game(uttt_batch *batch, int index, const uttt_game *game)
{
    if (!has_index(batch, index) || !game || uttt_game_rules(game) != batch->rules)
        return UTTT_ERROR_ARGUMENT;
    if (position_is_over(&game->now))
        return UTTT_ERROR_GAME_OVER;

    struct history *history = &batch->histories[index];
    batch->positions[index] = game->now;
    history->start = game->start;
    history->count = (uint8_t)game->ply_count;
    for (int ply = 0; ply < game->ply_count; ply++)
        history->moves[ply] = game->plies[ply].move;
    return UTTT_OK;
}
