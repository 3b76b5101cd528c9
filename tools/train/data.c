#include "data.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void fail(const char *subject, const char *reason)
{
    (void)fprintf(stderr, "%s: %s\n", subject, reason);
    exit(EXIT_FAILURE);
}

FILE *open_file(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);

    if (!file)
        fail(path, strerror(errno));
    return file;
}

void close_file(FILE *file, const char *path)
{
    if (ferror(file) || fclose(file) != 0)
        fail(path, "reading or writing failed");
}

double read_number(const char *text)
{
    char *end = NULL;
    double number = strtod(text, &end);

    if (end == text || *end || number < 0)
        fail(text, "expected a number, 0 or more");
    return number;
}

void read_weights(const char *path, int16_t weights[NET_WEIGHTS])
{
    FILE *file = open_file(path, "rb");
    char word[8];

    for (int i = 0; i < NET_WEIGHTS; i++) {
        if (fscanf(file, " %7[-0-9],", word) != 1)
            fail(path, "too few weights");
        weights[i] = (int16_t)strtol(word, NULL, 10);
    }
    close_file(file, path);
}

void write_weights(const char *path, const int16_t weights[NET_WEIGHTS])
{
    FILE *file = open_file(path, "wb");

    for (int i = 0; i < NET_WEIGHTS; i++)
        (void)fprintf(file, (i + 1) % NET_WIDTH ? "%d," : "%d,\n", weights[i]);
    close_file(file, path);
}
