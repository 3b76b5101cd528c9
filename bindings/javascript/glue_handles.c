/* What JavaScript does inside the library's handles: see src/handle.ts and src/engine.ts. */
#include <string.h>

#include "base/sink.h"
#include "engine/handle.h"
#include "game/handle.h"

/* The struct without the plies that have not been played. */
static size_t used_size(const uttt_game *game)
{
    return offsetof(uttt_game, plies) + (size_t)game->ply_count * sizeof *game->plies;
}

static void pack_text(struct sink *sink, const char *text)
{
    uttt__sink_bytes(sink, text, strlen(text) + 1);
}

static const char *unpack_text(const char **packed)
{
    const char *text = *packed;

    *packed += strlen(text) + 1;
    return text;
}

/* Writes all that a game holds, as snprintf() would. Its language must outlive the bytes. */
int glue_game_pack(const uttt_game *game, char *buffer, size_t size)
{
    struct sink sink;

    sink_open(&sink, buffer, size);
    uttt__sink_bytes(&sink, (const char *)game, used_size(game));
    for (int i = 0; i < game->tags.count; i++) {
        pack_text(&sink, game->tags.items[i].name);
        pack_text(&sink, game->tags.items[i].value);
    }
    for (int i = 0; i < game->comments.count; i++) {
        sink_char(&sink, (char)game->comments.items[i].ply);
        pack_text(&sink, game->comments.items[i].text);
    }
    return uttt__sink_close(&sink);
}

/* NULL if memory is short. */
uttt_game *glue_game_unpack(const uttt_game *packed)
{
    const char *notes = (const char *)packed + used_size(packed);
    uttt_game bare;

    memcpy(&bare, packed, used_size(packed));
    bare.tags.count = bare.comments.count = 0;

    uttt_game *game = uttt_game_copy(&bare);
    bool is_whole = game != NULL;
    for (int i = 0; is_whole && i < packed->tags.count; i++) {
        const char *name = unpack_text(&notes);
        is_whole = uttt_game_set_tag(game, name, unpack_text(&notes)) == UTTT_OK;
    }
    for (int i = 0; is_whole && i < packed->comments.count; i++) {
        int ply = (unsigned char)*notes++;
        is_whole = uttt__comments_add(&game->comments, ply, unpack_text(&notes));
    }
    if (!is_whole)
        uttt_game_free(game);
    return is_whole ? game : NULL;
}

/* Gives an engine other options, and reseeds it. Returns where its random numbers stand. */
uint64_t *glue_engine_become(uttt_engine *engine, int level, uttt_strategy strategy, int depth,
                             uint64_t seed)
{
    engine->options.level = level;
    engine->options.strategy = strategy;
    engine->options.depth = depth ? depth : DEFAULT_DEPTH;
    uttt_engine_reseed(engine, seed);
    return &engine->random;
}
