/* Judging a move by what a puzzle asks, and saying why it falls short. */
#include "coach/describe.h"
#include "coach/puzzle_handle.h"

static bool is_safe(const struct effect *effect)
{
    return !(effect->themes & (UTTT_THEME_GIVES_BOARD | UTTT_THEME_GIVES_GAME)) &&
           !has_won(&effect->after, !effect->side);
}

bool uttt__solves(const struct position *position, uttt_puzzle_kind kind, uttt_move move)
{
    /* The last ply allows for a win that the loser is made to complete, by tying a board. */
    if (moves_allowed(kind))
        return uttt__move_forces_win(position, move, 2 * moves_allowed(kind));

    struct effect effect = uttt__effect(position, move);
    switch (kind) {
    case UTTT_PUZZLE_WIN_BOARD:
        return effect.themes & UTTT_THEME_WINS_BOARD;
    case UTTT_PUZZLE_BLOCK:
        return effect.themes & UTTT_THEME_BLOCKS_BOARD;
    case UTTT_PUZZLE_DUAL_THREAT:
        return effect.themes & UTTT_THEME_DUAL_THREAT;
    case UTTT_PUZZLE_FORCING:
        return effect.themes & UTTT_THEME_FORCING;
    default:
        return is_safe(&effect);
    }
}

int uttt__solutions(const struct position *position, uttt_puzzle_kind kind, uttt_move moves[2])
{
    uttt_move legal[UTTT_SQUARES];
    int choices = uttt__position_moves(position, legal);
    int count = 0;

    for (int i = 0; i < choices && count < 2; i++)
        if (uttt__solves(position, kind, legal[i]))
            moves[count++] = legal[i];
    return count;
}

/* Whether the solver, who is to move again, can no longer do what the puzzle asked. */
static bool has_escaped(const struct position *position, uttt_puzzle_kind kind)
{
    if (has_won(position, position->turn))
        return false;
    if (kind == UTTT_PUZZLE_FORCING)
        return !uttt__boards_in_reach(position, position->turn) && !can_win_at_once(position);
    return uttt__forced_win(position, 2 * moves_allowed(kind) - 2) == NO_MOVE;
}

uttt_move uttt__refutation(const struct position *position, uttt_puzzle_kind kind, uttt_move move)
{
    struct position after = position_after(position, move);
    bool depends_on_reply = kind == UTTT_PUZZLE_FORCING || moves_allowed(kind) > 1;
    uttt_move replies[UTTT_SQUARES];
    int count = uttt__position_moves(&after, replies);

    if (!depends_on_reply && kind != UTTT_PUZZLE_SAFE_MOVE)
        return NO_MOVE;
    if (can_win_at_once(&after))
        return position_winning_move(&after);
    for (int i = 0; i < count; i++) {
        struct position next = position_after(&after, replies[i]);
        if (depends_on_reply ? has_escaped(&next, kind)
                             : next.won[after.turn] != after.won[after.turn])
            return replies[i];
    }
    return NO_MOVE;
}

static message_ref fault_of_reply(const struct effect *effect, uttt_puzzle_kind kind)
{
    if (can_win_at_once(&effect->after))
        return MESSAGE_WRONG_LOSES;
    if (kind == UTTT_PUZZLE_SAFE_MOVE)
        return effect_frees_opponent(effect) ? MESSAGE_WRONG_UNSAFE_FREE : MESSAGE_WRONG_UNSAFE;
    return kind == UTTT_PUZZLE_FORCING ? MESSAGE_WRONG_NOT_FORCING : MESSAGE_WRONG_ESCAPES;
}

static message_ref fault_of_move(const struct effect *effect, uttt_puzzle_kind kind)
{
    if (position_is_over(&effect->after))
        return MESSAGE_WRONG_ENDS_GAME;
    if (kind == UTTT_PUZZLE_WIN_IN_1)
        return effect->themes & UTTT_THEME_WINS_BOARD ? MESSAGE_WRONG_ONLY_BOARD
                                                      : MESSAGE_WRONG_NO_WIN;
    if (grid_has(position_decided(&effect->before), effect->board))
        return MESSAGE_WRONG_DECIDED;
    if (kind == UTTT_PUZZLE_WIN_BOARD)
        return MESSAGE_WRONG_NO_LINE;
    if (kind == UTTT_PUZZLE_BLOCK)
        return MESSAGE_WRONG_NO_BLOCK;
    return effect_threats(effect) ? MESSAGE_WRONG_ONE_WAY : MESSAGE_WRONG_NO_WAY;
}

void uttt__say_fault(struct speech *speech, const uttt_game *game, uttt_puzzle_kind kind,
                     uttt_move square)
{
    const struct position *now = &game->now;

    if (kind == UTTT_PUZZLE_TARGET) {
        SAY(speech, MESSAGE_WRONG_TARGET, with_opponent(!now->turn), with_board(move_board(square)),
            with_cell(move_board(square)));
        return;
    }
    if (uttt__position_check(now, square) != UTTT_OK) {
        uttt__say_illegal(speech, game, square);
        return;
    }

    struct effect effect = uttt__effect(now, square);
    uttt_move reply = uttt__refutation(now, kind, square);
    if (reply == NO_MOVE)
        uttt__say_about(speech, fault_of_move(&effect, kind), &effect);
    else
        SAY(speech, fault_of_reply(&effect, kind), with_player(now->turn),
            with_opponent(!now->turn), with_board(move_board(reply)), with_cell(move_cell(reply)),
            uttt__with_count("count", moves_allowed(kind)));
}
