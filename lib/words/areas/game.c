#include "words/game.inc"
