/*
 * How values cross between Python and C. Every argument is checked, a negative result becomes an
 * exception, and a handle is a capsule that frees its object, so no call can crash the interpreter.
 */
%{
#include <errno.h>
#include <stdbool.h>

/* Handed over by the package as it is imported. */
static PyObject *make_error;
static PyObject *all_moves;

/* These raise and return NULL. An exception that is already set, as by Ctrl-C, stands. */
static PyObject *raise_diagnostic(const uttt_diagnostic *why)
{
    int cause = errno;

    if (PyErr_Occurred())
        return NULL;
    if (!make_error)
        return PyErr_Format(PyExc_RuntimeError, "%s", why->message);

    PyObject *error = PyObject_CallFunction(make_error, "ssillli", uttt_error_name(why->error),
                                            why->message, cause, why->line,
                                            why->column, why->record, why->move_number);
    if (error) {
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
        Py_DECREF(error);
    }
    return NULL;
}

static PyObject *raise_error(int error)
{
    uttt_diagnostic why = {.error = error};

    strcpy(why.message, uttt_strerror(error));
    return raise_diagnostic(&why);
}

/* Raises IllegalMoveError with the sentence for a player; any other error plainly. */
static PyObject *raise_for_move(int error, const uttt_game *game, uttt_move move)
{
    uttt_diagnostic why = {.error = error};

    if (uttt_game_check(game, move) != error)
        return raise_error(error);
    uttt_game_explain(game, move, why.message, sizeof why.message);
    return raise_diagnostic(&why);
}

/* A new reference to the uttt.Move for a move, or to None for any other number. */
static PyObject *move_object(uttt_move move)
{
    bool is_square = all_moves && move >= 0 && move < UTTT_SQUARES;

    return Py_NewRef(is_square ? PyTuple_GET_ITEM(all_moves, move) : Py_None);
}

/* A list of uttt.Move; raises if `count` is an error. */
static PyObject *move_list(const uttt_move *moves, int count)
{
    PyObject *list = count < 0 ? raise_error(count) : PyList_New(count);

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

static bool name_to_move(PyObject *name, uttt_move *move)
{
    uttt_diagnostic why = {.size = sizeof why};
    Py_ssize_t length;
    const char *text = PyUnicode_AsUTF8AndSize(name, &length);

    if (!text)
        return false;
    *move = uttt_move_read(text, (size_t)length, &why);
    return *move >= 0 || raise_diagnostic(&why);
}

/* A name or an integer. Any integer off the board becomes -1, for the library to refuse. */
static bool to_move(PyObject *object, uttt_move *move)
{
    int overflow;

    if (PyUnicode_Check(object))
        return name_to_move(object, move);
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
    char small[1024];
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

%typemap(in) uint64_t {
    if (!to_uint64($input, &$1))
        SWIG_fail;
}
%typemap(in) double {
    $1 = PyFloat_AsDouble($input);
    if (PyErr_Occurred())
        SWIG_fail;
}
%typemap(in) uttt_move {
    if (!to_move($input, &$1))
        SWIG_fail;
}
%typemap(in) const char * {
    if (!to_text($input, (const char **)&$1))
        SWIG_fail;
}
%typemap(in) const char *text_or_none {
    if ($input != Py_None && !to_text($input, (const char **)&$1))
        SWIG_fail;
}
%typemap(freearg) const char *, const char *text_or_none ""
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
%typemap(out) uint64_t "$result = PyLong_FromUnsignedLongLong($1);"
%typemap(out) const char * "$result = $1 ? PyUnicode_FromString($1) : Py_NewRef(Py_None);"

/* A call that returns `type *` hands it over; NULL is MemoryError. Glue uses wrap_<type>(). */
%define %handle(type, free_function)
%{
static void destroy_##type(PyObject *capsule)
{
    free_function(PyCapsule_GetPointer(capsule, #type));
}

static PyObject *wrap_##type(type *handle)
{
    PyObject *capsule = handle ? PyCapsule_New(handle, #type, destroy_##type) : PyErr_NoMemory();

    if (!capsule)
        free_function(handle);
    return capsule;
}
%}
%typemap(in) type *, const type * {
    $1 = PyCapsule_GetPointer($input, #type);
    if (!$1) {
        PyErr_Clear();
        refuse_type($input, "a " #type " handle");
        SWIG_fail;
    }
}
%typemap(out) type * "$result = wrap_" #type "($1);"
%enddef

%handle(uttt_game, uttt_game_free)

/* For a call that ends in `char *buffer, size_t size`: Python gets the text. */
%typemap(in, numinputs=0) (char *buffer, size_t size) (struct text_out _global_text = {0}) {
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

%define %returns_text(function)
%exception function {
    $action
    if (result >= (int)sizeof _global_text.small) {
        *_global_text.size = (size_t)result + 1;
        *_global_text.buffer = _global_text.large = PyMem_Malloc(*_global_text.size);
        if (!_global_text.large) {
            PyErr_NoMemory();
            SWIG_fail;
        }
        $action
    }
}
%enddef

/* Runs without the GIL, so give it only handles that no other thread can change: copy the game. */
%define %long_call(function)
%exception function {
    Py_BEGIN_ALLOW_THREADS
    $action
    Py_END_ALLOW_THREADS
}
%enddef

/* SWIG need only know that these are enums. */
typedef enum uttt_player uttt_player;
typedef enum uttt_rules uttt_rules;
typedef enum uttt_result uttt_result;
typedef enum uttt_format uttt_format;

%rename("%(strip:[uttt_])s", %$isfunction) "";

%inline %{
static void set_error_maker(PyObject *maker)
{
    Py_XSETREF(make_error, Py_NewRef(maker));
}

static PyObject *set_moves(PyObject *moves)
{
    if (!PyTuple_Check(moves) || PyTuple_GET_SIZE(moves) != UTTT_SQUARES)
        return PyErr_Format(PyExc_TypeError, "expected a tuple of all the moves");
    Py_XSETREF(all_moves, Py_NewRef(moves));
    Py_RETURN_NONE;
}
%}
