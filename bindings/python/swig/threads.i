/*
 * Python without the GIL. Every function of the extension holds the locks of the handles that it is
 * given. Python lets go of those wherever it would of the GIL, so all that is safe with one is safe
 * with the other, and threads that share no handle do not wait for each other.
 */
%begin %{
#define SWIGPYTHON_NOGIL /* how SWIG 4.4 and later are told */
%}

%{
#ifdef Py_GIL_DISABLED

/* A review never changes, nor does a language once it is in use. That leaves two handles at most. */
static bool needs_lock(PyObject *argument)
{
    return PyCapsule_CheckExact(argument) && !PyCapsule_IsValid(argument, "uttt_language") &&
           !PyCapsule_IsValid(argument, "uttt_review");
}

static PyObject *call_with_locks(PyObject *function, PyObject *const *arguments, Py_ssize_t count)
{
    PyObject *handles[2], *result;
    int held = 0;

    for (Py_ssize_t i = 0; i < count; i++) {
        if (!needs_lock(arguments[i]))
            continue;
        if (held == 2)
            return PyErr_Format(PyExc_TypeError, "no call takes more than two handles");
        handles[held++] = arguments[i];
    }
    if (held == 0)
        return PyObject_Vectorcall(function, arguments, (size_t)count, NULL);

    Py_BEGIN_CRITICAL_SECTION2(handles[0], handles[held - 1]);
    result = PyObject_Vectorcall(function, arguments, (size_t)count, NULL);
    Py_END_CRITICAL_SECTION2();
    return result;
}

/* A failure leaves its exception set, which fails the import. */
static void do_without_gil(PyObject *module, const PyMethodDef *methods)
{
    static PyMethodDef locking = {"call_with_locks", (PyCFunction)(void (*)(void))call_with_locks,
                                  METH_FASTCALL, NULL};

    for (; methods->ml_name && !PyErr_Occurred(); methods++) {
        PyObject *function = PyObject_GetAttrString(module, methods->ml_name);

        if (function)
            PyModule_Add(module, methods->ml_name, PyCFunction_New(&locking, function));
        Py_XDECREF(function);
    }
    PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
}

#endif
%}

%init %{
#ifdef Py_GIL_DISABLED
    do_without_gil(m, SwigMethods);
#endif
%}
