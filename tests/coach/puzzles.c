#include <string.h>

#include "coach/referee.h"
#include "support/support.h"

enum { KINDS = 9, KINDS_OF_1_0 = 7, DIFFICULTIES = 3, TEXT_SIZE = 320 };

static bool is_win(uttt_puzzle_kind kind)
{
    return kind >= UTTT_PUZZLE_WIN_IN_1 && kind <= UTTT_PUZZLE_WIN_IN_3;
}

static int threats(const struct table *table, int board, char player)
{
    int found = 0;

    for (int cell = 0; cell < UTTT_BOARDS; cell++)
        found += referee_wins_board(table, board, cell, player);
    return found;
}

/* The question as a child would read it: generously, so that no second answer slips through. */
static bool answers(const struct table *table, uttt_puzzle_kind kind, uttt_move move)
{
    struct table after = referee_play(*table, move);
    struct table marks_only = *table;
    int board = referee_board(move);

    marks_only.boards[board] = '.';
    switch (kind) {
    case UTTT_PUZZLE_WIN_BOARD:
        return referee_wins_board(&marks_only, board, referee_cell(move), table->turn);
    case UTTT_PUZZLE_BLOCK:
        return referee_wins_board(&marks_only, board, referee_cell(move), after.turn);
    case UTTT_PUZZLE_DUAL_THREAT:
        after.boards[board] = '.';
        return threats(&after, board, table->turn) >= 2;
    case UTTT_PUZZLE_FORCING:
        return referee_themes(table, move) & UTTT_THEME_FORCING;
    case UTTT_PUZZLE_SAFE_MOVE:
        return after.result != after.turn &&
               !(referee_themes(table, move) & (UTTT_THEME_GIVES_BOARD | UTTT_THEME_GIVES_GAME));
    default:
        return referee_wins_within(&after, table->turn, 2 * ((int)kind - UTTT_PUZZLE_WIN_IN_1) + 1);
    }
}

static void check_target(const uttt_puzzle *puzzle, const struct table *table)
{
    uttt_move last = uttt_game_last_move(uttt_puzzle_game(puzzle));

    ck_assert_int_eq(uttt_puzzle_move(puzzle), UTTT_ERROR_NOT_FOUND);
    ck_assert_int_eq(uttt_puzzle_board(puzzle), table->target);
    ck_assert_int_eq(table->boards[referee_board(last)], '.');
    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        if (uttt_puzzle_is_right_square(puzzle, square) !=
            (referee_board(square) == referee_cell(last)))
            ck_abort_msg("square %d is judged wrongly", square);
}

static void check_move(const uttt_puzzle *puzzle, const struct table *table, uttt_puzzle_kind kind)
{
    uttt_move answer = uttt_puzzle_move(puzzle);
    int choices = 0;

    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        bool is_legal = referee_is_legal(table, move);
        bool is_right = is_legal && answers(table, kind, move);
        if (is_right != (move == answer) || is_right != uttt_puzzle_is_right_square(puzzle, move))
            ck_abort_msg("%s in %s", uttt_move_name(move),
                         text_of(uttt_puzzle_game(puzzle), UTTT_FORMAT_POSITION));
        choices += is_legal;
    }
    ck_assert_int_ge(choices, 4);
    ck_assert_int_eq(uttt_puzzle_board(puzzle), referee_board(answer));
    ck_assert(!(referee_themes(table, answer) & UTTT_THEME_GIVES_GAME));
    if (is_win(kind)) {
        int plies = 2 * ((int)kind - UTTT_PUZZLE_WIN_IN_1) + 1;
        ck_assert(referee_wins_within(table, table->turn, plies));
        ck_assert(!referee_wins_within(table, table->turn, plies - 1));
    }
}

