#include "draw/lettering.h"

#include <stdio.h>
#include <string.h>

#include "base/unicode.h"
#include "words/scripts.h"

enum {
    EM = 100,               /* the unit of a character's width is a hundredth of the font's size */
    LONGEST_LINE = 600,     /* in bytes: accents have no width, so width alone sets no limit */
    QUOTED_SHRINK = 50,     /* per cent: how small a user's line gets before it is made two */
    LEAST_SIZE = 25,        /* per cent: how small any text gets before it is cut */
    STAND_IN_STRETCH = 120, /* per cent */
    LAST_COMMON_LETTER = 0x17f,
    NO_BREAK_SPACE = 0xa0,
    APOSTROPHE = 0x2019,
};

/* The widths of the printable ASCII characters in Helvetica and the fonts that stand in for it. */
static const uint8_t ascii_widths[2]['~' - ' ' + 1] = {
    {28, 28, 36, 56, 56, 89, 67, 19, 34, 34, 39, 59, 28, 34,  28, 28, 56, 56, 56,
     56, 56, 56, 56, 56, 56, 56, 28, 28, 59, 59, 59, 56, 102, 67, 67, 72, 72, 67,
     61, 78, 72, 28, 50, 67, 56, 84, 72, 78, 67, 78, 72, 67,  61, 72, 67, 95, 67,
     67, 61, 28, 28, 28, 47, 56, 34, 56, 56, 50, 56, 56, 28,  56, 56, 22, 22, 50,
     22, 84, 56, 56, 56, 56, 34, 50, 28, 56, 50, 72, 50, 50,  50, 34, 26, 34, 59},
    {28, 34, 48, 56, 56, 89, 72, 24, 34, 34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
     56, 56, 34, 34, 59, 59, 59, 61, 98, 72, 72, 72, 72, 67, 61, 78, 72, 28, 56, 72, 61, 84, 72, 78,
     67, 78, 72, 67, 61, 72, 67, 95, 67, 67, 61, 34, 28, 34, 59, 56, 34, 56, 61, 56, 61, 56, 34, 61,
     61, 28, 28, 56, 28, 89, 61, 61, 61, 61, 39, 56, 34, 61, 56, 78, 56, 56, 50, 39, 28, 39, 59}};

/* Takes the next character, as one that XML allows and that cannot reverse its neighbours. */
static int32_t take_character(const char **text)
{
    int32_t character = utf8_take(text);

    if (character == 0xfffe || character == 0xffff)
        return UNICODE_REPLACEMENT;
    if (character == RIGHT_TO_LEFT_ISOLATE || character == END_OF_ISOLATE)
        return character;
    return uttt__is_control(character) ? ' ' : character;
}

/* Beyond ASCII, this is an estimate that errs on the wide side. */
static int character_width(int32_t character, bool is_bold)
{
    if (character == NO_BREAK_SPACE || character == APOSTROPHE)
        character = ' ';
    if (character <= '~')
        return ascii_widths[is_bold][character - ' '];
    if (is_accent(character) || uttt__is_control(character))
        return 0;
    if (uttt__is_wide(character))
        return EM;
    if (character < 0x300 || (character >= 0x1e00 && character < 0x2000)) /* Latin, Greek */
        return 75;
    if (character >= 0x590 && character < 0x700) /* Hebrew, Arabic */
        return 66;
    if (character < 0x1100) /* other alphabets */
        return 82;
    return character <= 0xffff ? 105 : 130; /* other scripts and signs; emoji */
}

static void write_escaped(struct sink *sink, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        int32_t character = take_character(&text);
        char bytes[UTF8_LONGEST];

        if (character <= '~' && strchr("&<>\"", (int)character))
            uttt__sink_format(sink, "&#%d;", (int)character);
        else
            uttt__sink_bytes(sink, bytes, (size_t)uttt__utf8_encode(character, bytes));
    }
}

void uttt__svg_escaped(struct sink *sink, const char *text)
{
    write_escaped(sink, text, strlen(text));
}

struct speech uttt__svg_speech(struct sink *sink, const uttt_language *language)
{
    return (struct speech){.sink = sink, .language = language, .write = write_escaped};
}

/* The end of the longest start of `text` that is no wider than `width`. */
static const char *fitting_end(struct font font, const char *text, int width)
{
    const char *end = text;
    int room = width * EM / font.size;
    int used[2] = {0, 0}; /* by narrow characters, and by wide ones, which no font stretches */
    int stretch = 100;    /* per cent */

    while (*end && end - text < LONGEST_LINE) {
        const char *next = end;
        int32_t character = take_character(&next);
        used[uttt__is_wide(character)] += character_width(character, font.bold);
        /* For one letter that the font lacks, a renderer may set the whole line in a wider font. */
        if (character > LAST_COMMON_LETTER && uttt__is_letter(character))
            stretch = STAND_IN_STRETCH;
        if (used[0] * stretch / 100 + used[1] > room)
            break;
        end = next;
    }
    return end;
}

int uttt__width_for(struct font font, const char *text, int least, int most)
{
    int width = least;

    while (width < most && *fitting_end(font, text, width))
        width++;
    return width;
}

