/* Reading and replacing files. On Windows a path is UTF-8. After a failure, errno has the cause. */
#ifndef UTTT_BASE_FILES_H
#define UTTT_BASE_FILES_H

#include <stdbool.h>
#include <stdio.h>

/* A file is first written as a draft beside it, under the first of these names that is free. */
#define DRAFT_NAME ".uttt-%d.tmp"
enum { DRAFT_ATTEMPTS = 10000, PATH_LIMIT = 4096 };

/* Opens a file to read its bytes, or returns NULL. */
FILE *uttt__file_open(const char *path);

/* Whatever happens, the file then holds either what it held before or the whole new text. */
bool uttt__file_replace(const char *path, const char *text, size_t length);

#endif
