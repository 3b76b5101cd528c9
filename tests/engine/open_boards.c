/* The first player's win under open-boards, against every defence. */
#include "engine/open_boards.h"

#include <stdlib.h>

#include "rules/wins.h"
#include "support/support.h"

enum { CENTRE = 4, UNNAMED = -1, SEEN_SLOTS = 1 << 17 };

/* The positions that have been shown to be won. */
struct walk {
    int attacker;
    struct position *seen;
    int seen_count;
    int shortest, longest;
};

static bool is_new(struct walk *walk, const struct position *position)
{
    size_t slot = uttt__position_hash(position) % SEEN_SLOTS;

    for (; walk->seen[slot].rules == position->rules; slot = (slot + 1) % SEEN_SLOTS)
        if (uttt__position_equal(&walk->seen[slot], position))
            return false;
    if (++walk->seen_count == SEEN_SLOTS)
        ck_abort_msg("too many positions are said to be won");
    walk->seen[slot] = *position;
    return true;
}

/* The strategy as it is told, by a player who remembers the board that was named last. */
static uttt_move told_move(const struct position *position, int named)
{
    int board = position->target;

    if (named == UNNAMED)
        return move_at(board == UTTT_ANY_BOARD ? CENTRE : board, CENTRE);
    if (board == UTTT_ANY_BOARD)
        board = 8 - named;
    return move_at(board,
                   grid_has(position_empty_cells(position, board), named) ? named : 8 - named);
}

/* Check records each assertion that passes, which is too slow for so many. */
static void require(bool holds, const char *what)
{
    if (!holds)
        ck_abort_msg("%s", what);
}

static void check_end(struct walk *walk, const struct position *position)
{
    int moves =
        uttt__position_count_marks(position, SIDE_X) + uttt__position_count_marks(position, SIDE_O);

    require(has_won(position, walk->attacker), "the strategy did not win");
    walk->shortest = moves < walk->shortest ? moves : walk->shortest;
    walk->longest = moves > walk->longest ? moves : walk->longest;
}

static void check_strays(const struct position *position, uttt_move right)
{
    uttt_move moves[UTTT_SQUARES];

    for (int i = uttt__position_moves(position, moves) - 1; i >= 0; i--) {
        struct position after = position_after(position, moves[i]);
        require(moves[i] == right || uttt__open_boards_win(&after).result == UTTT_RESULT_ONGOING,
                "a win is claimed after a stray move");
    }
}

static void follow_told(struct walk *walk, const struct position *position, int named)
{
    struct known_win known = uttt__open_boards_win(position);
    uttt_move moves[UTTT_SQUARES];

    if (position_is_over(position)) {
        check_end(walk, position);
        return;
    }
    if (!is_new(walk, position))
        return;
    require(known.result == side_wins(walk->attacker), "the win is not known");
    require(uttt__position_check(position, known.move) == UTTT_OK, "the move is illegal");
    if (position->turn == walk->attacker) {
        struct position after = position_after(position, known.move);
        require(known.move == told_move(position, named), "the move is not the strategy's");
        require(position_is_over(&after) || !can_win_at_once(position), "a win in one is missed");
        check_strays(position, known.move);
        follow_told(walk, &after, named);
        return;
    }
    for (int i = uttt__position_moves(position, moves) - 1; i >= 0; i--) {
        struct position after = position_after(position, moves[i]);
        bool fills_centre = named == UNNAMED && !position_empty_cells(&after, CENTRE);
        follow_told(walk, &after, fills_centre ? move_cell(moves[i]) : named);
    }
}

static struct walk walk_from_the_start(int first)
{
    struct position start = position_empty(UTTT_RULES_OPEN_BOARDS, first);
    struct walk walk = {
        .attacker = first, .seen = calloc(SEEN_SLOTS, sizeof *walk.seen), .shortest = UTTT_SQUARES};

    ck_assert_ptr_nonnull(walk.seen);
    follow_told(&walk, &start, UNNAMED);
    return walk;
}

