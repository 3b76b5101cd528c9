/* The Python glue for <uttt/core.h> and <uttt/game.h>. */
typedef enum uttt_board_state uttt_board_state;
typedef enum uttt_ending uttt_ending;

%returns_text(uttt_game_explain)
%returns_text(uttt_game_status)

const char *uttt_version(void);
const char *uttt_rules_name(uttt_rules rules);
uttt_move uttt_move_from_board_cell(int board, int cell);
uttt_move uttt_move_from_row_column(int row, int column);
int uttt_move_board(uttt_move move);
int uttt_move_cell(uttt_move move);
int uttt_move_row(uttt_move move);
int uttt_move_column(uttt_move move);
const char *uttt_move_name(uttt_move move);
const char *uttt_place_name(int place);
const char *uttt_place_words(int place);

uttt_game *uttt_game_new(uttt_rules rules);
uttt_game *uttt_game_copy(const uttt_game *game);
int uttt_game_reset(uttt_game *game, uttt_rules rules, uttt_player first);
int uttt_game_explain(const uttt_game *game, uttt_move move, char *buffer, size_t size);
int uttt_game_status(const uttt_game *game, char *buffer, size_t size);
uttt_rules uttt_game_rules(const uttt_game *game);
uttt_player uttt_game_first(const uttt_game *game);
uttt_player uttt_game_turn(const uttt_game *game);
int uttt_game_target(const uttt_game *game);
int uttt_game_playable_boards(const uttt_game *game);
uttt_player uttt_game_mark(const uttt_game *game, uttt_move square);
uttt_board_state uttt_game_board_state(const uttt_game *game, int board);
uttt_result uttt_game_result(const uttt_game *game);
uttt_ending uttt_game_ending(const uttt_game *game);
int uttt_game_line(const uttt_game *game, uttt_player player);
int uttt_game_board_line(const uttt_game *game, int board);
int uttt_game_line_possible(const uttt_game *game, uttt_player player);
int uttt_game_board_line_possible(const uttt_game *game, int board, uttt_player player);
uint64_t uttt_game_position_hash(const uttt_game *game);
int uttt_game_same_position(const uttt_game *game, const uttt_game *other);
int uttt_game_equal(const uttt_game *game, const uttt_game *other);
int uttt_game_declare_result(uttt_game *game, uttt_result result);
uttt_result uttt_game_declared_result(const uttt_game *game);
int uttt_game_set_tag(uttt_game *game, const char *name, const char *text_or_none);
const char *uttt_game_tag(const uttt_game *game, const char *name);
const char *uttt_game_tag_name(const uttt_game *game, int index);
int uttt_game_add_comment(uttt_game *game, const char *text, int ply);
const char *uttt_game_comment(const uttt_game *game, int ply, int index);
int uttt_game_clear_comments(uttt_game *game, int ply);

%inline %{
static uttt_move as_move(uttt_move move)
{
    return move < 0 ? UTTT_ERROR_OFF_BOARD : move;
}

static bool game_is_legal(const uttt_game *game, uttt_move move)
{
    return uttt_game_check(game, move) == UTTT_OK;
}

static PyObject *game_play(uttt_game *game, uttt_move move)
{
    int error = uttt_game_play(game, move);

    return error ? raise_for_move(error, game, move) : Py_NewRef(Py_None);
}

static uttt_move game_undo(uttt_game *game)
{
    uttt_move move = uttt_game_last_move(game);
    int error = uttt_game_undo(game);

    return error ? error : move;
}

static PyObject *game_target_after(const uttt_game *game, uttt_move move)
{
    int target = uttt_game_target_after(game, move);

    return target < 0 ? raise_for_move(target, game, move) : PyLong_FromLong(target);
}

static PyObject *game_legal_moves(const uttt_game *game)
{
    uttt_move moves[UTTT_SQUARES];

    return move_list(moves, uttt_game_legal_moves(game, moves));
}

static PyObject *game_moves(const uttt_game *game)
{
    uttt_move moves[UTTT_SQUARES];

    return move_list(moves, uttt_game_moves(game, moves));
}

static PyObject *game_last_move(const uttt_game *game)
{
    return move_object(uttt_game_last_move(game));
}

static PyObject *game_perft(const uttt_game *game, int depth, uttt_progress_fn progress, void *context)
{
    uint64_t count;
    int error;

    Py_BEGIN_ALLOW_THREADS
    error = uttt_game_perft(game, depth, &count, progress, context);
    Py_END_ALLOW_THREADS
    return error ? raise_error(error) : PyLong_FromUnsignedLongLong(count);
}
%}