/* The answer names its move and no other. The line is legal; in a game to be won, it wins it. */
static void check_answer(const uttt_puzzle *puzzle, struct table table, uttt_puzzle_kind kind)
{
    char text[TEXT_SIZE];
    char mover = table.turn;
    uttt_move line[UTTT_SQUARES];
    int named = uttt_puzzle_line(puzzle, line);

    ck_assert_int_lt(uttt_puzzle_answer(puzzle, text, sizeof text), TEXT_SIZE);
    ck_assert_ptr_nonnull(strstr(text, uttt_move_name(line[0])));
    ck_assert_ptr_eq(strchr(text, '/'), strrchr(text, '/'));
    ck_assert_int_eq(line[0], uttt_puzzle_move(puzzle));
    for (int i = 0; i < named; i++) {
        ck_assert(referee_is_legal(&table, line[i]));
        table = referee_play(table, line[i]);
    }
    if (is_win(kind)) {
        ck_assert_int_eq(named, 2 * ((int)kind - UTTT_PUZZLE_WIN_IN_1) + 1);
        ck_assert_int_eq(table.result, mover);
    } else {
        ck_assert_int_eq(named, 1);
    }
}

LONG_TEST(every_puzzle_has_exactly_one_answer, RULE_SETS *KINDS)
{
    uttt_rules rules = (uttt_rules)(_i / KINDS);
    uttt_puzzle_kind kind = (uttt_puzzle_kind)(_i % KINDS);
    int count = DIFFICULTIES * (kind >= UTTT_PUZZLE_WIN_IN_3 ? 3 : 10);

    for (int i = 0; i < count; i++) {
        uttt_puzzle *puzzle =
            uttt_puzzle_new(kind, (uttt_difficulty)(i % DIFFICULTIES), rules, (uint64_t)i);
        struct table table = referee_replay(uttt_puzzle_game(puzzle));

        ck_assert_int_eq(table.rules, rules);
        ck_assert_int_eq(table.result, '.');
        if (kind == UTTT_PUZZLE_TARGET) {
            check_target(puzzle, &table);
        } else {
            check_move(puzzle, &table, kind);
            check_answer(puzzle, table, kind);
        }
        uttt_puzzle_free(puzzle);
    }
}
END_TEST

/* How often a player is right who plays any move that wins, blocks or threatens twice. */
static double hasty_success(uttt_puzzle_kind kind, uttt_difficulty difficulty)
{
    enum { SEEDS = 30 };
    double right = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uttt_puzzle *puzzle = uttt_puzzle_new(kind, difficulty, UTTT_RULES_STANDARD, seed);
        struct table table = referee_replay(uttt_puzzle_game(puzzle));
        int tempting = 0;
        bool includes_answer = false;
        for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
            if (referee_is_legal(&table, move) &&
                referee_themes(&table, move) &
                    (UTTT_THEME_WINS_BOARD | UTTT_THEME_BLOCKS_BOARD | UTTT_THEME_DUAL_THREAT)) {
                tempting++;
                includes_answer = includes_answer || move == uttt_puzzle_move(puzzle);
            }
        }
        right += includes_answer ? 1.0 / tempting : 0;
        uttt_puzzle_free(puzzle);
    }
    return right / SEEDS;
}

TEST(harder_puzzles_defeat_a_hasty_player)
{
    const uttt_puzzle_kind kinds[] = {UTTT_PUZZLE_WIN_BOARD, UTTT_PUZZLE_WIN_IN_1,
                                      UTTT_PUZZLE_WIN_IN_2};

    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        double medium = hasty_success(kinds[i], UTTT_DIFFICULTY_MEDIUM);
        ck_assert_double_eq(hasty_success(kinds[i], UTTT_DIFFICULTY_EASY), 1);
        ck_assert_double_lt(medium, 0.8);
        ck_assert_double_lt(hasty_success(kinds[i], UTTT_DIFFICULTY_HARD), medium);
    }
}
END_TEST

