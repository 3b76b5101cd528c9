#include "words/board.inc"
