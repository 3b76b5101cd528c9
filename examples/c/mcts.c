/* Monte Carlo tree search, as X, against random moves. Prints the moves and who won. Needs -lm. */
#include <math.h>
#include <stdio.h>
#include <uttt.h>

enum { PLAYOUTS = 2000 };

/* A move, and what is known of the position after it. */
struct node {
    uttt_move move;
    int visits;
    double score; /* the sum for the player who made the move: 1 for a win, 0.5 for a draw */
    struct node *children;
    int child_count;
};

/* A playout expands at most one node. */
static struct node pool[PLAYOUTS * UTTT_SQUARES];
static int pool_used;

static void expand(struct node *node, const uttt_position *position)
{
    uttt_move moves[UTTT_SQUARES];

    node->children = &pool[pool_used];
    node->child_count = uttt_position_legal_moves(position, moves);
    for (int i = 0; i < node->child_count; i++)
        pool[pool_used++] = (struct node){.move = moves[i]};
}

/* UCB1: the mean score, and a bonus for a move that has been tried little. */
static double promise(const struct node *child, int parent_visits)
{
    if (child->visits == 0)
        return INFINITY;
    return child->score / child->visits + 0.7 * sqrt(log(parent_visits) / child->visits);
}

/* Walks down to a new node, plays on at random, and scores the path on the way back. */
static uttt_result visit(struct node *node, uttt_position position, uint64_t *random)
{
    if (node->visits++ == 0 || uttt_position_result(&position) != UTTT_RESULT_ONGOING)
        return uttt_position_playout(&position, random);
    if (!node->children)
        expand(node, &position);

    struct node *child = node->children;
    for (int i = 1; i < node->child_count; i++)
        if (promise(&node->children[i], node->visits) > promise(child, node->visits))
            child = &node->children[i];

    uttt_player mover = uttt_position_turn(&position);
    uttt_position_play(&position, child->move);

    uttt_result result = visit(child, position, random);
    child->score += result == UTTT_RESULT_DRAW ? 0.5 : (int)result == (int)mover;
    return result;
}

static uttt_move choose(const uttt_position *position, uint64_t *random)
{
    struct node root = {0};

    pool_used = 0;
    expand(&root, position);
    for (int i = 0; i < PLAYOUTS; i++)
        visit(&root, *position, random);

    const struct node *best = root.children;
    for (int i = 1; i < root.child_count; i++)
        if (root.children[i].visits > best->visits)
            best = &root.children[i];
    return best->move;
}

int main(void)
{
    uttt_position position;
    uint64_t random = 1;

    uttt_position_init(&position, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    while (uttt_position_result(&position) == UTTT_RESULT_ONGOING) {
        uttt_move move = uttt_position_turn(&position) == UTTT_PLAYER_X
                             ? choose(&position, &random)
                             : uttt_position_random_move(&position, &random);

        uttt_position_play(&position, move);
        printf("%s ", uttt_move_name(move));
    }
    printf("\n%s\n", uttt_position_result(&position) == UTTT_RESULT_X_WINS ? "Won." : "Not won.");
    return 0;
}
