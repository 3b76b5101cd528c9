/* What lies between tokens: spaces, notes, and the borders, quotes and bullets of tables and lists.
 */
#include "text/record/rows.h"
#include "text/record/tokens.h"

/* Those of word processors, and not the asterisk. */
static bool is_drawn_bullet(int32_t sign)
{
    return sign == 0xb7 || sign == 0x2022 || sign == 0x2023 || sign == 0x2043 ||
           (sign >= 0x25a0 && sign <= 0x25ff);
}

static bool is_bullet(struct source *source)
{
    source_advance(source);
    if (source->plain != ' ')
        return false;
    source_skip_spaces(source);
    return is_ascii_letter(source->plain) || is_digit(source->plain) || source->plain == '*' ||
           source->plain == '`';
}

static bool skip_sign(struct scan *scan)
{
    struct source *source = scan->source;
    int32_t sign = source->plain;
    bool is_skipped = is_cell_border(sign) || is_quote(sign) || sign == '`' || sign == '\'' ||
                      is_drawn_bullet(sign);

    if (is_in_comment_cell(scan)) {
        is_skipped = source->character == scan->headings->columns.border;
    } else if (sign == '-' || sign == EM_DASH) {
        int32_t next = uttt__source_peek(source);
        is_skipped = next == ' ' || next == '\n' || next == END_OF_TEXT || is_cell_border(next) ||
                     is_quote(next);
    } else if (sign == '*' && uttt__source_peek(source) == '*') {
        source_advance(source); /* Markdown's bold */
        is_skipped = true;
    } else if (sign == '*' || sign == '+') {
        is_skipped = scan->gap.starts_line && uttt__source_glance(source, is_bullet);
    }
    if (is_skipped) {
        scan->cell += is_cell_border(sign);
        source_advance(source);
    }
    return is_skipped;
}

void uttt__scan_seek(struct scan *scan)
{
    struct source *source = scan->source;
    struct gap *gap = &scan->gap;
    bool is_at_margin = scan->last_kind == TOKEN_NONE;
    bool line_is_empty = false;

    *gap = (struct gap){.starts_line = is_at_margin, .line_start = source->spot};
    for (int32_t sign;
         (sign = source->plain) != END_OF_TEXT && !is_ascii_letter(sign) && !is_digit(sign);) {
        if (sign == ' ' || (sign == '>' && is_at_margin)) {
            scan->cell += source->character == '\t';
            source_advance(source);
        } else if (source_accept(source, '\n')) {
            gap->has_blank_line |= line_is_empty;
            gap->starts_line = is_at_margin = line_is_empty = true;
            gap->line_start = source->spot;
            scan->cell = 0;
        } else if (sign == '[') {
            return;
        } else if (is_at_margin && is_at_note(source)) {
            gap->names_a_game |= uttt__source_glance(source, uttt__names_a_game);
            source_skip_line(source);
            line_is_empty = false;
        } else if (is_at_margin && uttt__source_glance(source, uttt__is_ruling)) {
            source_skip_line(source);
        } else {
            bool is_row = is_at_margin && scan->notation == NOTATION_PLACES &&
                          uttt__source_glance(source, uttt__rows_detect);
            if (is_row || !skip_sign(scan))
                return;
            is_at_margin = false;
        }
    }
}

void uttt__scan_leave(struct scan *scan)
{
    if (scan->gap.starts_line && scan->source->plain != END_OF_TEXT) {
        uttt__source_step_back(scan->source, scan->gap.line_start);
        scan->source->indenting_tabs = 0;
    }
}
