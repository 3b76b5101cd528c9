/* Reading the nine rows of marks that Position.from_grid is given. */
%{
enum { MARK_EMPTY = -1, MARK_UNKNOWN = -2 };

/* 0 for X and 1 for O, as in a uttt_position. */
static int side_of_mark(PyObject *mark)
{
    if (mark == Py_None)
        return MARK_EMPTY;
    if (!PyUnicode_Check(mark) || PyUnicode_GetLength(mark) > 1)
        return MARK_UNKNOWN;

    switch (PyUnicode_GetLength(mark) ? PyUnicode_ReadChar(mark, 0) : ' ') {
    case 'X': case 'x':
        return 0;
    case 'O': case 'o':
        return 1;
    case ' ': case '.': case '-': case '_':
        return MARK_EMPTY;
    default:
        return MARK_UNKNOWN;
    }
}

static bool read_row(PyObject *marks, int row, uttt_position *position)
{
    if (PyTuple_GET_SIZE(marks) != 9)
        return PyErr_Format(PyExc_ValueError, "row %d has %zd marks, not nine", row,
                            PyTuple_GET_SIZE(marks));
    for (int column = 0; column < 9; column++) {
        PyObject *mark = PyTuple_GET_ITEM(marks, column);
        int side = side_of_mark(mark);

        if (side == MARK_UNKNOWN)
            return PyErr_Format(PyExc_ValueError,
                                "row %d, column %d holds %R: expected 'X', 'O', None or '.'", row,
                                column, mark);
        if (side != MARK_EMPTY)
            position->cells[side][row / 3 * 3 + column / 3] |= 1U << (row % 3 * 3 + column % 3);
    }
    return true;
}

static bool read_rows(PyObject *rows, uttt_position *position)
{
    bool is_read = PyTuple_GET_SIZE(rows) == 9 ||
                   PyErr_Format(PyExc_ValueError, "expected nine rows of nine marks, not %zd rows",
                                PyTuple_GET_SIZE(rows));

    for (int row = 0; is_read && row < 9; row++) {
        PyObject *marks = PySequence_Tuple(PyTuple_GET_ITEM(rows, row));

        is_read = marks && read_row(marks, row, position);
        Py_XDECREF(marks);
    }
    return is_read;
}
%}

%inline %{
/* Gives the marks as they were read if there is a flaw, and otherwise the whole position. */
/* def position_of_rows(rows: tuple[Any, ...], won_by_x: int, won_by_o: int, side: int, target: int,
       rules: int, any_counts: int, /) -> tuple[PositionValue, int] */
static PyObject *position_of_rows(PyObject *rows, uint16_t won_by_x, uint16_t won_by_o,
                                  uint8_t side, uint8_t target, uint8_t rules, int any_counts)
{
    uttt_position position = {
        .won = {won_by_x, won_by_o}, .side = side, .target = target, .rules = rules};
    uttt_flaw flaw;

    if (!(PyTuple_Check(rows) || refuse_type(rows, "a tuple")) || !read_rows(rows, &position))
        return NULL;
    uttt_position_complete(&position, any_counts, &flaw);
    return Py_BuildValue("Ni", value_object(&position), (int)flaw);
}
%}
