/* The Python glue for <uttt/text.h>. */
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
/* The caller keeps `read` alive for as long as the reader. */
/* def reader_new(format: int, rules: int, read: Callable[[int], bytes], /) -> ReaderHandle */
static uttt_reader *reader_new(uttt_format format, uttt_rules rules, PyObject *read)
{
    return uttt_reader_new(format, rules, read_from_python, read);
}
%}
