#include "words/review.inc"
