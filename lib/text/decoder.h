/* The bytes of a file, which are UTF-8, or UTF-16 with its mark. */
#ifndef UTTT_TEXT_DECODER_H
#define UTTT_TEXT_DECODER_H

#include <stdbool.h>

#include <uttt/text.h>

enum {
    DECODER_INPUT = 4096,
    DECODER_OUTPUT = 2 * DECODER_INPUT, /* two bytes of UTF-16 may take three */
};

struct decoder {
    uttt_read_fn read;
    void *context;
    enum { ENCODING_UNSEEN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;
    bool is_drained;
    int32_t surrogate; /* the first of a pair, while it waits for the second */
};

/* Gives the next stretch as UTF-8, which is not checked. Returns its length, or UTTT_ERROR_IO. */
int uttt__decode(struct decoder *decoder, char output[DECODER_OUTPUT]);

#endif
