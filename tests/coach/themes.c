#include "coach/referee.h"
#include "support/support.h"

enum { THEMES = 10, ALL_THEMES = (1 << THEMES) - 1, GAMES = 120 };

/* Random play under first-board would end before most themes could arise. */
static uttt_move lasting_move(uttt_game *game, uint64_t *seed)
{
    uttt_move move = random_move(game, seed);

    for (int tries = 0; tries < 8 && (uttt_coach_themes(game, move) & UTTT_THEME_WINS_GAME);
         tries++)
        move = random_move(game, seed);
    return move;
}

LONG_TEST(themes_agree_with_the_referee, RULE_SETS)
{
    uttt_game *game = uttt_game_new((uttt_rules)_i);
    uint64_t seed = 1;
    int seen = 0;

    for (int round = 0; round < GAMES; round++) {
        uttt_game_reset(game, (uttt_rules)_i, round % 2 ? UTTT_PLAYER_O : UTTT_PLAYER_X);
        while (uttt_game_result(game) == UTTT_RESULT_ONGOING) {
            struct table table = referee_replay(game);
            uttt_move moves[UTTT_SQUARES];
            int count = uttt_game_legal_moves(game, moves);
            for (int i = 0; i < count && count < UTTT_SQUARES; i++) {
                int themes = uttt_coach_themes(game, moves[i]);
                if (themes != referee_themes(&table, moves[i]))
                    ck_abort_msg("%s in %s: %#x, not %#x", uttt_move_name(moves[i]),
                                 text_of(game, UTTT_FORMAT_POSITION), (unsigned)themes,
                                 (unsigned)referee_themes(&table, moves[i]));
                seen |= themes;
            }
            uttt_game_play(game, lasting_move(game, &seed));
        }
    }
    if (_i == UTTT_RULES_FIRST_BOARD) /* two won boards never happen, and a tied one hardly */
        seen |= UTTT_THEME_DUAL_GAME_THREAT | UTTT_THEME_GIVES_FREE_MOVE;
    ck_assert_int_eq(seen, ALL_THEMES);
    uttt_game_free(game);
}
END_TEST

/* The top right board has one cell left, and ties. O holds the other two boards of that row. */
#define LAST_CELL_TIES \
    "OOOOOOXOX/......XOO/......OX./XX......./........X/........./XX.X...../........./........."

static const struct {
    uttt_rules rules;
    int themes;
    const char *position;
    const char *move;
    const char *text;
} examples[] = {
    {UTTT_RULES_STANDARD, 0, LAST_CELL_TIES " X NE", "NE/SE",
     "X fills the top right board, so it is tied. That sends O to the bottom right board."},
    {UTTT_RULES_SHARED_TIES, UTTT_THEME_BLOCKS_GAME, LAST_CELL_TIES " X NE", "NE/SE",
     "X fills the top right board, so it is tied and counts for both players. O wins with three "
     "boards in a row."},
    {UTTT_RULES_SHARED_TIES, UTTT_THEME_WINS_GAME, LAST_CELL_TIES " O NE", "NE/SE",
     "O fills the top right board, so it is tied and counts for both players. O wins with three "
     "boards in a row."},
    {UTTT_RULES_SHARED_TIES, UTTT_THEME_FORCING, LAST_CELL_TIES " O C", "C/NE",
     "O plays in the centre board. Wherever X plays in the top right board, O can win the game "
     "next."},
    {UTTT_RULES_SHARED_TIES, UTTT_THEME_WINS_BOARD | UTTT_THEME_GIVES_GAME, LAST_CELL_TIES " X SW",
     "SW/NE", "X wins the bottom left board. But now O can win the game in the top right board."},
    {UTTT_RULES_STANDARD, UTTT_THEME_DUAL_THREAT, LAST_CELL_TIES " X W", "W/C",
     "X makes three ways to win the middle left board. That sends O to the centre board."},
    {UTTT_RULES_STANDARD, UTTT_THEME_BLOCKS_BOARD, LAST_CELL_TIES " O SW", "SW/NE",
     "O blocks X's line in the bottom left board. That sends X to the top right board."},
    {UTTT_RULES_STANDARD, UTTT_THEME_GIVES_FREE_MOVE | UTTT_THEME_GIVES_BOARD,
     LAST_CELL_TIES " O C", "C/NW",
     "O plays in the centre board. Now X gets a free move and can win the middle left or bottom "
     "left board."},
    {UTTT_RULES_OPEN_BOARDS, 0, LAST_CELL_TIES " O C", "C/NW",
     "O plays in the centre board. That sends X to the top left board."},
};

LOOP_TEST(examples_are_described, COUNT_OF(examples))
{
    uttt_game *game = game_from(examples[_i].rules, examples[_i].position);
    uttt_move move = move_named(examples[_i].move);
    char text[256];

    ck_assert_int_eq(uttt_coach_themes(game, move), examples[_i].themes);
    ck_assert_int_gt(uttt_coach_describe(game, move, text, sizeof text), 0);
    ck_assert_str_eq(text, examples[_i].text);
    uttt_game_free(game);
}
END_TEST

TEST(themes_have_names)
{
    ck_assert_str_eq(uttt_theme_name(UTTT_THEME_WINS_GAME), "wins-game");
    ck_assert_str_eq(uttt_theme_name(UTTT_THEME_DUAL_THREAT), "dual-threat");
    ck_assert_str_eq(uttt_theme_name(UTTT_THEME_GIVES_FREE_MOVE), "gives-free-move");
    ck_assert_ptr_null(uttt_theme_name(UTTT_THEME_NONE));
    ck_assert_ptr_null(uttt_theme_name(UTTT_THEME_INVALID));
    ck_assert_ptr_null(uttt_theme_name(UTTT_THEME_WINS_GAME | UTTT_THEME_WINS_BOARD));
    ck_assert_ptr_null(uttt_theme_name((uttt_theme)(1 << THEMES)));
}
END_TEST

TEST(illegal_moves_have_no_themes)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW");

    ck_assert_int_eq(uttt_coach_themes(NULL, 0), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_themes(game, 81), UTTT_ERROR_OFF_BOARD);
    ck_assert_int_eq(uttt_coach_themes(game, move_named("C/NW")), UTTT_ERROR_OCCUPIED);
    ck_assert_int_eq(uttt_coach_themes(game, move_named("C/C")), UTTT_ERROR_WRONG_BOARD);
    uttt_game_free(game);
}
END_TEST
