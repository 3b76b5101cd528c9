/* The Python glue for <uttt/learning.h>, and for the other calls on many positions. */
%{
/* Many positions cross as the bytes of a C array. Returns their number, or raises and returns -1. */
static int to_positions(PyObject *bytes, const uttt_position **positions)
{
    Py_ssize_t size;

    if (PyBytes_AsStringAndSize(bytes, (char **)positions, &size) < 0)
        return -1;
    if (size % sizeof **positions == 0 && size / sizeof **positions <= INT_MAX)
        return (int)(size / sizeof **positions);
    PyErr_SetString(PyExc_ValueError, "expected the bytes of an array of positions");
    return -1;
}

static PyObject *room_for_positions(int count, uttt_position **positions)
{
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof **positions);

    *positions = bytes ? (void *)PyBytes_AS_STRING(bytes) : NULL;
    return bytes;
}
%}

%typemap(in) (const uttt_position *positions, int count) {
    if (($2 = to_positions($input, (const uttt_position **)&$1)) < 0)
        SWIG_fail;
}

%inline %{
/* def batch_positions(batch: BatchHandle, /) -> bytes */
static PyObject *batch_positions(const uttt_batch *batch)
{
    uttt_position *positions;
    PyObject *bytes = room_for_positions(uttt_batch_count(batch), &positions);

    if (bytes)
        uttt_batch_positions(batch, positions);
    return bytes;
}

/* def game_positions(game: GameHandle, /) -> list[PositionValue] */
static PyObject *game_positions(const uttt_game *game)
{
    uttt_position positions[UTTT_SQUARES + 1];
    int count = uttt_game_positions(game, positions);
    PyObject *list = PyList_New(count);

    for (int i = 0; list && i < count; i++) {
        PyObject *value = PyBytes_FromStringAndSize((const char *)&positions[i], sizeof *positions);

        PyList_SET_ITEM(list, i, value);
        if (!value)
            Py_CLEAR(list);
    }
    return list;
}

/* A game's position, but finished if its result has been declared. */
/* def game_position_in_play(game: GameHandle, /) -> PositionValue */
static PyObject *game_position_in_play(const uttt_game *game)
{
    uttt_position position;

    uttt_game_position(game, &position);
    position.result = (uint8_t)uttt_game_result(game);
    if (position.result != UTTT_RESULT_ONGOING)
        position.target = UTTT_ANY_BOARD;
    return PyBytes_FromStringAndSize((const char *)&position, sizeof position);
}

/* def positions_legal_mask(positions: bytes, out: Buffer, /) -> int */
static int positions_legal_mask(const uttt_position *positions, int count, Py_buffer *out)
{
    bool fits = array_holds(out, (size_t)count * UTTT_SQUARES, 1);

    return fits ? uttt_positions_legal_mask(positions, count, out->buf) : -1;
}

/* def positions_observe(positions: bytes, out: Buffer, /) -> int */
static int positions_observe(const uttt_position *positions, int count, Py_buffer *out)
{
    bool fits = array_holds(out, (size_t)count * UTTT_PLANES * UTTT_SQUARES, 1);

    return fits ? uttt_positions_observe(positions, count, out->buf) : -1;
}

/* def search_new(positions: bytes, options: SearchOptions, /) -> SearchHandle */
static uttt_search *search_new(const uttt_position *positions, int count,
                               const uttt_search_options *options)
{
    return uttt_search_new(positions, count, options);
}

/* None, or the number of the first leaf whose answer is refused. The caller sees to the sizes. */
/* def search_answer(search: SearchHandle, logits: Buffer, values: Buffer, /) -> int | None */
static PyObject *search_answer(uttt_search *search, const float *logits, const float *values)
{
    int culprit = -1;
    int error = uttt_search_answer(search, logits, values, &culprit);

    if (culprit >= 0)
        return PyLong_FromLong(culprit);
    return error ? raise_error(error) : Py_NewRef(Py_None);
}
%}
