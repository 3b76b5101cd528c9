/*
 * A struct crosses as a dict of its members, by a table that is generated from its header. A member
 * that the dict lacks is zero. An array in a struct is a flat list, and a pointer to numbers is
 * any buffer, whose length the caller must see to.
 */
%{
enum member_kind {
    MEMBER_SIGNED,
    MEMBER_UNSIGNED,
    MEMBER_REAL,
    MEMBER_CHARACTERS,
    MEMBER_TEXT,
    MEMBER_HANDLE,
    MEMBER_HANDLES,
    MEMBER_NUMBERS,
    MEMBER_NUMBERS_TO_FILL
};

struct member {
    const char *name; /* NULL ends a table */
    enum member_kind kind;
    const char *type;
    size_t offset;
    size_t item_size;
    size_t length; /* of an array, or else 0 */
};

#define MEMBER(owner, name, kind, type, item_size) \
    {#name, MEMBER_##kind, #type, offsetof(owner, name), item_size, 0}
#define ARRAY_MEMBER(owner, name, kind, type, item_size) \
    {#name, MEMBER_##kind, #type, offsetof(owner, name), item_size, \
     sizeof ((owner *)0)->name / (item_size)}

union number {
    int8_t i8;
    int16_t i16;
    int32_t i32;
    int64_t i64;
    float f32;
    double f64;
};

static PyObject *number_object(const char *at, const struct member *member)
{
    size_t size = member->item_size;
    union number n;

    memcpy(&n, at, size);
    if (member->kind == MEMBER_REAL)
        return PyFloat_FromDouble(size == sizeof n.f32 ? n.f32 : n.f64);

    int64_t value = size == 1 ? n.i8 : size == 2 ? n.i16 : size == 4 ? n.i32 : n.i64;
    if (member->kind == MEMBER_SIGNED)
        return PyLong_FromLongLong(value);
    return PyLong_FromUnsignedLongLong((uint64_t)value & UINT64_MAX >> (64 - 8 * size));
}

static bool to_number(PyObject *object, char *at, const struct member *member)
{
    size_t size = member->item_size;
    long long most = INT64_MAX >> (64 - 8 * size), value = 0;
    union number n;

    if (member->kind == MEMBER_REAL) {
        double real = PyFloat_AsDouble(object);
        n = size == sizeof n.f32 ? (union number){.f32 = (float)real} : (union number){.f64 = real};
    } else if (member->kind == MEMBER_UNSIGNED && size == sizeof n.i64) {
        to_uint64(object, (uint64_t *)&n.i64);
    } else {
        bool is_signed = member->kind == MEMBER_SIGNED;
        to_integer(object, is_signed ? -most - 1 : 0, is_signed ? most : 2 * most + 1, &value);
        n = size == 1   ? (union number){.i8 = (int8_t)value}
            : size == 2 ? (union number){.i16 = (int16_t)value}
            : size == 4 ? (union number){.i32 = (int32_t)value}
                        : (union number){.i64 = value};
    }
    memcpy(at, &n, size);
    return !PyErr_Occurred();
}

static PyObject *member_object(const char *at, const struct member *member)
{
    if (member->kind == MEMBER_CHARACTERS)
        return PyUnicode_FromString(at);
    if (member->kind == MEMBER_TEXT)
        return Py_BuildValue("s", *(const char *const *)at);
    if (!member->length)
        return number_object(at, member);

    PyObject *list = PyList_New((Py_ssize_t)member->length);
    for (size_t i = 0; list && i < member->length; i++) {
        PyObject *item = number_object(at + i * member->item_size, member);
        if (!item || PyList_SetItem(list, (Py_ssize_t)i, item) < 0)
            Py_CLEAR(list);
    }
    return list;
}

/* Pointers to handles and to numbers only go in, so the dict has none. */
static PyObject *struct_object(const void *from, const struct member *member)
{
    PyObject *dict = PyDict_New();

    for (; dict && member->name; member++) {
        if (member->kind >= MEMBER_HANDLE)
            continue;

        PyObject *value = member_object((const char *)from + member->offset, member);
        if (!value || PyDict_SetItemString(dict, member->name, value) < 0)
            Py_CLEAR(dict);
        Py_XDECREF(value);
    }
    return dict;
}

static bool to_array(PyObject *list, char *at, const struct member *member)
{
    if (!PyList_Check(list) || (size_t)PyList_GET_SIZE(list) != member->length)
        return refuse_type(list, "a list of the array's length");
    for (size_t i = 0; i < member->length; i++) {
        PyObject *item = PyList_GetItem(list, (Py_ssize_t)i);
        if (!item || !to_number(item, at + i * member->item_size, member))
            return false;
    }
    return true;
}

static bool to_characters(PyObject *object, char *at, const struct member *member)
{
    const char *text;

    if (!to_text(object, &text))
        return false;
    if (strlen(text) >= member->length)
        return refuse_type(object, "a shorter text");
    strcpy(at, text);
    return true;
}

/* A view in `kept` stops the buffer from moving. */
static bool to_pointer(PyObject *object, void **at, const struct member *member, PyObject *kept)
{
    PyObject *view = PyMemoryView_FromObject(object);
    Py_buffer buffer = {0};
    bool is_good = view && PyList_Append(kept, view) == 0 &&
                   to_numbers(view, member->item_size, 0, member->kind == MEMBER_NUMBERS_TO_FILL,
                              &buffer);

    *at = buffer.buf;
    PyBuffer_Release(&buffer);
    Py_XDECREF(view);
    return is_good;
}

/* The array of pointers lies in a bytearray, which `kept` holds. */
static bool to_handles(PyObject *tuple, void ***at, const struct member *member, PyObject *kept)
{
    if (!PyTuple_Check(tuple))
        return refuse_type(tuple, "a tuple");

    Py_ssize_t count = PyTuple_GET_SIZE(tuple);
    PyObject *room = PyByteArray_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof **at);
    bool is_good = room && PyList_Append(kept, room) == 0;

    *at = is_good ? (void **)PyByteArray_AS_STRING(room) : NULL;
    for (Py_ssize_t i = 0; is_good && i < count; i++)
        is_good = to_handle(PyTuple_GET_ITEM(tuple, i), member->type, *at + i);
    Py_XDECREF(room);
    return is_good;
}

static bool to_member(PyObject *object, char *at, const struct member *member, PyObject *kept)
{
    switch (member->kind) {
    case MEMBER_CHARACTERS:
        return to_characters(object, at, member);
    case MEMBER_TEXT:
        return object == Py_None || to_text(object, (const char **)at);
    case MEMBER_HANDLE:
        return object == Py_None || to_handle(object, member->type, (void **)at);
    case MEMBER_HANDLES:
        return object == Py_None || to_handles(object, (void ***)at, member, kept);
    case MEMBER_NUMBERS:
    case MEMBER_NUMBERS_TO_FILL:
        return object == Py_None || to_pointer(object, (void **)at, member, kept);
    default:
        return member->length ? to_array(object, at, member) : to_number(object, at, member);
    }
}

/* Fills a struct of zeros. Returns what must stay alive while it is in use, or raises. */
static PyObject *to_struct(PyObject *dict, void *into, const struct member *members)
{
    PyObject *kept = PyDict_Check(dict) || refuse_type(dict, "a dict") ? PyDict_Values(dict) : NULL;
    PyObject *name, *value;

    for (Py_ssize_t place = 0; kept && PyDict_Next(dict, &place, &name, &value);) {
        const struct member *member = members;

        while (member->name && !(PyUnicode_Check(name) &&
                                 PyUnicode_CompareWithASCIIString(name, member->name) == 0))
            member++;
        if (!member->name)
            PyErr_Format(PyExc_TypeError, "the struct has no member %R", name);
        if (!member->name || !to_member(value, (char *)into + member->offset, member, kept))
            Py_CLEAR(kept);
    }
    return kept;
}

static inline bool to_value(PyObject *bytes, void *into, size_t size)
{
    if (!PyBytes_Check(bytes) || (size_t)PyBytes_GET_SIZE(bytes) != size)
        return refuse_type(bytes, "the bytes of a struct");
    memcpy(into, PyBytes_AS_STRING(bytes), size);
    return true;
}
%}

