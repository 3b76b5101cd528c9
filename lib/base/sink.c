#include "base/sink.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include <uttt/core.h>

/* The bytes left in the buffer, the closing NUL's included. */
static size_t room(const struct sink *sink)
{
    return sink->length < sink->size ? sink->size - sink->length : 0;
}

void uttt__sink_bytes(struct sink *sink, const char *bytes, size_t count)
{
    if (room(sink))
        memcpy(sink->buffer + sink->length, bytes, count < room(sink) ? count : room(sink) - 1);
    sink->length += count;
}

void uttt__sink_text(struct sink *sink, const char *text)
{
    uttt__sink_bytes(sink, text, strlen(text));
}

void uttt__sink_vformat(struct sink *sink, const char *format, va_list arguments)
{
    /* Some C libraries refuse a size that an int cannot hold. */
    size_t size = room(sink) < INT_MAX ? room(sink) : INT_MAX;
    int length = vsnprintf(size ? sink->buffer + sink->length : NULL, size, format, arguments);

    if (length > 0)
        sink->length += (size_t)length;
}

void uttt__sink_format(struct sink *sink, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    uttt__sink_vformat(sink, format, arguments);
    va_end(arguments);
}

int uttt__sink_close(struct sink *sink)
{
    if (sink->size)
        sink->buffer[room(sink) ? sink->length : sink->size - 1] = '\0';
    return sink->length > INT_MAX ? UTTT_ERROR_TOO_LARGE : (int)sink->length;
}
