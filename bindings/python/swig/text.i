/* The Python glue for <uttt/text.h>. */
%{
/* The extension has the library linked in, private calls and all. */
#include "base/files.h"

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

/* After a call that reads: its error is raised, or else this is its diagnostic if that warns. */
static PyObject *warning_of(const uttt_diagnostic *why)
{
    if (why->error < 0 || PyErr_Occurred())
        return raise_diagnostic(why);
    return why->cause ? struct_object(why, uttt_diagnostic_members) : Py_NewRef(Py_None);
}

static PyObject *found_and_warning(int outcome, const uttt_diagnostic *why)
{
    return Py_BuildValue("NN", PyBool_FromLong(outcome > 0), warning_of(why));
}
%}

%inline %{
/* The caller keeps `read` alive for as long as the reader. */
/* def reader_new(format: int, rules: int, read: Callable[[int], bytes], /) -> ReaderHandle */
static uttt_reader *reader_new(uttt_format format, uttt_rules rules, PyObject *read)
{
    return uttt_reader_new(format, rules, read_from_python, read);
}

/* def game_read(game: GameHandle, format: int, text: bytes, /) -> Diagnostic | None */
static PyObject *game_read(uttt_game *game, uttt_format format, const char *text, size_t length)
{
    uttt_diagnostic why = {.size = sizeof why};

    uttt_game_read(game, format, text, length, &why);
    return warning_of(&why);
}

/* def tree_read(tree: TreeHandle, format: int, text: bytes, /) -> Diagnostic | None */
static PyObject *tree_read(uttt_tree *tree, uttt_format format, const char *text, size_t length)
{
    uttt_diagnostic why = {.size = sizeof why};

    uttt_tree_read(tree, format, text, length, &why);
    return warning_of(&why);
}

/* def reader_next(reader: ReaderHandle, game: GameHandle, /) -> tuple[bool, Diagnostic | None] */
static PyObject *reader_next(uttt_reader *reader, uttt_game *game)
{
    uttt_diagnostic why = {.size = sizeof why};

    return found_and_warning(uttt_reader_next(reader, game, &why), &why);
}

/* def reader_next_tree(reader: ReaderHandle, tree: TreeHandle, /)
       -> tuple[bool, Diagnostic | None] */
static PyObject *reader_next_tree(uttt_reader *reader, uttt_tree *tree)
{
    uttt_diagnostic why = {.size = sizeof why};

    return found_and_warning(uttt_reader_next_tree(reader, tree, &why), &why);
}

/* def tree_remove_tag(tree: TreeHandle, name: str, /) -> int */
static int tree_remove_tag(uttt_tree *tree, const char *name)
{
    return uttt_tree_set_tag(tree, name, NULL);
}

/* def file_replace(path: bytes, content: bytes, /) -> int */
static int file_replace(const char *path, const char *text, size_t length)
{
    bool is_saved;

    Py_BEGIN_ALLOW_THREADS
    is_saved = uttt__file_replace(path, text, length);
    Py_END_ALLOW_THREADS
    return is_saved ? UTTT_OK : UTTT_ERROR_IO;
}
%}
