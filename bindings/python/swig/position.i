/* The Python glue for <uttt/position.h>. An evaluation function asks for these at every leaf. */
%{
static PyObject *value_object(const uttt_position *position)
{
    return PyBytes_FromStringAndSize((const char *)position, sizeof *position);
}

/* Between this machine's order of bytes and the lowest first, in either direction. */
static void order_bytes(uttt_position *position)
{
    unsigned char *bytes = (unsigned char *)position;

    for (size_t at = 0; at < offsetof(uttt_position, side); at += 2)
        memcpy(bytes + at, &(uint16_t){(uint16_t)(bytes[at] | bytes[at + 1] << 8)}, 2);
}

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

%inline %{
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

/* def position_pack(position: PositionValue, /) -> bytes */
static PyObject *position_pack(const uttt_position *position)
{
    uttt_position packed = *position;

    order_bytes(&packed);
    return PyBytes_FromStringAndSize((const char *)&packed, offsetof(uttt_position, spare));
}

/* def position_unpack(packed: bytes, /) -> PositionValue */
static PyObject *position_unpack(const char *text, size_t length)
{
    uttt_position position = {0};

    if (length != offsetof(uttt_position, spare))
        return raise_error(UTTT_ERROR_POSITION);
    memcpy(&position, text, length);
    order_bytes(&position);
    return uttt_position_complete(&position, 1, NULL) ? raise_error(UTTT_ERROR_POSITION)
                                                      : value_object(&position);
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
