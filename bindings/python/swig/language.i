/* The Python glue for <uttt/language.h>. */
%inline %{
/* def language_address(language: LanguageHandle | None, /) -> int */
static PyObject *language_address(const uttt_language *language)
{
    return PyLong_FromVoidPtr((void *)language);
}

/* Games only borrow a language, and some may outlive even the package's own variables. */
/* def language_keep_for_ever(language: LanguageHandle, /) -> None */
static PyObject *language_keep_for_ever(PyObject *language)
{
    return PyCapsule_SetDestructor(language, NULL) ? NULL : Py_NewRef(Py_None);
}
%}
