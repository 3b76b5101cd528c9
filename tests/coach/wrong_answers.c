/* Every wrong square of many puzzles gets a reason, and the referee finds each reason true. */
#include <string.h>

#include "coach/referee.h"
#include "support/support.h"

enum { KINDS = 9, TEXT_SIZE = 200 };

struct attempt {
    uttt_puzzle_kind kind;
    uttt_move move;
    uttt_move reply;
    struct table before, after;
    char text[TEXT_SIZE];
};

static bool says(const struct attempt *attempt, const char *phrase)
{
    return strstr(attempt->text, phrase) != NULL;
}

static int ways_to_win(const struct table *table, int board, char player)
{
    int ways = 0;

    for (int cell = 0; cell < UTTT_BOARDS; cell++)
        ways += referee_wins_board(table, board, cell, player);
    return ways;
}

static bool can_win_a_board(const struct table *table)
{
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        if (referee_is_legal(table, move) &&
            referee_wins_board(table, referee_board(move), referee_cell(move), table->turn))
            return true;
    return false;
}

static bool reply_bears_out(const struct attempt *attempt)
{
    char mover = attempt->before.turn;
    int board = referee_board(attempt->reply);
    char cell_words[32];
    char board_words[32];

    (void)snprintf(cell_words, sizeof cell_words, "the %s cell",
                   referee_place(referee_cell(attempt->reply)));
    (void)snprintf(board_words, sizeof board_words, "the %s board", referee_place(board));
    if (!referee_is_legal(&attempt->after, attempt->reply) || !says(attempt, cell_words) ||
        !says(attempt, board_words))
        return false;

    struct table next = referee_play(attempt->after, attempt->reply);
    if (says(attempt, "wins the game"))
        return next.result == referee_other(mover);
    if (says(attempt, "cannot win a board next"))
        return attempt->kind == UTTT_PUZZLE_FORCING && !can_win_a_board(&next);
    if (says(attempt, "to win in two moves"))
        return attempt->kind == UTTT_PUZZLE_WIN_IN_2 && !referee_wins_within(&next, mover, 2);
    if (says(attempt, "to win in three moves"))
        return attempt->kind == UTTT_PUZZLE_WIN_IN_3 && !referee_wins_within(&next, mover, 4);
    return attempt->kind == UTTT_PUZZLE_SAFE_MOVE && next.boards[board] == referee_other(mover) &&
           attempt->after.boards[board] == '.' &&
           (attempt->after.target < 0 || says(attempt, "That sends"));
}

static bool move_bears_out(const struct attempt *attempt)
{
    const struct table *before = &attempt->before;
    const struct table *after = &attempt->after;
    int board = referee_board(attempt->move);
    int cell = referee_cell(attempt->move);
    bool wins_board = referee_wins_board(before, board, cell, before->turn);

    if (says(attempt, "ends the game"))
        return after->result != '.' && after->result != before->turn;
    if (says(attempt, "but not the game"))
        return wins_board && after->result == '.';
    if (says(attempt, "does not win the game"))
        return attempt->kind == UTTT_PUZZLE_WIN_IN_1 && after->result == '.';
    if (says(attempt, "does not make three"))
        return attempt->kind == UTTT_PUZZLE_WIN_BOARD && !wins_board;
    if (says(attempt, "blocks nothing"))
        return attempt->kind == UTTT_PUZZLE_BLOCK &&
               !referee_wins_board(before, board, cell, after->turn);
    return attempt->kind == UTTT_PUZZLE_DUAL_THREAT && !wins_board &&
           says(attempt,
                ways_to_win(after, board, before->turn) == 1 ? "only one way" : "no way") &&
           ways_to_win(after, board, before->turn) < 2;
}

static bool is_true(const uttt_puzzle *puzzle, struct attempt *attempt)
{
    char expected[TEXT_SIZE];

    if (uttt_puzzle_is_right_square(puzzle, attempt->move))
        return !*attempt->text && attempt->reply == UTTT_ERROR_NOT_FOUND;
    if (attempt->kind == UTTT_PUZZLE_TARGET) {
        int board = referee_board(attempt->move);
        (void)snprintf(expected, sizeof expected, "is not in the %s cell", referee_place(board));
        return says(attempt, expected) &&
               referee_cell(uttt_game_last_move(uttt_puzzle_game(puzzle))) != board;
    }
    if (!referee_is_legal(&attempt->before, attempt->move)) {
        uttt_game_explain(uttt_puzzle_game(puzzle), attempt->move, expected, sizeof expected);
        return strcmp(attempt->text, expected) == 0 && attempt->reply == UTTT_ERROR_NOT_FOUND;
    }
    attempt->after = referee_play(attempt->before, attempt->move);
    return attempt->reply >= 0 ? reply_bears_out(attempt) : move_bears_out(attempt);
}

LONG_TEST(each_reason_is_true, RULE_SETS *KINDS)
{
    struct attempt attempt = {.kind = (uttt_puzzle_kind)(_i % KINDS)};

    for (int seed = 0; seed < (attempt.kind >= UTTT_PUZZLE_WIN_IN_3 ? 3 : 12); seed++) {
        uttt_puzzle *puzzle = uttt_puzzle_new(attempt.kind, (uttt_difficulty)(seed % 3),
                                              (uttt_rules)(_i / KINDS), 100 + (uint64_t)seed);

        attempt.before = referee_replay(uttt_puzzle_game(puzzle));
        for (attempt.move = 0; attempt.move < UTTT_SQUARES; attempt.move++) {
            attempt.reply = uttt_puzzle_refutation(puzzle, attempt.move);
            uttt_puzzle_explain(puzzle, attempt.move, attempt.text, sizeof attempt.text);
            if (!is_true(puzzle, &attempt))
                ck_abort_msg("%s in %s: %s", uttt_move_name(attempt.move),
                             text_of(uttt_puzzle_game(puzzle), UTTT_FORMAT_POSITION), attempt.text);
        }
        ck_assert_int_eq(uttt_puzzle_explain(puzzle, 81, NULL, 0), UTTT_ERROR_OFF_BOARD);
        ck_assert_int_eq(uttt_puzzle_refutation(puzzle, -1), UTTT_ERROR_OFF_BOARD);
        uttt_puzzle_free(puzzle);
    }
}
END_TEST
