#include "engine/book.h"

#include <math.h>

#include <uttt/batch.h>

#include "base/sized.h"
#include "game/handle.h"
#include "rules/random.h"
#include "rules/symmetry.h"

/* Scores are in thousandths. The searches behind them cannot tell closer moves apart. */
enum { BOOK_WIN = 1000, EQUAL_WITHIN = 5, ILLEGAL = -BOOK_WIN };

/* A position in canonical form, with the mover as X. */
struct entry {
    uint64_t hash;
    const int16_t *scores; /* of the legal moves, in ascending order */
    size_t count;
};

#define SCORES(...) ((const int16_t[]){__VA_ARGS__})
#define ENTRY(hash, ...) {hash, SCORES(__VA_ARGS__), sizeof SCORES(__VA_ARGS__) / sizeof(int16_t)},

static const struct entry entries[] = {
#include "engine/book.inc"
};

static struct position with_mover_as_x(const struct position *position)
{
    struct position same = *position;

    for (int side = SIDE_X; side <= SIDE_O; side++) {
        memcpy(same.cells[side], position->cells[side ^ position->turn], sizeof same.cells[side]);
        same.won[side] = position->won[side ^ position->turn];
    }
    same.turn = SIDE_X;
    return same;
}

/* Gives each move's score, if the book holds the position. */
static bool look_up_opening(const struct position *position, int scores[UTTT_SQUARES])
{
    struct position as_x = with_mover_as_x(position);
    int symmetry = position_canonical_symmetry(&as_x);
    struct position canonical = position_image(&as_x, symmetry);
    uint64_t hash = uttt__position_hash(&canonical);
    uttt_move moves[UTTT_SQUARES];
    size_t count = (size_t)uttt__position_moves(&canonical, moves);

    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        if (entries[i].hash != hash || entries[i].count != count)
            continue;
        for (uttt_move move = 0; move < UTTT_SQUARES; move++)
            scores[move] = ILLEGAL;
        for (size_t n = 0; n < count; n++)
            scores[move_image(moves[n], uttt_inverse_symmetry(symmetry))] = entries[i].scores[n];
        return true;
    }
    return false;
}

static uttt_move first_of_best(const int scores[UTTT_SQUARES])
{
    uttt_move best = 0;

    for (uttt_move move = 1; move < UTTT_SQUARES; move++)
        if (scores[move] > scores[best])
            best = move;
    return best;
}

static uttt_move any_equal_to(const int scores[UTTT_SQUARES], uttt_move best, uint64_t *random)
{
    uttt_move equals[UTTT_SQUARES];
    int count = 0;

    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        if (scores[move] >= scores[best] - EQUAL_WITHIN)
            equals[count++] = move;
    return equals[random_below(random, count)];
}

/* The chosen move, and then the best ones for as long as the book goes. */
static void trace_book_line(struct position position, uttt_analysis *found)
{
    int scores[UTTT_SQUARES];

    for (uttt_move move = found->move;; move = first_of_best(scores)) {
        found->line[found->line_length++] = move;
        position_play_move(&position, move);
        if (!look_up_opening(&position, scores))
            return;
    }
}

bool uttt__book_analyse(const struct position *position, uint64_t *random, uttt_analysis *found)
{
    int scores[UTTT_SQUARES];

    if (!look_up_opening(position, scores))
        return false;

    uttt_move best = first_of_best(scores);
    *found = (uttt_analysis){.move = random ? any_equal_to(scores, best, random) : best,
                             .nodes = 1,
                             .value = NAN,
                             .scored_by = UTTT_SCORER_BOOK};
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        bool is_legal = scores[move] != ILLEGAL;
        found->scores[move] = is_legal ? (double)scores[move] / BOOK_WIN : NAN;
        found->proofs[move] = is_legal ? UTTT_RESULT_ONGOING : UTTT_RESULT_INVALID;
    }
    found->score = found->scores[best];
    trace_book_line(*position, found);
    return true;
}

int uttt_opening_book(const uttt_game *game, uttt_analysis *analysis)
{
    uttt_analysis found;

    if (!game || !sized_is_valid(analysis))
        return UTTT_ERROR_ARGUMENT;
    if (!uttt__book_analyse(&game->now, NULL, &found))
        return UTTT_ERROR_NOT_FOUND;
    sized_give(analysis, &found, sizeof found);
    return UTTT_OK;
}
