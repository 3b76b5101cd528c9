/* The private extension uttt._uttt: flat functions, named as in C without "uttt_". */
%module _uttt

%{
#include <uttt.h>
%}

%include "common.i"

%include "game.i"
%include "text.i"
%include "batch.i"
%include "engine.i"
%include "solver.i"
%include "coach.i"
%include "draw.i"
