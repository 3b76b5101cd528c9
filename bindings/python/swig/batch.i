/*
 * The Python glue for <uttt/batch.h>. Arrays are the caller's own memory, by the buffer protocol.
 * Calls on a batch keep the GIL: they are short, and so two threads cannot meet inside one.
 */
%{
/* Whether an array has exactly this many items of this size, properly aligned. Raises if not. */
static bool array_holds(const Py_buffer *array, size_t count, size_t item_size)
{
    bool fits = (size_t)array->itemsize == item_size && (size_t)array->len / item_size == count &&
                (uintptr_t)array->buf % item_size == 0;

    if (!fits)
        PyErr_Format(PyExc_ValueError, "expected an aligned array of %zu items of %zu bytes", count,
                     item_size);
    return fits;
}

static bool holds_for_each(const Py_buffer *array, const uttt_batch *batch, size_t count,
                           size_t item_size)
{
    return array_holds(array, (size_t)uttt_batch_count(batch) * count, item_size);
}
%}

%typemap(in) Py_buffer * (Py_buffer view = {0}) {
    if (PyObject_GetBuffer($input, &view, PyBUF_WRITABLE | PyBUF_C_CONTIGUOUS) != 0)
        SWIG_fail;
    $1 = &view;
}
%typemap(freearg) Py_buffer * "if ($1) PyBuffer_Release($1);"

%inline %{
/* def transform_array(values: Buffer, symmetry: int, /) -> int */
static int transform_array(Py_buffer *values, int symmetry)
{
    size_t size = (size_t)values->itemsize;

    if (!size || !array_holds(values, UTTT_SQUARES, size))
        return UTTT_ERROR_ARGUMENT;
    return uttt_transform_array(values->buf, size, 1, symmetry);
}

/* def batch_legal_mask(batch: BatchHandle, out: Buffer, /) -> int */
static int batch_legal_mask(const uttt_batch *batch, Py_buffer *out)
{
    return holds_for_each(out, batch, UTTT_SQUARES, 1) ? uttt_batch_legal_mask(batch, out->buf) : -1;
}

/* def batch_observe(batch: BatchHandle, out: Buffer, /) -> int */
static int batch_observe(const uttt_batch *batch, Py_buffer *out)
{
    bool fits = holds_for_each(out, batch, UTTT_PLANES * UTTT_SQUARES, 1);

    return fits ? uttt_batch_observe(batch, out->buf) : -1;
}

/* def batch_turns(batch: BatchHandle, out: Buffer, /) -> int */
static int batch_turns(const uttt_batch *batch, Py_buffer *out)
{
    return holds_for_each(out, batch, 1, 1) ? uttt_batch_turns(batch, out->buf) : -1;
}

/* def batch_random_moves(batch: BatchHandle, out: Buffer, /) -> int */
static int batch_random_moves(uttt_batch *batch, Py_buffer *out)
{
    bool fits = holds_for_each(out, batch, 1, sizeof(uttt_move));

    return fits ? uttt_batch_random_moves(batch, out->buf) : -1;
}

/* None, or the number of the first game whose move is illegal. */
/* def batch_step(batch: BatchHandle, moves: Buffer, rewards: Buffer, ended: Buffer,
       /) -> int | None */
static PyObject *batch_step(uttt_batch *batch, Py_buffer *moves, Py_buffer *rewards,
                            Py_buffer *ended)
{
    int culprit = 0;

    if (!holds_for_each(moves, batch, 1, sizeof(uttt_move)) ||
        !holds_for_each(rewards, batch, 1, sizeof(float)) || !holds_for_each(ended, batch, 1, 1))
        return NULL;
    if (uttt_batch_step(batch, moves->buf, rewards->buf, ended->buf, &culprit) != UTTT_OK)
        return PyLong_FromLong(culprit);
    Py_RETURN_NONE;
}
%}
