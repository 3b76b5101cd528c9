/* The Python glue for <uttt/position.h>. An evaluation function asks for these at every leaf. */
%{
/* The slot in which a uttt.Position holds its bytes. It is set once, as the module starts. */
static PyObject *value_slot;

static PyObject *mark_object(const uttt_position *position, int board, int cell)
{
    if (position->cells[0][board] >> cell & 1)
        return PyUnicode_FromOrdinal('X');
    return position->cells[1][board] >> cell & 1 ? PyUnicode_FromOrdinal('O') : Py_NewRef(Py_None);
}

/* A row of the picture, or else a small board. */
static PyObject *nine_marks(const uttt_position *position, int which, bool is_row)
{
    PyObject *marks = PyList_New(9);

    for (int i = 0; marks && i < 9; i++) {
        PyObject *mark = is_row ? mark_object(position, which / 3 * 3 + i / 3, which % 3 * 3 + i % 3)
                                : mark_object(position, which, i);
        PyList_SET_ITEM(marks, i, mark);
        if (!mark)
            Py_CLEAR(marks);
    }
    return marks;
}
%}

%init %{
    value_slot = PyUnicode_InternFromString("_value");
%}

%inline %{
/* Making the new object in Python would cost as much as all the rest. */
/* def position_after(like: Any, position: PositionValue, move: MoveLike, /) -> Any */
static PyObject *position_after(PyObject *like, const uttt_position *position, uttt_move move)
{
    uttt_position next = *position;
    int error = uttt_position_play(&next, move);

    if (error)
        return raise_error(error);

    PyObject *value = PyBytes_FromStringAndSize((const char *)&next, sizeof next);
    PyObject *after = value ? PyType_GenericAlloc(Py_TYPE(like), 0) : NULL;
    if (after && PyObject_SetAttr(after, value_slot, value) < 0)
        Py_CLEAR(after);
    Py_XDECREF(value);
    return after;
}

/* def position_marks(position: PositionValue, in_rows: int, /) -> list[list[str | None]] */
static PyObject *position_marks(const uttt_position *position, int in_rows)
{
    PyObject *lists = PyList_New(9);

    for (int i = 0; lists && i < 9; i++) {
        PyObject *marks = nine_marks(position, i, in_rows);
        PyList_SET_ITEM(lists, i, marks);
        if (!marks)
            Py_CLEAR(lists);
    }
    return lists;
}

/* def position_boards(position: PositionValue, /) -> bytes */
static PyObject *position_boards(const uttt_position *position)
{
    char states[UTTT_BOARDS];

    for (int board = 0; board < UTTT_BOARDS; board++)
        states[board] = (char)uttt_position_board_state(position, board);
    return PyBytes_FromStringAndSize(states, UTTT_BOARDS);
}

/* def position_target(position: PositionValue, /) -> int */
static int position_target(const uttt_position *position)
{
    return position->target;
}

/* def position_playout(position: PositionValue, seed: int, /) -> int */
static int position_playout(const uttt_position *position, uint64_t seed)
{
    return uttt_position_playout(position, &seed);
}
%}
