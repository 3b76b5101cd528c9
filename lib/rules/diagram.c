/* The public calls that make a position of marks. */
#include "rules/diagram.h"

#include "rules/value.h"

static bool is_in_range(const uttt_position *diagram)
{
    for (int board = 0; board < UTTT_BOARDS; board++) {
        unsigned x = diagram->cells[SIDE_X][board];
        unsigned o = diagram->cells[SIDE_O][board];

        if ((x & o) || (x | o) > GRID_FULL)
            return false;
    }
    return diagram->side <= SIDE_O && diagram->target <= UTTT_ANY_BOARD &&
           diagram->rules < RULES_COUNT;
}

static uttt_flaw decide_boards(struct position *position, const uint16_t owners[2])
{
    position->won[SIDE_X] = position->won[SIDE_O] = position->closed = position->tied = 0;
    for (int board = 0; board < UTTT_BOARDS; board++) {
        uttt_board_state state = position_shown_state(position, board);

        if (state == UTTT_BOARD_INVALID) {
            if (!HAS_TRAIT(position->rules, won_boards_stay_open))
                return UTTT_FLAW_TWO_LINES;
            if (!grid_has(owners[SIDE_X] ^ owners[SIDE_O], board))
                return UTTT_FLAW_OWNER;
            state = boards_state(owners, 0, board);
        }
        position_set_state(position, board, state);
    }
    if (!HAS_TRAIT(position->rules, ties_count_for_both) && position_has_two_winners(position))
        return UTTT_FLAW_TWO_WINNERS;
    return UTTT_FLAW_NONE;
}

static uttt_flaw complete(uttt_position *diagram, bool any_counts)
{
    if (!is_in_range(diagram))
        return UTTT_FLAW_MEMBER;

    struct position position = position_import(diagram);
    if (!any_counts && !position_counts_fit(&position))
        return position_marks_behind(&position) == -1 ? UTTT_FLAW_TURN : UTTT_FLAW_COUNTS;

    uttt_flaw flaw = decide_boards(&position, diagram->won);
    if (flaw != UTTT_FLAW_NONE)
        return flaw;
    position.result = (uint8_t)uttt__position_judge(&position);
    position_aim(&position, position.target);
    position_export(diagram, &position);
    return UTTT_FLAW_NONE;
}

int uttt_position_complete(uttt_position *position, int any_counts, uttt_flaw *flaw)
{
    uttt_flaw found = position ? complete(position, any_counts != 0) : UTTT_FLAW_INVALID;

    if (flaw)
        *flaw = found;
    if (!position)
        return UTTT_ERROR_ARGUMENT;
    return found == UTTT_FLAW_NONE ? UTTT_OK : UTTT_ERROR_POSITION;
}

int uttt_position_from_grid(uttt_position *position, uttt_rules rules,
                            const uttt_player grid[UTTT_SQUARES], uttt_player turn, int target)
{
    uttt_position diagram;

    if (!position || !grid || target < 0 || target > UTTT_ANY_BOARD ||
        uttt_position_init(&diagram, rules, turn) != UTTT_OK)
        return UTTT_ERROR_ARGUMENT;
    diagram.target = (uint8_t)target;
    for (uttt_move square = 0; square < UTTT_SQUARES; square++) {
        if (is_player(grid[square]))
            diagram.cells[player_side(grid[square])][move_board(square)] |=
                (uint16_t)(1U << move_cell(square));
        else if (grid[square] != UTTT_PLAYER_NONE)
            return UTTT_ERROR_ARGUMENT;
    }
    if (complete(&diagram, false) != UTTT_FLAW_NONE)
        return UTTT_ERROR_POSITION;
    *position = diagram;
    return UTTT_OK;
}
