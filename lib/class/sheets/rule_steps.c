#include "class/sheets/rule_steps.h"

#include "draw/picture.h"

#define X_WINS_CENTRE "53 35 56 65 59"
#define SENT_TO_WON_BOARD X_WINS_CENTRE " 95"
#define TIED_BOARD "49 94 48 84 43 34 44 46 64 41 14 45 54 42 24 47"
#define SENT_TO_TIED_BOARD "54 45 52 25 59 95 57 75 55 53 35 56 65 58 85 51 15"
#define THREE_IN_A_ROW "34 47 74 43 31 15 54 45 51 13 37 77 76 67 75 55 57"

enum { MARKS_ONLY = UTTT_DRAW_NO_PLAYABLE | UTTT_DRAW_NO_LAST_MOVE };

static const struct rule_step start = {MESSAGE_RULE_START_HEADING, MESSAGE_RULE_START, "43",
                                       UTTT_DRAW_NO_PLAYABLE};

static const struct rule_step send = {MESSAGE_RULE_SEND_HEADING, MESSAGE_RULE_SEND, "43",
                                      UTTT_DRAW_ARROW};

static const struct rule_step send_back = {MESSAGE_RULE_SEND_BACK_HEADING, MESSAGE_RULE_SEND_BACK,
                                           "43 39", UTTT_DRAW_ARROW};

static const struct rule_step win_board = {MESSAGE_RULE_WIN_BOARD_HEADING, MESSAGE_RULE_WIN_BOARD,
                                           X_WINS_CENTRE, MARKS_ONLY | DRAW_WORKINGS};

static const struct rule_step win_open_board = {MESSAGE_RULE_WIN_BOARD_HEADING,
                                                MESSAGE_RULE_WIN_OPEN_BOARD, X_WINS_CENTRE,
                                                MARKS_ONLY | DRAW_WORKINGS};

static const struct rule_step free_move = {MESSAGE_RULE_FREE_MOVE_HEADING, MESSAGE_RULE_FREE_MOVE,
                                           SENT_TO_WON_BOARD, UTTT_DRAW_ARROW};

static const struct rule_step stay_open = {MESSAGE_RULE_STAY_OPEN_HEADING, MESSAGE_RULE_STAY_OPEN,
                                           SENT_TO_WON_BOARD, UTTT_DRAW_ARROW};

static const struct rule_step full_board = {
    MESSAGE_RULE_FULL_BOARD_HEADING, MESSAGE_RULE_FULL_BOARD, SENT_TO_TIED_BOARD, UTTT_DRAW_ARROW};

static const struct rule_step tie = {MESSAGE_RULE_TIE_HEADING, MESSAGE_RULE_TIE, TIED_BOARD,
                                     MARKS_ONLY};

static const struct rule_step shared_tie = {MESSAGE_RULE_SHARED_TIE_HEADING,
                                            MESSAGE_RULE_SHARED_TIE, TIED_BOARD, MARKS_ONLY};

static const struct rule_step free_after_tie = {MESSAGE_RULE_FREE_MOVE_HEADING,
                                                MESSAGE_RULE_FREE_AFTER_TIE, SENT_TO_TIED_BOARD,
                                                UTTT_DRAW_ARROW};

static const struct rule_step win_game = {MESSAGE_RULE_WIN_GAME_HEADING, MESSAGE_RULE_WIN_GAME,
                                          THREE_IN_A_ROW, UTTT_DRAW_NO_LAST_MOVE};

static const struct rule_step win_line = {MESSAGE_RULE_WIN_GAME_HEADING, MESSAGE_RULE_WIN_LINE,
                                          THREE_IN_A_ROW, UTTT_DRAW_NO_LAST_MOVE};

static const struct rule_step count_boards = {
    MESSAGE_RULE_COUNT_BOARDS_HEADING, MESSAGE_RULE_COUNT_BOARDS,
    "27 75 56 63 34 44 41 16 69 93 31 15 57 78 81 14 49 94 45 54 89 92 29 91 28 84 52 59 55 53 37 "
    "72 61 51 65 58 85",
    UTTT_DRAW_NO_LAST_MOVE};

static const struct rule_step win_with_tie = {
    MESSAGE_RULE_WIN_GAME_HEADING, MESSAGE_RULE_WIN_WITH_TIE,
    "36 63 35 53 34 49 93 62 23 64 43 68 84 46 67 76 66 69 95 56 61 13 65 59 97",
    UTTT_DRAW_NO_LAST_MOVE};

static const struct rule_step win_first_board = {MESSAGE_RULE_WIN_GAME_HEADING,
                                                 MESSAGE_RULE_WIN_FIRST_BOARD, X_WINS_CENTRE,
                                                 UTTT_DRAW_NO_LAST_MOVE};

static const struct rule_step *const steps_by_rules[][STEP_COUNT] = {
    [UTTT_RULES_STANDARD] = {&start, &send, &win_board, &free_move, &tie, &win_game},
    [UTTT_RULES_MOST_BOARDS] = {&start, &send, &win_board, &free_move, &win_line, &count_boards},
    [UTTT_RULES_OPEN_BOARDS] = {&start, &send, &win_open_board, &stay_open, &full_board, &win_game},
    [UTTT_RULES_SHARED_TIES] = {&start, &send, &win_board, &free_move, &shared_tie, &win_with_tie},
    [UTTT_RULES_FIRST_BOARD] = {&start, &send, &send_back, &tie, &free_after_tie, &win_first_board},
};

_Static_assert(sizeof steps_by_rules / sizeof *steps_by_rules == RULES_COUNT,
               "each rule set needs its steps");

const struct rule_step *uttt__rule_step(uttt_rules rules, int index)
{
    return steps_by_rules[rules][index];
}

int uttt__rule_step_play(const struct rule_step *step, uttt_rules rules, uttt_game *game)
{
    struct position empty = position_empty(rules, SIDE_X);
    int error = UTTT_OK;

    uttt__game_init(game, &empty);
    for (const char *pair = step->moves; *pair && !error; pair += pair[2] ? 3 : 2)
        error = uttt_game_play(game, uttt_move_from_board_cell(pair[0] - '1', pair[1] - '1'));
    return error;
}
