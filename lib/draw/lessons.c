#include "draw/lessons.h"

#include "draw/board.h"

#define X_WINS_CENTRE "53 35 56 65 59"
#define SENT_TO_WON_BOARD X_WINS_CENTRE " 95"
#define TIED_BOARD "49 94 48 84 43 34 44 46 64 41 14 45 54 42 24 47"
#define SENT_TO_TIED_BOARD "54 45 52 25 59 95 57 75 55 53 35 56 65 58 85 51 15"
#define THREE_IN_A_ROW "34 47 74 43 31 15 54 45 51 13 37 77 76 67 75 55 57"

enum { MARKS_ONLY = UTTT_DRAW_NO_PLAYABLE | UTTT_DRAW_NO_LAST_MOVE };

static const struct lesson start = {
    "Start anywhere",
    "There are nine small boards, and each has nine cells. X goes first, and may mark any cell. "
    "Then you take turns, one mark at a time.",
    "43", UTTT_DRAW_NO_PLAYABLE};

static const struct lesson send = {
    "Send your opponent",
    "The cell that you mark picks the board for the next move. X marked a top right cell, so O "
    "must play in the top right board.",
    "43", UTTT_DRAW_ARROW};

static const struct lesson send_back = {
    "Every move sends",
    "O may mark any empty cell of that board. O chose the bottom right cell, so now X must play in "
    "the bottom right board.",
    "43 39", UTTT_DRAW_ARROW};

static const struct lesson win_board = {
    "Win small boards",
    "Three in a row, across, down or diagonally, wins a small board. Draw a large X or O over it. "
    "That board is now closed.",
    X_WINS_CENTRE, MARKS_ONLY | DRAW_WORKINGS};

static const struct lesson win_open_board = {
    "Win small boards",
    "The first three in a row, across, down or diagonally, wins a small board for good. Draw a "
    "large, faint X or O over it.",
    X_WINS_CENTRE, MARKS_ONLY | DRAW_WORKINGS};

static const struct lesson free_move = {
    "Free moves",
    "A board that is won or full is closed. If you are sent to one, you may play in any board that "
    "is not closed.",
    SENT_TO_WON_BOARD, UTTT_DRAW_ARROW};

static const struct lesson stay_open = {
    "Won boards stay open",
    "If you are sent to a won board that has an empty cell, you must still play there. A later "
    "three in a row does not change its owner.",
    SENT_TO_WON_BOARD, UTTT_DRAW_ARROW};

static const struct lesson full_board = {
    "Full boards",
    "If you are sent to a full board, you may mark any empty cell. A full board that nobody has "
    "won is a tie: draw a large C over it.",
    SENT_TO_TIED_BOARD, UTTT_DRAW_ARROW};

static const struct lesson tie = {
    "Tied boards",
    "A board that fills up without three in a row is a tie. Draw a large C, for cat, over it. It "
    "counts for neither player.",
    TIED_BOARD, MARKS_ONLY};

static const struct lesson shared_tie = {
    "Ties count for both",
    "A board that fills up without three in a row is a tie. Draw a large C over it. It counts for "
    "both players.",
    TIED_BOARD, MARKS_ONLY};

static const struct lesson free_after_tie = {
    "Free moves",
    "If you are sent to a full board, you may mark any empty cell of any other board.",
    SENT_TO_TIED_BOARD, UTTT_DRAW_ARROW};

static const struct lesson win_game = {
    "Win the game",
    "Win three boards in a row to win the game. If all nine are won or tied and nobody has a row, "
    "it is a draw: a cat's game.",
    THREE_IN_A_ROW, UTTT_DRAW_NO_LAST_MOVE};

static const struct lesson win_line = {
    "Win the game",
    "Win three boards in a row, across, down or diagonally, and you win the game at once.",
    THREE_IN_A_ROW, UTTT_DRAW_NO_LAST_MOVE};

static const struct lesson count_boards = {
    "No row? Count boards",
    "If all nine are closed, whoever has won more boards wins. Equal counts are a draw. A tied "
    "board gets a C, and counts for neither.",
    "27 75 56 63 34 44 41 16 69 93 31 15 57 78 81 14 49 94 45 54 89 92 29 91 28 84 52 59 55 53 37 "
    "72 61 51 65 58 85",
    UTTT_DRAW_NO_LAST_MOVE};

static const struct lesson win_with_tie = {
    "Win the game",
    "Three boards in a row win, and ties count. It is a draw if you both get a row at once, or if "
    "all nine are closed and nobody has one.",
    "36 63 35 53 34 49 93 62 23 64 43 68 84 46 67 76 66 69 95 56 61 13 65 59 97",
    UTTT_DRAW_NO_LAST_MOVE};

static const struct lesson win_first_board = {
    "Win the game",
    "The first player with three in a row in any small board wins the game. If all nine boards "
    "are tied, it is a draw.",
    X_WINS_CENTRE, UTTT_DRAW_NO_LAST_MOVE};

static const struct {
    const char *title;
    const char *gist;
    const struct lesson *lessons[LESSON_COUNT];
} courses[RULES_COUNT] = {
    [UTTT_RULES_STANDARD] = {"Standard rules",
                             "Your cell picks your opponent's board. Win three boards in a row.",
                             {&start, &send, &win_board, &free_move, &tie, &win_game}},
    [UTTT_RULES_MOST_BOARDS] = {"Most-boards rules",
                                "Your cell picks your opponent's board. Win three boards in a row, "
                                "or else the most boards.",
                                {&start, &send, &win_board, &free_move, &win_line, &count_boards}},
    [UTTT_RULES_OPEN_BOARDS] = {"Open-boards rules",
                                "Your cell picks your opponent's board, even a won one. Win three "
                                "boards in a row.",
                                {&start, &send, &win_open_board, &stay_open, &full_board,
                                 &win_game}},
    [UTTT_RULES_SHARED_TIES] = {"Shared-ties rules",
                                "Your cell picks your opponent's board. Win three boards in a row. "
                                "A tie counts for both.",
                                {&start, &send, &win_board, &free_move, &shared_tie,
                                 &win_with_tie}},
    [UTTT_RULES_FIRST_BOARD] = {"First-board rules",
                                "Your cell picks your opponent's board. Be the first to win any "
                                "small board.",
                                {&start, &send, &send_back, &tie, &free_after_tie,
                                 &win_first_board}},
};

const struct lesson *uttt__lesson(uttt_rules rules, int index)
{
    return courses[rules].lessons[index];
}

int uttt__lesson_play(const struct lesson *lesson, uttt_rules rules, uttt_game *game)
{
    struct position empty = position_empty(rules, SIDE_X);
    int error = UTTT_OK;

    uttt__game_init(game, &empty);
    for (const char *pair = lesson->moves; *pair && !error; pair += pair[2] ? 3 : 2)
        error = uttt_game_play(game, uttt_move_from_board_cell(pair[0] - '1', pair[1] - '1'));
    return error;
}

const char *uttt__rules_title(uttt_rules rules)
{
    return courses[rules].title;
}

const char *uttt__rules_gist(uttt_rules rules)
{
    return courses[rules].gist;
}
