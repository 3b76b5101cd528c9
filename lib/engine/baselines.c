/* Random, greedy and alpha-beta, as the textbooks have them. Courses grade against these. */
#include "engine/players.h"
#include "rules/random.h"

/* The legal moves in a random order, so that taking the first of the best breaks ties fairly. */
static int shuffled_moves(const struct position *position, uttt_move moves[UTTT_SQUARES],
                          uint64_t *random)
{
    int count = uttt__position_moves(position, moves);

    for (int i = count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        uttt_move move = moves[i];
        moves[i] = moves[other];
        moves[other] = move;
    }
    return count;
}

uttt_move uttt__greedy_move(const struct position *position, uint64_t *random)
{
    uttt_move moves[UTTT_SQUARES];
    int count = shuffled_moves(position, moves, random);
    int side = position->turn;
    uttt_move choice = moves[0];

    for (int i = 0; i < count; i++) {
        struct position next = *position;

        position_play_move(&next, moves[i]);
        if (next.result == side_wins(side))
            return moves[i];
        if (next.won[side] != position->won[side])
            choice = moves[i];
    }
    return choice;
}

enum {
    CELL_THREAT = 2,
    BOARD_WON = 20,
    BOARD_THREAT = 30,
    GAME_WON = 10000,
    BEYOND_ALL = 2 * GAME_WON,
    NODES_BETWEEN_CHECKS = 1024
};

static int assets(const struct position *position, int side)
{
    unsigned threats =
        grid_completions(position_held(position, side)) & ~position_decided(position);
    int total = BOARD_WON * grid_size(position->won[side]) + BOARD_THREAT * grid_size(threats);

    for (int board = 0; board < UTTT_BOARDS; board++)
        total += CELL_THREAT * grid_size(position_winning_cells(position, board, side));
    return total;
}

struct alpha_beta {
    struct budget *budget;
    bool is_cut_short;
    bool met_horizon;
};

/* The worth of a move to the side that makes it, looking `depth` moves ahead with this one. */
static int try_move(struct alpha_beta *search, const struct position *position, uttt_move move,
                    int depth, int alpha, int beta)
{
    int side = position->turn;
    struct position next = *position;

    position_play_move(&next, move);
    if (next.result == UTTT_RESULT_DRAW)
        return 0;
    if (position_is_over(&next))
        return next.result == side_wins(side) ? GAME_WON + depth : -GAME_WON - depth;
    if (depth == 1) {
        search->met_horizon = true;
        return assets(&next, side) - assets(&next, !side);
    }
    if (budget_spend(search->budget) != UTTT_OK) {
        search->is_cut_short = true;
        return 0;
    }

    uttt_move replies[UTTT_SQUARES];
    int count = uttt__position_moves(&next, replies);
    for (int i = 0; i < count && alpha < beta; i++) {
        int worth = -try_move(search, &next, replies[i], depth - 1, -beta, -alpha);
        beta = worth < beta ? worth : beta;
    }
    return beta;
}

uttt_move uttt__alpha_beta_move(struct baseline *baseline, int depth)
{
    uttt_move moves[UTTT_SQUARES];
    int count = shuffled_moves(baseline->position, moves, baseline->random);
    struct alpha_beta search = {.budget = baseline->budget, .met_horizon = true};
    uttt_move choice = moves[0];

    budget_pace(baseline->budget, 1, NODES_BETWEEN_CHECKS);
    for (int reach = 1; reach <= depth && search.met_horizon; reach++) {
        uttt_move best = moves[0];
        int alpha = -BEYOND_ALL;

        search.met_horizon = false;
        for (int i = 0; i < count; i++) {
            int worth = try_move(&search, baseline->position, moves[i], reach, alpha, BEYOND_ALL);
            if (worth > alpha) {
                alpha = worth;
                best = moves[i];
            }
        }
        if (search.is_cut_short)
            break;
        choice = best;
        baseline->value = alpha;
        baseline->depth = reach;
    }
    return choice;
}
