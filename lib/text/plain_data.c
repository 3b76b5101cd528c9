/* A game as JSON, for the bindings' plain data and for any program that draws its own board. */
#include <string.h>

#include <uttt/text.h>

#include "game/sentences.h"
#include "text/formats.h"

enum { DATA_VERSION = 1 };

static void write_json_escaped(struct sink *sink, const char *bytes, size_t count)
{
    for (const char *end = bytes + count; bytes < end; bytes++) {
        if ((unsigned char)*bytes < ' ' || *bytes == '"' || *bytes == '\\')
            uttt__sink_format(sink, "\\u%04x", (unsigned)*bytes);
        else
            sink_char(sink, *bytes);
    }
}

/* Each of these writes what comes `before` a value, and then the value. */
static void json_text(struct sink *sink, const char *before, const char *text)
{
    uttt__sink_text(sink, before);
    uttt__sink_text(sink, text ? "\"" : "null");
    if (text) {
        write_json_escaped(sink, text, strlen(text));
        sink_char(sink, '"');
    }
}

static void json_number_below(struct sink *sink, const char *before, int number, int limit)
{
    uttt__sink_text(sink, before);
    if (number >= 0 && number < limit)
        uttt__sink_format(sink, "%d", number);
    else
        uttt__sink_text(sink, "null");
}

static void json_numbers(struct sink *sink, const char *before, const int *numbers, int count)
{
    uttt__sink_text(sink, before);
    sink_char(sink, '[');
    for (int i = 0; i < count; i++)
        uttt__sink_format(sink, "%s%d", i ? "," : "", numbers[i]);
    sink_char(sink, ']');
}

static void json_places(struct sink *sink, const char *before, int places)
{
    int numbers[UTTT_BOARDS];
    int count = 0;

    FOR_EACH_BIT (place, (unsigned)places)
        numbers[count++] = place;
    json_numbers(sink, before, numbers, count);
}

static void json_player(struct sink *sink, const char *before, uttt_player player)
{
    static const char *const names[] = {[UTTT_PLAYER_X] = "X", [UTTT_PLAYER_O] = "O"};

    json_text(sink, before, names[player]);
}

static void json_result(struct sink *sink, const char *before, uttt_result result)
{
    static const char *const names[] = {
        [UTTT_RESULT_ONGOING] = "ongoing",
        [UTTT_RESULT_X_WINS] = "X",
        [UTTT_RESULT_O_WINS] = "O",
        [UTTT_RESULT_DRAW] = "draw",
    };

    json_text(sink, before, names[result]);
}

static void json_marks(struct sink *sink, const char *before, const uttt_game *game,
                       uttt_move (*square_at)(int list, int place))
{
    uttt__sink_text(sink, before);
    for (int list = 0; list < UTTT_BOARDS; list++) {
        uttt__sink_text(sink, list ? "],[" : "[[");
        for (int place = 0; place < UTTT_BOARDS; place++)
            json_player(sink, place ? "," : "", uttt_game_mark(game, square_at(list, place)));
    }
    uttt__sink_text(sink, "]]");
}

static void json_start(struct sink *sink, const char *before, const uttt_game *game)
{
    if (!uttt__game_is_set_up(game)) {
        json_text(sink, before, NULL);
        return;
    }
    uttt__sink_format(sink, "%s\"", before);
    uttt__position_write(sink, &game->start);
    sink_char(sink, '"');
}

/* The members from which a game is restored. */
static void json_history(struct sink *sink, const uttt_game *game)
{
    uttt_move moves[UTTT_SQUARES];
    const char *name;

    uttt__sink_format(sink, "{\"version\":%d", DATA_VERSION);
    json_text(sink, ",\"rules\":", uttt_rules_name(uttt_game_rules(game)));
    json_player(sink, ",\"first\":", uttt_game_first(game));
    json_start(sink, ",\"start\":", game);
    json_numbers(sink, ",\"moves\":", moves, uttt_game_moves(game, moves));
    json_result(sink, ",\"declared_result\":", uttt_game_declared_result(game));
    uttt__sink_text(sink, ",\"tags\":{");
    for (int i = 0; (name = uttt_game_tag_name(game, i)); i++) {
        json_text(sink, i ? "," : "", name);
        json_text(sink, ":", uttt_game_tag(game, name));
    }
    uttt__sink_text(sink, "},\"comments\":[");
    for (int i = 0; i < game->comments.count; i++) {
        uttt__sink_format(sink, "%s{\"ply\":%d", i ? "," : "", game->comments.items[i].ply);
        json_text(sink, ",\"text\":", game->comments.items[i].text);
        sink_char(sink, '}');
    }
    sink_char(sink, ']');
}

static void json_board(struct sink *sink, const uttt_game *game)
{
    static const char *const states[] = {
        [UTTT_BOARD_UNDECIDED] = "undecided",
        [UTTT_BOARD_X] = "X",
        [UTTT_BOARD_O] = "O",
        [UTTT_BOARD_TIED] = "tied",
    };
    uttt_move moves[UTTT_SQUARES];

    json_marks(sink, ",\"grid\":", game, uttt_move_from_row_column);
    json_marks(sink, ",\"cells\":", game, uttt_move_from_board_cell);
    for (int board = 0; board < UTTT_BOARDS; board++)
        json_text(sink, board ? "," : ",\"boards\":[", states[uttt_game_board_state(game, board)]);
    for (int board = 0; board < UTTT_BOARDS; board++)
        json_places(sink, board ? "," : "],\"board_lines\":[", uttt_game_board_line(game, board));
    json_places(sink, "],\"lines\":{\"X\":", uttt_game_line(game, UTTT_PLAYER_X));
    json_places(sink, ",\"O\":", uttt_game_line(game, UTTT_PLAYER_O));
    json_player(sink, "},\"turn\":", uttt_game_turn(game));
    json_number_below(sink, ",\"target\":", uttt_game_target(game), UTTT_BOARDS);
    json_places(sink, ",\"playable_boards\":", uttt_game_playable_boards(game));
    json_numbers(sink, ",\"legal_moves\":", moves, uttt_game_legal_moves(game, moves));
    json_number_below(sink, ",\"last_move\":", uttt_game_last_move(game), UTTT_SQUARES);
}

static void json_standing(struct sink *sink, const uttt_game *game)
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
    const struct speech fresh = {
        .sink = sink, .language = game->language, .write = write_json_escaped};
    struct speech status = fresh;
    struct speech outcome = fresh;
    uttt_result result = uttt_game_result(game);

    uttt__sink_format(sink, ",\"is_over\":%s", result == UTTT_RESULT_ONGOING ? "false" : "true");
    json_result(sink, ",\"result\":", result);
    json_text(sink, ",\"winner\":", winners[result]);
    json_text(sink, ",\"ending\":", endings[uttt_game_ending(game)]);
    json_text(sink, ",\"termination\":", uttt__termination_name(uttt_game_termination(game)));
    uttt__sink_text(sink, ",\"status\":\"");
    uttt__say_outcome(&status, game);
    json_result(sink, "\",\"outcome\":", result);
    uttt__sink_text(sink, ",\"outcome_text\":\"");
    uttt__say_outcome(&outcome, game);
    uttt__sink_text(sink, "\"}");
}

int uttt_game_json(const uttt_game *game, char *buffer, size_t size)
{
    struct sink sink;

    if (!game || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    json_history(&sink, game);
    json_board(&sink, game);
    json_standing(&sink, game);
    return uttt__sink_close(&sink);
}
