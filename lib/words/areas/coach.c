#include "words/coach.inc"
