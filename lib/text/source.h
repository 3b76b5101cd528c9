/*
 * A cursor in decoded text. The source keeps the text from its mark on, so a parser can go back
 * within one record, and it stops just past its limit, so memory stays bounded.
 */
#ifndef UTTT_TEXT_SOURCE_H
#define UTTT_TEXT_SOURCE_H

#include "text/decoder.h"

enum { END_OF_TEXT = -1 };

struct spot {
    uint64_t offset;
    long line;
    long column;
};

#define FIRST_SPOT ((struct spot){0, 1, 1})
#define NO_SPOT ((struct spot){0, 0, 0})

struct source {
    struct decoder decoder;
    char *window;
    size_t capacity;
    uint64_t window_start;
    uint64_t window_end;

    struct spot mark;
    uint64_t limit;   /* in bytes from the mark, which sets it to UTTT_RECORD_LIMIT */
    bool is_skipping; /* the mark follows the cursor, so that there is no limit */

    uint64_t horizon;    /* where the text seems to end during a glance; otherwise 0 */
    bool has_line_feeds; /* so a lone CR in a comment is not one of the file's line ends */

    /* The text of the last comment that proved to have no end, so that a skip need not seek one. */
    uint64_t unclosed_comment;

    /* Those that uttt__skip_gap() last passed on its line: a spreadsheet's empty cells. */
    long indenting_tabs;

    struct spot spot;  /* the cursor */
    int32_t character; /* the one there, with CR LF as one LF */
    int32_t plain;     /* the same through uttt__plain_character() */
    int width;
    uint64_t clear_end; /* before it, neither the window, the limit nor a glance can end */

    /* The first fault of the text itself since the mark; after all but ENCODING, the text ends. */
    int fault;
    struct spot fault_spot;
    bool has_bad_byte; /* there, which is a fault only while the cursor is past it */
};

/* Something that a text may or may not say, and where it does. */
struct given {
    bool is_given;
    int value;
    struct spot spot;
};

struct memory_text {
    const char *bytes;
    size_t length;
};

/* What a word processor's character stands for: any space is ' ', any line end LF, a dash '-'. */
int32_t uttt__plain_character(int32_t character);

/* A uttt_read_fn whose context is a struct memory_text. */
int uttt__read_memory(void *context, char *buffer, int size);

/* Nothing is read until the first uttt__source_mark(). */
void uttt__source_init(struct source *source, uttt_read_fn read, void *context);
void uttt__source_clear(struct source *source);

/* Lets go of the text before the cursor, and starts the limit afresh. */
void uttt__source_mark(struct source *source);

/* As source_advance(), for any character. */
void uttt__source_step(struct source *source);

/* Goes back to a spot at or after the mark; while skipping, no further than a glance. */
void uttt__source_rewind(struct source *source, struct spot spot);

/* The same, but only if the spot is within a glance, so it is always safe. */
void uttt__source_step_back(struct source *source, struct spot spot);

/* The plain character after the one at the cursor. */
int32_t uttt__source_peek(struct source *source);

/* Between these two, the text ends a little way ahead; then the cursor is put back. */
struct glance {
    struct spot start;
    uint64_t outer_horizon;
};

struct glance uttt__glance_begin(struct source *source);
void uttt__glance_end(struct source *source, struct glance glance);

/* Runs a test in a glance. Safe while skipping. */
bool uttt__source_glance(struct source *source, bool (*test)(struct source *source));

/* The text at an offset between the mark and the cursor. It lasts until the cursor moves. */
static inline const char *source_text(const struct source *source, uint64_t offset)
{
    return source->window + (offset - source->window_start);
}

static inline bool is_printable(int32_t character)
{
    return character >= ' ' && character <= '~';
}

/* Most steps are from one printable ASCII character to another. */
static inline void source_advance(struct source *source)
{
    uint64_t next = source->spot.offset + 1;

    if (is_printable(source->character) && next < source->clear_end &&
        is_printable(*source_text(source, next))) {
        source->character = source->plain = (unsigned char)*source_text(source, next);
        source->spot.offset = next;
        source->spot.column++;
    } else {
        uttt__source_step(source);
    }
}

/* How many printable ASCII characters, up to `most`, lie at the cursor with more text behind. */
static inline size_t source_plain_run(const struct source *source, size_t most)
{
    const char *text = source_text(source, source->spot.offset);
    size_t length = 0;

    while (length < most && source->spot.offset + length + 1 < source->clear_end &&
           is_printable(text[length]))
        length++;
    return length;
}

/* Moves to the last character of such a run. */
static inline void source_pass_run(struct source *source, size_t length)
{
    if (length > 1) {
        source->spot.offset += length - 1;
        source->spot.column += (long)length - 1;
        source->character = source->plain =
            (unsigned char)*source_text(source, source->spot.offset);
    }
}

static inline bool source_at_line_end(const struct source *source)
{
    return source->plain == '\n' || source->plain == END_OF_TEXT;
}

/* Whether the text only seems to end here, because a glance goes no further. */
static inline bool source_at_horizon(const struct source *source)
{
    return source->horizon && source->spot.offset >= source->horizon;
}

/* Steps over a character if it is next. */
static inline bool source_accept(struct source *source, int32_t plain)
{
    if (source->plain != plain)
        return false;
    source_advance(source);
    return true;
}

/* The same for a short ASCII text. */
bool uttt__source_accept_text(struct source *source, const char *text);

static inline void source_skip_spaces(struct source *source)
{
    while (source->plain == ' ')
        source_advance(source);
}

/* Stops before the line end. */
static inline void source_skip_line(struct source *source)
{
    for (; !source_at_line_end(source); source_advance(source))
        source_pass_run(source, source_plain_run(source, SIZE_MAX));
}

#endif
