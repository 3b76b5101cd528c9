/* Turning the library's errors into exceptions. common.i declares these, and says what they do. */
%{
static PyObject *make_error;

/* Takes over `details`, a dict with the members of a diagnostic or only its message. */
static PyObject *raise_details(int error, int system_error, PyObject *details)
{
    PyObject *exception = NULL;

    if (details && !make_error)
        PyErr_SetObject(PyExc_RuntimeError, details);
    else if (details)
        exception = PyObject_CallFunction(make_error, "siO", uttt_error_name(error), system_error,
                                          details);
    if (exception)
        PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
    Py_XDECREF(exception);
    Py_XDECREF(details);
    return NULL;
}

static PyObject *raise_message(int error, const char *message)
{
    int system_error = errno;

    if (PyErr_Occurred())
        return NULL;
    return raise_details(error, system_error, Py_BuildValue("{ss}", "full_message", message));
}

static PyObject *raise_error(int error)
{
    return raise_message(error, uttt_strerror(error));
}

static PyObject *raise_diagnostic(const uttt_diagnostic *why)
{
    int system_error = errno;

    if (PyErr_Occurred())
        return NULL;
    return raise_details(why->error, system_error, struct_object(why, uttt_diagnostic_members));
}

/* Raises IllegalMoveError with the sentence for a player; any other error plainly. */
static PyObject *raise_for_move(int error, const uttt_game *game, uttt_move move)
{
    if (uttt_game_check(game, move) != error)
        return raise_error(error);

    size_t size = (size_t)uttt_game_explain(game, move, NULL, 0) + 1;
    char *sentence = PyMem_Malloc(size);

    if (!sentence)
        return PyErr_NoMemory();
    uttt_game_explain(game, move, sentence, size);
    raise_message(error, sentence);
    PyMem_Free(sentence);
    return NULL;
}
%}

%inline %{
/* def set_error_maker(maker: Callable[[str, int, Diagnostic], Exception], /) -> None */
static void set_error_maker(PyObject *maker)
{
    Py_XSETREF(make_error, Py_NewRef(maker));
}
%}
