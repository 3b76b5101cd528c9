/* The Python glue for <uttt/text.h>. */
%handle(uttt_reader, uttt_reader_free)

%typemap(in) (const char *bytes, size_t length) (Py_ssize_t size) {
    if (PyBytes_AsStringAndSize($input, (char **)&$1, &size) < 0)
        SWIG_fail;
    $2 = (size_t)size;
}

/* A path comes as bytes, from os.fsencode(). */
%typemap(in) const char *path {
    if (PyBytes_AsStringAndSize($input, (char **)&$1, NULL) < 0)
        SWIG_fail;
}

%returns_text(uttt_game_write)
%returns_text(uttt_escape_controls)
%long_call(uttt_game_save)

const char *uttt_format_name(uttt_format format);
int uttt_game_write(const uttt_game *game, uttt_format format, char *buffer, size_t size);
int uttt_game_save(const uttt_game *game, uttt_format format, const char *path);
int uttt_escape_controls(const char *text, char *buffer, size_t size);

%constant int RECORD_LIMIT = UTTT_RECORD_LIMIT;

%{
/* A uttt_read_fn whose context is a Python callable like a binary file's read(). */
static int read_from_python(void *read, char *buffer, int size)
{
    PyObject *chunk = PyErr_CheckSignals() ? NULL : PyObject_CallFunction(read, "i", size);
    char *bytes;
    Py_ssize_t count = -1;

    if (chunk && PyBytes_AsStringAndSize(chunk, &bytes, &count) == 0 && count <= size)
        memcpy(buffer, bytes, (size_t)count);
    Py_XDECREF(chunk);
    return count <= size ? (int)count : -1;
}
%}

%inline %{
static PyObject *game_read(uttt_game *game, uttt_format format, const char *bytes, size_t length)
{
    uttt_diagnostic why = {.size = sizeof why};

    if (uttt_game_read(game, format, bytes, length, &why) < 0)
        return raise_diagnostic(&why);
    Py_RETURN_NONE;
}

/* The caller keeps `read` alive for as long as the reader. */
static uttt_reader *reader_new(uttt_format format, uttt_rules rules, PyObject *read)
{
    return uttt_reader_new(format, rules, read_from_python, read);
}

static PyObject *reader_next(uttt_reader *reader, uttt_game *game)
{
    uttt_diagnostic why = {.size = sizeof why};
    int outcome = uttt_reader_next(reader, game, &why);

    return outcome < 0 ? raise_diagnostic(&why) : PyBool_FromLong(outcome);
}
%}
