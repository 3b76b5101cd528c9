#include "solver/features.h"

#include "solver/lines.h"

/* A grid with each place moved to the bottom of a field of its own, to work on nine at once. */
enum { FIELD_BITS = 7, FIELD_MASK = (1 << FIELD_BITS) - 1 };

#define FIELD(grid, place) ((uint64_t)((grid) >> (place)&1) << FIELD_BITS * (place))
#define FIELDS(grid)                                                                      \
    (FIELD(grid, 0) | FIELD(grid, 1) | FIELD(grid, 2) | FIELD(grid, 3) | FIELD(grid, 4) | \
     FIELD(grid, 5) | FIELD(grid, 6) | FIELD(grid, 7) | FIELD(grid, 8))

static const uint64_t fields_of[GRID_COUNT] = {TABLE_512(FIELDS)};

_Static_assert(EFFECTS *OFFERS <= FIELD_MASK + 1, "a move's feature fits a field");

static int field_at(uint64_t fields, int place)
{
    return (int)(fields >> FIELD_BITS * place & FIELD_MASK);
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int stage(unsigned empty, unsigned marks)
{
    /* By the number of winning cells, and then of begun lines. Stage 0 has no open line. */
    static const uint8_t stages[3][4] = {{1, 2, 3, 4}, {5, 6, 6, 6}, {7, 7, 7, 7}};
    int wins = grid_size(grid_completions(marks) & empty);
    int begun = grid_size(begun_lines(empty, marks));

    return grid_has_line(empty | marks) * stages[lesser(wins, 2)][lesser(begun, 3)];
}

void uttt__shapes_update(struct shapes *shapes, const struct proof_node *node, int board)
{
    const struct position *position = &node->position;
    int attacker = node->attacker;
    unsigned empty = position_empty_cells(position, board);

    if (grid_has(position_decided(position), board))
        shapes->of[board] = (uint8_t)(STAGES * STAGES + 3 * grid_has(position->closed, board) +
                                      2 * grid_has(position->won[attacker], board) +
                                      grid_has(position->won[!attacker], board));
    else
        shapes->of[board] = (uint8_t)(STAGES * stage(empty, position->cells[attacker][board]) +
                                      stage(empty, position->cells[!attacker][board]));
}

/* Each board's worth to a side: 1 if it is on an open line, and 2 if it is also urgent. */
static uint64_t worths(const struct proof_node *node, int side, unsigned vital)
{
    const struct position *position = &node->position;
    unsigned useful = HAS_TRAIT(position->rules, first_board_wins) ? node->reach[side]
                                                                   : lines_cover(node->reach[side]);
    unsigned urgent = grid_completions(position_held(position, side) | node->threats[side]) | vital;

    return fields_of[useful] + fields_of[useful & urgent];
}

/* What each board offers a side that is sent there. */
static uint64_t offers(const struct proof_node *node, int side, uint64_t worth)
{
    unsigned threats = node->threats[side];
    uint64_t open = fields_of[GRID_FULL ^ node->position.closed];

    return (open + fields_of[threats] + fields_of[threats | node->threats[!side]] + 3 * worth) &
           open * FIELD_MASK;
}

/* For each cell: 3 if it wins the board, 2 if it blocks, and 1 if it makes a threat. */
static uint64_t effects(const struct position *position, int board)
{
    if (grid_has(position_decided(position), board))
        return 0;

    unsigned marks = position->cells[position->turn][board];
    unsigned wins = grid_completions(marks);
    unsigned blocks = wins | grid_completions(position->cells[!position->turn][board]);
    unsigned threats = lines_places(begun_lines(position_empty_cells(position, board), marks));

    return fields_of[wins] + fields_of[blocks] + fields_of[blocks | threats];
}

static uint16_t *add_margins(uint16_t *row, const struct proof_node *node)
{
    int attacker = node->attacker;
    int lost = grid_size(node->position.won[!attacker]) - UTTT_BOARDS;

    *row++ = (uint16_t)(ROW_WON_MARGIN + grid_size(node->position.won[attacker]) - lost);
    *row++ = (uint16_t)(ROW_REACH_MARGIN + grid_size(node->reach[attacker]) - lost);
    *row++ = (uint16_t)(ROW_THREAT_MARGIN + UTTT_BOARDS + grid_size(node->threats[attacker]) -
                        grid_size(node->threats[!attacker]));
    return row;
}

static uint16_t *add_moves(uint16_t *row, const struct proof_node *node, unsigned vital)
{
    const struct position *position = &node->position;
    int role = position->turn == node->attacker;
    int target = position->target;
    uint64_t worth = worths(node, node->attacker, vital) + 3 * worths(node, !node->attacker, 0);
    uint64_t own = offers(node, position->turn, worth);

    if (target == UTTT_ANY_BOARD) {
        FOR_EACH_BIT (board, GRID_FULL ^ position->closed)
            *row++ = (uint16_t)(ROW_FREE_CHOICE + role * OFFERS + field_at(own, board));
        return row;
    }

    uint64_t moves = offers(node, !position->turn, worth) * EFFECTS + effects(position, target);
    *row++ = (uint16_t)(ROW_TARGET + role * OFFERS + field_at(own, target));
    FOR_EACH_BIT (cell, node->safe_cells)
        *row++ = (uint16_t)(ROW_MOVE + role * EFFECTS * OFFERS + field_at(moves, cell));
    return row;
}

void uttt__features_find(struct features *features, const struct proof_node *node,
                         const struct shapes *shapes)
{
    const struct position *position = &node->position;
    int role = position->turn == node->attacker;
    unsigned reach = node->reach[node->attacker];
    unsigned vital = lines_share(reach) & ~position_decided(position);
    uint16_t *row = features->context;

    features->attacker_moves = role;
    features->line_bias = (uint16_t)(ROW_LINE_BIAS + role * RULES_COUNT + position->rules);
    for (int board = 0; board < UTTT_BOARDS; board++)
        features->boards[board] = ROW_SHAPE + shapes->of[board];
    if (position->target != UTTT_ANY_BOARD)
        features->boards[position->target] += (uint16_t)(ROW_TARGET_SHAPE + role * SHAPES);

    *row++ = (uint16_t)(ROW_BIAS + role * RULES_COUNT + position->rules);
    *row++ = ROW_EMPTY_SQUARES + node->empty_squares / 2;
    *row++ = (uint16_t)(ROW_ATTACKER_LINES + lesser(grid_size(vital), 3) * LINE_COUNTS +
                        grid_size(lines_within(reach)));
    if (HAS_TRAIT(position->rules, most_boards_win))
        row = add_margins(row, node);
    features->context_count = (int)(add_moves(row, node, vital) - features->context);
}