LOOP_TEST(harder_puzzles_have_fuller_pictures, UTTT_PUZZLE_WIN_IN_1)
{
    int marks[DIFFICULTIES] = {0};

    for (int i = 0; i < 10 * DIFFICULTIES; i++) {
        uttt_puzzle *puzzle =
            uttt_puzzle_new((uttt_puzzle_kind)_i, (uttt_difficulty)(i % DIFFICULTIES),
                            UTTT_RULES_STANDARD, (uint64_t)i);
        marks[i % DIFFICULTIES] += uttt_game_moves(uttt_puzzle_game(puzzle), NULL);
        uttt_puzzle_free(puzzle);
    }
    ck_assert_int_lt(marks[UTTT_DIFFICULTY_EASY], marks[UTTT_DIFFICULTY_MEDIUM]);
    ck_assert_int_lt(marks[UTTT_DIFFICULTY_MEDIUM], marks[UTTT_DIFFICULTY_HARD]);
}
END_TEST

/* A teacher's printed answer key must still fit the worksheet that the seed gives elsewhere. */
TEST(a_seed_gives_the_same_puzzles_everywhere)
{
    uint64_t digest = 0;

    for (int i = 0; i < RULE_SETS * KINDS_OF_1_0 * DIFFICULTIES; i++) {
        uttt_puzzle *puzzle = uttt_puzzle_new(
            (uttt_puzzle_kind)(i % KINDS_OF_1_0), (uttt_difficulty)(i % DIFFICULTIES),
            (uttt_rules)(i % RULE_SETS), UINT64_MAX - (uint64_t)i);
        digest = digest * 3 + uttt_game_position_hash(uttt_puzzle_game(puzzle));
        uttt_puzzle_free(puzzle);
    }
    ck_assert_uint_eq(digest, UINT64_C(16922669091473488394));
}
END_TEST

TEST(a_seed_gives_the_same_forcing_and_safe_moves_everywhere)
{
    uint64_t digest = 0;

    for (int i = 0; i < RULE_SETS * 2 * DIFFICULTIES; i++) {
        uttt_puzzle *puzzle = uttt_puzzle_new(i % 2 ? UTTT_PUZZLE_FORCING : UTTT_PUZZLE_SAFE_MOVE,
                                              (uttt_difficulty)(i % DIFFICULTIES),
                                              (uttt_rules)(i % RULE_SETS), (uint64_t)i);
        digest = digest * 3 + uttt_game_position_hash(uttt_puzzle_game(puzzle));
        uttt_puzzle_free(puzzle);
    }
    ck_assert_uint_eq(digest, UINT64_C(2361294463694720536));
}
END_TEST

/* Any right move will do, at each turn, and the defence lasts as long as any could. */
LOOP_TEST(a_win_is_played_out_against_the_best_defence, RULE_SETS)
{
    uttt_puzzle *puzzle =
        uttt_puzzle_new(UTTT_PUZZLE_WIN_IN_3, UTTT_DIFFICULTY_MEDIUM, (uttt_rules)_i, 1);
    uttt_puzzle *next = NULL;

    for (int left = 3; left > 0; left--) {
        struct table table = referee_replay(uttt_puzzle_game(puzzle));
        uttt_puzzle_kind kind = (uttt_puzzle_kind)(UTTT_PUZZLE_WIN_IN_1 + left - 1);
        uttt_move last_right = -1;

        ck_assert_int_eq(uttt_puzzle_kind_of(puzzle), kind);
        ck_assert(!referee_wins_within(&table, table.turn, 2 * left - 2));
        for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
            bool is_right = referee_is_legal(&table, move) && answers(&table, kind, move);
            ck_assert_int_eq(uttt_puzzle_is_right_square(puzzle, move), is_right);
            if (is_right)
                last_right = move;
            else
                ck_assert_int_eq(uttt_puzzle_after(puzzle, move, &next), UTTT_ERROR_ARGUMENT);
        }
        ck_assert_int_eq(uttt_puzzle_after(puzzle, last_right, &next),
                         left > 1 ? UTTT_OK : UTTT_ERROR_NOT_FOUND);
        uttt_puzzle_free(puzzle);
        puzzle = next;
    }
}
END_TEST

