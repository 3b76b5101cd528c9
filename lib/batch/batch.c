/* Many games in step, for learning agents. */
#include <uttt/batch.h>

#include "base/memory.h"
#include "batch/arrays.h"
#include "batch/batch_avx2.h"
#include "game/handle.h"
#include "rules/random.h"
#include "rules/value.h"

/*
 * A step runs through memory in order. So each member has an array to itself, and the moves of one
 * step lie together, as a row in a ring that is long enough for any game.
 */
struct uttt_batch {
    int count;
    uttt_rules rules;
    uint64_t random;
    int next_row;
    bool use_avx2;
    struct squares *vacant; /* of each position; the one block for all arrays starts here */
    struct squares *legal;
    struct position *positions;
    struct position *starts; /* only where a game was put in: writing others would miss the cache */
    uint8_t *was_put_in;
    uint8_t *first_rows; /* where each game's moves begin */
    uint8_t *moves;
};

enum { ROWS = UTTT_SQUARES, GAMES_PER_ROUND = 256 };
enum { BYTES_PER_GAME = 2 * sizeof(struct squares) + 2 * sizeof(struct position) + 2 + ROWS };

/* The row for the moves of some steps ago; 0 is the step to come. */
static int row_of_step(const uttt_batch *batch, int steps_ago)
{
    return (batch->next_row + ROWS - steps_ago) % ROWS;
}

static uint8_t *moves_in_row(const uttt_batch *batch, int row)
{
    return &batch->moves[(size_t)row * (size_t)batch->count];
}

static void set_vacant(const uttt_batch *batch, int index, struct squares vacant)
{
    batch->vacant[index] = vacant;
    batch->legal[index] =
        squares_within(vacant, uttt__board_squares[batch->positions[index].target]);
}

static void restart(uttt_batch *batch, int index)
{
    batch->positions[index] = position_empty(batch->rules, SIDE_X);
    batch->vacant[index] = batch->legal[index] = uttt__board_squares[UTTT_ANY_BOARD];
    batch->was_put_in[index] = false;
    batch->first_rows[index] = (uint8_t)batch->next_row;
}

uttt_batch *uttt_batch_new(int count, uttt_rules rules, uint64_t seed)
{
    uttt_batch *batch = is_rules(rules) && count > 0 ? uttt__allocate(1, sizeof *batch) : NULL;

    if (!batch)
        return NULL;
    batch->count = count;
    batch->rules = rules;
    batch->use_avx2 = uttt__use_avx2();
    batch->vacant = uttt__allocate((size_t)count, BYTES_PER_GAME);
    if (!batch->vacant) {
        uttt__release(batch);
        return NULL;
    }
    batch->legal = batch->vacant + count;
    batch->positions = (struct position *)(batch->legal + count);
    batch->starts = batch->positions + count;
    batch->was_put_in = (uint8_t *)(batch->starts + count);
    batch->first_rows = batch->was_put_in + count;
    batch->moves = batch->first_rows + count;
    uttt_batch_reset(batch, seed);
    return batch;
}

uttt_batch *uttt_batch_copy(const uttt_batch *batch)
{
    uttt_batch *copy = batch ? uttt_batch_new(batch->count, batch->rules, batch->random) : NULL;

    if (!copy)
        return NULL;
    copy->next_row = batch->next_row;
    memcpy(copy->vacant, batch->vacant, (size_t)batch->count * BYTES_PER_GAME);
    return copy;
}

void uttt_batch_free(uttt_batch *batch)
{
    if (batch)
        uttt__release(batch->vacant);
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
#ifdef UTTT_HAVE_AVX2
    if (batch->use_avx2) {
        uttt__write_masks_avx2(batch->legal, batch->count, masks);
        return UTTT_OK;
    }
#endif
    uttt__write_masks(batch->positions, batch->count, masks);
    return UTTT_OK;
}

int uttt_batch_observe(const uttt_batch *batch, int8_t *planes)
{
    if (!batch || !planes)
        return UTTT_ERROR_ARGUMENT;
    uttt__write_planes(batch->positions, batch->count, batch->use_avx2, planes);
    return UTTT_OK;
}

int uttt_batch_positions(const uttt_batch *batch, uttt_position *positions)
{
    if (!batch || !positions)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; i < batch->count; i++)
        position_export(&positions[i], &batch->positions[i]);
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
#ifdef UTTT_HAVE_AVX2
    if (batch->use_avx2) {
        uttt__draw_moves_avx2(batch->legal, batch->count, &batch->random, moves);
        return UTTT_OK;
    }
#endif

    uint64_t random = batch->random;
    for (int i = 0; i < batch->count; i++)
        moves[i] = position_random_move(&batch->positions[i], &random);
    batch->random = random;
    return UTTT_OK;
}

static float reward_for(int side, uttt_result result)
{
    if (result == UTTT_RESULT_DRAW)
        return 0;
    return result == side_wins(side) ? 1 : -1;
}

/* As position_aim() in a game that goes on, but with no branch to mispredict. */
static uint8_t target_after(const struct position *position, const struct square_facts *square)
{
    return square->targets[(position->closed & square->cell_bit) != 0];
}

/*
 * Plays the moves of some games as far as can be done without a branch. Lists the games whose board
 * is yet to be settled, and returns their number.
 */