static void write_element(struct sink *sink, struct font font, struct point at, const char *text,
                          const char *end, const char *tail)
{
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};

    uttt__sink_format(sink, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\"%s%s>", at.x, at.y,
                      font.size, font.colour, font.bold ? " font-weight=\"bold\"" : "",
                      anchors[font.anchor]);
    /* The attribute "direction" would be simpler, but the renderer of our PDFs ignores it. */
    /* NOLINTNEXTLINE(misc-misleading-bidirectional): it is closed below. */
    uttt__sink_text(sink, font.is_right_to_left ? RIGHT_TO_LEFT_ISOLATE_TEXT : "");
    write_escaped(sink, text, (size_t)(end - text));
    uttt__sink_format(sink, "%s%s</text>\n", tail,
                      font.is_right_to_left ? END_OF_ISOLATE_TEXT : "");
}

static void write_cut_short(struct sink *sink, struct font font, struct point at, int width,
                            const char *text)
{
    const char *end = fitting_end(font, text, width);

    if (*end)
        write_element(sink, font, at, text, fitting_end(font, text, width - font.size), "…");
    else if (end > text)
        write_element(sink, font, at, text, end, "");
}

/* Where a line ends: at the last break that fits, or failing that inside a word. */
static const char *line_end(struct font font, const char *text, int width)
{
    const char *limit = fitting_end(font, text, width);
    const char *end = limit;

    for (const char *at = text; *limit && at < limit;) {
        int32_t before = utf8_take(&at);
        if (uttt__may_break_between(before, utf8_first(at)))
            end = at;
    }
    return end;
}

/* Where a line of a paragraph is anchored. */
static struct point line_start(struct font font, struct point left, int width)
{
    return shifted(left, font.anchor == ANCHOR_END ? width : 0, 0);
}

struct font uttt__font_for_paragraph(struct font font, const char *text)
{
    font.is_right_to_left = uttt__is_right_to_left(text);
    return anchored(font, font.is_right_to_left ? ANCHOR_END : ANCHOR_START);
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

const char *uttt__svg_words(struct sink *sink, struct font font, struct point at, int width,
                            const char *text)
{
    const char *start = skip_blanks(text);
    const char *end = line_end(font, start, width);

    write_element(sink, font, line_start(font, at, width), start, end, "");
    return skip_blanks(end);
}

static bool fits_lines(struct font font, const char *text, int width, int lines)
{
    for (text = skip_blanks(text); *text && lines > 0; lines--)
        text = skip_blanks(line_end(font, text, width));
    return !*text;
}

void uttt__svg_text(struct sink *sink, struct font font, struct point at, int width,
                    const char *text)
{
    int smallest = font.size * LEAST_SIZE / 100;
    int smallest_line = font.is_quoted ? font.size * QUOTED_SHRINK / 100 : smallest;

    font.is_right_to_left = uttt__is_right_to_left(text);
    while (font.size > smallest_line && *fitting_end(font, text, width))
        font.size--;
    if (font.is_quoted && *fitting_end(font, text, width)) {
        while (font.size > smallest && !fits_lines(font, text, width, 2))
            font.size--;

        const char *end = line_end(font, text, width);
        write_element(sink, font, shifted(at, 0, -font.size), text, end, "");
        text = skip_blanks(end);
        at.y += font.size / 6;
    }
    write_cut_short(sink, font, at, width, text);
}

void uttt__svg_number(struct sink *sink, struct font font, struct point at, int width, int number)
{
    char digits[sizeof "-2147483648"];

    (void)snprintf(digits, sizeof digits, "%d", number);
    uttt__svg_text(sink, font, at, width, digits);
}

/* Whether a line from `text` to `end` stops in the middle of a word. */
static bool breaks_word(const char *text, const char *end)
{
    int32_t last = 0;

    while (text < end)
        last = utf8_take(&text);
    return *end && *end != ' ' && !uttt__may_break_between(last, utf8_first(end));
}

static bool fits_area(struct font font, struct box area, const char *text)
{
    text = skip_blanks(text);
    for (int room = area.height / line_height(font); *text && room > 0; room--) {
        const char *end = line_end(font, text, area.width);
        if (breaks_word(text, end))
            return false;
        text = skip_blanks(end);
    }
    return !*text;
}

int uttt__svg_paragraph(struct sink *sink, struct font font, struct box area, const char *text)
{
    int smallest = font.is_quoted ? font.size : font.size * LEAST_SIZE / 100;

    font = uttt__font_for_paragraph(font, text);
    while (font.size > smallest && !fits_area(font, area, text))
        font.size--;

    struct point at = {area.x, area.y + font.size};
    int room = area.height / line_height(font);
    int lines = 0;

    for (text = skip_blanks(text); *text && lines < room; lines++) {
        if (lines + 1 == room)
            write_cut_short(sink, font, line_start(font, at, area.width), area.width, text);
        else
            text = uttt__svg_words(sink, font, at, area.width, text);
        at.y += line_height(font);
    }
    return lines * line_height(font);
}