TEST(a_hint_follows_the_question)
{
    uttt_puzzle *puzzle =
        uttt_puzzle_new(UTTT_PUZZLE_BLOCK, UTTT_DIFFICULTY_HARD, UTTT_RULES_STANDARD, 1);
    char text[TEXT_SIZE];

    ck_assert_int_ne(uttt_coach_idea(uttt_puzzle_game(puzzle), uttt_puzzle_move(puzzle)),
                     UTTT_THEME_BLOCKS_BOARD);
    uttt_puzzle_hint(puzzle, UTTT_HINT_IDEA, text, sizeof text);
    ck_assert_ptr_nonnull(strstr(text, "Can you block it?"));
    uttt_puzzle_hint(puzzle, UTTT_HINT_BOARD, text, sizeof text);
    ck_assert_ptr_nonnull(strstr(text, referee_place(uttt_puzzle_board(puzzle))));
    uttt_puzzle_hint(puzzle, UTTT_HINT_MOVE, text, sizeof text);
    ck_assert_ptr_nonnull(strstr(text, "would have made three in a row there."));
    ck_assert_int_eq(uttt_puzzle_hint(puzzle, UTTT_HINT_INVALID, NULL, 0), UTTT_ERROR_ARGUMENT);
    uttt_puzzle_free(puzzle);
}
END_TEST

LOOP_TEST(a_question_says_how_its_rules_differ, RULE_SETS)
{
    uttt_puzzle *puzzle =
        uttt_puzzle_new(UTTT_PUZZLE_TARGET, UTTT_DIFFICULTY_EASY, (uttt_rules)_i, 1);
    char text[TEXT_SIZE];

    uttt_puzzle_question(puzzle, text, sizeof text);
    ck_assert_int_eq(strstr(text, uttt_rules_name((uttt_rules)_i) + 1) == text + 1,
                     _i != UTTT_RULES_STANDARD);
    uttt_puzzle_free(puzzle);
}
END_TEST

TEST(a_puzzle_has_words)
{
    uttt_puzzle *puzzle =
        uttt_puzzle_new(UTTT_PUZZLE_TARGET, UTTT_DIFFICULTY_MEDIUM, UTTT_RULES_STANDARD, 1);
    char text[TEXT_SIZE];

    uttt_puzzle_question(puzzle, text, sizeof text);
    ck_assert_str_eq(text, "Look at X's last mark. In which board must O play next?");
    uttt_puzzle_answer(puzzle, text, sizeof text);
    ck_assert_str_eq(text, "The top left board, because X's last mark is in a top left cell.");
    ck_assert_int_eq(uttt_puzzle_question(puzzle, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_puzzle_answer(puzzle, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_puzzle_is_right_square(puzzle, 81), UTTT_ERROR_OFF_BOARD);
    uttt_puzzle_free(puzzle);
}
END_TEST

TEST(bad_arguments_give_no_puzzle)
{
    ck_assert_ptr_null(uttt_puzzle_new(0, 0, UTTT_RULES_INVALID, 0));
    ck_assert_ptr_null(uttt_puzzle_new((uttt_puzzle_kind)KINDS, 0, 0, 0));
    ck_assert_ptr_null(uttt_puzzle_new((uttt_puzzle_kind)-1, 0, 0, 0));
    ck_assert_ptr_null(uttt_puzzle_new(0, (uttt_difficulty)DIFFICULTIES, 0, 0));
    fail_allocation(1);
    ck_assert_ptr_null(uttt_puzzle_new(0, 0, 0, 0));

    uttt_puzzle_free(NULL);
    ck_assert_ptr_null(uttt_puzzle_game(NULL));
    ck_assert_int_eq(uttt_puzzle_move(NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_puzzle_board(NULL), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_puzzle_is_right_square(NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_puzzle_question(NULL, NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_puzzle_answer(NULL, NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_str_eq(uttt_puzzle_kind_name(UTTT_PUZZLE_WIN_IN_3), "win-in-3");
    ck_assert_str_eq(uttt_difficulty_name(UTTT_DIFFICULTY_HARD), "hard");
}
END_TEST
