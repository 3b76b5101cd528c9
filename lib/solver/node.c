#include "solver/node.h"

#include "solver/lines.h"

_Static_assert(RULES_COUNT == 5, "the shortcuts here restate the rules: teach them the set");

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

static void set_board_code(struct key *key, int board, uint64_t code)
{
    int shift = board % 3 * 18;
    uint64_t *word = &key->words[board / 3];

    *word = (*word & ~(UINT64_C(0x3ffff) << shift)) | code << shift;
}

static uint16_t with_membership(unsigned boards, int board, bool is_member)
{
    return (uint16_t)((boards & ~(1U << board)) | (unsigned)is_member << board);
}

/* The cells with which the defender would put an undecided board out of the attacker's reach. */
static inline unsigned spoiling_cells(const struct proof_node *node, int board)
{
    const struct position *position = &node->position;
    unsigned marks = position->cells[!node->attacker][board];
    unsigned blocks =
        HAS_TRAIT(position->rules, ties_count_for_both) ? 0 : lines_share(GRID_FULL ^ marks);

    return (grid_completions(marks) | blocks) & position_empty_cells(position, board);
}

/* Brings the reach, the threats and what can be spoilt up to date for a board that is decided. */
static inline void survey_decided(struct proof_node *node, int board)
{
    for (int side = SIDE_X; side <= SIDE_O; side++) {
        node->reach[side] = with_membership(node->reach[side], board,
                                            grid_has(position_held(&node->position, side), board));
        node->threats[side] = with_membership(node->threats[side], board, false);
    }
    node->spoilable = with_membership(node->spoilable, board, false);
}

/* The same for any board. */
static inline void survey_board(struct proof_node *node, int board)
{
    const struct position *position = &node->position;

    if (grid_has(position_decided(position), board)) {
        survey_decided(node, board);
        return;
    }

    unsigned x = position->cells[SIDE_X][board];
    unsigned o = position->cells[SIDE_O][board];
    unsigned empty = GRID_FULL ^ x ^ o;
    bool ties_count = HAS_TRAIT(position->rules, ties_count_for_both);
    bool can_spoil = spoiling_cells(node, board);

    node->reach[SIDE_X] =
        with_membership(node->reach[SIDE_X], board, grid_has_line(x | empty) | ties_count);
    node->reach[SIDE_O] =
        with_membership(node->reach[SIDE_O], board, grid_has_line(o | empty) | ties_count);
    node->threats[SIDE_X] =
        with_membership(node->threats[SIDE_X], board, grid_completions(x) & empty);
    node->threats[SIDE_O] =
        with_membership(node->threats[SIDE_O], board, grid_completions(o) & empty);
    node->spoilable =
        with_membership(node->spoilable, board, can_spoil) & node->reach[node->attacker];
}

/* The boards without which the attacker cannot win. */
static unsigned vital_boards(const struct proof_node *node)
{
    unsigned reach = node->reach[node->attacker];

    if (HAS_TRAIT(node->position.rules, most_boards_win) &&
        grid_size(reach) - 1 > grid_size(node->position.won[!node->attacker]))
        return 0;
    return lines_share(reach);
}

/* Either side can win the game; the defender can also spoil a board that the attacker must have. */
static inline void find_decisive_boards(struct proof_node *node)
{
    if (HAS_TRAIT(node->position.rules, first_board_wins)) {
        node->decisive[SIDE_X] = node->threats[SIDE_X];
        node->decisive[SIDE_O] = node->threats[SIDE_O];
        return;
    }
    for (int side = SIDE_X; side <= SIDE_O; side++)
        node->decisive[side] = (uint16_t)(node->threats[side] &
                                          grid_completions(position_held(&node->position, side)));
    node->decisive[!node->attacker] |= (uint16_t)(node->spoilable & vital_boards(node));
}

/* A side's boards, less those that can no longer help it. */
static unsigned useful_boards(const struct proof_node *node, int side)
{
    unsigned held = position_held(&node->position, side);

    if (HAS_TRAIT(node->position.rules, most_boards_win))
        return held;
    return held & lines_cover(node->reach[side]);
}

static void finish_key(struct proof_node *node)
{
    const uint64_t boards = (UINT64_C(1) << KEY_BOARD_BITS) - 1;
    uint64_t tops[3] = {(uint64_t)node->attacker << UTTT_BOARDS | useful_boards(node, SIDE_X),
                        useful_boards(node, SIDE_O),
                        (uint64_t)node->position.target << 1 | node->position.turn};

    for (int i = 0; i < 3; i++)
        node->key.words[i] = (node->key.words[i] & boards) | tops[i] << KEY_BOARD_BITS;
}

static bool may_win(const struct proof_node *node, int side)
{
    unsigned reach = node->reach[side];

    if (HAS_TRAIT(node->position.rules, first_board_wins))
        return reach != 0;
    return grid_has_line(reach) || (HAS_TRAIT(node->position.rules, most_boards_win) &&
                                    grid_size(reach) > grid_size(node->position.won[!side]));
}

static bool must_win(const struct proof_node *node, int side)
{
    return HAS_TRAIT(node->position.rules, most_boards_win) && !grid_has_line(node->reach[!side]) &&
           grid_size(node->position.won[side]) > grid_size(node->reach[!side]);
}

