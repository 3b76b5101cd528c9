/* An opaque type crosses as a capsule that bears the type's name. */
%{
static bool to_handle(PyObject *object, const char *type, void **handle)
{
    *handle = PyCapsule_GetPointer(object, type);
    if (!*handle)
        PyErr_Format(PyExc_TypeError, "expected a %s handle, not %s", type, Py_TYPE(object)->tp_name);
    return *handle != NULL;
}

static void release_lender(PyObject *capsule)
{
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

/* None for NULL; or else a capsule that frees nothing, and keeps `lender` alive. */
static PyObject *borrowed_object(const void *handle, const char *type, PyObject *lender)
{
    if (!handle)
        Py_RETURN_NONE;

    PyObject *capsule = PyCapsule_New((void *)handle, type, release_lender);
    if (capsule)
        PyCapsule_SetContext(capsule, Py_XNewRef(lender));
    return capsule;
}
%}

/* A handle that a call returns is borrowed from the call's arguments, unless %owned says more. */
%define %handle(type)
%typemap(in) const type * (void *handle) {
    if (!to_handle($input, #type, &handle))
        SWIG_fail;
    $1 = handle;
}
%typemap(in) type * = const type *;
%typemap(out) type *, const type * { $result = borrowed_object($1, #type, args); }
%enddef

/* A call that gives a `type *` hands it over, and NULL is MemoryError. Glue uses wrap_<type>(). */
%define %owned(type)
%{
static void destroy_##type(PyObject *capsule)
{
    type##_free(PyCapsule_GetPointer(capsule, #type));
}

static inline PyObject *wrap_##type(type *handle)
{
    PyObject *capsule = handle ? PyCapsule_New(handle, #type, destroy_##type) : PyErr_NoMemory();

    if (!capsule)
        type##_free(handle);
    return capsule;
}
%}
%typemap(out) type * { $result = wrap_##type($1); }
%typemap(in, numinputs=0) type ** (type *made = NULL) "$1 = &made;"
%typemap(argout) type ** {
    Py_SETREF($result, wrap_##type(made$argnum));
    made$argnum = NULL;
}
%typemap(freearg) type ** { type##_free(made$argnum); }
%enddef

/* A copy is safe to change, and to keep while its lender changes. */
%define %copied_when_lent(type)
%typemap(out) const type * { $result = wrap_##type(type##_copy($1)); }
%enddef
