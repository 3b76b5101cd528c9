/* The order of the moves is only a guess. What is proven rests on node.c alone. */
#include "solver/tactics.h"

#include "solver/lines.h"

/* What speaks against a move: above all, the replies that it allows. */
enum {
    PER_REPLY = 13,
    ANY_REPLY = 55,
    FREE_MOVE = 145,
    NAMES_VITAL_BOARD = 14,
    NAMES_OWN_THREAT = 12, /* which the opponent may then block */
};

/* What speaks for it. */
enum { PER_DECISIVE_BOARD = 36, TAKES_BOARD = 18, PER_LINE_THROUGH_BOARD = 22, THREATENS = 10 };

/* A move is listed as one number with its penalty on top, so that the least is the most promising.
 */
enum { PLACES = 16, MOVES = PLACES * PLACES, PENALTY_OFFSET = 1024 };

/* How the game would stand after any one of some cells of a board. tcc garbles one of 12 bytes. */
struct move_effect {
    uint16_t closed;
    uint16_t decisive; /* for the side that has moved */
    int merit;
};

/* What all the moves of a node have in common. */
struct view {
    const struct position *position;
    bool attacks;
    unsigned reach; /* the attacker's */
    unsigned ready; /* the boards that the mover could win, or as defender spoil, with one mark */
};

/* The boards whose taking would bring the mover to its goal, if it held `held`. */
static inline unsigned goal_boards(const struct view *view, unsigned held, unsigned reach)
{
    if (HAS_TRAIT(view->position->rules, first_board_wins))
        return GRID_FULL;
    return grid_completions(held) | (view->attacks ? 0 : lines_share(reach));
}

static inline struct move_effect taking(const struct view *view, unsigned here)
{
    const struct position *position = view->position;
    unsigned reach = view->reach & ~here;
    unsigned goals = goal_boards(view, position_held(position, position->turn) | here, reach);
    int lines = grid_size(lines_within(view->reach) ^ lines_within(reach));

    return (struct move_effect){(uint16_t)(position->closed | here),
                                (uint16_t)(view->ready & goals & ~here),
                                TAKES_BOARD + PER_LINE_THROUGH_BOARD * lines};
}

static inline struct move_effect threatening(const struct view *view, unsigned here,
                                             struct move_effect quiet)
{
    unsigned held = position_held(view->position, view->position->turn);

    return (struct move_effect){
        quiet.closed, (uint16_t)(quiet.decisive | (goal_boards(view, held, view->reach) & here)),
        lines_cover(view->reach) & here ? THREATENS : 0};
}

static inline int penalty_of(const struct view *view, int cell, struct move_effect effect)
{
    unsigned unsafe = effect.decisive ? effect.decisive | effect.closed : 0;
    int replies = grid_size(position_empty_cells(view->position, cell) & ~unsafe);
    int sending = PER_REPLY * replies + ANY_REPLY * (replies > 0) +
                  NAMES_VITAL_BOARD * grid_has(lines_share(view->reach), cell) +
                  NAMES_OWN_THREAT * grid_has(view->ready & lines_cover(view->reach), cell);

    return (grid_has(effect.closed, cell) ? FREE_MOVE : sending) - effect.merit -
           PER_DECISIVE_BOARD * grid_size(effect.decisive);
}

static int *list_moves(int *move, const struct proof_node *node, int board)
{
    const struct position *position = &node->position;
    int side = position->turn;
    bool attacks = side == node->attacker;
    const struct view view = {position, attacks, node->reach[node->attacker],
                              attacks ? node->threats[side] : node->spoilable};
    unsigned cells = uttt__node_choices(node, board);

    if (position->target == board && grid_size(cells) == 1) {
        *move = board * PLACES + lowest_bit(cells);
        return move + 1;
    }

    unsigned marks = position->cells[side][board];
    unsigned blocks = !attacks && grid_has(view.reach, board) ? lines_share(GRID_FULL ^ marks) : 0;
    unsigned takes = grid_completions(marks) | blocks;
    unsigned threats = lines_places(begun_lines(position_empty_cells(position, board), marks));
    const struct move_effect quiet = {position->closed, node->decisive[side], 0};
    struct move_effect effects[3];

    effects[0] = quiet;
    effects[1] = threatening(&view, 1U << board, quiet);
    effects[2] = taking(&view, 1U << board);
    FOR_EACH_BIT (cell, cells) {
        struct move_effect effect =
            effects[grid_has(threats | takes, cell) + grid_has(takes, cell)];

        *move++ =
            (PENALTY_OFFSET + penalty_of(&view, cell, effect)) * MOVES + board * PLACES + cell;
    }
    return move;
}

/* Takes the most promising move out of a list, which then ends before `last`. */
static int take_best(int *first, const int *last)
{
    int best = *last;

    for (int *move = first; move < last; move++) {
        int other = *move;

        *move = other < best ? best : other;
        best = other < best ? other : best;
    }
    return best;
}

enum outlook uttt__tactics_outlook(const struct proof_node *node, int *nodes)
{
    int moves[UTTT_SQUARES];
    int *end = moves;

    FOR_EACH_BIT (board, position_playable(&node->position))
        end = list_moves(end, node, board);
    while (end > moves) {
        int move = take_best(moves, --end) & (MOVES - 1);
        struct proof_node child;

        if (*nodes == 0)
            return OUTLOOK_OPEN;
        --*nodes;
        uttt__node_play(&child, node, move / PLACES, move % PLACES);

        enum outlook outlook = child.outlook == OUTLOOK_OPEN ? uttt__tactics_outlook(&child, nodes)
                                                             : (enum outlook)child.outlook;
        if (outlook != OUTLOOK_SUCCEEDS)
            return outlook == OUTLOOK_FAILS ? OUTLOOK_SUCCEEDS : OUTLOOK_OPEN;
    }
    return OUTLOOK_FAILS;
}
