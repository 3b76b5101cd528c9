#include "words/pictures.inc"
