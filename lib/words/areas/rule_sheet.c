#include "words/rule_sheet.inc"