static int mark_cells(const uttt_batch *batch, const uttt_move *moves, size_t first, size_t end,
                      int unsettled[GAMES_PER_ROUND])
{
    struct position *position = &batch->positions[first];
    struct squares *vacant = &batch->vacant[first];
    struct squares *legal = &batch->legal[first];
    int *next = unsettled;

    for (size_t i = first; i < end; i++, position++, vacant++, legal++) {
        const struct square_facts *square = &uttt__square_facts[moves[i]];
        size_t board = square->board;
        unsigned bit = square->cell_bit;
        unsigned taken = position->cells[SIDE_X][board] | position->cells[SIDE_O][board] | bit;
        size_t side = position->turn;
        size_t target = target_after(position, square);
        struct squares left = squares_without(*vacant, square->alone);
        unsigned mine = position->cells[side][board] |= (uint16_t)bit;

        position->turn = (uint8_t)(side ^ 1);
        *vacant = left;
        *legal = squares_within(left, uttt__board_squares[target]);
        position->target = (uint8_t)target;
        *next = (int)i; /* which stays on the list only for a line or a full board */
        next += uttt__grid_has_line[mine] | (taken + 1) / GRID_COUNT;
    }
    return (int)(next - unsettled);
}

/* Finishes a move that made a line in its board, or filled it. The game may then be over. */
static void settle_board(uttt_batch *batch, int index, uttt_move move)
{
    const struct square_facts *square = &uttt__square_facts[move];
    struct position *position = &batch->positions[index];
    struct squares vacant = batch->vacant[index];
    int board = (int)square->board;

    uttt__position_settle(position, board, !position->turn);
    position->target = target_after(position, square);
    if (grid_has(position->closed, board))
        vacant = squares_without(vacant, uttt__board_squares[board]);
    set_vacant(batch, index, vacant);
}

static void record_moves(uttt_batch *batch, const uttt_move *restrict moves)
{
    uint8_t *restrict row = moves_in_row(batch, batch->next_row);
    size_t count = (size_t)batch->count;
    size_t i = 0;

    /* Compilers turn a loop of a fixed length into vector code more readily. */
    for (; count - i >= 16; i += 16)
        for (size_t j = 0; j < 16; j++)
            row[i + j] = (uint8_t)moves[i + j];
    for (; i < count; i++)
        row[i] = (uint8_t)moves[i];
    batch->next_row = (batch->next_row + 1) % ROWS;
}

static void play_all(uttt_batch *batch, const uttt_move *moves, float *rewards, uint8_t *ended)
{
    int unsettled[GAMES_PER_ROUND] = {0};

    record_moves(batch, moves);
    if (rewards)
        memset(rewards, 0, (size_t)batch->count * sizeof *rewards);
    if (ended)
        memset(ended, 0, (size_t)batch->count);
    for (int first = 0, end = 0; first < batch->count; first = end) {
        end = batch->count - first > GAMES_PER_ROUND ? first + GAMES_PER_ROUND : batch->count;
        int count = mark_cells(batch, moves, (size_t)first, (size_t)end, unsettled);
        for (int n = 0; n < count; n++) {
            int i = unsettled[n];
            const struct position *position = &batch->positions[i];

            settle_board(batch, i, moves[i]);
            if (!position_is_over(position))
                continue;
            if (rewards)
                rewards[i] = reward_for(!position->turn, (uttt_result)position->result);
            if (ended)
                ended[i] = 1;
            restart(batch, i);
        }
    }
}

int uttt_batch_step(uttt_batch *batch, const uttt_move *moves, float *rewards, uint8_t *ended,
                    int *culprit)
{
    if (!batch || !moves)
        return UTTT_ERROR_ARGUMENT;

    const struct squares *legal = batch->legal;
    int unchecked = 0;
#ifdef UTTT_HAVE_AVX2
    if (batch->use_avx2)
        unchecked = uttt__skip_legal_moves_avx2(legal, batch->count, moves);
#endif
    for (int i = unchecked; i < batch->count; i++) {
        if (!is_square(moves[i]) || !squares_have(legal[i], moves[i])) {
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

    struct position empty = position_empty(batch->rules, SIDE_X);
    uttt__game_restart(game, batch->was_put_in[index] ? &batch->starts[index] : &empty);
    for (int row = batch->first_rows[index]; row != batch->next_row; row = (row + 1) % ROWS)
        uttt_game_play(game, moves_in_row(batch, row)[index]);
    return UTTT_OK;
}

int uttt_batch_set_game(uttt_batch *batch, int index, const uttt_game *game)
{
    if (!has_index(batch, index) || !game || uttt_game_rules(game) != batch->rules)
        return UTTT_ERROR_ARGUMENT;
    if (game_is_over(game))
        return UTTT_ERROR_GAME_OVER;
    batch->positions[index] = game->now;
    set_vacant(batch, index, uttt__vacant_squares(&game->now));
    batch->starts[index] = game->start;
    batch->was_put_in[index] = true;
    batch->first_rows[index] = (uint8_t)row_of_step(batch, game->ply_count);
    for (int ply = 0; ply < game->ply_count; ply++)
        moves_in_row(batch, row_of_step(batch, game->ply_count - ply))[index] =
            game->plies[ply].move;
    return UTTT_OK;
}
