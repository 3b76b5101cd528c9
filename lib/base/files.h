/* Reading and replacing files. After a failure, errno has the cause. */
#ifndef UTTT_BASE_FILES_H
#define UTTT_BASE_FILES_H

#include <stdbool.h>
#include <stdio.h>

/* Opens a file to read its bytes, or returns NULL. */
FILE *uttt__file_open(const char *path);

/* Whatever happens, the file then holds either what it held before or the whole new text. */
bool uttt__file_replace(const char *path, const char *text, size_t length);

#endif
