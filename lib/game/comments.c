#include "game/comments.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "game/handle.h"

enum { FIRST_CAPACITY = 2 };

/* The number of comments before those of a ply. */
static int count_before(const struct comments *comments, int ply)
{
    int low = 0;
    int high = comments->count;

    while (low < high) {
        int middle = low + (high - low) / 2;
        if (comments->items[middle].ply < ply)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool make_room_for_comment(struct comments *comments)
{
    if (comments->count < comments->capacity)
        return true;

    int capacity = comments->capacity ? 2 * comments->capacity : FIRST_CAPACITY;
    struct comment *items = uttt__resize(comments->items, (size_t)capacity, sizeof *items);
    if (items) {
        comments->items = items;
        comments->capacity = capacity;
    }
    return items != NULL;
}

bool uttt__comments_add(struct comments *comments, int ply, const char *text)
{
    char *copy = make_room_for_comment(comments) ? duplicate_text(text) : NULL;

    if (!copy)
        return false;
    int at = count_before(comments, ply + 1);
    struct comment *item = &comments->items[at];
    memmove(item + 1, item, (size_t)(comments->count - at) * sizeof *item);
    *item = (struct comment){ply, copy};
    comments->count++;
    return true;
}

bool uttt__comment_is_for_programs(const char *text)
{
    const char *rest = text;

    for (const char *end; strncmp(rest, "[%", 2) == 0 && (end = strchr(rest, ']'));)
        rest = end + 1 + strspn(end + 1, " ");
    return rest != text && !*rest;
}

bool uttt__comments_copy(struct comments *copy, const struct comments *comments)
{
    for (int i = 0; i < comments->count; i++)
        if (!uttt__comments_add(copy, comments->items[i].ply, comments->items[i].text))
            return false;
    return true;
}

bool uttt__comments_equal(const struct comments *a, const struct comments *b)
{
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++)
        if (a->items[i].ply != b->items[i].ply || strcmp(a->items[i].text, b->items[i].text) != 0)
            return false;
    return true;
}

void uttt__comments_remove(struct comments *comments, int ply)
{
    int kept = count_before(comments, ply);

    for (int i = kept; i < comments->count; i++) {
        if (comments->items[i].ply == ply)
            uttt__release(comments->items[i].text);
        else
            comments->items[kept++] = comments->items[i];
    }
    comments->count = kept;
}

void uttt__comments_clear(struct comments *comments)
{
    for (int i = 0; i < comments->count; i++)
        uttt__release(comments->items[i].text);
    uttt__release(comments->items);
    *comments = (struct comments){0};
}

static bool has_ply(const uttt_game *game, int ply)
{
    return game && ply >= 0 && ply <= game->ply_count;
}

int uttt_game_add_comment(uttt_game *game, const char *text, int ply)
{
    if (!has_ply(game, ply) || !text)
        return UTTT_ERROR_ARGUMENT;
    if (!uttt__utf8_is_valid(text))
        return UTTT_ERROR_ENCODING;
    return uttt__comments_add(&game->comments, ply, text) ? UTTT_OK : UTTT_ERROR_MEMORY;
}

const char *uttt_game_comment(const uttt_game *game, int ply, int index)
{
    if (!has_ply(game, ply) || index < 0)
        return NULL;

    int first = count_before(&game->comments, ply);
    int count = count_before(&game->comments, ply + 1) - first;
    return index < count ? game->comments.items[first + index].text : NULL;
}

int uttt_game_clear_comments(uttt_game *game, int ply)
{
    if (!has_ply(game, ply))
        return UTTT_ERROR_ARGUMENT;
    uttt__comments_remove(&game->comments, ply);
    return UTTT_OK;
}
