#include "game/tags.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "game/handle.h"
#include "rules/random.h"

enum { FIRST_TAG_CAPACITY = 8, SLOTS_PER_ITEM = 2 };

enum reserved_tag uttt__tag_reserved(const char *name)
{
    static const char *const names[] = {"Format", "Rules", "First", "Position", "Result"};

    for (int tag = TAG_FORMAT; tag < TAG_ORDINARY; tag++)
        if (uttt__same_word(name, names[tag]))
            return (enum reserved_tag)tag;
    return TAG_ORDINARY;
}

bool uttt__tag_name_takes(int32_t character)
{
    return uttt__is_letter(character) || is_digit(character) || character == '_' ||
           character == '-';
}

static bool is_valid_name(const char *name)
{
    size_t length = strlen(name);

    for (size_t at = 0; at < length;) {
        int32_t character;
        int width = uttt__utf8_decode(name + at, length - at, &character);
        if (width == 0 || !uttt__tag_name_takes(character))
            return false;
        at += (size_t)width;
    }
    return length > 0 && length <= TAG_NAME_LIMIT;
}

/* The common tags have one spelling, so that `[x "Ann"]` reads just as `[X "Ann"]` does. */
static const char *usual_spelling(const char *name)
{
    static const char *const common[] = {"X", "O", "Event", "Site", "Date", "Round", "Termination"};

    for (size_t i = 0; i < sizeof common / sizeof *common; i++)
        if (uttt__same_word(name, common[i]))
            return common[i];
    return name;
}

/* The slot that holds the name, or the empty one where it belongs. The table must exist. */
static int *find_slot(const struct tags *tags, const char *name)
{
    size_t last = (size_t)tags->capacity * SLOTS_PER_ITEM - 1;
    uint64_t hash = 0;

    for (const char *letter = name; *letter; letter++)
        hash = random_mix(hash + (uint64_t)ascii_lower((unsigned char)*letter));
    for (size_t at = (size_t)hash;; at++) {
        int *slot = &tags->slots[at & last];
        if (*slot == 0 || uttt__same_word(tags->items[*slot - 1].name, name))
            return slot;
    }
}

static struct tag *find_tag(const struct tags *tags, const char *name)
{
    int number = tags->count ? *find_slot(tags, name) : 0;

    return number ? &tags->items[number - 1] : NULL;
}

static void fill_slots(struct tags *tags)
{
    memset(tags->slots, 0, (size_t)tags->capacity * SLOTS_PER_ITEM * sizeof *tags->slots);
    for (int i = 0; i < tags->count; i++)
        *find_slot(tags, tags->items[i].name) = i + 1;
}

static bool make_room_for_tag(struct tags *tags)
{
    if (tags->items && tags->count < tags->capacity)
        return true;

    int capacity = tags->capacity ? 2 * tags->capacity : FIRST_TAG_CAPACITY;
    int *slots = uttt__allocate((size_t)capacity * SLOTS_PER_ITEM, sizeof *slots);
    struct tag *items = slots ? uttt__resize(tags->items, (size_t)capacity, sizeof *items) : NULL;
    if (!items) {
        uttt__release(slots);
        return false;
    }
    uttt__release(tags->slots);
    tags->items = items;
    tags->slots = slots;
    tags->capacity = capacity;
    fill_slots(tags);
    return true;
}

static void release_tag(struct tag tag)
{
    uttt__release(tag.name);
    uttt__release(tag.value);
}

static bool append(struct tags *tags, const char *name, const char *value)
{
    struct tag tag = {duplicate_text(name), duplicate_text(value)};

    if (!tag.name || !tag.value || !make_room_for_tag(tags)) {
        release_tag(tag);
        return false;
    }
    tags->items[tags->count++] = tag;
    *find_slot(tags, name) = tags->count;
    return true;
}

static bool replace(struct tag *tag, const char *value)
{
    char *copy = duplicate_text(value);

    if (copy) {
        uttt__release(tag->value);
        tag->value = copy;
    }
    return copy != NULL;
}

void uttt__tags_remove(struct tags *tags, const char *name)
{
    struct tag *tag = find_tag(tags, name);

    if (!tag)
        return;
    release_tag(*tag);
    tags->count--;
    memmove(tag, tag + 1, (size_t)(tags->items + tags->count - tag) * sizeof *tag);
    fill_slots(tags);
}

bool uttt__tags_copy(struct tags *copy, const struct tags *tags)
{
    for (int i = 0; i < tags->count; i++)
        if (!append(copy, tags->items[i].name, tags->items[i].value))
            return false;
    return true;
}

bool uttt__tags_equal(const struct tags *a, const struct tags *b)
{
    for (int i = 0; i < a->count; i++) {
        const struct tag *other = find_tag(b, a->items[i].name);
        if (!other || strcmp(other->value, a->items[i].value) != 0)
            return false;
    }
    return a->count == b->count;
}

void uttt__tags_clear(struct tags *tags)
{
    for (int i = 0; i < tags->count; i++)
        release_tag(tags->items[i]);
    uttt__release(tags->items);
    uttt__release(tags->slots);
    *tags = (struct tags){0};
}

int uttt_game_set_tag(uttt_game *game, const char *name, const char *value)
{
    if (!game || !name)
        return UTTT_ERROR_ARGUMENT;
    if (!is_valid_name(name))
        return UTTT_ERROR_TAG_NAME;
    if (uttt__tag_reserved(name) != TAG_ORDINARY)
        return UTTT_ERROR_RESERVED_TAG;
    if (!value) {
        uttt__tags_remove(&game->tags, name);
        return UTTT_OK;
    }
    if (!uttt__utf8_is_valid(value))
        return UTTT_ERROR_ENCODING;

    struct tag *tag = find_tag(&game->tags, name);
    bool stored = tag ? replace(tag, value) : append(&game->tags, usual_spelling(name), value);
    return stored ? UTTT_OK : UTTT_ERROR_MEMORY;
}

const char *uttt_game_tag(const uttt_game *game, const char *name)
{
    const struct tag *tag = game && name ? find_tag(&game->tags, name) : NULL;

    return tag ? tag->value : NULL;
}

const char *uttt_game_tag_name(const uttt_game *game, int index)
{
    return game && index >= 0 && index < game->tags.count ? game->tags.items[index].name : NULL;
}
