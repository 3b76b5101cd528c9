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
    }
    uttt__release(swiss);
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

static bool is_name_taken(const uttt_swiss *swiss, const char *name)
{
    for (int player = 0; player < swiss->player_count; player++)
        if (uttt__same_word(swiss->names[player], name))
            return true;
    return false;
}

int uttt_swiss_add_player(uttt_swiss *swiss, const char *name)
{
    if (!swiss || !name || !*name)
        return UTTT_ERROR_ARGUMENT;
    if (!uttt__utf8_is_valid(name))
        return UTTT_ERROR_ENCODING;
    if (swiss->player_count == MOST_PLAYERS)
        return UTTT_ERROR_TOO_MANY_PLAYERS;

    size_t length = strlen(name);
    char *copy = uttt__allocate(length + sizeof " (-2147483648)", 1);
    if (!copy)
        return UTTT_ERROR_MEMORY;
    memcpy(copy, name, length + 1);
    for (int namesake = 2; is_name_taken(swiss, copy); namesake++)
        (void)snprintf(copy + length, sizeof " (-2147483648)", " (%d)", namesake);
    swiss->names[swiss->player_count] = copy;
    return swiss->player_count++;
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

static const char *separators_for(const char *names)
{
    const char *rest = names + strspn(names, " \t\r\n");

    rest += strcspn(rest, "\r\n");
    return rest[strspn(rest, " \t\r\n")] ? "\r\n" : ",;";
}

int uttt_swiss_add_names(uttt_swiss *swiss, const char *names)
{
    if (!swiss || !names)
        return UTTT_ERROR_ARGUMENT;

    const char *separators = separators_for(names);
    int before = swiss->player_count;
    char *copy = duplicate_text(names);
    int outcome = copy ? UTTT_OK : UTTT_ERROR_MEMORY;
    for (char *name = copy, *next; outcome >= 0 && *name; name = next) {
        next = name + strcspn(name, separators);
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
