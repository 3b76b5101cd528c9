#include "text/decoder.h"

#include <string.h>

#include "base/unicode.h"

enum { NO_CHARACTER = 0 }; /* NUL is not text either */

static bool top_up(struct decoder *decoder)
{
    while (!decoder->is_drained && decoder->count < DECODER_INPUT) {
        int room = DECODER_INPUT - decoder->count;
        int count = decoder->read(decoder->context, decoder->input + decoder->count, room);
        decoder->is_drained = count <= 0 || count > room;
        if (decoder->is_drained)
            return count == 0;
        decoder->count += count;
    }
    return true;
}

/* Returns the length of the mark. */
static int read_byte_order_mark(struct decoder *decoder)
{
    static const struct {
        const char *bytes;
        enum encoding encoding;
    } marks[] = {
        {"\xef\xbb\xbf", ENCODING_UTF8},
        {"\xff\xfe", ENCODING_UTF16_LE},
        {"\xfe\xff", ENCODING_UTF16_BE},
    };

    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        int length = (int)strlen(marks[i].bytes);
        if (decoder->count >= length && !memcmp(decoder->input, marks[i].bytes, (size_t)length)) {
            decoder->encoding = marks[i].encoding;
            return length;
        }
    }
    decoder->encoding = ENCODING_UTF8;
    return 0;
}

static int32_t utf16_unit(const struct decoder *decoder, int at)
{
    int high = decoder->encoding == ENCODING_UTF16_LE;

    return (unsigned char)decoder->input[at + high] << 8 |
           (unsigned char)decoder->input[at + !high];
}

static int32_t take_utf16(const struct decoder *decoder, int *at)
{
    if (decoder->count - *at < 2) {
        *at = decoder->count;
        return NO_CHARACTER;
    }

    int32_t first = utf16_unit(decoder, *at);
    *at += 2;
    if ((first & 0xf800) != 0xd800)
        return first;
    if (first >= 0xdc00 || decoder->count - *at < 2 ||
        (utf16_unit(decoder, *at) & 0xfc00) != 0xdc00)
        return NO_CHARACTER;
    *at += 2;
    return 0x10000 + ((first & 0x3ff) << 10) + (utf16_unit(decoder, *at - 2) & 0x3ff);
}

static int32_t take_utf8(const struct decoder *decoder, int *at)
{
    int32_t character = NO_CHARACTER;
    int length =
        uttt__utf8_decode(decoder->input + *at, (size_t)(decoder->count - *at), &character);

    *at += length ? length : 1;
    return character;
}

int uttt__decode(struct decoder *decoder, char output[DECODER_OUTPUT])
{
    if (!top_up(decoder)) {
        decoder->count = 0;
        return UTTT_ERROR_IO;
    }

    int at = decoder->encoding == ENCODING_UNSEEN ? read_byte_order_mark(decoder) : 0;
    int end = decoder->is_drained ? decoder->count : decoder->count - UTF8_LONGEST;
    bool is_wide = decoder->encoding != ENCODING_UTF8;
    int length = 0;

    while (at < end) {
        unsigned char byte = (unsigned char)decoder->input[at];
        if (!is_wide && byte > 0 && byte < 0x80) {
            output[length++] = decoder->input[at++];
            continue;
        }

        int32_t character = is_wide ? take_utf16(decoder, &at) : take_utf8(decoder, &at);
        if (character == NO_CHARACTER)
            output[length++] = NOT_TEXT;
        else
            length += uttt__utf8_encode(character, output + length);
    }
    decoder->count -= at;
    memmove(decoder->input, decoder->input + at, (size_t)decoder->count);
    return length;
}
