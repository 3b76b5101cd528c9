#include "text/decoder.h"

#include <string.h>

#include "base/unicode.h"

enum {
    NO_CHARACTER = 0, /* NUL is not text either */
    CONTEXT = 2,
};

/* Bytes 0x80-0x9f; the others are the same as in Unicode. */
static const uint16_t windows_1252[32] = {
    0x20ac, 0,      0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0,      0x017d, 0,      0,      0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0,      0x017e, 0x0178,
};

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
    decoder->encoding = ENCODING_ASCII;
    return 0;
}

/*
 * Windows-1252 text can be valid UTF-8 by accident, as when a curly quote follows a capital with an
 * accent. It does not happen upon the UTF-8 of its own small letters and punctuation.
 */
static bool is_surely_utf8(int32_t character)
{
    return (character >= 0xe0 && character <= 0xff) ||
           (character >= 0x2000 && character <= 0x203f) || character == 0xfeff;
}

static bool is_capital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

/* Whether two bytes are likelier the last letter of a word in capitals, or a sharp s, and a sign.
 */
static bool is_utf8_by_accident(const char *bytes, int at)
{
    unsigned char letter = (unsigned char)bytes[at];
    bool has_sign = strchr("\x85\x92\x93\x94\x96\x97\xa0", bytes[at + 1]);
    bool ends_capitals = at >= 2 && is_capital(bytes[at - 1]) && is_capital(bytes[at - 2]);

    return has_sign && (letter == 0xdf || (letter >= 0xc6 && ends_capitals));
}

static enum encoding guess_encoding(const char *bytes, int count)
{
    int evidence = 0;

    for (int at = 0; at < count;) {
        int32_t character;
        int length = uttt__utf8_decode(bytes + at, (size_t)(count - at), &character);
        if (length > 1 && is_surely_utf8(character))
            return ENCODING_UTF8;
        /* The last character of a full buffer may merely be cut. */
        evidence -= length == 0 && at <= DECODER_INPUT - UTF8_LONGEST;
        evidence += length > 2 || (length == 2 && !is_utf8_by_accident(bytes, at));
        at += length ? length : 1;
    }
    return evidence > 0 ? ENCODING_UTF8 : ENCODING_WINDOWS;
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

static int32_t take_8_bit(const struct decoder *decoder, int *at)
{
    unsigned char byte = (unsigned char)decoder->input[*at];
    int32_t character = NO_CHARACTER;
    int length =
        uttt__utf8_decode(decoder->input + *at, (size_t)(decoder->count - *at), &character);

    if (decoder->encoding != ENCODING_WINDOWS) {
        *at += length ? length : 1;
        return character;
    }
    *at += 1;
    if (is_surely_utf8(character))
        return NO_CHARACTER; /* two files were joined, and reading on would garble the second */
    return byte >= 0x80 && byte < 0xa0 ? windows_1252[byte - 0x80] : byte;
}

int uttt__decode(struct decoder *decoder, char output[DECODER_OUTPUT])
{
    if (!top_up(decoder)) {
        decoder->count = 0;
        return UTTT_ERROR_IO;
    }

    int at = decoder->encoding == ENCODING_UNSEEN ? read_byte_order_mark(decoder) : 0;
    int end = decoder->is_drained ? decoder->count : decoder->count - UTF8_LONGEST;
    bool is_wide = decoder->encoding == ENCODING_UTF16_LE || decoder->encoding == ENCODING_UTF16_BE;
    int length = 0;

    while (at < end) {
        unsigned char byte = (unsigned char)decoder->input[at];
        if (!is_wide && byte > 0 && byte < 0x80) {
            output[length++] = decoder->input[at++];
            continue;
        }
        if (decoder->encoding == ENCODING_ASCII && byte >= 0x80) {
            if (at > CONTEXT) {
                /* Come back with a full buffer to judge by, and the letters just before. */
                at -= CONTEXT;
                length -= CONTEXT;
                break;
            }
            decoder->encoding = guess_encoding(decoder->input, decoder->count);
        }

        int32_t character = is_wide ? take_utf16(decoder, &at) : take_8_bit(decoder, &at);
        if (character == NO_CHARACTER)
            output[length++] = NOT_TEXT;
        else
            length += uttt__utf8_encode(character, output + length);
    }
    decoder->count -= at;
    memmove(decoder->input, decoder->input + at, (size_t)decoder->count);
    return length;
}
