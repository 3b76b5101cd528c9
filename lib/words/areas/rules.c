#include "words/rules.inc"
