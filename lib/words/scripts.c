#include "words/scripts.h"

#include "base/unicode.h"

/* Chinese and Japanese punctuation that may not start a line, and that which may not end one. */
static const char closing_signs[] = "，。、；：？！）》〉」』】”’…—·,.;:?!)]}%";
static const char opening_signs[] = "（《〈「『【“‘([{";

static bool is_of_right_to_left_script(int32_t character)
{
    return (character >= 0x590 && character <= 0x8ff) ||
           (character >= 0xfb1d && character <= 0xfdff) ||
           (character >= 0xfe70 && character <= 0xfefc) ||
           (character >= 0x10800 && character <= 0x10fff) ||
           (character >= 0x1e800 && character <= 0x1efff);
}

bool uttt__is_right_to_left(const char *text)
{
    long leftward = 0;
    long rightward = 0;
    bool is_isolated = false;

    while (*text) {
        int32_t character = utf8_take(&text);

        if (character == RIGHT_TO_LEFT_ISOLATE || character == END_OF_ISOLATE)
            is_isolated = character == RIGHT_TO_LEFT_ISOLATE;
        else if (!is_isolated && is_of_right_to_left_script(character))
            leftward++;
        else if (!is_isolated && character > 'Z' && uttt__is_letter(character))
            rightward++;
    }
    return leftward > 0 && leftward >= rightward;
}

static bool is_one_of_signs(int32_t character, const char *signs)
{
    while (*signs)
        if (utf8_take(&signs) == character)
            return true;
    return false;
}

bool uttt__may_break_between(int32_t before, int32_t after)
{
    return after <= ' ' ||
           ((uttt__is_wide(before) || uttt__is_wide(after)) &&
            !is_one_of_signs(before, opening_signs) && !is_one_of_signs(after, closing_signs));
}
