/* What must hold for any bytes at all. The fuzzers search for exceptions, and the tests keep them.
 */
#ifndef UTTT_TESTS_PROPERTY_H
#define UTTT_TESTS_PROPERTY_H

#include <stdbool.h>

#include <uttt.h>

/* Reads the bytes as one game, as many and as a move. Returns what went wrong, or NULL. */
const char *reading_fault(uttt_format format, uttt_rules rules, const char *bytes, size_t length);

/* Whether a tree that is written reads back the same, with no warning. */
bool tree_survives(const uttt_tree *tree);

#endif
