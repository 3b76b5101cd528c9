/* The puzzle handle, with its question and its answer in words. */
#include "coach/compose.h"
#include "coach/describe.h"
#include "base/memory.h"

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

static void say_task(struct sink *sink, const uttt_puzzle *puzzle)
{
    const struct position *now = &puzzle->game.now;
    const char *board = now->target == UTTT_ANY_BOARD ? "a small board" : "that board";
    char mover = side_letter(now->turn);
    char opponent = side_letter(!now->turn);

    switch (puzzle->kind) {
    case UTTT_PUZZLE_WIN_BOARD:
        uttt__sink_format(sink, "Which cell wins %s?", board);
        break;
    case UTTT_PUZZLE_BLOCK:
        uttt__sink_format(sink, "Which cell blocks %c from making three in a row in %s?", opponent,
                          board);
        break;
    case UTTT_PUZZLE_DUAL_THREAT:
        uttt__sink_format(sink, "Which cell gives %c two ways to win %s?", mover,
                          now->target == UTTT_ANY_BOARD ? "the same small board" : board);
        break;
    case UTTT_PUZZLE_WIN_IN_1:
        uttt__sink_text(sink, "Which cell wins the game?");
        break;
    default:
        uttt__sink_format(sink, "Find the first of %s moves that win the game, whatever %c does.",
                          uttt__number_word(moves_allowed(puzzle->kind)), opponent);
        break;
    }
}

int uttt_puzzle_question(const uttt_puzzle *puzzle, char *buffer, size_t size)
{
    struct sink sink;

    if (!puzzle || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const struct position *now = &puzzle->game.now;
    if (puzzle->kind == UTTT_PUZZLE_TARGET) {
        uttt__sink_format(&sink, "Look at %c's last mark. In which board must %c play next?",
                          side_letter(!now->turn), side_letter(now->turn));
    } else {
        uttt__say_status(&sink, now);
        sink_char(&sink, ' ');
        say_task(&sink, puzzle);
    }
    return uttt__sink_close(&sink);
}

/* A reply that holds out for all of the `moves` that the winner has left. */
static uttt_move best_defence(const struct position *position, int moves)
{
    uttt_move replies[UTTT_SQUARES];
    int last = uttt__position_moves(position, replies) - 1;

    for (int i = 0; i < last; i++) {
        struct position next = position_after(position, replies[i]);
        if (!position_is_over(&next) && uttt__forced_win(&next, 2 * moves - 2) == NO_MOVE)
            return replies[i];
    }
    return replies[last];
}

static void say_winning_line(struct sink *sink, const struct effect *key, int moves)
{
    struct position position = key->after;
    char winner = side_letter(key->side);
    char loser = side_letter(!key->side);

    uttt__sink_text(sink, "It ");
    uttt__say_sending(sink, key);
    uttt__sink_format(sink, ", and then %c cannot stop %c. For example:", loser, winner);
    for (int left = moves - 1; left > 0; left--) {
        uttt_move reply = best_defence(&position, left);
        position_play_move(&position, reply);

        uttt_move move = uttt__forced_win(&position, 2 * left - 1);
        position_play_move(&position, move);
        uttt__sink_format(sink, " %c plays %s, %c %s %s%c", loser, uttt_move_name(reply), winner,
                          left > 1 ? "plays" : "wins with", uttt_move_name(move),
                          left > 1 ? ',' : '.');
    }
}

static void say_reason(struct sink *sink, const uttt_puzzle *puzzle)
{
    struct effect key = uttt__effect(&puzzle->game.now, puzzle->answer);
    char mover = side_letter(key.side);

    switch (puzzle->kind) {
    case UTTT_PUZZLE_WIN_BOARD:
        uttt__sink_format(sink, "It makes three in a row, so %c wins that board.", mover);
        break;
    case UTTT_PUZZLE_BLOCK:
        uttt__sink_format(sink, "%c would have made three in a row there.", side_letter(!key.side));
        break;
    case UTTT_PUZZLE_DUAL_THREAT:
        uttt__sink_format(sink, "Then %c can win that board with its ", mover);
        uttt__say_places(sink, position_winning_cells(&key.after, key.board, key.side));
        uttt__sink_text(sink, " cell.");
        break;
    case UTTT_PUZZLE_WIN_IN_1:
        uttt__say_effect(sink, &key);
        break;
    default:
        say_winning_line(sink, &key, moves_allowed(puzzle->kind));
        break;
    }
}

int uttt_puzzle_answer(const uttt_puzzle *puzzle, char *buffer, size_t size)
{
    struct sink sink;

    if (!puzzle || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    const struct position *now = &puzzle->game.now;
    if (puzzle->kind == UTTT_PUZZLE_TARGET) {
        const char *place = uttt_place_words(now->target);
        uttt__sink_format(&sink, "The %s board, because %c's last mark is in a %s cell.", place,
                          side_letter(!now->turn), place);
    } else {
        uttt__sink_text(&sink, "Play in ");
        uttt__say_square(&sink, puzzle->answer);
        uttt__sink_text(&sink, ". ");
        say_reason(&sink, puzzle);
    }
    return uttt__sink_close(&sink);
}
