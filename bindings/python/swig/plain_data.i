/* A game's plain data as Python's objects. Going through JSON takes three times as long. */
%{
#include "text/plain_data.h"

struct object_writer {
    struct data_writer writer;
    PyObject *whole;
    PyObject *open[DATA_DEPTH]; /* borrowed from `whole` */
    Py_ssize_t filled[DATA_DEPTH];
    int depth;
    bool has_failed;
};

static PyObject *status_object(const uttt_game *game)
{
    size_t size = (size_t)uttt_game_status(game, NULL, 0) + 1;
    char *text = PyMem_Malloc(size);

    if (!text)
        return PyErr_NoMemory();
    uttt_game_status(game, text, size);

    PyObject *status = PyUnicode_FromString(text);
    PyMem_Free(text);
    return status;
}

static PyObject *datum_object(const struct datum *datum, const uttt_game *game)
{
    switch (datum->kind) {
    case DATUM_FLAG:
        return PyBool_FromLong(datum->number);
    case DATUM_NUMBER:
        return PyLong_FromLong(datum->number);
    case DATUM_TEXT: /* most are marks, and UTF-8 of one byte is ASCII */
        return datum->text[0] && !datum->text[1] ? PyUnicode_FromOrdinal(datum->text[0])
                                                 : PyUnicode_FromString(datum->text);
    case DATUM_STATUS:
        return status_object(game);
    case DATUM_LIST:
        return PyList_New(datum->number);
    case DATUM_OBJECT:
        return PyDict_New();
    default:
        return Py_NewRef(Py_None);
    }
}

/* Takes over `value`. */
static bool put_datum(struct object_writer *objects, const char *key, PyObject *value)
{
    int inner = objects->depth - 1;

    if (inner < 0) {
        objects->whole = value;
    } else if (!key) {
        PyList_SET_ITEM(objects->open[inner], objects->filled[inner]++, value);
    } else {
        PyObject *name = PyUnicode_FromString(key);
        bool is_put = name && PyDict_SetItem(objects->open[inner], name, value) == 0;

        Py_XDECREF(name);
        Py_DECREF(value);
        return is_put;
    }
    return true;
}

static void take_datum(struct data_writer *writer, const struct datum *datum)
{
    struct object_writer *objects = (struct object_writer *)writer;

    if (objects->has_failed)
        return;
    if (datum->kind == DATUM_END) {
        objects->depth--;
        return;
    }

    PyObject *value = datum_object(datum, writer->game);
    objects->has_failed = !value || !put_datum(objects, datum->key, value);
    if (datum->kind == DATUM_LIST || datum->kind == DATUM_OBJECT) {
        objects->filled[objects->depth] = 0;
        objects->open[objects->depth++] = value;
    }
}
%}

%inline %{
/* def game_data(game: GameHandle, /) -> dict[str, Any] */
static PyObject *game_data(const uttt_game *game)
{
    /* A copy, as making an object may run a finalizer, and so let another thread in. */
    uttt_game *copy = uttt_game_copy(game);
    struct object_writer objects = {.writer = {take_datum, copy}};

    if (!copy)
        return PyErr_NoMemory();
    uttt__game_data(&objects.writer);
    uttt_game_free(copy);
    if (objects.has_failed)
        Py_CLEAR(objects.whole);
    return objects.whole;
}
%}
