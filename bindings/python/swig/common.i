/*
 * How values cross between Python and C. Every argument is checked, a negative result becomes an
 * exception, and what a call stores through a pointer is what Python gets back.
 */
%{
#include <errno.h>
#include <stdbool.h>

/* Handed over by the package as it is imported. */
static PyObject *all_moves;

/* These raise and return NULL. An exception that is already set, as by Ctrl-C, stands. */
static PyObject *raise_error(int error);
static PyObject *raise_diagnostic(const uttt_diagnostic *why);

/* A new reference to the uttt.Move for a move, or to None for any other number. */
static PyObject *move_object(uttt_move move)
{
    bool is_square = all_moves && move >= 0 && move < UTTT_SQUARES;

    return Py_NewRef(is_square ? PyTuple_GET_ITEM(all_moves, move) : Py_None);
}

static PyObject *move_list(const uttt_move *moves, int count)
{
    PyObject *list = PyList_New(count);

    for (int i = 0; list && i < count; i++)
        PyList_SET_ITEM(list, i, move_object(moves[i]));
    return list;
}

static bool refuse_type(PyObject *object, const char *expected)
{
    PyErr_Format(PyExc_TypeError, "expected %s, not %s", expected, Py_TYPE(object)->tp_name);
    return false;
}

/* Anything with __index__, so NumPy's integers too. */
static bool to_integer(PyObject *object, long long least, long long most, long long *value)
{
    int overflow;

    if (!PyIndex_Check(object))
        return refuse_type(object, "an integer");
    *value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (*value == -1 && PyErr_Occurred())
        return false;
    if (overflow || *value < least || *value > most)
        PyErr_Format(PyExc_ValueError, "%R is out of range", object);
    return !overflow && *value >= least && *value <= most;
}

static bool to_uint64(PyObject *object, uint64_t *value)
{
    PyObject *integer = PyNumber_Index(object);

    if (!integer)
        return false;
    *value = PyLong_AsUnsignedLongLong(integer);
    Py_DECREF(integer);
    if (!PyErr_Occurred())
        return true;
    PyErr_Clear();
    PyErr_Format(PyExc_ValueError, "%R is out of range: expected 0 to 2**64 - 1", object);
    return false;
}

static bool to_text(PyObject *object, const char **text)
{
    Py_ssize_t length;

    if (!PyUnicode_Check(object))
        return refuse_type(object, "a str");
    *text = PyUnicode_AsUTF8AndSize(object, &length);
    if (*text && strlen(*text) != (size_t)length)
        PyErr_SetString(PyExc_ValueError, "text cannot hold a NUL character");
    return !PyErr_Occurred();
}

/* Any buffer with at least `count` items of this size. Release `view` even after a failure. */
static bool to_numbers(PyObject *object, size_t item_size, size_t count, bool is_written,
                       Py_buffer *view)
{
    if (PyObject_GetBuffer(object, view, PyBUF_C_CONTIGUOUS | (is_written ? PyBUF_WRITABLE : 0)))
        return false;
    if ((size_t)view->itemsize == item_size && (size_t)view->len / item_size >= count &&
        (!view->len || (uintptr_t)view->buf % item_size == 0))
        return true;
    PyErr_Format(PyExc_ValueError, "expected an aligned array of %zu items of %zu bytes", count,
                 item_size);
    return false;
}

/* A refusal is in the language of `game`, unless that is NULL. */
static bool name_to_move(PyObject *name, const uttt_game *game, uttt_move *move)
{
    uttt_diagnostic why = {.size = sizeof why};
    Py_ssize_t length;
    const char *text = PyUnicode_AsUTF8AndSize(name, &length);

    if (!text)
        return false;
    *move = game ? uttt_game_read_move(game, text, (size_t)length, &why)
                 : uttt_move_read(text, (size_t)length, &why);
    return *move >= 0 || raise_diagnostic(&why);
}

/* A name or an integer. Any integer off the board becomes -1, for the library to refuse. */
static bool to_move(PyObject *object, const uttt_game *game, uttt_move *move)
{
    int overflow;

    if (PyUnicode_Check(object))
        return name_to_move(object, game, move);
    if (PyBool_Check(object) || !(PyLong_Check(object) || PyIndex_Check(object)))
        return refuse_type(object, "a move (a Move, a number from 0 to 80, or a name like 'C/NW')");

    long value = PyLong_AsLongAndOverflow(object, &overflow);
    *move = value >= 0 && value < UTTT_SQUARES ? (uttt_move)value : -1;
    return value != -1 || !PyErr_Occurred();
}

/* A uttt_progress_fn for use without the GIL. Its context is a callable, or None. */
static int report_progress(void *callable, double done)
{
    PyGILState_STATE state = PyGILState_Ensure();

    if (!PyErr_Occurred() && PyErr_CheckSignals() == 0 && callable != Py_None)
        Py_XDECREF(PyObject_CallFunction(callable, "d", done));

    bool must_stop = PyErr_Occurred() != NULL;
    PyGILState_Release(state);
    return must_stop;
}

struct text_out {
    char **buffer;
    size_t *size;
    char *large;
    char small[1 << 13]; /* room for most pictures, which would otherwise be drawn twice */
};
%}

%define %integer(type, least, most)
%typemap(in) type (long long value) {
    if (!to_integer($input, least, most, &value))
        SWIG_fail;
    $1 = ($1_ltype)value;
}
%enddef

