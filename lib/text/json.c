/* A game's plain data as JSON, for any program that draws its own board. */
#include <string.h>

#include <uttt/text.h>

#include "game/sentences.h"
#include "text/plain_data.h"

struct json_writer {
    struct data_writer writer;
    struct sink sink;
    char closers[DATA_DEPTH];
    int depth;
    bool needs_comma;
};

static void write_json_escaped(struct sink *sink, const char *bytes, size_t count)
{
    for (const char *end = bytes + count; bytes < end; bytes++) {
        if ((unsigned char)*bytes < ' ' || *bytes == '"' || *bytes == '\\')
            uttt__sink_format(sink, "\\u%04x", (unsigned)*bytes);
        else
            sink_char(sink, *bytes);
    }
}

/* With no text, the game's status. */
static void write_json_string(struct json_writer *json, const char *text)
{
    const uttt_game *game = json->writer.game;
    struct speech speech = {
        .sink = &json->sink, .language = game->language, .write = write_json_escaped};

    sink_char(&json->sink, '"');
    if (text)
        write_json_escaped(&json->sink, text, strlen(text));
    else
        uttt__say_outcome(&speech, game);
    sink_char(&json->sink, '"');
}

static void write_json_datum(struct data_writer *writer, const struct datum *datum)
{
    struct json_writer *json = (struct json_writer *)writer;
    struct sink *sink = &json->sink;

    if (json->needs_comma && datum->kind != DATUM_END)
        sink_char(sink, ',');
    json->needs_comma = true;
    if (datum->key) {
        write_json_string(json, datum->key);
        sink_char(sink, ':');
    }
    switch (datum->kind) {
    case DATUM_NULL:
        uttt__sink_text(sink, "null");
        break;
    case DATUM_FLAG:
        uttt__sink_text(sink, datum->number ? "true" : "false");
        break;
    case DATUM_NUMBER:
        if (datum->number >= 10)
            sink_char(sink, (char)('0' + datum->number / 10));
        sink_char(sink, (char)('0' + datum->number % 10));
        break;
    case DATUM_TEXT:
    case DATUM_STATUS:
        write_json_string(json, datum->text);
        break;
    case DATUM_LIST:
    case DATUM_OBJECT:
        sink_char(sink, datum->kind == DATUM_LIST ? '[' : '{');
        json->closers[json->depth++] = datum->kind == DATUM_LIST ? ']' : '}';
        json->needs_comma = false;
        break;
    case DATUM_END:
        sink_char(sink, json->closers[--json->depth]);
        break;
    }
}

int uttt_game_json(const uttt_game *game, char *buffer, size_t size)
{
    struct json_writer json = {.writer = {write_json_datum, game}};

    if (!game || !sink_open(&json.sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    uttt__game_data(&json.writer);
    return uttt__sink_close(&json.sink);
}
