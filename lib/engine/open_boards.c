/*
 * The attacker opens in the very centre, and answers each move by taking the centre cell of its
 * board, so the defender has to fill the centre board. The last of those moves names the `near`
 * board, and the `far` board is the one opposite. From then on the attacker marks the near cell of
 * its board, or else the far cell, and plays a free move in the far board.
 *
 * So the defender only ever moves in three boards, and wins at most the centre and the near one.
 * Each other board falls to the attacker the second time that it is named.
 *
 * The invariant is that the attacker's marks are just the answers to the defender's. The strategy
 * is then simply to play the one move that restores it.
 */
#include "engine/open_boards.h"

#include "rules/wins.h"

enum { CENTRE = 4, CENTRE_BIT = 1 << CENTRE, RIM = GRID_FULL ^ CENTRE_BIT };

static int opposite_place(int place)
{
    return UTTT_BOARDS - 1 - place;
}

static bool is_filling_centre(const struct position *position)
{
    const uint16_t *defender = position->cells[position->turn];
    const uint16_t *attacker = position->cells[!position->turn];
    unsigned answered = defender[CENTRE] | CENTRE_BIT;

    for (int board = 0; board < UTTT_BOARDS; board++)
        if (attacker[board] != (grid_has(answered, board) ? CENTRE_BIT : 0) ||
            (board != CENTRE && defender[board]))
            return false;
    return position->target == CENTRE;
}

/* The attacker's marks in a board that the defender has named so often since the centre filled. */
static unsigned answers_to(int visits, int near_place)
{
    return CENTRE_BIT | (visits > 0 ? 1U << near_place : 0) |
           (visits > 1 ? 1U << opposite_place(near_place) : 0);
}

static bool is_confined_to(const struct position *position, int near_place)
{
    const uint16_t *defender = position->cells[position->turn];
    const uint16_t *attacker = position->cells[!position->turn];
    int far_place = opposite_place(near_place);
    unsigned in_near = defender[near_place];
    unsigned in_far = defender[far_place];
    int far_visits = grid_has(in_near, far_place) + grid_has(in_near, CENTRE);

    if (attacker[CENTRE] != CENTRE_BIT || attacker[near_place] != 1U << near_place ||
        attacker[far_place] != answers_to(far_visits, near_place) || (in_far && far_visits < 2))
        return false;
    FOR_EACH_BIT (board, RIM ^ 1U << near_place ^ 1U << far_place) {
        int visits = grid_has(in_near, board) + grid_has(in_far, board);
        if (defender[board] || attacker[board] != answers_to(visits, near_place))
            return false;
    }
    /* A position that was set up can have a line of each side's there, and either as its owner. */
    if (grid_has(position->won[position->turn], far_place))
        return false;
    if (position_is_over(position))
        return has_won(position, !position->turn);

    /* The defender is due in the board that has been named once more than it has played there. */
    int due_far = (far_visits == 2) - grid_size(in_far & ~in_near);
    return due_far >= 0 && position->target == (due_far ? far_place : near_place);
}

/* Whether the invariant holds, with the side to move as the defender. */
static bool is_trapped(const struct position *position)
{
    if (position->cells[position->turn][CENTRE] != RIM)
        return is_filling_centre(position);
    FOR_EACH_BIT (near_place, RIM) {
        if (is_confined_to(position, near_place))
            return true;
    }
    return false;
}

static uttt_move trapping_move(const struct position *position)
{
    FOR_EACH_BIT (board, position_playable(position)) {
        FOR_EACH_BIT (cell, position_empty_cells(position, board)) {
            struct position after = position_after(position, move_at(board, cell));
            if (is_trapped(&after))
                return move_at(board, cell);
        }
    }
    return NO_MOVE;
}

/* A trapped side never has a free move. */
static uttt_move delaying_move(const struct position *position)
{
    uttt_move move = NO_MOVE;

    FOR_EACH_BIT (cell, position_empty_cells(position, position->target)) {
        move = move_at(position->target, cell);
        struct position after = position_after(position, move);
        if (!can_win_at_once(&after))
            break;
    }
    return move;
}

struct known_win uttt__open_boards_win(const struct position *position)
{
    if (HAS_TRAIT(position->rules, won_boards_stay_open) && !position_is_over(position)) {
        if (is_trapped(position))
            return (struct known_win){side_wins(!position->turn), delaying_move(position)};

        uttt_move move = trapping_move(position);
        if (move != NO_MOVE)
            return (struct known_win){side_wins(position->turn), move};
    }
    return (struct known_win){UTTT_RESULT_ONGOING, NO_MOVE};
}
