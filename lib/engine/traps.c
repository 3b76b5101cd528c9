/*
 * A move's chances are of two kinds. The solver tells which of the replies throw the result away,
 * and each counts for as much as it would tempt a player. The network tells how well the position
 * usually turns out, and so stands for the errors further on.
 */
#include "engine/traps.h"

#include "engine/expand.h"
#include "engine/proofs.h"
#include "engine/ring.h"
#include "rules/wins.h"

struct trapper {
    struct walker *walker;
    struct budget *budget;
    int attacker;       /* the side whose win the opponent's error would allow, or miss */
    uint64_t nodes;     /* of the solver's, that are left */
    uint64_t allowance; /* for one question */
};

static bool has_means(const struct trapper *trapper)
{
    return trapper->nodes > PAUSE_DELAY && !budget_is_over(trapper->budget);
}

/* Whether the side to move reaches its goal, if the allowance is enough to tell. */
static enum outlook soon_proven(struct trapper *trapper, const struct position *position,
                                int attacker)
{
    struct inquiry *inquiry = &trapper->walker->inquiry;

    if (position_is_over(position))
        return has_won(position, attacker) == (position->turn == attacker) ? OUTLOOK_SUCCEEDS
                                                                           : OUTLOOK_FAILS;
    if (can_win_at_once(position))
        return OUTLOOK_SUCCEEDS;
    if (!has_means(trapper))
        return OUTLOOK_OPEN;

    uint64_t most = trapper->nodes - PAUSE_DELAY;
    uttt__inquiry_pose(inquiry, position, attacker);
    struct finding finding =
        uttt__inquiry_pursue(inquiry, trapper->allowance < most ? trapper->allowance : most);
    trapper->nodes -= finding.nodes < trapper->nodes ? finding.nodes : trapper->nodes;
    return finding.outlook;
}

/* The share of the replies that are errors. Half of their weight is equal, and half by the network.
 */
static int chance_of_error(struct trapper *trapper, const struct position *position)
{
    struct node replies[UTTT_SQUARES];
    int errors = 0;

    face_position(trapper->walker, position);

    int count = uttt__judge_moves(trapper->walker, position, replies);
    for (int i = 0; i < count; i++) {
        struct position next = *position;

        position_play(&next, node_board(&replies[i]), node_cell(&replies[i]));
        if (soon_proven(trapper, &next, trapper->attacker) == OUTLOOK_SUCCEEDS)
            errors += SCORE_WIN / count + replies[i].prior * (SCORE_WIN / PRIOR_ONE);
    }
    return errors / 2;
}

/* What the mover can hope for, as a score. A move that leaves nothing to get wrong has no hope. */
static int hope_of(struct trapper *trapper, struct node *move)
{
    struct position position = trapper->walker->tree->position;

    position_play(&position, node_board(move), node_cell(move));
    if (position_is_over(&position) || can_win_at_once(&position))
        return 0;
    /* A move that cannot win, and may lose, will do only if it is proven to draw. */
    if (!is_proven(move->bounds)) {
        if (soon_proven(trapper, &position, position.turn) != OUTLOOK_FAILS)
            return -1;
        move->bounds = PROVEN;
        move->mean = MEAN_DRAW;
    }

    int impression = fixed_logistic(-move->impression * IMPRESSION_UNIT);
    return impression +
           (has_means(trapper) ? chance_of_error(trapper, &position) * TRAP_WEIGHT / 16 : 0);
}

const struct node *uttt__best_trap(struct tree *tree, const struct node *best, uint64_t steps,
                                   struct budget *budget)
{
    struct expansion *root = expansion_at(tree, tree->root.link);
    bool is_lost = best->mean < 0;
    uint64_t nodes = steps * SOLVER_NODES_PER_STEP;
    uint64_t allowance = nodes / root->count / 4;
    struct trapper trapper = {.walker = tree->walkers,
                              .budget = budget,
                              .attacker = is_lost ? !tree->position.turn : tree->position.turn,
                              .nodes = nodes,
                              .allowance = allowance < DEBT_LIMIT ? allowance : DEBT_LIMIT};
    struct node *trap = &root->children[best - root->children];
    int most = hope_of(&trapper, trap);

    for (struct node *move = root->children; move < root->children + root->count; move++) {
        if (move != best && (is_lost || (move->mean >= 0 && move->bounds & AT_MOST_DRAW))) {
            int hope = hope_of(&trapper, move);

            trap = hope > most ? move : trap;
            most = hope > most ? hope : most;
        }
    }
    tree->steps += (nodes - trapper.nodes) / SOLVER_NODES_PER_STEP;
    return trap;
}
