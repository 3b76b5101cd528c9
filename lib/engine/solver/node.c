#include "engine/solver/node.h"

#include "engine/solver/lines.h"

/*
 * A mark that is on no open line only fills its cell, so it is stored as both players' mark. A
 * decided board is stored as if X had all of its marks, or all of its cells once it is closed: it
 * then shows a line, as no undecided board does.
 */
static uint64_t board_code(const struct position *position, int board)
{
    unsigned x = position->cells[SIDE_X][board];
    unsigned o = position->cells[SIDE_O][board];

    if (grid_has(position_decided(position), board))
        return grid_has(position->closed, board) ? GRID_FULL : x | o;
    return (x | (o & ~lines_cover(GRID_FULL ^ x))) | (o | (x & ~lines_cover(GRID_FULL ^ o))) << 9;
}

/* Brings what the node knows of one board up to date. */
static inline void survey_board(struct node *node, int board)
{
    const struct position *position = &node->position;
    unsigned bit = 1U << board;
    bool is_decided = position_decided(position) & bit;
    bool ties_count = position->rules == UTTT_RULES_SHARED_TIES;

    for (int side = SIDE_X; side <= SIDE_O; side++) {
        bool in_reach = is_decided
                            ? position_held(position, side) & bit
                            : ties_count || lines_within(GRID_FULL ^ position->cells[!side][board]);
        bool has_threat = position_winning_cells(position, board, side);

        node->reach[side] = (uint16_t)((node->reach[side] & ~bit) | in_reach * bit);
        node->threats[side] = (uint16_t)((node->threats[side] & ~bit) | has_threat * bit);
    }

    uint64_t *word = &node->key.words[board / 3];
    int shift = board % 3 * 18;
    *word = (*word & ~(UINT64_C(0x3ffff) << shift)) | board_code(position, board) << shift;
}

/* A side's boards, less those that can no longer help it. */
static unsigned useful_boards(const struct node *node, int side)
{
    unsigned held = position_held(&node->position, side);

    if (node->position.rules == UTTT_RULES_MOST_BOARDS)
        return held;
    return held & lines_cover(node->reach[side]);
}

static void finish_key(struct node *node)
{
    const uint64_t boards = (UINT64_C(1) << KEY_BOARD_BITS) - 1;
    uint64_t tops[3] = {useful_boards(node, SIDE_X), useful_boards(node, SIDE_O),
                        (uint64_t)node->position.target << 1 | node->position.turn};

    for (int i = 0; i < 3; i++)
        node->key.words[i] = (node->key.words[i] & boards) | tops[i] << KEY_BOARD_BITS;
}

/* The boards in which a side would win the game with one mark. */
static unsigned deadly_boards(const struct node *node, int side)
{
    if (node->position.rules == UTTT_RULES_FIRST_BOARD)
        return node->threats[side];
    return node->threats[side] & grid_completions(position_held(&node->position, side));
}

static bool may_win(const struct node *node, int side)
{
    unsigned reach = node->reach[side];

    if (node->position.rules == UTTT_RULES_FIRST_BOARD)
        return reach != 0;
    return grid_has_line(reach) || (node->position.rules == UTTT_RULES_MOST_BOARDS &&
                                    grid_size(reach) > grid_size(node->position.won[!side]));
}

static bool must_win(const struct node *node, int side)
{
    return node->position.rules == UTTT_RULES_MOST_BOARDS && !grid_has_line(node->reach[!side]) &&
           grid_size(node->position.won[side]) > grid_size(node->reach[!side]);
}

/* The cells of a board, less some that let the opponent win the game at once. */
static unsigned safe_cells(const struct node *node, int board, unsigned deadly)
{
    const struct position *position = &node->position;
    unsigned cells = position_empty_cells(position, board);
    unsigned elsewhere = deadly & ~(1U << board);

    if (position->rules == UTTT_RULES_SHARED_TIES && grid_size(cells) == 1)
        return cells; /* the tie may end the game first */
    return elsewhere ? cells & ~(elsewhere | position->closed) : cells;
}

static void choose_moves(struct node *node)
{
    const struct position *position = &node->position;
    unsigned deadly = deadly_boards(node, !position->turn);
    int count = 0;

    FOR_EACH_BIT (board, position_playable(position)) {
        unsigned cells = safe_cells(node, board, deadly);

        node->moves[board] = (uint16_t)cells;
        count += grid_size(cells);
    }
    node->move_count = (uint8_t)count;
}

static enum outlook look_ahead(struct node *node, int attacker)
{
    const struct position *position = &node->position;
    enum outlook attack_wins = position->turn == attacker ? OUTLOOK_SUCCEEDS : OUTLOOK_FAILS;
    enum outlook attack_fails = position->turn == attacker ? OUTLOOK_FAILS : OUTLOOK_SUCCEEDS;

    if (position_is_over(position))
        return position->result == side_wins(attacker) ? attack_wins : attack_fails;
    if (deadly_boards(node, position->turn) & position_playable(position))
        return OUTLOOK_SUCCEEDS;
    if (!may_win(node, attacker))
        return attack_fails;
    if (must_win(node, attacker))
        return attack_wins;
    choose_moves(node);
    return node->move_count ? OUTLOOK_OPEN : OUTLOOK_FAILS;
}

void uttt__node_root(struct node *root, const struct position *position)
{
    *root = (struct node){.position = *position, .outlook = OUTLOOK_OPEN};
    for (int board = 0; board < UTTT_BOARDS; board++) {
        survey_board(root, board);
        root->moves[board] = (uint16_t)position_empty_cells(position, board);
    }
    finish_key(root);
}

void uttt__node_play(struct node *child, const struct node *parent, int board, int cell,
                     int attacker)
{
    *child = *parent;
    position_play(&child->position, board, cell);
    survey_board(child, board);
    child->outlook = (uint8_t)look_ahead(child, attacker);
    if (child->outlook == OUTLOOK_OPEN)
        finish_key(child);
}
