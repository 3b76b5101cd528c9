#include "words/match.inc"
