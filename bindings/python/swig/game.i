/* The Python glue for <uttt/core.h> and <uttt/game.h>. */
%inline %{
/* def as_move(move: MoveLike, /) -> Move */
static uttt_move as_move(uttt_move move)
{
    return move < 0 ? UTTT_ERROR_OFF_BOARD : move;
}

/* def game_is_legal(game: GameHandle, move: MoveLike, /) -> bool */
static bool game_is_legal(const uttt_game *game, uttt_move move)
{
    return uttt_game_check(game, move) == UTTT_OK;
}

/* def game_play(game: GameHandle, move: MoveLike, /) -> None */
static PyObject *game_play(uttt_game *game, uttt_move move)
{
    int error = uttt_game_play(game, move);

    return error ? raise_for_move(error, game, move) : Py_NewRef(Py_None);
}

/* def game_undo(game: GameHandle, /) -> Move */
static uttt_move game_undo(uttt_game *game)
{
    uttt_move move = uttt_game_last_move(game);
    int error = uttt_game_undo(game);

    return error ? error : move;
}

/* def game_target_after(game: GameHandle, move: MoveLike, /) -> int */
static PyObject *game_target_after(const uttt_game *game, uttt_move move)
{
    int target = uttt_game_target_after(game, move);

    return target < 0 ? raise_for_move(target, game, move) : PyLong_FromLong(target);
}

/* def game_last_move(game: GameHandle, /) -> Move | None */
static PyObject *game_last_move(const uttt_game *game)
{
    return move_object(uttt_game_last_move(game));
}

/* def game_remove_tag(game: GameHandle, name: str, /) -> int */
static int game_remove_tag(uttt_game *game, const char *name)
{
    return uttt_game_set_tag(game, name, NULL);
}
%}
