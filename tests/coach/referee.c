#include "coach/referee.h"

#include <string.h>

static const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static int count(const char places[9], char mark)
{
    int found = 0;

    for (int i = 0; i < 9; i++)
        found += places[i] == mark;
    return found;
}

/* `also` is a second mark that counts towards the line. */
static bool has_line(const char places[9], char mark, char also)
{
    for (int line = 0; line < 8; line++) {
        int held = 0;
        for (int i = 0; i < 3; i++)
            held += places[lines[line][i]] == mark || places[lines[line][i]] == also;
        if (held == 3)
            return true;
    }
    return false;
}

static bool holds_game(const struct table *table, char player)
{
    return has_line(table->boards, player, table->rules == UTTT_RULES_SHARED_TIES ? 'C' : '?');
}

static bool is_closed(const struct table *table, int board)
{
    if (table->rules == UTTT_RULES_OPEN_BOARDS)
        return count(table->cells[board], '.') == 0;
    return table->boards[board] != '.';
}

static char judge(const struct table *table)
{
    int lead = count(table->boards, 'X') - count(table->boards, 'O');
    bool is_finished = count(table->boards, '.') == 0;

    if (holds_game(table, 'X'))
        return holds_game(table, 'O') ? 'C' : 'X';
    if (holds_game(table, 'O'))
        return 'O';
    if (lead != 0 && (table->rules == UTTT_RULES_FIRST_BOARD ||
                      (table->rules == UTTT_RULES_MOST_BOARDS && is_finished)))
        return lead > 0 ? 'X' : 'O';
    return is_finished ? 'C' : '.';
}

bool referee_is_legal(const struct table *table, uttt_move move)
{
    int board = referee_board(move);

    return table->result == '.' && (table->target == -1 || table->target == board) &&
           table->cells[board][referee_cell(move)] == '.' && !is_closed(table, board);
}

struct table referee_play(struct table table, uttt_move move)
{
    int board = referee_board(move);
    int cell = referee_cell(move);

    table.cells[board][cell] = table.turn;
    if (table.boards[board] == '.') {
        if (has_line(table.cells[board], table.turn, '?'))
            table.boards[board] = table.turn;
        else if (count(table.cells[board], '.') == 0)
            table.boards[board] = 'C';
        if (table.boards[board] != '.')
            table.result = judge(&table);
    }
    table.target = is_closed(&table, cell) ? -1 : cell;
    table.turn = referee_other(table.turn);
    return table;
}

struct table referee_replay(const uttt_game *game)
{
    struct table table = {.result = '.', .target = -1, .rules = uttt_game_rules(game)};
    uttt_move moves[UTTT_SQUARES];
    int played = uttt_game_moves(game, moves);

    table.turn = uttt_game_first(game) == UTTT_PLAYER_X ? 'X' : 'O';
    memset(table.cells, '.', sizeof table.cells);
    memset(table.boards, '.', sizeof table.boards);
    for (int i = 0; i < played; i++) {
        if (!referee_is_legal(&table, moves[i]))
            return (struct table){.result = '?'};
        table = referee_play(table, moves[i]);
    }
    return table;
}

bool referee_wins_board(const struct table *table, int board, int cell, char player)
{
    char cells[9];

    if (table->boards[board] != '.' || table->cells[board][cell] != '.')
        return false;
    memcpy(cells, table->cells[board], sizeof cells);
    cells[cell] = player;
    return has_line(cells, player, '?');
}

static int winning_cells(const struct table *table, int board, char player)
{
    int found = 0;

    for (int cell = 0; cell < 9; cell++)
        found += referee_wins_board(table, board, cell, player);
    return found;
}

static int completing_boards(const struct table *table, char player)
{
    int found = 0;

    for (int board = 0; board < 9; board++) {
        struct table with = *table;
        with.boards[board] = player;
        found += table->boards[board] == '.' && has_line(table->cells[board], player, '.') &&
                 holds_game(&with, player);
    }
    return found;
}

static bool can_win_board(const struct table *table)
{
    for (uttt_move move = 0; move < UTTT_SQUARES; move++)
        if (referee_is_legal(table, move) &&
            referee_wins_board(table, referee_board(move), referee_cell(move), table->turn))
            return true;
    return false;
}

static bool is_forcing(const struct table *after, char mover)
{
    for (uttt_move reply = 0; reply < UTTT_SQUARES; reply++) {
        if (!referee_is_legal(after, reply))
            continue;
        struct table next = referee_play(*after, reply);
        if (!can_win_board(&next) && !referee_wins_within(&next, mover, 1))
            return false;
    }
    return true;
}

static int theme_if(bool holds, uttt_theme theme)
{
    return holds ? theme : 0;
}

int referee_themes(const struct table *before, uttt_move move)
{
    char mover = before->turn;
    char opponent = referee_other(mover);
    int board = referee_board(move);
    struct table after = referee_play(*before, move);
    bool goes_on = after.result == '.';
    struct table theirs = *before;

    theirs.turn = opponent;
    theirs = referee_play(theirs, move);
    return theme_if(after.result == mover, UTTT_THEME_WINS_GAME) |
           theme_if(before->boards[board] == '.' && after.boards[board] == mover,
                    UTTT_THEME_WINS_BOARD) |
           theme_if(theirs.result == opponent, UTTT_THEME_BLOCKS_GAME) |
           theme_if(before->boards[board] == '.' && theirs.boards[board] == opponent,
                    UTTT_THEME_BLOCKS_BOARD) |
           theme_if(winning_cells(&after, board, mover) >= 2 &&
                        winning_cells(before, board, mover) < 2,
                    UTTT_THEME_DUAL_THREAT) |
           theme_if(goes_on && completing_boards(&after, mover) >= 2 &&
                        completing_boards(before, mover) < 2,
                    UTTT_THEME_DUAL_GAME_THREAT) |
           theme_if(goes_on && is_forcing(&after, mover), UTTT_THEME_FORCING) |
           theme_if(goes_on && after.target == -1, UTTT_THEME_GIVES_FREE_MOVE) |
           theme_if(can_win_board(&after), UTTT_THEME_GIVES_BOARD) |
           theme_if(goes_on && referee_wins_within(&after, opponent, 1), UTTT_THEME_GIVES_GAME);
}

bool referee_wins_within(const struct table *table, char player, int plies)
{
    bool is_own_turn = table->turn == player;

    if (table->result != '.' || plies == 0)
        return table->result == player;
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        if (!referee_is_legal(table, move))
            continue;
        struct table next = referee_play(*table, move);
        if (referee_wins_within(&next, player, plies - 1) == is_own_turn)
            return is_own_turn;
    }
    return !is_own_turn;
}
