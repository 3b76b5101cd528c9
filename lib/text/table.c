#include "text/table.h"

#include "rules/position.h"

/* Takes a cell's words, with one space between them. */
static void read_cell(struct word *name, struct source *source, bool is_one_word)
{
    word_start(name, source->spot);
    for (; !source_at_line_end(source) && !is_at_border(source); source_advance(source)) {
        if (starts_word(source->plain))
            word_append(name, source->plain);
        else if (name->length > 0 && is_one_word)
            break;
        else if (name->length > 0 && name->text[name->length - 1] != ' ')
            word_append(name, ' ');
    }
    if (name->length > 0 && name->text[name->length - 1] == ' ')
        name->text[--name->length] = '\0';
}

static bool is_only(const char *name, unsigned kind)
{
    return take_term(&name, kind) && !*name;
}

static bool speaks_of_comments(const char *name)
{
    while (!take_term(&name, TERM_COMMENTS))
        if (!(name = strchr(name + (*name != '\0'), ' ')))
            return false;
    return true;
}

/* A header has cells that are nothing but the names of columns. Only spaces may part them all. */
static bool read_header(struct columns *columns, struct source *source, bool is_spaced)
{
    int filled = 0;
    int named = 0;
    int of_moves = 0;
    bool has_x = false;
    bool follows_column = false;
    struct word name;

    *columns = (struct columns){0};
    for (long cell = source->indenting_tabs; !source_at_line_end(source) && cell < COLUMN_LIMIT;) {
        read_cell(&name, source, is_spaced);

        int side = is_only(name.text, TERM_PLAYER) ? uttt__side_named(name.text) : NOT_A_NAME;
        bool is_number =
            filled == 0 && (is_only(name.text, TERM_MOVES) ||
                            uttt__is_among(name.text, "turn round ply no nr number index "));
        if (side == SIDE_O && !(is_spaced && has_x))
            columns->o_moves = 1U << cell;
        if (!is_spaced && speaks_of_comments(name.text))
            columns->comments |= 1U << cell;
        has_x |= side == SIDE_X;
        columns->has_numbers |= is_number;
        columns->is_transposed |= follows_column && uttt__is_among(name.text, "row board ");
        follows_column = uttt__is_among(name.text, "col column cell ");
        filled += name.length > 0;
        named += is_number || side != NOT_A_NAME || is_only(name.text, TERM_COMMENTS);
        of_moves += name.length > 0 && !has_column(columns->comments, cell);
        columns->last = name.length > 0 ? cell : columns->last;
        if (is_at_border(source)) {
            columns->border = source->character;
            source_advance(source);
            cell++;
        }
    }
    columns->o_moves *= has_x;
    columns->has_numbers &= of_moves > 1;
    return filled > 1 && (is_spaced ? named == filled : named > 0 || columns->is_transposed);
}

bool uttt__header_ahead(struct columns *columns, struct source *source)
{
    for (int is_spaced = false; is_spaced <= true; is_spaced++) {
        struct glance glance = uttt__glance_begin(source);
        struct columns found;
        bool is_header = read_header(&found, source, is_spaced);

        uttt__glance_end(source, glance);
        if (is_header) {
            *columns = found;
            return true;
        }
    }
    return false;
}
