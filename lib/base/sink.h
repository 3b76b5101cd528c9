/* Text on its way into a caller's buffer, with the habits of snprintf(). */
#ifndef UTTT_BASE_SINK_H
#define UTTT_BASE_SINK_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

struct sink {
    char *buffer;
    size_t size;
    size_t length; /* of all that was written, whether it fitted or not */
};

/* False if the caller gave a size but no buffer. Nothing is written yet. */
static inline bool sink_open(struct sink *sink, char *buffer, size_t size)
{
    sink->buffer = buffer;
    sink->size = size;
    sink->length = 0;
    return buffer || size == 0;
}

static inline void sink_char(struct sink *sink, char character)
{
    if (sink->length + 1 < sink->size)
        sink->buffer[sink->length] = character;
    sink->length++;
}

void uttt__sink_bytes(struct sink *sink, const char *bytes, size_t count);
void uttt__sink_text(struct sink *sink, const char *text);

/* Not for floating point, whose decimal mark follows the locale. */
void uttt__sink_format(struct sink *sink, const char *format, ...) PRINTF_LIKE(2, 3);
void uttt__sink_vformat(struct sink *sink, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Ends the text with a NUL. Returns its whole length, or UTTT_ERROR_TOO_LARGE past INT_MAX. */
int uttt__sink_close(struct sink *sink);

#endif
