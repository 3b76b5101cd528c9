/* UTF-8 and the few character classes that the library needs, whatever the locale. */
#ifndef UTTT_BASE_UNICODE_H
#define UTTT_BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4, UNICODE_REPLACEMENT = 0xfffd };

/* Decodes the first character. Returns its length, or 0 if the bytes are not UTF-8. */
int uttt__utf8_decode(const char *bytes, size_t available, int32_t *character);

/* Returns the length. */
int uttt__utf8_encode(int32_t character, char bytes[UTF8_LONGEST]);

bool uttt__utf8_is_valid(const char *text);

/* Whether a character could move a terminal's cursor, command it, or reorder what it shows. */
bool uttt__is_control(int32_t character);

/* A-Z, and beyond ASCII whatever is not in the common blocks of spaces, punctuation and signs. */
bool uttt__is_letter(int32_t character);

/* Chinese, Japanese and Korean characters and their punctuation, which are as wide as high. */
bool uttt__is_wide(int32_t character);

/* Compares without regard to the case of A-Z. */
bool uttt__same_word(const char *a, const char *b);

/* Steps over a character of a C string, or over a byte that is none. It stays at the end. */
static inline int32_t utf8_take(const char **text)
{
    int32_t character = (unsigned char)**text;
    int length = character > 0;

    /* Decoding stops at the closing NUL, which continues no character. */
    if (character >= 0x80 && !(length = uttt__utf8_decode(*text, UTF8_LONGEST, &character))) {
        character = UNICODE_REPLACEMENT;
        length = 1;
    }
    *text += length;
    return character;
}

static inline int32_t utf8_first(const char *text)
{
    return utf8_take(&text);
}

/* One that combines with the letter before it. */
static inline bool is_accent(int32_t character)
{
    return character >= 0x300 && character < 0x370;
}

static inline bool is_digit(int32_t character)
{
    return character >= '0' && character <= '9';
}

static inline int32_t ascii_lower(int32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

#endif
