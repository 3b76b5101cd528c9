/*
 * Methods that a game loop or a search calls at every move, where a frame of Python's would cost
 * more than the work. Each does the usual case, and leaves any other to the method that it replaces.
 */
%{
enum { GAME_PLAY, GAME_LEGAL_MOVES, POSITION_AFTER, POSITION_LEGAL_MOVES, SHORTCUTS };

static PyObject *replaced[SHORTCUTS];
static PyObject *shortcut_docs[SHORTCUTS];
static PyObject *handle_slot, *value_slot; /* the descriptors of Game's slot and of Position's */

#define SHORTCUT(name) \
    static PyObject *name(PyObject *self, PyObject *const *given, Py_ssize_t count, PyObject *names)

static PyObject *the_long_way(int shortcut, PyObject *self, PyObject *const *given,
                              Py_ssize_t count, PyObject *names)
{
    PyErr_Clear();

    PyObject *method = PyMethod_New(replaced[shortcut], self);
    PyObject *result = method ? PyObject_Vectorcall(method, given, (size_t)count, names) : NULL;
    Py_XDECREF(method);
    return result;
}

/* The one argument if it is a plain number or a Move, and otherwise a move that is never legal. */
static uttt_move usual_move(PyObject *const *given, Py_ssize_t count, PyObject *names)
{
    bool is_usual = count == 1 && !names && PyLong_Check(*given) && !PyBool_Check(*given);
    long number = is_usual ? PyLong_AsLong(*given) : -1;

    return number >= 0 && number < UTTT_SQUARES ? (uttt_move)number : -1;
}

/* Good until Python's code runs. */
static uttt_game *game_in(PyObject *self)
{
    PyObject *capsule = Py_TYPE(handle_slot)->tp_descr_get(handle_slot, self, NULL);
    uttt_game *game = capsule ? PyCapsule_GetPointer(capsule, "uttt_game") : NULL;

    Py_XDECREF(capsule);
    return game;
}

static bool position_in(PyObject *self, uttt_position *position)
{
    PyObject *value = Py_TYPE(value_slot)->tp_descr_get(value_slot, self, NULL);
    bool is_found = value && to_value(value, position, sizeof *position);

    Py_XDECREF(value);
    return is_found;
}

SHORTCUT(quick_game_play)
{
    uttt_move move = usual_move(given, count, names);

    if (move >= 0 && uttt_game_play(game_in(self), move) == UTTT_OK)
        Py_RETURN_NONE;
    return the_long_way(GAME_PLAY, self, given, count, names);
}

SHORTCUT(quick_game_legal_moves)
{
    uttt_move moves[UTTT_SQUARES];
    int found = count || names ? -1 : uttt_game_legal_moves(game_in(self), moves);

    return found >= 0 ? move_list(moves, found)
                      : the_long_way(GAME_LEGAL_MOVES, self, given, count, names);
}

SHORTCUT(quick_position_after)
{
    uttt_move move = usual_move(given, count, names);
    uttt_position next;

    if (move < 0 || !position_in(self, &next) || uttt_position_play(&next, move) != UTTT_OK)
        return the_long_way(POSITION_AFTER, self, given, count, names);

    PyObject *value = value_object(&next);
    PyObject *after = value ? PyType_GenericAlloc(Py_TYPE(self), 0) : NULL;
    if (after && Py_TYPE(value_slot)->tp_descr_set(value_slot, after, value) < 0)
        Py_CLEAR(after);
    Py_XDECREF(value);
    return after;
}

SHORTCUT(quick_position_legal_moves)
{
    uttt_move moves[UTTT_SQUARES];
    uttt_position position;

    if (count || names || !position_in(self, &position))
        return the_long_way(POSITION_LEGAL_MOVES, self, given, count, names);
    return move_list(moves, uttt_position_legal_moves(&position, moves));
}

#define METHOD(name, function) \
    {name, (PyCFunction)(void (*)(void))function, METH_FASTCALL | METH_KEYWORDS}

static PyMethodDef shortcuts[SHORTCUTS] = {
    [GAME_PLAY] = METHOD("play", quick_game_play),
    [GAME_LEGAL_MOVES] = METHOD("legal_moves", quick_game_legal_moves),
    [POSITION_AFTER] = METHOD("after", quick_position_after),
    [POSITION_LEGAL_MOVES] = METHOD("legal_moves", quick_position_legal_moves),
};

/* The method's own signature and docstring, in the form from which help() reads them. */
static PyObject *shortcut_doc(const char *name, PyObject *method)
{
    const char *parameters = strcmp(name, "legal_moves") ? ", move" : "";
    PyObject *doc = PyObject_GetAttrString(method, "__doc__");
    PyObject *whole = doc ? PyUnicode_FromFormat("%s($self, /%s)\n--\n\n%S", name, parameters, doc)
                          : NULL;

    Py_XDECREF(doc);
    return whole;
}

static bool take_shortcut(PyObject *type, int which)
{
    PyMethodDef *method = &shortcuts[which];

    if (!(replaced[which] = PyObject_GetAttrString(type, method->ml_name)) ||
        !(shortcut_docs[which] = shortcut_doc(method->ml_name, replaced[which])) ||
        !(method->ml_doc = PyUnicode_AsUTF8(shortcut_docs[which])))
        return false;

    PyObject *quick = PyDescr_NewMethod((PyTypeObject *)type, method);
    bool is_taken = quick && PyObject_SetAttrString(type, method->ml_name, quick) == 0;
    Py_XDECREF(quick);
    return is_taken;
}

static PyObject *slot_of(PyObject *type, const char *name)
{
    PyObject *slot = PyType_Check(type) ? PyObject_GetAttrString(type, name) : NULL;

    if (slot && Py_IS_TYPE(slot, &PyMemberDescr_Type))
        return slot;
    Py_XDECREF(slot);
    return PyErr_Format(PyExc_TypeError, "expected a class with the slot %s", name);
}

#ifdef Py_GIL_DISABLED
static const bool has_gil = false; /* the shortcuts take no locks */
#else
static const bool has_gil = true;
#endif
%}

%inline %{
/* def take_shortcuts(game: type, position: type, /) -> None */
static PyObject *take_shortcuts(PyObject *game, PyObject *position)
{
    if (!(handle_slot = slot_of(game, "_handle")) || !(value_slot = slot_of(position, "_value")))
        return NULL;
    for (int i = 0; has_gil && i < SHORTCUTS; i++)
        if (!take_shortcut(i < POSITION_AFTER ? game : position, i))
            return NULL;
    Py_RETURN_NONE;
}
%}
