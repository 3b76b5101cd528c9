/* The Python glue for <uttt/draw.h>. */
%inline %{
/* The page, or None past the last. Puzzles take a while, so the first buffer is a generous one. */
/* def draw_page(options: PageOptions, page: int, /) -> str | None */
static PyObject *draw_page(const uttt_page_options *options, int page)
{
    for (size_t size = 1 << 17;;) {
        char *text = PyMem_Malloc(size);
        int length;

        if (!text)
            return PyErr_NoMemory();
        Py_BEGIN_ALLOW_THREADS
        length = uttt_draw_page(options, page, text, size);
        Py_END_ALLOW_THREADS
        if (length >= 0 && (size_t)length < size) {
            PyObject *result = PyUnicode_FromStringAndSize(text, length);
            PyMem_Free(text);
            return result;
        }
        PyMem_Free(text);
        if (length < 0)
            return length == UTTT_ERROR_NOT_FOUND ? Py_NewRef(Py_None) : raise_error(length);
        size = (size_t)length + 1;
    }
}
%}
