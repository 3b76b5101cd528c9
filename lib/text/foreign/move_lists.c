/* Bare lists of moves. They are read as records in another notation, and name no rules or start. */
#include "game/other_rules.h"
#include "text/formats.h"
#include "text/record/tokens.h"

static int write_codingame(struct sink *sink, const uttt_game *game)
{
    /* The list holds no result, which is all that tells these two rule sets apart. */
    if (!moves_fit(game, UTTT_RULES_MOST_BOARDS) && !moves_fit(game, UTTT_RULES_STANDARD))
        return UTTT_ERROR_FORMAT;
    for (int ply = 0; ply < game->ply_count; ply++)
        uttt__sink_format(sink, "%s%d %d", ply ? "\n" : "", game->plies[ply].move / 9,
                          game->plies[ply].move % 9);
    return UTTT_OK;
}

static int write_move_list(struct sink *sink, const uttt_game *game, enum notation notation)
{
    /* A shorter line would read as one row of a table. */
    bool has_brackets = game->ply_count < SHORTEST_WHOLE_LINE;

    if (!moves_fit(game, UTTT_RULES_STANDARD))
        return UTTT_ERROR_FORMAT;
    uttt__sink_text(sink, has_brackets ? "[" : "");
    for (int ply = 0; ply < game->ply_count; ply++) {
        uttt_move move = game->plies[ply].move;
        uttt__sink_text(sink, ply ? " " : "");
        if (notation == NOTATION_A1)
            uttt__sink_format(sink, "%c%d", 'a' + move % 9, 9 - move / 9);
        else if (notation == NOTATION_SQUARES)
            uttt__sink_format(sink, "%d", move);
        else /* two small numbers in brackets would read as a pair, so they get two digits */
            uttt__sink_format(sink, "%0*d", has_brackets ? 2 : 1,
                              9 * move_board(move) + move_cell(move));
    }
    uttt__sink_text(sink, has_brackets ? "]" : "");
    return UTTT_OK;
}

static int write_squares(struct sink *sink, const uttt_game *game)
{
    return write_move_list(sink, game, NOTATION_SQUARES);
}

static int write_board_cells(struct sink *sink, const uttt_game *game)
{
    return write_move_list(sink, game, NOTATION_BOARD_CELLS);
}

static int write_a1(struct sink *sink, const uttt_game *game)
{
    return write_move_list(sink, game, NOTATION_A1);
}

#define AS_A_RECORD .read = uttt__record_read, .skip = uttt__record_skip

const struct format uttt__codingame_format = {"codingame", NOTATION_ROW_COLUMN, AS_A_RECORD,
                                              .write = write_codingame};
const struct format uttt__squares_format = {"squares", NOTATION_SQUARES, AS_A_RECORD,
                                            .write = write_squares};
const struct format uttt__board_cells_format = {"board-cells", NOTATION_BOARD_CELLS, AS_A_RECORD,
                                                .write = write_board_cells};
const struct format uttt__a1_format = {"a1", NOTATION_A1, AS_A_RECORD, .write = write_a1};
