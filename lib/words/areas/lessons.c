#include "words/lessons.inc"
