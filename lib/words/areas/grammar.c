#include "words/grammar.inc"
