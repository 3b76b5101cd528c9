/* The Python glue for <uttt/draw.h>. */
%typemap(in) const uttt_game *game_or_none {
    $1 = $input == Py_None ? NULL : PyCapsule_GetPointer($input, "uttt_game");
    if (PyErr_Occurred())
        SWIG_fail;
}

%returns_text(uttt_draw_text)
%returns_text(draw_svg)

int uttt_draw_text(const uttt_game *game, unsigned flags, char *buffer, size_t size);

%constant int DRAW_UNICODE = UTTT_DRAW_UNICODE;
%constant int DRAW_LABELS = UTTT_DRAW_LABELS;
%constant int DRAW_NUMBERS = UTTT_DRAW_NUMBERS;
%constant int DRAW_ARROW = UTTT_DRAW_ARROW;
%constant int DRAW_CAPTION = UTTT_DRAW_CAPTION;
%constant int DRAW_NO_PLAYABLE = UTTT_DRAW_NO_PLAYABLE;
%constant int DRAW_NO_LAST_MOVE = UTTT_DRAW_NO_LAST_MOVE;

%{
/* Copies a bytes object that holds a packed array. Returns its length, or -1 if it cannot. */
static Py_ssize_t unpack_array(PyObject *packed, void *array, size_t room)
{
    if (!PyBytes_Check(packed) || (size_t)PyBytes_GET_SIZE(packed) > room)
        return -1;
    memcpy(array, PyBytes_AS_STRING(packed), (size_t)PyBytes_GET_SIZE(packed));
    return PyBytes_GET_SIZE(packed);
}

/* The page, or None past the last. Puzzles take a while, so the first buffer is a generous one. */
static PyObject *page_object(const uttt_page_options *options, int page)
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

%inline %{
/* `stars` is packed ints, and `heat` is 81 packed doubles or empty. */
static int draw_svg(const uttt_game *game, int theme, unsigned flags, int width, PyObject *stars,
                    int starred_boards, PyObject *heat, const char *text_or_none, char *buffer,
                    size_t size)
{
    uttt_move squares[UTTT_SQUARES];
    double values[UTTT_SQUARES];
    Py_ssize_t star_bytes = unpack_array(stars, squares, sizeof squares);
    Py_ssize_t heat_bytes = unpack_array(heat, values, sizeof values);

    if (star_bytes < 0 || (heat_bytes != 0 && heat_bytes != sizeof values))
        return UTTT_ERROR_ARGUMENT;

    uttt_svg_options options = {
        .size = sizeof options,
        .theme = (uttt_draw_theme)theme,
        .flags = flags,
        .width = width,
        .starred_boards = starred_boards,
        .stars = squares,
        .star_count = (size_t)star_bytes / sizeof *squares,
        .heat = heat_bytes ? values : NULL,
        .description = text_or_none,
    };
    return uttt_draw_svg(game, &options, buffer, size);
}

/* Releases the GIL, so the game must be a copy. */
static PyObject *draw_page(int page, int sheet, int paper, int theme, const char *text_or_none,
                           const uttt_game *game_or_none, uttt_rules rules, int per_page,
                           int puzzle_count, int puzzle_kinds, int difficulty, uint64_t seed)
{
    uttt_page_options options = {
        .size = sizeof options,
        .title = text_or_none,
        .game = game_or_none,
        .sheet = (uttt_sheet)sheet,
        .paper = (uttt_paper)paper,
        .theme = (uttt_draw_theme)theme,
        .rules = rules,
        .per_page = per_page,
        .puzzle_count = puzzle_count,
        .puzzle_kinds = puzzle_kinds,
        .difficulty = (uttt_difficulty)difficulty,
        .seed = seed,
    };
    return page_object(&options, page);
}
%}
