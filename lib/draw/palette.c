#include "draw/palette.h"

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
