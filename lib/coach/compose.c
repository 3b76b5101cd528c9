/*
 * A puzzle is the first position of a series of random games that fits the kind and the difficulty.
 * A finder gives the position's one answer, if it has just one, and rate() how hard that is to
 * find.
 */
#include "coach/compose.h"

#include "coach/themes.h"
#include "rules/random.h"

enum {
    FEWEST_CHOICES = 4, /* or a guess would do */
    MANY_CHOICES = 12,  /* what makes a free move hard */
    FEW_REPLIES = 2,    /* that a child can check one by one */
    CENTRE_PLACE = 4,
    FIRST_DIAGONAL = 6, /* in uttt__grid_lines */
    THEMES_EYE_CATCHING = UTTT_THEME_WINS_BOARD | UTTT_THEME_BLOCKS_BOARD | UTTT_THEME_DUAL_THREAT
};

/* How many marks a puzzle has, by difficulty. */
struct span {
    int fewest;
    int most;
};

static const struct span target_marks[] = {{3, 8}, {16, 28}, {40, 56}};
static const struct span board_marks[] = {{6, 24}, {16, 40}, {28, 60}};
static const struct span sending_marks[] = {{16, 34}, {24, 48}, {28, 64}};
static const struct span game_marks[] = {{6, 64}, {16, 68}, {28, 72}};

/* What is being looked for. */
struct request {
    uttt_difficulty difficulty;
    struct span marks;
    bool must_be_wide;
    bool allows_centre;
};

/* The legal moves of a position. */
struct choices {
    const struct position *position;
    uttt_move moves[UTTT_SQUARES];
    int count;
};

/* The one move that solves a kind of puzzle, or NO_MOVE if none or several do. */
static uttt_move only_solution(const struct position *position, uttt_puzzle_kind kind)
{
    uttt_move solutions[2];

    return uttt__solutions(position, kind, solutions) == 1 ? solutions[0] : NO_MOVE;
}

/* Besides being the only answer, the move must not be one that a child would rightly turn down. */
static uttt_move find_without_winning(const struct position *position, uttt_puzzle_kind kind)
{
    bool can_win_board = uttt__boards_in_reach(position, position->turn) != 0;

    /* Under open-boards, lines in a won board would look like answers. */
    if (position_playable(position) & position_decided(position))
        return NO_MOVE;
    if (can_win_board != (kind == UTTT_PUZZLE_WIN_BOARD))
        return NO_MOVE;
    if (!traits_of(position->rules)->first_board_wins && can_win_at_once(position))
        return NO_MOVE;

    uttt_move move = only_solution(position, kind);
    if (move == NO_MOVE)
        return NO_MOVE;

    struct effect effect = uttt__effect(position, move);
    bool is_foolish = (effect.themes & UTTT_THEME_GIVES_GAME) ||
                      has_won(&effect.after, !effect.side) ||
                      position_winning_cells(&effect.after, effect.board, !effect.side);
    if (kind == UTTT_PUZZLE_FORCING)
        is_foolish |=
            (effect.themes & UTTT_THEME_GIVES_BOARD) || !uttt__effect_forces_board(&effect);
    if (kind == UTTT_PUZZLE_SAFE_MOVE)
        is_foolish = position_is_over(&effect.after);
    return is_foolish ? NO_MOVE : move;
}

/* A win that the loser completes is too odd to be the answer, though it counts as a second one. */
static uttt_move find_game_win(const struct position *position, uttt_puzzle_kind kind)
{
    int plies = 2 * moves_allowed(kind) - 1;

    if (uttt__forced_win(position, plies) == NO_MOVE ||
        uttt__forced_win(position, plies - 1) != NO_MOVE)
        return NO_MOVE;
    return only_solution(position, kind);
}

static uttt_move find_answer(const struct position *position, uttt_puzzle_kind kind)
{
    return moves_allowed(kind) ? find_game_win(position, kind)
                               : find_without_winning(position, kind);
}

