#include "words/puzzles.inc"
