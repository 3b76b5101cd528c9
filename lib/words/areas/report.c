#include "words/report.inc"
