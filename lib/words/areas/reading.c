#include "words/reading.inc"
