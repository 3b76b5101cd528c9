/* The Python glue for <uttt/language.h>. */
%{
/* Of lib/words/scripts.h, so that a terminal and a page agree with the pictures. */
bool uttt__is_right_to_left(const char *text);
bool uttt__may_break_between(int32_t before, int32_t after);
%}

%inline %{
/* def language_address(language: LanguageHandle | None, /) -> int */
static PyObject *language_address(const uttt_language *language)
{
    return PyLong_FromVoidPtr((void *)language);
}

/* def is_right_to_left(text: str, /) -> bool */
static PyObject *is_right_to_left(const char *text)
{
    return PyBool_FromLong(uttt__is_right_to_left(text));
}

/* def may_break_between(before: int, after: int, /) -> bool */
static PyObject *may_break_between(int before, int after)
{
    return PyBool_FromLong(uttt__may_break_between(before, after));
}
%}
