#include <string.h>

#include <uttt/text.h>

#include "base/sink.h"
#include "base/unicode.h"

int uttt_escape_controls(const char *text, char *buffer, size_t size)
{
    struct sink sink;

    if (!text || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character = 0;
        int width = uttt__utf8_decode(text, (size_t)(end - text), &character);
        if (width == 0)
            uttt__sink_format(&sink, "\\x%02x", (unsigned char)*text);
        else if (character == '\n')
            uttt__sink_text(&sink, "\\n");
        else if (uttt__is_control(character))
            uttt__sink_format(&sink, "\\u%04x", (unsigned)character);
        else
            uttt__sink_bytes(&sink, text, (size_t)width);
        text += width ? width : 1;
    }
    return uttt__sink_close(&sink);
}
