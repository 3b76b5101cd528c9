/*
 * The private extension uttt._uttt: flat functions, named as in C without "uttt_".
 *
 * SWIG reads the public headers. tools/generate/roles.py recognises each parameter from its
 * signature, and declarations.i applies the macros of the first files below. A call that it does
 * not recognise is left out.
 *
 * The last files are hand-written glue. A comment that starts with "def" gives a function's type
 * to the stubs, and if a call has the same name, the function replaces it.
 */
%module _uttt

%{
#include <uttt.h>
%}

%include "common.i"
%include "handles.i"
%include "structs.i"
%include "threads.i"

/* Calls that take a while, though they have no `progress`. */
%exception uttt_game_save { %without_gil($action) }
%exception uttt_puzzle_new { %without_gil($action) }

%include "declarations.i"

%include "errors.i"
%include "language.i"
%include "game.i"
%include "match.i"
%include "position.i"
%include "diagram.i"
%include "shortcuts.i"
%include "text.i"
%include "plain_data.i"
%include "batch.i"
%include "search.i"
%include "engine.i"
%include "coach.i"
%include "draw.i"