/* A struct that starts with its size goes in if it is const, and otherwise is what comes back. */
%define %sized(type)
%typemap(in) const type * (type given = {0}, PyObject *kept = NULL) {
    given.size = sizeof given;
    $1 = &given;
    if (!(kept = to_struct($input, $1, type##_members)))
        SWIG_fail;
}
%typemap(argout) const type * ""
%typemap(freearg) const type * "Py_XDECREF(kept$argnum);"
%typemap(in, numinputs=0) type * (type filled = {0}) {
    filled.size = sizeof filled;
    $1 = &filled;
}
%typemap(argout) type * { Py_SETREF($result, struct_object($1, type##_members)); }
%enddef

/*
 * Any other is a value, which Python holds as bytes, and takes apart by name only when it must.
 * A call that changes one takes it, or None for zeros, and gives the new value back.
 */
%define %value(type, name)
%typemap(in) const type * (type given) {
    if (!to_value($input, $1 = &given, sizeof given))
        SWIG_fail;
}
%typemap(argout) const type * ""
%typemap(in) type * (type changed = {0}) {
    $1 = &changed;
    if ($input != Py_None && !to_value($input, $1, sizeof changed))
        SWIG_fail;
}
%typemap(argout) type * { Py_SETREF($result, PyBytes_FromStringAndSize((char *)$1, sizeof *$1)); }
%inline %{
static PyObject *members_of_##name(PyObject *bytes)
{
    type value;

    return to_value(bytes, &value, sizeof value) ? struct_object(&value, type##_members) : NULL;
}
%}
%enddef
