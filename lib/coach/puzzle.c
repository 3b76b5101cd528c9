/* The puzzle handle. */
#include "base/memory.h"
#include "coach/compose.h"
#include "coach/tactics.h"
#include "words/catalogue.h"

static const char *const kind_names[] = {
    [UTTT_PUZZLE_TARGET] = "target",       [UTTT_PUZZLE_WIN_BOARD] = "win-board",
    [UTTT_PUZZLE_BLOCK] = "block",         [UTTT_PUZZLE_DUAL_THREAT] = "dual-threat",
    [UTTT_PUZZLE_WIN_IN_1] = "win-in-1",   [UTTT_PUZZLE_WIN_IN_2] = "win-in-2",
    [UTTT_PUZZLE_WIN_IN_3] = "win-in-3",   [UTTT_PUZZLE_FORCING] = "forcing",
    [UTTT_PUZZLE_SAFE_MOVE] = "safe-move",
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
    uttt_puzzle_set_language(puzzle, NULL);
    uttt__release(puzzle);
}

int uttt_puzzle_set_language(uttt_puzzle *puzzle, const uttt_language *language)
{
    return puzzle ? uttt_game_set_language(&puzzle->game, language) : UTTT_ERROR_ARGUMENT;
}

void uttt__puzzle_set_game(uttt_puzzle *puzzle, const uttt_game *game)
{
    uttt__game_init(&puzzle->game, &game->start);
    for (int ply = 0; ply < game->ply_count; ply++)
        uttt_game_play(&puzzle->game, game->plies[ply].move);
    uttt_puzzle_set_language(puzzle, game->language);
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
    if (puzzle->answer == NO_MOVE)
        return move_board(square) == uttt_puzzle_board(puzzle);
    if (puzzle->is_retry)
        return puzzle->is_right[square];
    return uttt_game_check(&puzzle->game, square) == UTTT_OK &&
           uttt__solves(&puzzle->game.now, puzzle->kind, square);
}

uttt_move uttt_puzzle_refutation(const uttt_puzzle *puzzle, uttt_move square)
{
    int is_right = uttt_puzzle_is_right_square(puzzle, square);

    if (is_right < 0)
        return is_right;
    if (is_right || uttt_game_check(&puzzle->game, square) != UTTT_OK)
        return UTTT_ERROR_NOT_FOUND;

    uttt_move reply = uttt__refutation(
        &puzzle->game.now, puzzle->is_retry ? UTTT_PUZZLE_SAFE_MOVE : puzzle->kind, square);
    return reply == NO_MOVE ? UTTT_ERROR_NOT_FOUND : reply;
}

uttt_puzzle_kind uttt_puzzle_kind_of(const uttt_puzzle *puzzle)
{
    return puzzle ? puzzle->kind : UTTT_PUZZLE_INVALID;
}

uttt_difficulty uttt_puzzle_difficulty(const uttt_puzzle *puzzle)
{
    return puzzle ? puzzle->difficulty : UTTT_DIFFICULTY_INVALID;
}

/* The reply that holds out longest against a win in at most `moves`. The game must go on. */
static uttt_move best_defence(const struct position *position, int moves)
{
    uttt_move replies[UTTT_SQUARES];
    int count = uttt__position_moves(position, replies);

    for (; moves > 0; moves--) {
        for (int i = 0; i < count; i++) {
            struct position next = position_after(position, replies[i]);
            if (!position_is_over(&next) && uttt__forced_win(&next, 2 * moves - 2) == NO_MOVE)
                return replies[i];
        }
    }
    return replies[0];
}

/* Plays a right answer and the defence. False if no puzzle is left then. */
static bool play_on(uttt_puzzle *puzzle, uttt_move answer)
{
    const struct position *now = &puzzle->game.now;
    int moves_left = moves_allowed(puzzle->kind) - 1;

    uttt_game_play(&puzzle->game, answer);
    if (moves_left < 1 || puzzle->is_retry || position_is_over(now))
        return false;
    uttt_game_play(&puzzle->game, best_defence(now, moves_left));
    for (int plies = 1; plies <= 2 * moves_left; plies++) {
        puzzle->kind = (uttt_puzzle_kind)(UTTT_PUZZLE_WIN_IN_1 + (plies - 1) / 2);
        puzzle->answer = uttt__forced_win(now, plies);
        if (puzzle->answer != NO_MOVE)
            return true;
    }
    return false;
}

int uttt_puzzle_after(const uttt_puzzle *puzzle, uttt_move square, uttt_puzzle **next)
{
    if (!next || uttt_puzzle_is_right_square(puzzle, square) != 1)
        return UTTT_ERROR_ARGUMENT;

    uttt_puzzle rest = *puzzle;
    if (!play_on(&rest, square))
        return UTTT_ERROR_NOT_FOUND;

    uttt_puzzle *made = uttt__allocate(1, sizeof *made);
    if (!made)
        return UTTT_ERROR_MEMORY;
    *made = rest;
    uttt__language_hold(made->game.language);
    *next = made;
    return UTTT_OK;
}

int uttt_puzzle_line(const uttt_puzzle *puzzle, uttt_move moves[UTTT_SQUARES])
{
    if (!puzzle || !moves)
        return UTTT_ERROR_ARGUMENT;

    uttt_puzzle rest = *puzzle;
    int count = 0;
    while (rest.answer != NO_MOVE && play_on(&rest, rest.answer))
        continue;
    for (int ply = puzzle->game.ply_count; ply < rest.game.ply_count; ply++)
        moves[count++] = rest.game.plies[ply].move;
    return count;
}