static unsigned lowest_of(unsigned cells)
{
    return cells & (0U - cells);
}

/* The cells after which a board is no longer decisive for the opponent. */
static inline unsigned defusing_cells(const struct proof_node *node, int board)
{
    const struct position *position = &node->position;
    bool faces_spoiling = position->turn == node->attacker &&
                          !HAS_TRAIT(position->rules, first_board_wins) &&
                          grid_has(node->spoilable & vital_boards(node), board);
    unsigned theirs = faces_spoiling ? spoiling_cells(node, board)
                                     : position_winning_cells(position, board, !position->turn);

    return position_winning_cells(position, board, position->turn) |
           (theirs == lowest_of(theirs) ? theirs : 0);
}

/* The cells of a board, less those that let the opponent into a board that is decisive for it. */
static inline unsigned safe_cells(const struct proof_node *node, int board)
{
    const struct position *position = &node->position;
    unsigned decisive = node->decisive[!position->turn];
    unsigned cells = position_empty_cells(position, board);
    unsigned here = 1U << board;

    if (HAS_TRAIT(position->rules, ties_count_for_both) && grid_size(cells) == 1)
        return cells; /* the tie may end the game first */
    cells &= ~((decisive & ~here) | position->closed * ((decisive & ~here) != 0));
    if (decisive & here)
        cells &= defusing_cells(node, board) | ~(here | position->closed);
    return cells;
}

/* The cells that would close the board by winning it, and are no better than another that does. */
static unsigned needless_wins(const struct position *position, int board)
{
    unsigned wins = position_winning_cells(position, board, position->turn);
    unsigned freeing = wins & (position->closed | 1U << board);

    if (HAS_TRAIT(position->rules, won_boards_stay_open))
        return 0;
    return freeing ^ lowest_of(freeing) * (wins == freeing);
}

/* Cells that are on no open line and name a closed board are all alike, so one stands for all. */
static unsigned needless_passes(const struct position *position, int board)
{
    unsigned passes = position_empty_cells(position, board) & position->closed;

    if (!grid_has(position_decided(position), board))
        passes &= ~(lines_cover(GRID_FULL ^ position->cells[SIDE_X][board]) |
                    lines_cover(GRID_FULL ^ position->cells[SIDE_O][board]));
    return passes ^ lowest_of(passes);
}

unsigned uttt__node_choices(const struct proof_node *node, int board)
{
    const struct position *position = &node->position;

    unsigned safe = board == position->target ? node->safe_cells : safe_cells(node, board);

    return safe & ~(needless_wins(position, board) | needless_passes(position, board));
}

/* Returns whether there are any. With a free move, those of one board are enough to tell. */
static inline bool find_safe_cells(struct proof_node *node)
{
    FOR_EACH_BIT (board, position_playable(&node->position)) {
        node->safe_cells = (uint16_t)safe_cells(node, board);
        if (node->safe_cells)
            return true;
    }
    return false;
}

static enum outlook look_ahead(struct proof_node *node)
{
    int attacker = node->attacker;
    const struct position *position = &node->position;
    enum outlook attack_wins = position->turn == attacker ? OUTLOOK_SUCCEEDS : OUTLOOK_FAILS;
    enum outlook attack_fails = position->turn == attacker ? OUTLOOK_FAILS : OUTLOOK_SUCCEEDS;

    if (position_is_over(position))
        return position->result == side_wins(attacker) ? attack_wins : attack_fails;
    if (node->decisive[position->turn] & position_playable(position))
        return OUTLOOK_SUCCEEDS;
    if (!may_win(node, attacker))
        return attack_fails;
    if (must_win(node, attacker))
        return attack_wins;
    return find_safe_cells(node) ? OUTLOOK_OPEN : OUTLOOK_FAILS;
}

void uttt__node_root(struct proof_node *root, const struct position *position, int attacker)
{
    *root = (struct proof_node){.position = *position, .attacker = (uint8_t)attacker};
    for (int board = 0; board < UTTT_BOARDS; board++) {
        survey_board(root, board);
        set_board_code(&root->key, board, board_code(position, board));
    }
    find_decisive_boards(root);
    find_safe_cells(root);
    root->outlook = (uint8_t)look_ahead(root);
    root->empty_squares = (uint8_t)position_count_empty(position, GRID_FULL ^ position->closed);
    finish_key(root);
}

void uttt__node_play(struct proof_node *child, const struct proof_node *parent, int board, int cell)
{
    struct position *position = &child->position;

    *child = *parent;
    position_play(position, board, cell);
    survey_board(child, board);
    find_decisive_boards(child);
    child->outlook = (uint8_t)look_ahead(child);
}

void uttt__node_identify(struct proof_node *child, const struct proof_node *parent, int board)
{
    const struct position *position = &child->position;
    unsigned lost = grid_has(position->closed, board) ? position_empty_cells(position, board) : 0;

    child->empty_squares = (uint8_t)(parent->empty_squares - 1 - grid_size(lost));
    set_board_code(&child->key, board, board_code(position, board));
    finish_key(child);
}
