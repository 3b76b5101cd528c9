/* Whatever a sentence claims must be true, and what matters most must be said. */
#include <string.h>

#include "coach/referee.h"
#include "support/support.h"

enum { GAMES = 40, TEXT_SIZE = 256, LONGEST_TEXT = 220 };

/* In a phrase, M stands for the mover, P for the opponent, and @ for the move's board. */
static const struct {
    const char *phrase;
    uttt_theme theme;
} claims[] = {
    {"M wins the @ board", UTTT_THEME_WINS_BOARD},
    {"M wins with", UTTT_THEME_WINS_GAME},
    {"blocks P's line", UTTT_THEME_BLOCKS_BOARD},
    {"P could have won the game", UTTT_THEME_BLOCKS_GAME},
    {"ways to win the @ board", UTTT_THEME_DUAL_THREAT},
    {"leaves M needing just one more board", UTTT_THEME_DUAL_GAME_THREAT},
    {"Wherever P plays", UTTT_THEME_FORCING},
    {"but then M can win", UTTT_THEME_FORCING},
    {"can win the game in", UTTT_THEME_GIVES_GAME},
    {"free move", UTTT_THEME_GIVES_FREE_MOVE},
};

static bool says(const char *text, const char *phrase, char mover, int board)
{
    char wanted[TEXT_SIZE];
    size_t length = 0;

    for (; *phrase; phrase++) {
        if (*phrase == '@')
            length += (size_t)sprintf(wanted + length, "%s", referee_place(board));
        else if (*phrase == 'M')
            wanted[length++] = mover;
        else if (*phrase == 'P')
            wanted[length++] = referee_other(mover);
        else
            wanted[length++] = *phrase;
    }
    wanted[length] = '\0';
    return strstr(text, wanted) != NULL;
}

static bool can_win(const struct table *table, int board, char player)
{
    bool found = false;

    for (int cell = 0; cell < UTTT_BOARDS; cell++)
        found = found || referee_wins_board(table, board, cell, player);
    return found;
}

static const char *false_claim(const struct table *before, uttt_move move, const char *text)
{
    struct table after = referee_play(*before, move);
    int themes = referee_themes(before, move);
    int board = referee_board(move);
    char mover = before->turn;

    for (size_t i = 0; i < COUNT_OF(claims); i++)
        if (says(text, claims[i].phrase, mover, board) && !(themes & claims[i].theme))
            return claims[i].phrase;
    if (says(text, "M can win the game next", mover, board) &&
        !referee_wins_within(&after, mover, 2))
        return "a forced win";
    if (says(text, "one mark away from winning the @", mover, board) &&
        !can_win(&after, board, mover))
        return "a threat";
    if ((strstr(text, "it is tied") || strstr(text, " ties ")) && after.boards[board] != 'C')
        return "a tie";
    for (int other = 0; other < UTTT_BOARDS; other++) {
        if (says(text, "sends P to the @ board", mover, other) && after.target != other &&
            after.target != -1)
            return "the target";
        if (says(text, "P can win the @ board", mover, other) &&
            !can_win(&after, other, after.turn))
            return "a board given away";
    }
    return NULL;
}

static const char *omission(const struct table *before, uttt_move move, const char *text)
{
    int themes = referee_themes(before, move);
    int board = referee_board(move);

    if (!says(text, "the @ board", before->turn, board))
        return "the board's name";
    if ((themes & UTTT_THEME_WINS_BOARD) && !says(text, "M wins the @", before->turn, board))
        return "the board that is won";
    if ((themes & UTTT_THEME_GIVES_GAME) && !strstr(text, "can win the game in"))
        return "the game that is given away";

    const char *stop = strstr(text, ". ");
    if (!stop || strchr(stop + 1, '.') != text + strlen(text) - 1 || strlen(text) > LONGEST_TEXT)
        return "two short sentences";
    return NULL;
}

LONG_TEST(sentences_are_true_and_specific, RULE_SETS)
{
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        while (uttt_game_undo(game) == UTTT_OK) {
            struct table table = referee_replay(game);
            uttt_move moves[UTTT_SQUARES];
            for (int i = uttt_game_legal_moves(game, moves) - 1; i >= 0; i--) {
                char text[TEXT_SIZE];
                uttt_coach_describe(game, moves[i], text, sizeof text);
                const char *fault = false_claim(&table, moves[i], text);
                if (fault || (fault = omission(&table, moves[i], text)))
                    ck_abort_msg("%s in %s: \"%s\" is wrong about %s", uttt_move_name(moves[i]),
                                 text_of(game, UTTT_FORMAT_POSITION), text, fault);
            }
        }
        uttt_game_free(game);
    }
}
END_TEST

TEST(text_is_written_as_by_snprintf)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "C/NW");
    const char *whole = "O plays in the top left board. That sends X to the top left board.";
    char text[8] = "kept";

    ck_assert_int_eq(uttt_coach_describe(game, 80, text, sizeof text), UTTT_ERROR_WRONG_BOARD);
    ck_assert_int_eq(uttt_coach_describe(NULL, 0, text, sizeof text), UTTT_ERROR_ARGUMENT);
    ck_assert_int_eq(uttt_coach_describe(game, 0, NULL, 1), UTTT_ERROR_ARGUMENT);
    ck_assert_str_eq(text, "kept");
    ck_assert_int_eq(uttt_coach_describe(game, 0, NULL, 0), (int)strlen(whole));
    ck_assert_int_eq(uttt_coach_describe(game, 0, text, sizeof text), (int)strlen(whole));
    ck_assert_str_eq(text, "O plays");
    uttt_game_free(game);
}
END_TEST
