/* The puzzle handle. */
#include "base/memory.h"
#include "coach/compose.h"
#include "coach/tactics.h"

static const char *const kind_names[] = {
    [UTTT_PUZZLE_TARGET] = "target",     [UTTT_PUZZLE_WIN_BOARD] = "win-board",
    [UTTT_PUZZLE_BLOCK] = "block",       [UTTT_PUZZLE_DUAL_THREAT] = "dual-threat",
    [UTTT_PUZZLE_WIN_IN_1] = "win-in-1", [UTTT_PUZZLE_WIN_IN_2] = "win-in-2",
    [UTTT_PUZZLE_WIN_IN_3] = "win-in-3",
};

static const char *const difficulty_names[] = {
    [UTTT_DIFFICULTY_EASY] = "easy",
    [UTTT_DIFFICULTY_MEDIUM] = "medium",
    [UTTT_DIFFICULTY_HARD] = "hard",
};

const char *uttt_puzzle_kind_name(uttt_puzzle_kind kind)
{
    return (size_t)kind < sizeof kind_names / sizeof *kind_names ? kind_names[kind] : NULL;
}

const char *uttt_difficulty_name(uttt_difficulty difficulty)
{
    return (unsigned)difficulty <= UTTT_DIFFICULTY_HARD ? difficulty_names[difficulty] : NULL;
}

uttt_puzzle *uttt_puzzle_new(uttt_puzzle_kind kind, uttt_difficulty difficulty, uttt_rules rules,
                             uint64_t seed)
{
    if (!is_rules(rules) || !uttt_puzzle_kind_name(kind) || !uttt_difficulty_name(difficulty))
        return NULL;

    uttt_puzzle *puzzle = uttt__allocate(1, sizeof *puzzle);
    if (puzzle)
        uttt__puzzle_compose(puzzle, rules, kind, difficulty, seed);
    return puzzle;
}

void uttt_puzzle_free(uttt_puzzle *puzzle)
{
    uttt__release(puzzle);
}

int uttt_puzzle_set_language(uttt_puzzle *puzzle, const uttt_language *language)
{
    return puzzle ? uttt_game_set_language(&puzzle->game, language) : UTTT_ERROR_ARGUMENT;
}

const uttt_game *uttt_puzzle_game(const uttt_puzzle *puzzle)
{
    return puzzle ? &puzzle->game : NULL;
}

uttt_move uttt_puzzle_move(const uttt_puzzle *puzzle)
{
    if (!puzzle)
        return UTTT_ERROR_ARGUMENT;
    return puzzle->answer == NO_MOVE ? UTTT_ERROR_NOT_FOUND : puzzle->answer;
}

int uttt_puzzle_board(const uttt_puzzle *puzzle)
{
    if (!puzzle)
        return UTTT_ERROR_ARGUMENT;
    return puzzle->answer == NO_MOVE ? puzzle->game.now.target : move_board(puzzle->answer);
}

int uttt_puzzle_is_right_square(const uttt_puzzle *puzzle, uttt_move square)
{
    if (!puzzle)
        return UTTT_ERROR_ARGUMENT;
    if (!is_square(square))
        return UTTT_ERROR_OFF_BOARD;
    return puzzle->answer == NO_MOVE ? move_board(square) == uttt_puzzle_board(puzzle)
                                     : square == puzzle->answer;
}
