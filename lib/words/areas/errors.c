#include "words/errors.inc"
