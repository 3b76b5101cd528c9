/* The board as text, for terminals and plain files. The position reader takes it back. */
#include <uttt/draw.h>

#include "game/sentences.h"
#include "words/rule_sets.h"

enum { RULED_LINES = 4, BOARD_COLUMNS = 9 };

struct alphabet {
    const char *empty, *legal, *bar, *dash;
    const char *joints[RULED_LINES][3]; /* each ruled line's left end, crossing and right end */
};

static const struct alphabet ascii = {
    ".", "*", "|", "-", {{"+", "+", "+"}, {"+", "+", "+"}, {"+", "+", "+"}, {"+", "+", "+"}}};

static const struct alphabet unicode = {
    "·", "•", "│", "─", {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}};

static char board_letter(const uttt_game *game, int board)
{
    return ".XOC"[uttt_game_board_state(game, board)];
}

static void write_ruled_line(struct sink *sink, const struct alphabet *alphabet, int line)
{
    for (int board = 0; board < 3; board++) {
        uttt__sink_text(sink, alphabet->joints[line][board > 0]);
        for (int i = 0; i < BOARD_COLUMNS; i++)
            uttt__sink_text(sink, alphabet->dash);
    }
    uttt__sink_format(sink, "%s\n", alphabet->joints[line][2]);
}

static void write_square(struct sink *sink, const struct alphabet *alphabet, const uttt_game *game,
                         uttt_move square)
{
    uttt_player mark = uttt_game_mark(game, square);

    if (mark == UTTT_PLAYER_NONE)
        uttt__sink_format(sink, " %s ",
                          uttt_game_check(game, square) ? alphabet->empty : alphabet->legal);
    else if (square == uttt_game_last_move(game))
        uttt__sink_format(sink, "(%c)", side_letter(player_side(mark)));
    else
        uttt__sink_format(sink, " %c ", side_letter(player_side(mark)));
}

/* Beside the top band stand the names of the places, and beside the middle one the large board. */
static void write_legend(struct sink *sink, const struct alphabet *alphabet, const uttt_game *game,
                         int row)
{
    int first = 3 * (row % 3);

    if (row < 3) {
        uttt__sink_format(sink, "   %-2s %s %2s", uttt_place_name(first),
                          uttt_place_name(first + 1), uttt_place_name(first + 2));
    } else if (row < 6) {
        sink_char(sink, ' ');
        for (int board = first; board < first + 3; board++) {
            if (uttt_game_board_state(game, board) == UTTT_BOARD_UNDECIDED)
                uttt__sink_format(sink, "  %s", alphabet->empty);
            else
                uttt__sink_format(sink, "  %c", board_letter(game, board));
        }
    }
    if (row == 1 || row == 4) {
        struct speech speech = speech_into(sink, game->language);
        uttt__sink_text(sink, "   ");
        SAY(&speech, row == 1 ? MESSAGE_LEGEND_NAMES : MESSAGE_LEGEND_LARGE_BOARD);
    }
}

/* The reader takes this line back, and knows only the words that are built in. */
static void write_last_line(struct sink *sink, const uttt_game *game)
{
    const struct position *now = &game->now;
    uttt_language built_in = game->language ? *game->language : uttt__english;
    struct speech speech = speech_into(sink, &built_in);
    char states[UTTT_BOARDS + 1] = "";

    built_in.supplied = NULL;
    SAY(&speech, game_is_over(game) ? MESSAGE_LEGEND_NEXT : MESSAGE_LEGEND_TO_MOVE,
        with_player(now->turn),
        with_text("target", now->target == UTTT_ANY_BOARD
                                ? uttt__message_text(&built_in, MESSAGE_LEGEND_ANY)
                                : uttt_place_name(now->target)),
        with_text("rules", built_in.built_in > 0
                               ? uttt__message_text(&built_in, words_for_rules(now->rules)->name)
                               : uttt_rules_name(uttt_game_rules(game))));
    if (traits_of(now->rules)->won_boards_stay_open) {
        for (int board = 0; board < UTTT_BOARDS; board++)
            states[board] = board_letter(game, board);
        speech.has_begun = false;
        SAY(&speech, MESSAGE_LEGEND_STATES, with_text("states", states));
    }
    sink_char(sink, '\n');
}

int uttt_draw_text(const uttt_game *game, unsigned flags, char *buffer, size_t size)
{
    const struct alphabet *alphabet = flags & UTTT_DRAW_UNICODE ? &unicode : &ascii;
    struct sink sink;

    if (!game || flags & ~(unsigned)UTTT_DRAW_UNICODE || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            write_ruled_line(&sink, alphabet, row / 3);
        for (int column = 0; column < 9; column++) {
            if (column % 3 == 0)
                uttt__sink_text(&sink, alphabet->bar);
            write_square(&sink, alphabet, game, uttt_move_from_row_column(row, column));
        }
        uttt__sink_text(&sink, alphabet->bar);
        write_legend(&sink, alphabet, game, row);
        sink_char(&sink, '\n');
    }
    write_ruled_line(&sink, alphabet, RULED_LINES - 1);
    write_last_line(&sink, game);
    return uttt__sink_close(&sink);
}