LONG_TEST(the_strategy_beats_every_defence_whoever_starts, 2)
{
    struct walk walk = walk_from_the_start(_i);

    ck_assert_int_eq(walk.shortest, 29);
    ck_assert_int_eq(walk.longest, 43);
    free(walk.seen);
}
END_TEST

/* Whether the claim holds up: the moves given win, against every defence. */
static bool wins_as_claimed(struct walk *walk, const struct position *position)
{
    uttt_move moves[UTTT_SQUARES];

    if (position_is_over(position))
        return has_won(position, walk->attacker);

    struct known_win known = uttt__open_boards_win(position);
    if (known.result != side_wins(walk->attacker))
        return false;
    if (!is_new(walk, position))
        return true;

    int count = 1;
    if (position->turn == walk->attacker)
        moves[0] = known.move;
    else
        count = uttt__position_moves(position, moves);
    for (int i = 0; i < count; i++) {
        struct position after = position_after(position, moves[i]);
        if (!wins_as_claimed(walk, &after))
            return false;
    }
    return true;
}

/* Sets the same marks up afresh, but for one square's. A board with two lines goes to `favoured`.
 */
static struct position set_up(const struct position *like, uttt_move square, int side, int favoured)
{
    struct position position = position_empty(UTTT_RULES_OPEN_BOARDS, like->turn);
    unsigned bit = 1U << move_cell(square);

    memcpy(position.cells, like->cells, sizeof position.cells);
    position.cells[side][move_board(square)] ^= (uint16_t)bit;
    position.cells[!side][move_board(square)] &= (uint16_t)~bit;
    for (int board = 0; board < UTTT_BOARDS; board++) {
        int owner = grid_has_line(position.cells[favoured][board]) ? favoured : !favoured;
        if (grid_has_line(position.cells[owner][board]) || !position_empty_cells(&position, board))
            uttt__position_settle(&position, board, owner);
    }
    return position;
}

/* Returns how many of the positions that differ in one square, and in the target, are claimed. */
static int check_neighbours(struct walk *walk, const struct position *like, int favoured)
{
    int claims = 0;

    for (int change = 0; change < 2 * UTTT_SQUARES; change++) {
        struct position position = set_up(like, change / 2, change % 2, favoured);
        for (int target = 0; target < UTTT_BOARDS; target++) {
            position_aim(&position, target);
            if (uttt__open_boards_win(&position).result != UTTT_RESULT_ONGOING) {
                require(wins_as_claimed(walk, &position), "a claim does not hold");
                claims++;
            }
        }
    }
    return claims;
}

LONG_TEST(a_position_that_is_set_up_is_claimed_only_if_the_strategy_wins_it, 1)
{
    struct walk walk = walk_from_the_start(SIDE_X);
    int claims = 0;

    for (int slot = 0; slot < SEEN_SLOTS; slot += 101) {
        struct position like = walk.seen[slot];
        if (like.rules != UTTT_RULES_OPEN_BOARDS || !like.cells[SIDE_O][CENTRE])
            continue;
        claims += check_neighbours(&walk, &like, slot % 2);
        like.turn = !like.turn;
        claims += check_neighbours(&walk, &like, slot % 2);
    }
    ck_assert_int_gt(claims, 100);
    free(walk.seen);
}
END_TEST

LOOP_TEST(the_win_is_claimed_under_these_rules_alone, RULE_SETS)
{
    struct position start = position_empty((uttt_rules)_i, SIDE_X);
    struct position after = position_after(&start, move_named("C/C"));
    uttt_result expected = _i == UTTT_RULES_OPEN_BOARDS ? UTTT_RESULT_X_WINS : UTTT_RESULT_ONGOING;

    ck_assert_int_eq(uttt__open_boards_win(&start).result, expected);
    ck_assert_int_eq(uttt__open_boards_win(&after).result, expected);
}
END_TEST
