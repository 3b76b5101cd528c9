/* Turns the bytes of a file, in UTF-8 or in UTF-16 with its mark, into UTF-8. */
#ifndef UTTT_TEXT_DECODER_H
#define UTTT_TEXT_DECODER_H

#include <stdbool.h>

#include <uttt/text.h>

enum {
    DECODER_INPUT = 4096,
    DECODER_OUTPUT = 3 * DECODER_INPUT / 2, /* two bytes of UTF-16 may take three */
};

/* Stands in the output for input that is not text. UTF-8 never holds this byte. */
#define NOT_TEXT '\xff'

enum encoding { ENCODING_UNSEEN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE };

struct decoder {
    uttt_read_fn read;
    void *context;
    enum encoding encoding;
    bool is_drained;
    int count;
    char input[DECODER_INPUT];
};

/* Decodes the next stretch. Returns its length, 0 at the end, or UTTT_ERROR_IO. */
int uttt__decode(struct decoder *decoder, char output[DECODER_OUTPUT]);

#endif
