/* The Python glue for <uttt/engine.h>. */
typedef enum uttt_strategy uttt_strategy;

%handle(uttt_engine, uttt_engine_free)

%{
/* A tuple of a move, its score and its proof for each legal move. */
static PyObject *move_values(const uttt_analysis *analysis)
{
    PyObject *values = PyList_New(0);

    for (uttt_move move = 0; values && move < UTTT_SQUARES; move++) {
        if (analysis->proofs[move] == UTTT_RESULT_INVALID)
            continue;

        PyObject *value = Py_BuildValue("Ndi", move_object(move), analysis->scores[move],
                                        (int)analysis->proofs[move]);
        if (!value || PyList_Append(values, value) < 0)
            Py_CLEAR(values);
        Py_XDECREF(value);
    }
    return values;
}

static PyObject *analysis_tuple(const uttt_analysis *analysis)
{
    return Py_BuildValue("NdiNKdi", move_list(analysis->line, analysis->line_length),
                         analysis->score, (int)analysis->proof, move_values(analysis),
                         (unsigned long long)analysis->nodes, analysis->time, analysis->stopped);
}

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
        PyObject *answer =
            PyObject_CallFunction(watch->callable, "(N)", analysis_tuple(&watch->analysis));
        must_stop = !answer || PyObject_IsTrue(answer) != 0;
        Py_XDECREF(answer);
    }
    PyGILState_Release(state);
    return must_stop;
}

/* The capsule's context marks a running search, since a callback or a signal could start another. */
static uttt_move search_alone(PyObject *capsule, const uttt_game *game,
                              const uttt_search_limits *limits, struct watch *watch, bool analyses)
{
    uttt_engine *engine = PyCapsule_GetPointer(capsule, "uttt_engine");
    uttt_move move;

    if (engine && PyCapsule_GetContext(capsule))
        PyErr_SetString(PyExc_RuntimeError, "this engine is in the middle of a search");
    if (PyErr_Occurred())
        return UTTT_ERROR_ARGUMENT;

    PyCapsule_SetContext(capsule, engine);
    Py_BEGIN_ALLOW_THREADS
    move = uttt_engine_best_move(engine, game, limits, analyses ? &watch->analysis : NULL,
                                 report_analysis, watch);
    Py_END_ALLOW_THREADS
    PyCapsule_SetContext(capsule, NULL);
    return PyErr_Occurred() ? UTTT_ERROR_STOPPED : move;
}
%}

%inline %{
static PyObject *engine_bounds(void)
{
    return Py_BuildValue("iii", UTTT_ENGINE_LEVELS, UTTT_ENGINE_MAX_THREADS,
                         UTTT_ENGINE_MIN_MEMORY);
}

static uttt_engine *engine_new(int level, uint64_t seed, int threads, size_t memory,
                               uttt_strategy strategy, int depth)
{
    uttt_engine_options options = {
        .size = sizeof options, .memory = memory, .level = level, .threads = threads,
        .strategy = strategy, .depth = depth, .seed = seed};

    return uttt_engine_new(&options);
}

static uttt_move engine_best_move(PyObject *engine, const uttt_game *game, double seconds,
                                  uint64_t nodes)
{
    uttt_search_limits limits = {.size = sizeof limits, .time = seconds, .nodes = nodes};
    struct watch watch = {.callable = Py_None};

    return search_alone(engine, game, &limits, &watch, false);
}

static PyObject *engine_analyse(PyObject *engine, const uttt_game *game, double seconds,
                                uint64_t nodes, int every_move, PyObject *callable)
{
    uttt_search_limits limits = {
        .size = sizeof limits, .every_move = every_move, .time = seconds, .nodes = nodes};
    struct watch watch = {callable, {.size = sizeof watch.analysis}};
    uttt_move move = search_alone(engine, game, &limits, &watch, true);

    return move < 0 ? raise_error(move) : analysis_tuple(&watch.analysis);
}
%}
