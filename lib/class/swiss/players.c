/* The life of a tournament, and its players. */
#include <stdio.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "class/swiss/rounds.h"

uttt_swiss *uttt_swiss_new(uint64_t seed)
{
    uttt_swiss *swiss = uttt__allocate(1, sizeof *swiss);

    if (swiss)
        swiss->seed = seed;
    return swiss;
}

static void keep_players(uttt_swiss *swiss, int count)
{
    while (swiss->player_count > count)
        uttt__release(swiss->names[--swiss->player_count]);
}

void uttt_swiss_free(uttt_swiss *swiss)
{
    if (swiss) {
        keep_players(swiss, 0);
        uttt__release(swiss->rounds);
        uttt__release(swiss->title);
    }
    uttt__release(swiss);
}

const char *uttt_swiss_title(const uttt_swiss *swiss)
{
    if (!swiss)
        return NULL;
    return swiss->title ? swiss->title : "";
}

int uttt_swiss_set_title(uttt_swiss *swiss, const char *title)
{
    if (!swiss || !title)
        return UTTT_ERROR_ARGUMENT;
    if (!uttt__utf8_is_valid(title))
        return UTTT_ERROR_ENCODING;

    char *copy = duplicate_text(title);
    if (!copy)
        return UTTT_ERROR_MEMORY;
    uttt__release(swiss->title);
    swiss->title = copy;
    return UTTT_OK;
}

const char *uttt_swiss_name(const uttt_swiss *swiss, int player)
{
    return swiss && player >= 0 && player < swiss->player_count ? swiss->names[player] : NULL;
}

int uttt_swiss_set_present(uttt_swiss *swiss, int player, int is_present)
{
    if (!uttt_swiss_name(swiss, player))
        return UTTT_ERROR_ARGUMENT;
    swiss->has_left[player] = !is_present;
    return UTTT_OK;
}

static bool is_name_taken(const uttt_swiss *swiss, int asker, const char *name)
{
    for (int player = 0; player < swiss->player_count; player++)
        if (player != asker && uttt__same_word(swiss->names[player], name))
            return true;
    return false;
}

/* `player` may be the next to be added. */
static int give_name(uttt_swiss *swiss, int player, const char *name)
{
    if (!name || !*name)
        return UTTT_ERROR_ARGUMENT;
    if (!uttt__utf8_is_valid(name))
        return UTTT_ERROR_ENCODING;
    if (player == MOST_PLAYERS)
        return UTTT_ERROR_TOO_MANY_PLAYERS;

    size_t length = strlen(name);
    char *copy = uttt__allocate(length + sizeof " (-2147483648)", 1);
    if (!copy)
        return UTTT_ERROR_MEMORY;
    memcpy(copy, name, length + 1);
    for (int namesake = 2; is_name_taken(swiss, player, copy); namesake++)
        (void)snprintf(copy + length, sizeof " (-2147483648)", " (%d)", namesake);
    if (player < swiss->player_count)
        uttt__release(swiss->names[player]);
    swiss->names[player] = copy;
    return UTTT_OK;
}

int uttt_swiss_add_player(uttt_swiss *swiss, const char *name)
{
    int error = swiss ? give_name(swiss, swiss->player_count, name) : UTTT_ERROR_ARGUMENT;

    return error ? error : swiss->player_count++;
}

int uttt_swiss_rename_player(uttt_swiss *swiss, int player, const char *name)
{
    return uttt_swiss_name(swiss, player) ? give_name(swiss, player, name) : UTTT_ERROR_ARGUMENT;
}

int uttt_swiss_remove_player(uttt_swiss *swiss, int player)
{
    if (!uttt_swiss_name(swiss, player))
        return UTTT_ERROR_ARGUMENT;
    if (uttt__swiss_has_played(swiss, player))
        return UTTT_ERROR_HAS_PLAYED;
    uttt__swiss_unseat(swiss, player);
    uttt__release(swiss->names[player]);
    for (swiss->player_count--; player < swiss->player_count; player++) {
        swiss->names[player] = swiss->names[player + 1];
        swiss->has_left[player] = swiss->has_left[player + 1];
    }
    swiss->has_left[swiss->player_count] = false;
    return UTTT_OK;
}

/* The bytes that a space of any kind takes at the start of a text, or 0. */
static size_t space_width(const char *text)
{
    int32_t character = 0;
    int width = uttt__utf8_decode(text, UTF8_LONGEST, &character);
    bool is_space = character == ' ' || character == 0xa0 || character == 0x3000 ||
                    character == 0xfeff || uttt__is_control(character);

    return character && is_space ? (size_t)width : 0;
}

/* Leaves one plain space between words, and none around them. */
static void tidy_spaces(char *text)
{
    char *end = text;
    bool is_gap = false;

    for (const char *next = text; *next;) {
        size_t width = space_width(next);
        if (!width && is_gap && end > text)
            *end++ = ' ';
        if (!width)
            *end++ = *next;
        is_gap = width;
        next += width ? width : 1;
    }
    *end = '\0';
}

/* What follows a bullet or a number, in a tidy line that has more than that. */
static const char *after_list_mark(const char *line)
{
    static const char bullet[] = "\xe2\x80\xa2";
    size_t mark = strspn(line, "0123456789");

    if (mark)
        mark += line[mark] == '.' || line[mark] == ')';
    else if (strncmp(line, bullet, strlen(bullet)) == 0)
        mark = strlen(bullet);
    else
        mark = *line == '-' || *line == '*';
    return mark && line[mark] == ' ' ? line + mark + 1 : line;
}

static bool is_one_line(const char *names)
{
    const char *rest = names + strspn(names, " \t\r\n");

    rest += strcspn(rest, "\r\n");
    return !rest[strspn(rest, " \t\r\n")];
}

/* Makes line ends of commas and semicolons, with those of Chinese and Arabic. */
static void break_at_commas(char *text)
{
    static const char *const commas[] = {",", ";", "，", "、", "；", "،"};

    for (size_t i = 0; i < sizeof commas / sizeof *commas; i++)
        for (char *at = text; (at = strstr(at, commas[i]));)
            memset(at, '\n', strlen(commas[i]));
}

int uttt_swiss_add_names(uttt_swiss *swiss, const char *names)
{
    if (!swiss || !names)
        return UTTT_ERROR_ARGUMENT;

    int before = swiss->player_count;
    char *copy = duplicate_text(names);
    int outcome = copy ? UTTT_OK : UTTT_ERROR_MEMORY;
    if (copy && is_one_line(copy))
        break_at_commas(copy);
    for (char *name = copy, *next; outcome >= 0 && *name; name = next) {
        next = name + strcspn(name, "\r\n");
        if (*next)
            *next++ = '\0';
        tidy_spaces(name);
        if (*name)
            outcome = uttt_swiss_add_player(swiss, after_list_mark(name));
    }
    uttt__release(copy);
    if (outcome < 0)
        keep_players(swiss, before);
    return outcome < 0 ? outcome : swiss->player_count - before;
}
