#include "draw/palette.h"

#include <string.h>

#include "rules/position.h"

/* Blue and vermilion stay apart under the common kinds of colour blindness. */
static const struct palette light = {
    .paper = "#ffffff",
    .ink = "#1f2937",
    .soft_ink = "#566070",
    .fine_line = "#7e8795",
    .playable = "#fff3b8",
    .highlight = "#c08400",
    .pointer = "#0b7a4b",
    .positive = "#62c9a5",
    .negative = "#c3a0e8",
    .inaccuracy = "#f5d565",
    .mistake = "#f5a04a",
    .blunder = "#b91c3c",
    .shades = {{"#1859bd", "#bcd2f2", "#e9f1fc"},
               {"#c43d0c", "#f5c9b6", "#fdeee7"},
               {"#566070", "#c9ced6", "#f0f2f4"}},
};

static const struct palette dark = {
    .paper = "#161b24",
    .ink = "#e8ecf2",
    .soft_ink = "#b4bdca",
    .fine_line = "#7d889b",
    .playable = "#3d3818",
    .highlight = "#ffd23f",
    .pointer = "#5be3a0",
    .positive = "#1c7f61",
    .negative = "#7951a8",
    .inaccuracy = "#f5d565",
    .mistake = "#f5a04a",
    .blunder = "#f2607d",
    .shades = {{"#72b4ff", "#2f4f78", "#1a2940"},
               {"#ff9a66", "#70432d", "#33231f"},
               {"#b4bdca", "#485060", "#252b36"}},
};

static const struct palette photocopy = {
    .paper = "#ffffff",
    .ink = "#000000",
    .soft_ink = "#333333",
    .fine_line = "#555555",
    .playable = "#eeeeee",
    .highlight = "#000000",
    .pointer = "#000000",
    .positive = "#a8a8a8",
    .negative = "#a8a8a8",
    .inaccuracy = "#ffffff",
    .mistake = "#a8a8a8",
    .blunder = "#000000",
    .shades = {{"#000000", "#c4c4c4", "#ffffff"},
               {"#000000", "#c4c4c4", "#ffffff"},
               {"#000000", "#c4c4c4", "#ffffff"}},
};

const struct palette *uttt__palette(uttt_draw_theme theme)
{
    if (theme == UTTT_DRAW_THEME_PHOTOCOPY)
        return &photocopy;
    return theme == UTTT_DRAW_THEME_DARK ? &dark : &light;
}

static const struct {
    const char *name;
    size_t offset;
} colours[] = {
    {"paper", offsetof(struct palette, paper)},
    {"ink", offsetof(struct palette, ink)},
    {"soft-ink", offsetof(struct palette, soft_ink)},
    {"fine-line", offsetof(struct palette, fine_line)},
    {"playable", offsetof(struct palette, playable)},
    {"highlight", offsetof(struct palette, highlight)},
    {"pointer", offsetof(struct palette, pointer)},
    {"positive", offsetof(struct palette, positive)},
    {"negative", offsetof(struct palette, negative)},
    {"inaccuracy", offsetof(struct palette, inaccuracy)},
    {"mistake", offsetof(struct palette, mistake)},
    {"blunder", offsetof(struct palette, blunder)},
    {"x", offsetof(struct palette, shades[SIDE_X].strong)},
    {"x-faded", offsetof(struct palette, shades[SIDE_X].faded)},
    {"x-wash", offsetof(struct palette, shades[SIDE_X].wash)},
    {"o", offsetof(struct palette, shades[SIDE_O].strong)},
    {"o-faded", offsetof(struct palette, shades[SIDE_O].faded)},
    {"o-wash", offsetof(struct palette, shades[SIDE_O].wash)},
    {"tie", offsetof(struct palette, shades[SHADES_TIE].strong)},
    {"tie-faded", offsetof(struct palette, shades[SHADES_TIE].faded)},
    {"tie-wash", offsetof(struct palette, shades[SHADES_TIE].wash)},
};

const char *uttt_palette_colour_name(int index)
{
    return (size_t)index < sizeof colours / sizeof *colours ? colours[index].name : NULL;
}

const char *uttt_palette_colour(uttt_draw_theme theme, const char *name)
{
    for (int i = 0; name && is_theme(theme) && uttt_palette_colour_name(i); i++)
        if (strcmp(name, colours[i].name) == 0)
            return *(const char *const *)((const char *)uttt__palette(theme) + colours[i].offset);
    return NULL;
}
