/* The list of formats, and writing. */
#include "text/formats.h"

#include "base/unicode.h"
#include "rules/diagram.h"

static const struct format *const formats[] = {
    [UTTT_FORMAT_RECORD] = &uttt__record_format,
    [UTTT_FORMAT_POSITION] = &uttt__position_format,
    [UTTT_FORMAT_CODE] = &uttt__code_format,
    [UTTT_FORMAT_UTTTAI] = &uttt__utttai_format,
    [UTTT_FORMAT_ULTIMATTT] = &uttt__ultimattt_format,
    [UTTT_FORMAT_OPENSPIEL] = &uttt__openspiel_format,
    [UTTT_FORMAT_CODINGAME] = &uttt__codingame_format,
    [UTTT_FORMAT_SQUARES] = &uttt__squares_format,
    [UTTT_FORMAT_BOARD_CELLS] = &uttt__board_cells_format,
    [UTTT_FORMAT_A1] = &uttt__a1_format,
};

enum { FORMAT_COUNT = sizeof formats / sizeof(const struct format *) };

const struct format *uttt__format(uttt_format format)
{
    return (int)format >= 0 && (int)format < FORMAT_COUNT ? formats[format] : NULL;
}

const struct format *uttt__format_detect(struct source *source)
{
    if (source->plain == '[' || source->plain == '{')
        return &uttt__record_format;
    /* The foreign formats go first, because their dots and zeros also look like a position. */
    for (int format = FORMAT_COUNT - 1; format > UTTT_FORMAT_RECORD; format--)
        if (formats[format]->detect && uttt__source_glance(source, formats[format]->detect))
            return formats[format];
    return &uttt__record_format;
}

void uttt__skip_line(struct parser *parser)
{
    source_skip_line(&parser->source);
}

const char *uttt_format_name(uttt_format format)
{
    if (format == UTTT_FORMAT_AUTO)
        return "auto";
    return uttt__format(format) ? uttt__format(format)->name : NULL;
}

uttt_format uttt_format_from_name(const char *name)
{
    for (int format = 0; name && format < FORMAT_COUNT; format++)
        if (uttt__same_word(name, uttt_format_name((uttt_format)format)))
            return (uttt_format)format;
    return UTTT_FORMAT_INVALID;
}

int uttt_game_write(const uttt_game *game, uttt_format format, char *buffer, size_t size)
{
    struct sink sink;

    if (!game || !uttt__format(format) || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    if (!position_counts_fit(&game->start))
        return UTTT_ERROR_FORMAT; /* no reader would take it back */

    int error = uttt__format(format)->write(&sink, game);
    return error ? error : uttt__sink_close(&sink);
}
