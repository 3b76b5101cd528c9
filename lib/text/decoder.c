#include "text/decoder.h"

#include <string.h>

#include "base/unicode.h"

/* Fills the buffer, unless the text ends. */
static int read_input(struct decoder *decoder, char input[DECODER_INPUT])
{
    int count = 0;

    while (!decoder->is_drained && count < DECODER_INPUT) {
        int more = decoder->read(decoder->context, input + count, DECODER_INPUT - count);
        decoder->is_drained = more <= 0 || more > DECODER_INPUT - count;
        if (decoder->is_drained && more != 0)
            return UTTT_ERROR_IO;
        count += more;
    }
    return count;
}

/* Half of a character is encoded as it is, or as NUL, and so is refused where it stands. */
static int from_utf16(struct decoder *decoder, const char *input, int count, char *output)
{
    int high = decoder->encoding == ENCODING_UTF16_LE;
    int length = 0;

    for (const unsigned char *at = (const unsigned char *)input; count > 1; at += 2, count -= 2) {
        int32_t unit = at[high] << 8 | at[!high];
        if (decoder->surrogate && (unit & 0xfc00) == 0xdc00)
            unit = 0x10000 + ((decoder->surrogate & 0x3ff) << 10) + (unit & 0x3ff);
        else if (decoder->surrogate)
            output[length++] = '\0';
        decoder->surrogate = unit >> 10 == 0xd800 >> 10 ? unit : 0;
        if (!decoder->surrogate)
            length += uttt__utf8_encode(unit, output + length);
    }
    if (decoder->is_drained && (count > 0 || decoder->surrogate))
        output[length++] = '\0';
    return length;
}

int uttt__decode(struct decoder *decoder, char output[DECODER_OUTPUT])
{
    char input[DECODER_INPUT];
    int count = read_input(decoder, input);
    int mark = 0;

    if (count < 0)
        return count;
    if (decoder->encoding == ENCODING_UNSEEN) {
        decoder->encoding = ENCODING_UTF8;
        if (count >= 3 && memcmp(input, "\xef\xbb\xbf", 3) == 0)
            mark = 3;
        if (count >= 2 &&
            (memcmp(input, "\xff\xfe", 2) == 0 || memcmp(input, "\xfe\xff", 2) == 0)) {
            decoder->encoding = *input == '\xff' ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
            mark = 2;
        }
    }
    if (decoder->encoding != ENCODING_UTF8)
        return from_utf16(decoder, input + mark, count - mark, output);
    memcpy(output, input + mark, (size_t)(count - mark));
    return count - mark;
}
