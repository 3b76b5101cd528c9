/* The Python glue for <uttt/coach.h>. */
%inline %{
/* def coach_themes(game: GameHandle, move: MoveLike, /) -> int */
static PyObject *coach_themes(const uttt_game *game, uttt_move move)
{
    int themes = uttt_coach_themes(game, move);

    return themes < 0 ? raise_for_move(themes, game, move) : PyLong_FromLong(themes);
}

/* def review_turning_point(review: ReviewHandle, /) -> int | None */
static PyObject *review_turning_point(const uttt_review *review)
{
    int index = uttt_review_turning_point(review);

    return index < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(index);
}

/* A game without moves has no review. */
/* def report_add_unreviewed(report: ReportHandle, game: GameHandle, /) -> None */
static PyObject *report_add_unreviewed(uttt_report *report, const uttt_game *game)
{
    int error = uttt_report_add(report, game, NULL);

    return error ? raise_error(error) : Py_NewRef(Py_None);
}

/* def puzzle_refutation(puzzle: PuzzleHandle, square: MoveLike, /) -> Move | None */
static PyObject *puzzle_refutation(const uttt_puzzle *puzzle, uttt_move square)
{
    uttt_move reply = uttt_puzzle_refutation(puzzle, square);

    return reply < 0 && reply != UTTT_ERROR_NOT_FOUND ? raise_error(reply) : move_object(reply);
}

/* def puzzle_after(puzzle: PuzzleHandle, square: MoveLike, /) -> PuzzleHandle | None */
static PyObject *puzzle_after(const uttt_puzzle *puzzle, uttt_move square)
{
    uttt_puzzle *next;
    int error = uttt_puzzle_after(puzzle, square, &next);

    if (error == UTTT_ERROR_NOT_FOUND)
        Py_RETURN_NONE;
    return error ? raise_error(error) : wrap_uttt_puzzle(next);
}

/* def puzzle_move(puzzle: PuzzleHandle, /) -> Move | None */
static PyObject *puzzle_move(const uttt_puzzle *puzzle)
{
    return move_object(uttt_puzzle_move(puzzle));
}
%}
