#include "words/typing.inc"
