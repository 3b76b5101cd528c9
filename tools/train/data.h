/* The files that the generator and the trainer share. Any failure ends the program. */
#ifndef UTTT_TRAIN_DATA_H
#define UTTT_TRAIN_DATA_H

#include <stdio.h>

#include "engine/net.h"

/* A file of samples is an array of these, as the machine lays them out. */
struct sample {
    struct position position;
    uint16_t label; /* the score of the side to move, out of UINT16_MAX */
};

_Noreturn void fail(const char *subject, const char *reason);

FILE *open_file(const char *path, const char *mode);
void close_file(FILE *file, const char *path);

double read_number(const char *text);

void read_weights(const char *path, int16_t weights[NET_WEIGHTS]);
void write_weights(const char *path, const int16_t weights[NET_WEIGHTS]);

#endif