%integer(int, INT_MIN, INT_MAX)
%integer(enum SWIGTYPE, INT_MIN, INT_MAX)
%integer(unsigned, 0, UINT_MAX)
%integer(int64_t, INT64_MIN, INT64_MAX)
%integer(size_t, 0, PY_SSIZE_T_MAX)
%integer(int8_t, INT8_MIN, INT8_MAX)
%integer(int16_t, INT16_MIN, INT16_MAX)
%integer(int32_t, INT32_MIN, INT32_MAX)
%integer(uint8_t, 0, UINT8_MAX)
%integer(uint16_t, 0, UINT16_MAX)
%integer(uint32_t, 0, UINT32_MAX)

%typemap(in) uint64_t {
    if (!to_uint64($input, &$1))
        SWIG_fail;
}
%typemap(in) double {
    $1 = PyFloat_AsDouble($input);
    if (PyErr_Occurred())
        SWIG_fail;
}
/* arg1 is SWIG's name for a call's first argument, which is its game if it has one. */
%typemap(in) uttt_move {
    if (!to_move($input, _Generic(arg1, uttt_game *: arg1, default: NULL), &$1))
        SWIG_fail;
}
%typemap(in) const char * {
    if (!to_text($input, (const char **)&$1))
        SWIG_fail;
}
%typemap(freearg) const char * ""
%typemap(in) (const char *text, size_t length) (Py_ssize_t size) {
    if (PyBytes_AsStringAndSize($input, (char **)&$1, &size) < 0)
        SWIG_fail;
    $2 = (size_t)size;
}
/* A path comes as bytes, from os.fsencode(). */
%typemap(in) const char *path {
    if (PyBytes_AsStringAndSize($input, (char **)&$1, NULL) < 0)
        SWIG_fail;
}
%typemap(in) (uttt_progress_fn progress, void *context) {
    $1 = report_progress;
    $2 = $input;
}

%typemap(out) int, enum SWIGTYPE {
    $result = (int)$1 < 0 || PyErr_Occurred() ? raise_error((int)$1) : PyLong_FromLong($1);
    if (!$result)
        SWIG_fail;
}
%typemap(out) uttt_move {
    $result = $1 < 0 || PyErr_Occurred() ? raise_error($1) : move_object($1);
    if (!$result)
        SWIG_fail;
}
%typemap(out) int8_t, int16_t, int32_t, int64_t "$result = PyLong_FromLongLong($1);"
%typemap(out) uint8_t, uint16_t, uint32_t, uint64_t "$result = PyLong_FromUnsignedLongLong($1);"
%typemap(out) const char * "$result = $1 ? PyUnicode_FromString($1) : Py_NewRef(Py_None);"

%define %buffer(pattern, count, is_written)
%typemap(in) pattern (Py_buffer view = {0}) {
    if (!to_numbers($input, sizeof *$1, count, is_written, &view))
        SWIG_fail;
    $1 = view.buf;
}
%typemap(freearg) pattern "PyBuffer_Release(&view$argnum);"
%enddef

/* Numbers that go by address are a buffer. If C does not say how many, the caller sees to that. */
%define %numbers(type)
%buffer(type *, 1, true)
%buffer(const type *, 1, false)
%buffer(type [ANY], $1_dim0, true)
%buffer(const type [ANY], $1_dim0, false)
%enddef

/* A call that fills `moves`, and returns how many, gives a list. */
%typemap(in, numinputs=0) uttt_move moves[ANY] (uttt_move found[UTTT_SQUARES]) "$1 = found;"
%typemap(argout) uttt_move moves[ANY] "Py_SETREF($result, move_list($1, result));"
%typemap(freearg) uttt_move moves[ANY] ""
%buffer(const uttt_move moves[ANY], $1_dim0, false)
%typemap(argout) const uttt_move moves[ANY] ""

/* For a call that ends in `char *buffer, size_t size`: Python gets the text. */
%typemap(arginit) (char *buffer, size_t size) "_global_text.large = NULL;"
%typemap(in, numinputs=0) (char *buffer, size_t size) (struct text_out _global_text) {
    $1 = _global_text.small;
    $2 = sizeof _global_text.small;
    _global_text.buffer = &$1;
    _global_text.size = &$2;
}
%typemap(argout) (char *buffer, size_t size) {
    Py_DECREF($result);
    $result = PyUnicode_FromString($1);
}
%typemap(freearg) (char *buffer, size_t size) "PyMem_Free(_global_text.large);"

/* These three wrap the action of a call, in %exception, and may wrap one another. */
%define %until_text_fits(action)
    action
    if (result >= (int)sizeof _global_text.small) {
        *_global_text.size = (size_t)result + 1;
        *_global_text.buffer = _global_text.large = PyMem_Malloc(*_global_text.size);
        if (!_global_text.large) {
            PyErr_NoMemory();
            SWIG_fail;
        }
        action
    }
%enddef

/* Give such a call only handles that no other thread can change: copy the game. */
%define %without_gil(action)
    Py_BEGIN_ALLOW_THREADS
    action
    Py_END_ALLOW_THREADS
%enddef

%define %diagnosed(action)
    action
    if (_global_why.error < 0) {
        raise_diagnostic(&_global_why);
        SWIG_fail;
    }
%enddef

%typemap(in, numinputs=0) uttt_diagnostic * (uttt_diagnostic _global_why = {0}) {
    _global_why.size = sizeof _global_why;
    $1 = &_global_why;
}

%inline %{
/* def set_moves(moves: tuple[Move, ...], /) -> None */
static PyObject *set_moves(PyObject *moves)
{
    if (!PyTuple_Check(moves) || PyTuple_GET_SIZE(moves) != UTTT_SQUARES)
        return PyErr_Format(PyExc_TypeError, "expected a tuple of all the moves");
    Py_XSETREF(all_moves, Py_NewRef(moves));
    Py_RETURN_NONE;
}
%}