/* The lines through a square, as bits, that hold so many marks of a side and of its opponent. */
static unsigned lines_with(const struct position *position, uttt_move square, int side, int own,
                           int opposing)
{
    int board = move_board(square);
    unsigned lines = 0;

    for (int i = 0; i < GRID_LINES; i++) {
        unsigned line = uttt__grid_lines[i];
        if (grid_has(line, move_cell(square)) &&
            grid_size(line & position->cells[side][board]) == own &&
            grid_size(line & position->cells[!side][board]) == opposing)
            lines |= 1U << i;
    }
    return lines;
}

static bool has_free_move_to_give(const struct position *position)
{
    FOR_EACH_BIT (board, position_playable(position))
        if (position_empty_cells(position, board) & position->closed)
            return true;
    return false;
}

static int count_replies(const struct position *position, uttt_move move)
{
    struct position after = position_after(position, move);
    uttt_move replies[UTTT_SQUARES];

    return uttt__position_moves(&after, replies);
}

static bool is_hard_to_see(const struct position *position, uttt_move answer, uttt_puzzle_kind kind)
{
    int side = kind == UTTT_PUZZLE_BLOCK ? !position->turn : position->turn;

    if (kind == UTTT_PUZZLE_FORCING)
        return count_replies(position, answer) > FEW_REPLIES;
    if (kind == UTTT_PUZZLE_SAFE_MOVE)
        return has_free_move_to_give(position) ||
               uttt__position_moves(position, (uttt_move[UTTT_SQUARES]){0}) > FEWEST_CHOICES;
    if (moves_allowed(kind) > 1)
        return !(uttt__effect(position, answer).themes & THEMES_EYE_CATCHING);
    if (kind == UTTT_PUZZLE_DUAL_THREAT)
        return lines_with(position, answer, side, 1, 0) >> FIRST_DIAGONAL;
    /* No row or column: it is a diagonal, or a game won by a tie. */
    return !(lines_with(position, answer, side, 2, 0) & ((1U << FIRST_DIAGONAL) - 1));
}

static bool is_tempting(const struct position *position, uttt_move move, uttt_puzzle_kind kind)
{
    struct effect effect = uttt__effect(position, move);

    switch (kind) {
    case UTTT_PUZZLE_BLOCK:
        return effect_adds_threat(&effect);
    case UTTT_PUZZLE_DUAL_THREAT: /* two lines, but one of them is already blocked */
        return effect_adds_threat(&effect) && lines_with(position, move, effect.side, 1, 1);
    default:
        return effect.themes & THEMES_EYE_CATCHING;
    }
}

static uttt_difficulty rate(const struct choices *choices, uttt_move answer, uttt_puzzle_kind kind)
{
    bool has_decoy = false;

    if (choices->count >= MANY_CHOICES)
        return UTTT_DIFFICULTY_HARD;
    for (int i = 0; i < choices->count && !has_decoy; i++)
        has_decoy =
            choices->moves[i] != answer && is_tempting(choices->position, choices->moves[i], kind);
    return (uttt_difficulty)(has_decoy + is_hard_to_see(choices->position, answer, kind));
}

uttt_difficulty uttt__puzzle_rate(const uttt_puzzle *puzzle)
{
    const struct position *now = &puzzle->game.now;
    struct choices choices = {.position = now};
    int marks = uttt__position_count_marks(now, SIDE_X) + uttt__position_count_marks(now, SIDE_O);

    if (puzzle->kind == UTTT_PUZZLE_TARGET)
        return (uttt_difficulty)((marks >= target_marks[UTTT_DIFFICULTY_MEDIUM].fewest) +
                                 (marks >= target_marks[UTTT_DIFFICULTY_HARD].fewest));
    choices.count = uttt__position_moves(now, choices.moves);
    return rate(&choices, puzzle->answer, puzzle->kind);
}

/* The last mark must be plain to see, and must point to one board. */
static bool fits_target(const uttt_game *game, uttt_difficulty difficulty)
{
    const struct position *now = &game->now;
    int last_board = move_board(uttt_game_last_move(game));

    if (now->target == UTTT_ANY_BOARD || grid_has(position_decided(now), last_board))
        return false;
    return difficulty != UTTT_DIFFICULTY_EASY || now->target != last_board;
}

