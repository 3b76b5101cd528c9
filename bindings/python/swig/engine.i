/* The Python glue for <uttt/engine.h>. */
%{
#include <math.h>

struct watch {
    PyObject *callable; /* or None */
    uttt_analysis analysis;
};

/* As report_progress(), but the callable gets the analysis so far, and can ask to stop. */
static int report_analysis(void *context, double done)
{
    const struct watch *watch = context;
    PyGILState_STATE state = PyGILState_Ensure();
    bool must_stop = report_progress(Py_None, done);

    if (!must_stop && watch->callable != Py_None) {
        PyObject *so_far = struct_object(&watch->analysis, uttt_analysis_members);
        PyObject *answer = PyObject_CallFunction(watch->callable, "(N)", so_far);
        must_stop = !answer || PyObject_IsTrue(answer) != 0;
        Py_XDECREF(answer);
    }
    PyGILState_Release(state);
    return must_stop;
}

/* A uttt_evaluate_fn, for use with the GIL. The callable takes the position's bytes. */
static double evaluate_in_python(void *callable, const uttt_position *position)
{
    PyObject *value = PyBytes_FromStringAndSize((const char *)position, sizeof *position);
    PyObject *answer = value ? PyObject_CallOneArg(callable, value) : NULL;
    double number = answer ? PyFloat_AsDouble(answer) : NAN;

    Py_XDECREF(answer);
    Py_XDECREF(value);
    return PyErr_Occurred() ? NAN : number;
}

/* The capsule's context marks a running search, since a callback or a signal could start another. */
static uttt_engine *start_search(PyObject *capsule, PyObject *evaluate, PyThreadState **thread)
{
    uttt_engine *engine = PyCapsule_GetPointer(capsule, "uttt_engine");

    if (engine && PyCapsule_GetContext(capsule))
        PyErr_SetString(PyExc_RuntimeError, "this engine is in the middle of a search");
    if (PyErr_Occurred())
        return NULL;

    PyCapsule_SetContext(capsule, engine);
    if (evaluate != Py_None)
        uttt_engine_set_evaluation(engine, evaluate_in_python, evaluate);
    /* Taking the GIL back at every leaf would mean waiting for other threads each time. */
    *thread = evaluate == Py_None ? PyEval_SaveThread() : NULL;
    return engine;
}

static int end_search(PyObject *capsule, PyThreadState *thread, int result)
{
    if (thread)
        PyEval_RestoreThread(thread);
    else
        uttt_engine_set_evaluation(PyCapsule_GetContext(capsule), NULL, NULL);
    PyCapsule_SetContext(capsule, NULL);
    return PyErr_Occurred() ? UTTT_ERROR_STOPPED : result;
}

static uttt_move search_alone(PyObject *capsule, const uttt_game *game,
                              const uttt_search_limits *limits, PyObject *evaluate,
                              struct watch *watch, bool analyses)
{
    PyThreadState *thread;
    uttt_engine *engine = start_search(capsule, evaluate, &thread);

    if (!engine)
        return UTTT_ERROR_ARGUMENT;
    return end_search(capsule, thread,
                      uttt_engine_best_move(engine, game, limits, analyses ? &watch->analysis : NULL,
                                            report_analysis, watch));
}
%}

%inline %{
/* def engine_best_move(engine: EngineHandle, game: GameHandle, limits: SearchLimits,
       evaluate: Callable[[PositionValue], float] | None, /) -> Move */
static uttt_move engine_best_move(PyObject *engine, const uttt_game *game,
                                  const uttt_search_limits *limits, PyObject *evaluate)
{
    struct watch watch = {.callable = Py_None};

    return search_alone(engine, game, limits, evaluate, &watch, false);
}

/* def engine_analyse(engine: EngineHandle, game: GameHandle, limits: SearchLimits,
       evaluate: Callable[[PositionValue], float] | None,
       progress: Callable[[Analysis], object] | None, /) -> Analysis */
static PyObject *engine_analyse(PyObject *engine, const uttt_game *game,
                                const uttt_search_limits *limits, PyObject *evaluate,
                                PyObject *callable)
{
    struct watch watch = {callable, {.size = sizeof watch.analysis}};
    uttt_move move = search_alone(engine, game, limits, evaluate, &watch, true);

    return move < 0 ? raise_error(move) : struct_object(&watch.analysis, uttt_analysis_members);
}

/* The arrays of scores are both empty if they are not wanted. */
/* def engine_best_moves(engine: EngineHandle, positions: bytes, limits: SearchLimits,
       evaluate: Callable[[PositionValue], float] | None, moves: Buffer, scores: Buffer,
       move_scores: Buffer, progress: Callable[[float], object] | None, /) -> int */
static int engine_best_moves(PyObject *capsule, const uttt_position *positions, int count,
                             const uttt_search_limits *limits, PyObject *evaluate, Py_buffer *moves,
                             Py_buffer *scores, Py_buffer *move_scores, PyObject *callable)
{
    size_t scored = scores->len ? (size_t)count : 0;
    PyThreadState *thread;
    uttt_engine *engine;

    if (!array_holds(moves, (size_t)count, sizeof(uttt_move)) ||
        !array_holds(scores, scored, sizeof(float)) ||
        !array_holds(move_scores, scored * UTTT_SQUARES, sizeof(float)) ||
        !(engine = start_search(capsule, evaluate, &thread)))
        return UTTT_ERROR_ARGUMENT;
    return end_search(capsule, thread,
                      uttt_engine_best_moves(engine, positions, count, limits, moves->buf,
                                             scored ? scores->buf : NULL,
                                             scored ? move_scores->buf : NULL, report_progress,
                                             callable));
}

/* def opening_book(game: GameHandle, /) -> Analysis | None */
static PyObject *opening_book(const uttt_game *game)
{
    uttt_analysis analysis = {.size = sizeof analysis};

    if (uttt_opening_book(game, &analysis) != UTTT_OK)
        Py_RETURN_NONE;
    return struct_object(&analysis, uttt_analysis_members);
}
%}
