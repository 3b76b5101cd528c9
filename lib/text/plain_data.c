/* What a game's plain data holds. */
#include "text/plain_data.h"

#include "text/formats.h"

enum { DATA_VERSION = 1, POSITION_TEXT_SIZE = 256 };

static void give_datum(struct data_writer *to, const char *key, enum datum_kind kind, int number)
{
    to->take(to, &(struct datum){.kind = kind, .key = key, .number = number});
}

static void give_end(struct data_writer *to)
{
    give_datum(to, NULL, DATUM_END, 0);
}

static void give_text(struct data_writer *to, const char *key, const char *text)
{
    to->take(to, &(struct datum){.kind = text ? DATUM_TEXT : DATUM_NULL, .key = key, .text = text});
}

static void give_number_below(struct data_writer *to, const char *key, int number, int limit)
{
    give_datum(to, key, number >= 0 && number < limit ? DATUM_NUMBER : DATUM_NULL, number);
}

static void give_numbers(struct data_writer *to, const char *key, const int *numbers, int count)
{
    give_datum(to, key, DATUM_LIST, count);
    for (int i = 0; i < count; i++)
        give_datum(to, NULL, DATUM_NUMBER, numbers[i]);
    give_end(to);
}

static void give_places(struct data_writer *to, const char *key, int places)
{
    int numbers[UTTT_BOARDS];
    int count = 0;

    FOR_EACH_BIT (place, (unsigned)places)
        numbers[count++] = place;
    give_numbers(to, key, numbers, count);
}

static void give_player(struct data_writer *to, const char *key, uttt_player player)
{
    static const char *const names[] = {[UTTT_PLAYER_X] = "X", [UTTT_PLAYER_O] = "O"};

    give_text(to, key, names[player]);
}

static void give_result(struct data_writer *to, const char *key, uttt_result result)
{
    static const char *const names[] = {
        [UTTT_RESULT_ONGOING] = "ongoing",
        [UTTT_RESULT_X_WINS] = "X",
        [UTTT_RESULT_O_WINS] = "O",
        [UTTT_RESULT_DRAW] = "draw",
    };

    give_text(to, key, names[result]);
}

static void give_marks(struct data_writer *to, const char *key, bool in_rows)
{
    give_datum(to, key, DATUM_LIST, UTTT_BOARDS);
    for (int list = 0; list < UTTT_BOARDS; list++) {
        give_datum(to, NULL, DATUM_LIST, UTTT_BOARDS);
        for (int place = 0; place < UTTT_BOARDS; place++) {
            uttt_move square = in_rows ? 9 * list + place : move_at(list, place);
            give_player(to, NULL, cells_mark(to->game->now.cells, square));
        }
        give_end(to);
    }
    give_end(to);
}

static void give_start(struct data_writer *to, const char *key)
{
    char text[POSITION_TEXT_SIZE];
    struct sink sink = {.buffer = text, .size = sizeof text};

    if (uttt__game_is_set_up(to->game))
        uttt__position_write(&sink, &to->game->start);
    give_text(to, key, uttt__sink_close(&sink) ? text : NULL);
}

/* The members from which a game is restored. */
static void give_history(struct data_writer *to, const uttt_game *game)
{
    uttt_move moves[UTTT_SQUARES];

    give_datum(to, "version", DATUM_NUMBER, DATA_VERSION);
    give_text(to, "rules", uttt_rules_name(uttt_game_rules(game)));
    give_player(to, "first", uttt_game_first(game));
    give_start(to, "start");
    give_numbers(to, "moves", moves, uttt_game_moves(game, moves));
    give_result(to, "declared_result", uttt_game_declared_result(game));
    give_datum(to, "tags", DATUM_OBJECT, 0);
    for (int i = 0; i < game->tags.count; i++)
        give_text(to, game->tags.items[i].name, game->tags.items[i].value);
    give_end(to);
    give_datum(to, "comments", DATUM_LIST, game->comments.count);
    for (int i = 0; i < game->comments.count; i++) {
        give_datum(to, NULL, DATUM_OBJECT, 0);
        give_datum(to, "ply", DATUM_NUMBER, game->comments.items[i].ply);
        give_text(to, "text", game->comments.items[i].text);
        give_end(to);
    }
    give_end(to);
}

static void give_board(struct data_writer *to, const uttt_game *game)
{
    static const char *const states[] = {
        [UTTT_BOARD_UNDECIDED] = "undecided",
        [UTTT_BOARD_X] = "X",
        [UTTT_BOARD_O] = "O",
        [UTTT_BOARD_TIED] = "tied",
    };
    uttt_move moves[UTTT_SQUARES];

    give_marks(to, "grid", true);
    give_marks(to, "cells", false);
    give_datum(to, "boards", DATUM_LIST, UTTT_BOARDS);
    for (int board = 0; board < UTTT_BOARDS; board++)
        give_text(to, NULL, states[uttt_game_board_state(game, board)]);
    give_end(to);
    give_datum(to, "board_lines", DATUM_LIST, UTTT_BOARDS);
    for (int board = 0; board < UTTT_BOARDS; board++)
        give_places(to, NULL, uttt_game_board_line(game, board));
    give_end(to);
    give_datum(to, "lines", DATUM_OBJECT, 0);
    give_places(to, "X", uttt_game_line(game, UTTT_PLAYER_X));
    give_places(to, "O", uttt_game_line(game, UTTT_PLAYER_O));
    give_end(to);
    give_player(to, "turn", uttt_game_turn(game));
    give_number_below(to, "target", uttt_game_target(game), UTTT_BOARDS);
    give_places(to, "playable_boards", uttt_game_playable_boards(game));
    give_numbers(to, "legal_moves", moves, uttt_game_legal_moves(game, moves));
    give_number_below(to, "last_move", uttt_game_last_move(game), UTTT_SQUARES);
}

static void give_standing(struct data_writer *to, const uttt_game *game)
{
    static const char *const endings[] = {
        [UTTT_ENDING_LINE] = "line",
        [UTTT_ENDING_MOST_BOARDS] = "most-boards",
        [UTTT_ENDING_FIRST_BOARD] = "first-board",
        [UTTT_ENDING_CATS_GAME] = "cats-game",
        [UTTT_ENDING_DECLARED] = "declared",
    };
    static const char *const winners[UTTT_RESULT_DRAW + 1] = {
        [UTTT_RESULT_X_WINS] = "X",
        [UTTT_RESULT_O_WINS] = "O",
    };
    uttt_result result = uttt_game_result(game);

    give_datum(to, "is_over", DATUM_FLAG, result != UTTT_RESULT_ONGOING);
    give_result(to, "result", result);
    give_text(to, "winner", winners[result]);
    give_text(to, "ending", endings[uttt_game_ending(game)]);
    give_text(to, "termination", uttt__termination_name(uttt_game_termination(game)));
    give_datum(to, "status", DATUM_STATUS, 0);
    give_result(to, "outcome", result);
    give_datum(to, "outcome_text", DATUM_STATUS, 0);
}

void uttt__game_data(struct data_writer *writer)
{
    give_datum(writer, NULL, DATUM_OBJECT, 0);
    give_history(writer, writer->game);
    give_board(writer, writer->game);
    give_standing(writer, writer->game);
    give_end(writer);
}