/* Fills in the answer if the position makes a puzzle. */
static bool fits(uttt_puzzle *puzzle, const struct choices *choices, const struct request *request)
{
    if (puzzle->kind == UTTT_PUZZLE_TARGET)
        return fits_target(&puzzle->game, request->difficulty);
    if (choices->count < (request->must_be_wide ? MANY_CHOICES : FEWEST_CHOICES))
        return false;
    if (request->difficulty != UTTT_DIFFICULTY_HARD && choices->position->target == UTTT_ANY_BOARD)
        return false;

    puzzle->answer = find_answer(choices->position, puzzle->kind);
    if (puzzle->answer == NO_MOVE ||
        (move_cell(puzzle->answer) == CENTRE_PLACE && !request->allows_centre))
        return false;
    return rate(choices, puzzle->answer, puzzle->kind) == request->difficulty;
}

/* A random move after which the game goes on, or NO_MOVE. This uses the choices up. */
static uttt_move pick_move(struct choices *choices, uint64_t *random)
{
    while (choices->count > 0) {
        int index = random_below(random, choices->count);
        uttt_move move = choices->moves[index];
        struct position after = position_after(choices->position, move);

        if (!position_is_over(&after))
            return move;
        choices->moves[index] = choices->moves[--choices->count];
    }
    return NO_MOVE;
}

static bool search_game(uttt_puzzle *puzzle, const struct request *request, uint64_t *random)
{
    struct span marks = request->marks;
    struct choices choices = {.position = &puzzle->game.now};
    /* Start looking at a random point, or most puzzles would have the fewest marks. */
    int first = marks.fewest + random_below(random, (marks.most - marks.fewest) / 2 + 1);

    for (int played = 0; played <= marks.most; played++) {
        choices.count = uttt__position_moves(choices.position, choices.moves);
        if (played >= first && fits(puzzle, &choices, request))
            return true;

        uttt_move move = pick_move(&choices, random);
        if (move == NO_MOVE)
            break;
        uttt_game_play(&puzzle->game, move);
    }
    return false;
}

static const struct span *marks_for(uttt_puzzle_kind kind)
{
    if (kind == UTTT_PUZZLE_FORCING || kind == UTTT_PUZZLE_SAFE_MOVE)
        return sending_marks;
    if (kind == UTTT_PUZZLE_TARGET)
        return target_marks;
    return moves_allowed(kind) ? game_marks : board_marks;
}

/* The dice keep a worksheet varied: left alone, the search would find mostly the commonest sort. */
static struct request make_request(uttt_rules rules, uttt_puzzle_kind kind,
                                   uttt_difficulty difficulty, uint64_t *random)
{
    bool has_free_moves =
        !traits_of(rules)->first_board_wins && !traits_of(rules)->won_boards_stay_open;
    struct request request = {
        .difficulty = difficulty,
        .marks = marks_for(kind)[difficulty],
    };

    /* Of a dozen moves, hardly ever is only one safe. */
    if (difficulty == UTTT_DIFFICULTY_HARD && has_free_moves && kind != UTTT_PUZZLE_SAFE_MOVE)
        request.must_be_wide = random_below(random, 4) != 0;
    request.allows_centre = random_below(random, 3) == 0;
    return request;
}

void uttt__puzzle_compose(uttt_puzzle *puzzle, uttt_rules rules, uttt_puzzle_kind kind,
                          uttt_difficulty difficulty, uint64_t seed)
{
    /* One seed gives unrelated games for each kind and difficulty. */
    uint64_t random = random_mix(random_mix(seed) + ((uint64_t)kind << 8 | (uint64_t)difficulty));
    struct request request = make_request(rules, kind, difficulty, &random);
    struct position start = position_empty(rules, SIDE_X);

    puzzle->is_retry = false;
    puzzle->kind = kind;
    puzzle->difficulty = difficulty;
    puzzle->answer = NO_MOVE;
    do
        uttt__game_init(&puzzle->game, &start);
    while (!search_game(puzzle, &request, &random));
}
