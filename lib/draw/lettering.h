/* Text in SVG: escaped, and fitted to its place, since SVG itself neither wraps nor shortens. */
#ifndef UTTT_DRAW_LETTERING_H
#define UTTT_DRAW_LETTERING_H

#include "draw/shapes.h"
#include "words/speech.h"

enum anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END };

struct font {
    const char *colour;
    int size;
    bool bold;
    enum anchor anchor;
    bool is_quoted; /* a user's text, of any length */
    bool is_right_to_left;
};

static inline struct font regular(const char *colour, int size)
{
    return (struct font){.colour = colour, .size = size};
}

static inline struct font bold(const char *colour, int size)
{
    return (struct font){.colour = colour, .size = size, .bold = true};
}

static inline struct font anchored(struct font font, enum anchor anchor)
{
    font.anchor = anchor;
    return font;
}

static inline struct font quoted(struct font font)
{
    font.is_quoted = true;
    return font;
}

/* From one baseline to the next. */
static inline int line_height(struct font font)
{
    return font.size * 4 / 3;
}

/* Writes text for an element or an attribute. Control characters become spaces. */
void uttt__svg_escaped(struct sink *sink, const char *text);

/* Sentences that are escaped likewise. */
struct speech uttt__svg_speech(struct sink *sink, const uttt_language *language);

/* The least width, from `least` up to `most`, in which a line need not shrink. */
int uttt__width_for(struct font font, const char *text, int least, int most);

/* One line with its baseline at `at`. Text wider than `width` shrinks, and a user's takes two. */
void uttt__svg_text(struct sink *sink, struct font font, struct point at, int width,
                    const char *text);
void uttt__svg_number(struct sink *sink, struct font font, struct point at, int width, int number);

/* Gives all the lines of a text the direction of the whole, and starts them on that side. */
struct font uttt__font_for_paragraph(struct font font, const char *text);

/* Writes as many words as fit in `width` to the right of `at`, and returns the rest. */
const char *uttt__svg_words(struct sink *sink, struct font font, struct point at, int width,
                            const char *text);

/*
 * Wraps text into `area` from the top, and shrinks or cuts it if the area is too low. Returns the
 * height that it took.
 */
int uttt__svg_paragraph(struct sink *sink, struct font font, struct box area, const char *text);

#endif
