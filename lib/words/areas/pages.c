#include "words/pages.inc"
