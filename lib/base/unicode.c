#include "base/unicode.h"

#include <string.h>

static bool between(int32_t character, int32_t first, int32_t last)
{
    return character >= first && character <= last;
}

int uttt__utf8_decode(const char *bytes, size_t available, int32_t *character)
{
    static const int32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};

    if (available == 0)
        return 0;
    int32_t value = (unsigned char)bytes[0];
    if (value < 0x80) {
        *character = value;
        return 1;
    }

    int length = 2 + (value >= 0xe0) + (value >= 0xf0);
    if (!between(value, 0xc2, 0xf4) || available < (size_t)length)
        return 0;
    value &= 0x7f >> length;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3f);
    }
    if (!between(value, smallest[length], 0x10ffff) || between(value, 0xd800, 0xdfff))
        return 0;
    *character = value;
    return length;
}

int uttt__utf8_encode(int32_t character, char bytes[UTF8_LONGEST])
{
    static const unsigned char lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    int length = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    for (int i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    bytes[0] = (char)(lead[length] | character);
    return length;
}

bool uttt__utf8_is_valid(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        int32_t character;
        int length = uttt__utf8_decode(text, left, &character);
        if (length == 0)
            return false;
        text += length;
        left -= (size_t)length;
    }
    return true;
}

bool uttt__is_control(int32_t character)
{
    return character < 0x20 || between(character, 0x7f, 0x9f) ||
           between(character, 0x2028, 0x202e) || between(character, 0x2066, 0x2069);
}

bool uttt__is_letter(int32_t character)
{
    if (character < 0xc0)
        return between(ascii_lower(character), 'a', 'z');
    return character != 0xd7 && character != 0xf7 && !between(character, 0x2000, 0x2bff) &&
           !between(character, 0x3000, 0x3004) && character != 0xfeff;
}

bool uttt__is_wide(int32_t character)
{
    return between(character, 0x2e80, 0xa4cf) || between(character, 0xac00, 0xd7a3) ||
           between(character, 0xf900, 0xfaff) || between(character, 0xff01, 0xff60) ||
           between(character, 0x20000, 0x3ffff);
}

bool uttt__same_word(const char *a, const char *b)
{
    while (*a && ascii_lower(*a) == ascii_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}
