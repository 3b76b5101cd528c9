#include "text/source.h"

#include "base/memory.h"
#include "base/unicode.h"

enum {
    GLANCE = 1024,
    SKIPPING_SLACK = 2 * GLANCE, /* what is kept behind the cursor while the source is skipping */
    LIMIT_SLACK = 2 * GLANCE,    /* lets a parser see that the longest record has ended */
};

int32_t uttt__plain_character(int32_t character)
{
    switch (character) {
    case '\r':
    case '\v': /* a word processor's soft line break */
    case 0x85:
    case 0x2028:
    case 0x2029:
        return '\n';
    case '\t':
    case '\f':
    case 0xa0:
    case 0x202f:
    case 0x3000:
    case 0xfeff: /* the byte order mark of a file that was joined on */
        return ' ';
    case 0x2212:
        return '-';
    case 0xff1a: /* this and the next are as a Chinese keyboard types them */
        return ':';
    case 0xff0f:
        return '/';
    default:
        if (character >= 0x2000 && character <= 0x200b)
            return ' ';
        return character >= 0x2010 && character <= 0x2013 ? '-' : character;
    }
}

int uttt__read_memory(void *context, char *buffer, int size)
{
    struct memory_text *text = context;
    size_t count = text->length < (size_t)size ? text->length : (size_t)size;

    memcpy(buffer, text->bytes, count);
    text->bytes += count;
    text->length -= count;
    return (int)count;
}

void uttt__source_init(struct source *source, uttt_read_fn read, void *context)
{
    *source = (struct source){.decoder = {.read = read, .context = context},
                              .limit = UTTT_RECORD_LIMIT,
                              .spot = FIRST_SPOT};
}

void uttt__source_clear(struct source *source)
{
    uttt__release(source->window);
    source->window = NULL;
}

static bool is_broken(const struct source *source)
{
    return source->fault == UTTT_ERROR_IO || source->fault == UTTT_ERROR_MEMORY;
}

static void note_fault(struct source *source, int fault, struct spot spot)
{
    if (!source->fault || (fault != UTTT_ERROR_ENCODING && !is_broken(source))) {
        source->fault = fault;
        source->fault_spot = spot;
        source->has_bad_byte = fault == UTTT_ERROR_ENCODING;
    }
}

static bool make_room_in_window(struct source *source)
{
    uint64_t keep = source->mark.offset;

    if (source->is_skipping && source->spot.offset > keep + SKIPPING_SLACK)
        keep = source->spot.offset - SKIPPING_SLACK;

    size_t kept = (size_t)(source->window_end - keep);
    if (keep > source->window_start) {
        memmove(source->window, source_text(source, keep), kept);
        source->window_start = keep;
    }
    if (source->capacity - kept >= DECODER_OUTPUT)
        return true;

    size_t capacity = 2 * kept + DECODER_OUTPUT;
    char *window = uttt__resize(source->window, capacity, 1);
    if (window) {
        source->window = window;
        source->capacity = capacity;
    }
    return window != NULL;
}

/* Decodes until the window has a whole character at the cursor. */
static void fill_window(struct source *source)
{
    while (source->window_end - source->spot.offset < UTF8_LONGEST && !is_broken(source) &&
           !source->decoder.is_drained) {
        int length = UTTT_ERROR_MEMORY;
        if (make_room_in_window(source))
            length = uttt__decode(&source->decoder,
                                  source->window + (source->window_end - source->window_start));
        if (length < 0)
            note_fault(source, length, source->spot);
        else
            source->window_end += (uint64_t)length;
    }
}

static void find_clear_end(struct source *source)
{
    uint64_t end = source->is_skipping ? UINT64_MAX : source->mark.offset + source->limit;

    if (source->horizon && source->horizon < end)
        end = source->horizon;
    source->clear_end = source->window_end < end ? source->window_end : end;
}

static void look(struct source *source)
{
    fill_window(source);
    find_clear_end(source);

    size_t available = (size_t)(source->window_end - source->spot.offset);
    if (available && !source->is_skipping &&
        source->spot.offset - source->mark.offset >= source->limit + LIMIT_SLACK) {
        note_fault(source, UTTT_ERROR_TOO_LARGE, source->mark);
        available = 0;
    }
    if (!available || source_at_horizon(source)) {
        source->character = source->plain = END_OF_TEXT;
        source->width = 0;
        return;
    }

    const char *text = source_text(source, source->spot.offset);
    source->width = 1;
    if (is_printable(*text)) {
        source->character = source->plain = (unsigned char)*text;
        return;
    }
    source->width = *text ? uttt__utf8_decode(text, available, &source->character) : 0;
    if (source->width == 0) {
        source->character = UNICODE_REPLACEMENT;
        source->width = 1;
    } else if (available >= 2 && text[0] == '\r' && text[1] == '\n') {
        source->character = '\n';
        source->width = 2;
    }
    source->plain = uttt__plain_character(source->character);
}

void uttt__source_mark(struct source *source)
{
    source->mark = source->spot;
    source->limit = UTTT_RECORD_LIMIT;
    source->has_bad_byte = false;
    if (!is_broken(source))
        source->fault = UTTT_OK;
    look(source);
}

void uttt__source_step(struct source *source)
{
    if (source->character == END_OF_TEXT)
        return;
    if (source->character == UNICODE_REPLACEMENT && source->width == 1)
        note_fault(source, UTTT_ERROR_ENCODING, source->spot);
    source->spot.offset += (uint64_t)source->width;
    source->spot.column++;
    if (source->plain == '\n') {
        source->has_line_feeds |= source->character == '\n';
        source->spot.line++;
        source->spot.column = 1;
    }
    look(source);
}

void uttt__source_rewind(struct source *source, struct spot spot)
{
    if (source->has_bad_byte)
        source->fault = source->fault_spot.offset < spot.offset ? UTTT_ERROR_ENCODING : UTTT_OK;
    source->spot = spot;
    look(source);
}

struct glance uttt__glance_begin(struct source *source)
{
    struct glance glance = {source->spot, source->horizon};

    if (!source->horizon)
        source->horizon = source->spot.offset + GLANCE;
    find_clear_end(source);
    return glance;
}

void uttt__glance_end(struct source *source, struct glance glance)
{
    source->horizon = glance.outer_horizon;
    uttt__source_rewind(source, glance.start);
}

bool uttt__source_glance(struct source *source, bool (*test)(struct source *source))
{
    struct glance glance = uttt__glance_begin(source);
    bool holds = test(source);

    uttt__glance_end(source, glance);
    return holds;
}

void uttt__source_step_back(struct source *source, struct spot spot)
{
    if (source->spot.offset - spot.offset <= GLANCE)
        uttt__source_rewind(source, spot);
}

int32_t uttt__source_peek(struct source *source)
{
    struct spot start = source->spot;

    if (is_printable(source->character) && start.offset + 1 < source->clear_end &&
        is_printable(*source_text(source, start.offset + 1)))
        return *source_text(source, start.offset + 1);
    source_advance(source);

    int32_t next = source->plain;
    uttt__source_rewind(source, start);
    return next;
}

bool uttt__source_accept_text(struct source *source, const char *text)
{
    struct spot start = source->spot;

    while (*text && source_accept(source, *text))
        text++;
    if (*text)
        uttt__source_rewind(source, start);
    return !*text;
}
