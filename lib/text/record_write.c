/* Writes a record, in lines that fit a page unless a comment is longer. */
#include <stdio.h>
#include <string.h>

#include "text/formats.h"

enum { LINE_WIDTH = 80 };

struct paragraph {
    struct sink *sink;
    size_t line_start;
};

static void write_escaped(struct sink *sink, const char *text, char closer)
{
    for (; *text; text++) {
        if (*text == '\\' || *text == closer || *text == '\n')
            sink_char(sink, '\\');
        sink_char(sink, (char)(*text == '\n' ? 'n' : *text));
    }
}

static void write_tag(struct sink *sink, const char *name, const char *value)
{
    uttt__sink_format(sink, "[%s \"", name);
    write_escaped(sink, value, '"');
    uttt__sink_text(sink, "\"]\n");
}

static const char *result_of(const uttt_game *game)
{
    return uttt__result_word(position_is_over(&game->now) ? game->now.result : game->declared);
}

static void write_tags(struct sink *sink, const uttt_game *game)
{
    write_tag(sink, "Format", "uttt 1");
    write_tag(sink, "Rules", uttt_rules_name(game->start.rules));
    if (uttt__game_is_set_up(game)) {
        uttt__sink_text(sink, "[Position \"");
        uttt__position_write(sink, &game->start);
        uttt__sink_text(sink, "\"]\n");
    } else if (game->start.turn == SIDE_O) {
        write_tag(sink, "First", "O");
    }
    for (int i = 0; i < game->tags.count; i++)
        write_tag(sink, game->tags.items[i].name, game->tags.items[i].value);
    write_tag(sink, "Result", result_of(game));
}

/* Writes the space or the line end that goes before a word of this length. */
static void make_way(struct paragraph *paragraph, size_t length)
{
    size_t used = paragraph->sink->length - paragraph->line_start;

    if (used == 0)
        return;
    bool fits = used + 1 + length <= LINE_WIDTH;
    sink_char(paragraph->sink, fits ? ' ' : '\n');
    if (!fits)
        paragraph->line_start = paragraph->sink->length;
}

static void write_word(struct paragraph *paragraph, const char *word)
{
    make_way(paragraph, strlen(word));
    uttt__sink_text(paragraph->sink, word);
}

static void write_move(struct paragraph *paragraph, const uttt_game *game, int ply)
{
    const char *name = uttt_move_name(game->plies[ply].move);
    char numbered[32];

    if (ply % 2 == 0)
        snprintf(numbered, sizeof numbered, "%d. %s", ply / 2 + 1, name);
    write_word(paragraph, ply % 2 == 0 ? numbered : name);
}

static void write_whole(struct sink *sink, const uttt_game *game)
{
    write_tags(sink, game);
    sink_char(sink, '\n');

    struct paragraph paragraph = {sink, sink->length};
    const struct comments *comments = &game->comments;
    for (int ply = 0, next = 0; ply <= game->ply_count; ply++) {
        for (; next < comments->count && comments->items[next].ply == ply; next++) {
            make_way(&paragraph, strlen(comments->items[next].text) + 2);
            sink_char(sink, '{');
            write_escaped(sink, comments->items[next].text, '}');
            sink_char(sink, '}');
        }
        if (ply < game->ply_count)
            write_move(&paragraph, game, ply);
    }
    write_word(&paragraph, result_of(game));
    sink_char(sink, '\n');
}

static int write_record(struct sink *sink, const uttt_game *game)
{
    struct sink measure = {0};

    write_whole(&measure, game);
    if (measure.length > UTTT_RECORD_LIMIT)
        return UTTT_ERROR_TOO_LARGE;
    write_whole(sink, game);
    return UTTT_OK;
}

const struct format uttt__record_format = {
    .name = "record",
    .read = uttt__record_read,
    .skip = uttt__record_skip,
    .write = write_record,
};
